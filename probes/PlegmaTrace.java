// Called by the traced build of a Java program. It writes the log that src/tracing/log_reader.cpp
// describes.

import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.Flushable;
import java.io.IOException;
import java.io.InputStream;
import java.io.Reader;
import java.io.UncheckedIOException;
import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.Set;

final class PlegmaTrace {
  static final Object UNSET = new Object();

  private static final int STEPS_BETWEEN_COUNTS = 500;
  private static final int LONGEST_TEXT = 200;
  private static final int MOST_FRAMES = 30; // that are looked at, besides the static fields
  private static final String[] PLAN = System.getenv("PLEGMA_TRACE").split(" ");
  private static final long FIRST_STEPS = Long.parseLong(PLAN[0]);
  private static final long WINDOW_START = Long.parseLong(PLAN[1]);
  private static final long LAST_STEP = Long.parseLong(PLAN[2]);

  private static final class Frame {
    final Map<String, Object> values = new LinkedHashMap<>();
    final Map<String, String> written = new HashMap<>();
    int line;
  }

  /** Gives a word at a time, so that a reader's buffer holds no more than the program has used. */
  private static final class Input extends InputStream {
    private final InputStream source = System.in;

    @Override
    public int read() throws IOException {
      int next = source.read();
      read += next < 0 ? 0 : 1;
      return next;
    }

    @Override
    public int read(byte[] into, int start, int most) throws IOException {
      int count = 0;
      for (int next = '!'; count < most && next > ' ' && (next = read()) >= 0;) {
        into[start + count++] = (byte) next;
      }
      return count == 0 && most > 0 ? -1 : count;
    }
  }

  private static final List<Frame> frames = new ArrayList<>(); // the first has the static fields
  private static final List<Field> staticFields = new ArrayList<>();
  private static final List<Flushable> writers = new ArrayList<>();
  private static final java.util.BitSet linesRun = new java.util.BitSet();
  private static final StringBuilder lines = new StringBuilder();
  private static final FileOutputStream log;
  private static final FileOutputStream standardOutput = new FileOutputStream(FileDescriptor.out);
  private static boolean isRecording = FIRST_STEPS > 0;
  private static boolean isBusy; // showing a value may run the program's own code, which is no step
  private static long steps;
  private static long read;
  private static long printed;

  static {
    try {
      log = new FileOutputStream("plegma.trace");
    } catch (IOException error) {
      throw new UncheckedIOException(error);
    }
    frames.add(new Frame());
    System.setIn(new Input());
    Runtime.getRuntime().addShutdownHook(new Thread(() -> writeEvent('$', steps)));
  }

  private PlegmaTrace() {}

  // What the program calls. Those that give a boolean can stand in a condition.

  /** A class's static fields are watched once they all have their first values. */
  static void watch(Class<?> owner) {
    for (Field field : owner.getDeclaredFields()) {
      boolean isConstant = Modifier.isFinal(field.getModifiers()) && field.getType().isPrimitive();
      if (!Modifier.isStatic(field.getModifiers()) || isConstant || field.isSynthetic())
        continue;
      field.setAccessible(true);
      staticFields.add(field);
      Object value = valueOf(field, null);
      noteWriter(value);
      if (isRecording)
        lookAt(0, field.getName(), value, '+');
    }
  }

  static void step(int line) { takeStep('@', line); }

  static boolean round(int line) {
    takeStep('o', line);
    return true;
  }

  static void call(int line) { takeStep('>', line); }

  static void leave() { takeStep('<', frames.get(Math.max(frames.size() - 2, 0)).line); }

  static boolean assign(String key, Object value) {
    if (isBusy)
      return true;
    // A lambda cannot assign to a local variable, so the variable is this call's own.
    frames.get(frames.size() - 1).values.put(key, value);
    noteWriter(value);
    return true;
  }

  static void declare(String key, Object value) {
    assign(key, value);
    if (isRecording && !isBusy)
      lookAt(frames.size() - 1, key, value, '+');
  }

  static void result(Object value) {
    if (isRecording && !isBusy)
      lookAt(frames.size() - 1, "return", value, '+');
  }

