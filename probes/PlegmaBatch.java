// Runs a Java program once for each job of a batch. The format is in src/judge/batch.cpp.
// The argument is the program's main class, which each job loads anew for fresh static fields.

import java.io.*;
import java.nio.file.*;
import java.time.Duration;
import java.util.Arrays;

public final class PlegmaBatch {
  private static final int CRASHED = -1;
  private static final int TIMED_OUT = -2;
  // A thread cannot be stopped from outside, so time is counted in steps through the switches.
  private static final int STEPS_IN_A_MILLISECOND = 50_000;
  private static final int MILLISECONDS_TO_GIVE_UP = 1500;
  private static final int MILLISECONDS_BETWEEN_LOOKS = 50;

  // A program with no switches makes no steps. It gets twice its time, as it shares the processor.
  private static final boolean IS_BY_CLOCK = System.getenv("PLEGMA_BY_CLOCK") != null;

  private static int[] edits;
  private static long stepsLeft;
  private static volatile int status;
  private static BufferedReader lines;

  private PlegmaBatch() {}

  private static final class Stop extends Error {
    private static final long serialVersionUID = 1;

    Stop(int newStatus) {
      super(null, null, false, false);
      status = newStatus;
    }
  }

  public static boolean in(int first, int last) {
    if (--stepsLeft < 0) {
      throw new Stop(TIMED_OUT);
    }
    for (int edit : edits) {
      if (edit >= first && edit <= last) {
        return true;
      }
    }
    return false;
  }

  public static void exit(int code) { throw new Stop(code == 0 ? 0 : CRASHED); }

  public static String readln() {
    try {
      return lines.readLine();
    } catch (IOException error) {
      throw new IOError(error);
    }
  }

  public static String readln(String prompt) {
    System.out.print(prompt);
    return readln();
  }

  private static final class FreshLoader extends ClassLoader {
    @Override
    protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
      Path file =
          Paths.get(System.getProperty("java.class.path"), name.replace('.', '/') + ".class");
      if (name.startsWith("java") || name.contains("PlegmaBatch") || !Files.exists(file)) {
        return super.loadClass(name, resolve);
      }
      try {
        byte[] bytes = Files.readAllBytes(file);
        Class<?> loaded = findLoadedClass(name);
        return loaded != null ? loaded : defineClass(name, bytes, 0, bytes.length);
      } catch (IOException error) {
        throw new ClassNotFoundException(name, error);
      }
    }
  }

  private static final class BoundedOutput extends ByteArrayOutputStream {
    private final int most;

    BoundedOutput(int most) { this.most = most; }

    @Override
    public void write(byte[] bytes, int start, int length) {
      super.write(bytes, start, length);
      if (count >= most) {
        throw new Stop(0);
      }
    }
  }

  private static void noteEnd(Throwable thrown) {
    while (thrown != null && !(thrown instanceof Stop)) {
      thrown = thrown.getCause();
    }
    if (thrown == null) {
      status = CRASHED;
    }
  }

  private static void start(String mainClass) {
    try {
      PlegmaLauncher.start(new FreshLoader().loadClass(mainClass));
    } catch (ReflectiveOperationException error) {
      noteEnd(error);
    }
  }

  private static long millisecondsUsed() {
    return ProcessHandle.current().info().totalCpuDuration().orElse(Duration.ZERO).toMillis();
  }

  // False if it has gone on for long, by the clock or in CPU time.
  private static boolean awaitEnd(Thread thread, int milliseconds) throws InterruptedException {
    thread.join(MILLISECONDS_BETWEEN_LOOKS);
    long enough = thread.isAlive() ? millisecondsUsed() + 200 + 2L * milliseconds : 0;
    for (int waited = 0; thread.isAlive(); waited += MILLISECONDS_BETWEEN_LOOKS) {
      if (waited > MILLISECONDS_TO_GIVE_UP + milliseconds || millisecondsUsed() > enough) {
        return false;
      }
      thread.join(MILLISECONDS_BETWEEN_LOOKS);
    }
    return true;
  }

  // False if the job is stuck where it passes no switch.
  private static boolean runToItsEnd(ThreadGroup group, String mainClass, int milliseconds)
      throws InterruptedException {
    new Thread(group, () -> start(mainClass), "main", 32 << 20).start();
    for (Thread[] alive = new Thread[1]; group.enumerate(alive) > 0;) {
      if (!awaitEnd(alive[0], milliseconds)) {
        return false;
      }
    }
    return true;
  }

  private static int[] numbersIn(String line) {
    String[] words = line.split(" ");
    int[] numbers = new int[words.length];
    for (int index = 0; index < words.length; index++) {
      numbers[index] = Integer.parseInt(words[index]);
    }
    return numbers;
  }

  public static void main(String[] arguments) throws IOException, InterruptedException {
    Path input = Paths.get(System.getenv("PLEGMA_INPUT"));
    Path output = Paths.get(System.getenv("PLEGMA_OUTPUT"));
    byte[] inputs = Files.readAllBytes(Paths.get("plegma.inputs"));
    ThreadGroup group = new ThreadGroup("job");
    Thread.setDefaultUncaughtExceptionHandler((thread, thrown) -> noteEnd(thrown));
    System.setErr(new PrintStream(OutputStream.nullOutputStream()));
    for (String line : new String(System.in.readAllBytes(), "US-ASCII").split("\n")) {
      int[] job = numbersIn(line);
      edits = Arrays.copyOfRange(job, 4, job.length);
      stepsLeft = (long) job[1] * STEPS_IN_A_MILLISECOND;
      status = 0;
      Files.deleteIfExists(output);
      int length = Integer.parseInt(new String(inputs, job[0], 8, "US-ASCII"));
      byte[] given = Arrays.copyOfRange(inputs, job[0] + 8, job[0] + 8 + length);
      if (!input.endsWith("plegma.in")) {
        Files.write(input, given);
      }
      BoundedOutput printed = new BoundedOutput(job[2]);
      System.setIn(new ByteArrayInputStream(given));
      lines = new BufferedReader(new InputStreamReader(System.in, "UTF-8"));
      System.setOut(new PrintStream(printed, false, "UTF-8"));
      long start = System.nanoTime();
      if (!runToItsEnd(group, arguments[0], job[1])) {
        break;
      }
      if (IS_BY_CLOCK && System.nanoTime() - start > job[1] * 2_000_000L) {
        status = TIMED_OUT;
      }
      byte[] bytes = Files.exists(output) ? Files.readAllBytes(output) : printed.toByteArray();
      int size = status == 0 ? Math.min(bytes.length, job[2]) : status;
      long microseconds = job[1] * 1000L - stepsLeft * 1000 / STEPS_IN_A_MILLISECOND;
      try (OutputStream results = new FileOutputStream("plegma.results", true)) {
        results.write((size + " " + microseconds + "\n").getBytes("US-ASCII"));
        results.write(bytes, 0, Math.max(size, 0));
      }
    }
    Runtime.getRuntime().halt(0);
  }
}
