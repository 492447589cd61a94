// Starts a Java program, and samples its stack. src/languages/reports/samples.hpp has the format.
// The arguments are the name of the program's source file, and its main class.

import java.io.FileOutputStream;
import java.io.IOException;

final class PlegmaProbe {
  private static final int MOST_FRAMES = 40;

  private PlegmaProbe() {}

  public static void main(String[] arguments) throws ReflectiveOperationException {
    Thread sampler = new Thread(() -> sample(arguments[0]));
    sampler.setDaemon(true);
    sampler.start();
    PlegmaLauncher.start(Class.forName(arguments[1]));
  }

  private static void sample(String source) {
    try (FileOutputStream samples = new FileOutputStream("plegma.samples")) {
      while (true) {
        Thread.sleep(1);
        for (var entry : Thread.getAllStackTraces().entrySet()) {
          if (entry.getKey().getState() == Thread.State.RUNNABLE) {
            samples.write(describe(entry.getValue(), source).getBytes("US-ASCII"));
          }
        }
      }
    } catch (IOException | InterruptedException stopped) {
      // The samples so far still stand.
    }
  }

  private static String describe(StackTraceElement[] stack, String source) {
    StringBuilder lines = new StringBuilder();
    for (int frame = 0; frame < Math.min(stack.length, MOST_FRAMES); frame++) {
      if (source.equals(stack[frame].getFileName())) {
        lines.append(' ').append(stack[frame].getLineNumber());
      }
    }
    if (lines.length() == 0) {
      return "";
    }
    return (source.equals(stack[0].getFileName()) ? "time 0" : "time 1") + lines + "\n";
  }
}