  static void cell(String key, Object value, int... indices) {
    if (!isRecording || isBusy)
      return;
    lines.append("*\t").append(indices.length).append('\t').append(key);
    for (int index : indices) lines.append('\t').append(index);
    lines.append(rendered(value)).append('\n');
  }

  static boolean first(boolean condition, boolean... others) { return condition; }

  // Writing the log.

  private static void noteWriter(Object value) {
    if (value instanceof Flushable && !(value instanceof ByteArrayOutputStream)
        && !writers.contains(value)) {
      writers.add((Flushable) value);
    }
  }

  private static void takeStep(char sign, int line) {
    if (isBusy)
      return;
    if (isRecording)
      lookAtAll();
    if (sign == '>')
      frames.add(new Frame());
    if (sign == '<' && frames.size() > 1)
      frames.remove(frames.size() - 1);
    frames.get(frames.size() - 1).line = line;
    if (!linesRun.get(line)) {
      linesRun.set(line);
      writeEvent('#', line);
    }
    if (++steps > LAST_STEP) {
      writeEvent('!', steps);
      Runtime.getRuntime().halt(0);
    }
    if (steps == FIRST_STEPS + 1 && steps <= WINDOW_START) {
      writeEvent('~', steps);
      isRecording = false;
    } else if (!isRecording && steps > WINDOW_START) {
      writeEvent('&', steps);
      for (Frame frame : frames) frame.written.clear();
      lookAtAll();
      isRecording = true;
    } else if (!isRecording && steps % STEPS_BETWEEN_COUNTS == 0) {
      writeEvent('~', steps);
    }
    if (isRecording)
      writeEvent(sign, line);
  }

  private static void writeEvent(char sign, long number) {
    isBusy = true;
    for (Flushable writer : new ArrayList<>(writers)) {
      try {
        writer.flush();
      } catch (IOException closed) {
        writers.remove(writer);
      }
    }
    isBusy = false;
    System.out.flush();
    String name = System.getenv("PLEGMA_OUTPUT");
    try {
      if (name != null)
        printed = new File(name).length();
      if (name == null && FileDescriptor.out.valid())
        printed = standardOutput.getChannel().size();
      lines.append(sign).append('\t').append(number).append('\t').append(frames.size() - 1);
      lines.append('\t').append(read).append('\t').append(printed).append('\n');
      log.write(lines.toString().getBytes(StandardCharsets.UTF_8));
    } catch (IOException error) {
      throw new UncheckedIOException(error);
    }
    lines.setLength(0);
  }

  private static void lookAtAll() {
    for (Field field : staticFields) lookAt(0, field.getName(), valueOf(field, null), '=');
    for (int depth = Math.max(frames.size() - MOST_FRAMES, 1); depth < frames.size(); ++depth) {
      for (Map.Entry<String, Object> each : frames.get(depth).values.entrySet()) {
        lookAt(depth, each.getKey(), each.getValue(), '=');
      }
    }
  }

  /** The sign is '+' for a new variable, and '=' for one that is written only if it has changed. */
  private static void lookAt(int depth, String key, Object value, char sign) {
    String text = rendered(value);
    if (text.equals(frames.get(depth).written.put(key, text)) && sign == '=')
      return;
    lines.append(sign).append('\t').append(depth).append('\t').append(key).append(text).append(
        '\n');
  }

  // Writing a value.

  private static Object valueOf(Field field, Object owner) {
    try {
      field.setAccessible(true);
      return field.get(owner);
    } catch (IllegalAccessException hidden) {
      return UNSET;
    }
  }

  private static String rendered(Object value) {
    StringBuilder text = new StringBuilder();
    isBusy = true;
    try {
      render(value, 0, text);
      return text.toString();
    } catch (RuntimeException unreadable) {
      return "\t-";
    } finally {
      isBusy = false;
    }
  }

  private static void render(Object value, int nesting, StringBuilder text) {
    noteWriter(value);
    if (value == UNSET) {
      text.append("\t?");
    } else if (value instanceof CharSequence) {
      renderText((CharSequence) value, '"', text);
    } else if (value instanceof Character) {
      renderText(value.toString(), '\'', text);
    } else if (value == null || value instanceof Number || value instanceof Boolean
        || value instanceof Enum) {
      text.append("\t'").append(value);
    } else if (value instanceof Map.Entry) {
      render(((Map.Entry<?, ?>) value).getKey(), nesting, text.append("\t("));
      render(((Map.Entry<?, ?>) value).getValue(), nesting, text);
      text.append("\t]");
    } else if (value instanceof Map) {
      renderItems(":", ((Map<?, ?>) value).entrySet(), nesting, text);
    } else if (value instanceof Collection) {
      renderItems(value instanceof Set ? "{" : "[", inOrder((Collection<?>) value), nesting, text);
    } else if (value.getClass().isArray()) {
      List<Object> items = new ArrayList<>();
      while (items.size() < Math.min(Array.getLength(value), 201))
        items.add(Array.get(value, items.size()));
      renderItems("A0", items, nesting, text);
    } else {
      renderFields(value, nesting, text);
    }
  }

  private static void renderText(CharSequence value, char quote, StringBuilder text) {
    String start = value.subSequence(0, Math.min(value.length(), LONGEST_TEXT)).toString();
    text.append("\t'").append(quote);
    text.append(
        start.replace("\n", "\\n").replace("\t", "\\t").replace("\r", "\\r").replace("\0", "\\0"));
    text.append(value.length() > LONGEST_TEXT ? "..." : "").append(quote);
  }

  /** A short heap is shown in the order in which its values would leave it. */
  private static <T> Collection<T> inOrder(Collection<T> items) {
    if (!(items instanceof PriorityQueue) || items.size() > LONGEST_TEXT)
      return items;
    List<T> sorted = new ArrayList<>(items);
    sorted.sort(((PriorityQueue<T>) items).comparator());
    return sorted;
  }

  /** 200 items of a list are shown, and 20 by 20 of a table. */
  private static void renderItems(
      String mark, Collection<?> items, int nesting, StringBuilder text) {
    Object first = items.isEmpty() ? null : items.iterator().next();
    boolean areSimple =
        !(first instanceof Collection) && (first == null || !first.getClass().isArray());
    int room = nesting < 4 ? 6 : 0;
    if (nesting == 0 || (nesting == 1 && areSimple))
      room = nesting == 0 && areSimple ? 200 : 20;
    text.append('\t').append(mark);
    int shown = 0;
    for (Object item : items) {
      if (++shown > room)
        break;
      render(item, nesting + 1, text);
    }
    text.append(items.size() > room ? "\t~" : "\t]");
  }

  /** Only the program's own classes are looked into, and none that is a reader with a buffer. */
  private static void renderFields(Object value, int nesting, StringBuilder text) {
    Class<?> type = value.getClass();
    boolean isShown = type.getClassLoader() == PlegmaTrace.class.getClassLoader()
        && !type.isSynthetic() && nesting < 3;
    Field[] fields = isShown ? type.getDeclaredFields() : new Field[0];
    for (Field field : fields) {
      boolean reads = InputStream.class.isAssignableFrom(field.getType())
          || Reader.class.isAssignableFrom(field.getType());
      isShown &= !reads || Modifier.isStatic(field.getModifiers()) || hasMain(type);
    }
    text.append(isShown ? "\t." : "\t-");
    if (!isShown)
      return;
    for (Field field : fields) {
      if (Modifier.isStatic(field.getModifiers()) || field.isSynthetic())
        continue;
      Object part = valueOf(field, value);
      boolean isRecord = part != null && part.getClass().getClassLoader() != null;
      render(part, isRecord || nesting > 0 ? nesting + 1 : 0,
          text.append('\t').append(field.getName()));
    }
    text.append("\t]");
  }

  private static boolean hasMain(Class<?> type) {
    for (java.lang.reflect.Method method : type.getDeclaredMethods()) {
      if (method.getName().equals("main"))
        return true;
    }
    return false;
  }
}
