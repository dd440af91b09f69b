package noughts.harness;

import java.io.ByteArrayOutputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/**
 * Loads a solution's classes afresh, as a new JVM would. Their calls of System.exit and
 * Thread.sleep go to the methods of those names here, so that one JVM can play many games quickly.
 */
public final class Loader extends ClassLoader {
  static final String NAME = "solution";

  private static final Set<String> REDIRECTED =
      Set.of("java/lang/System.exit(I)V", "java/lang/Thread.sleep(J)V");
  private static final Map<String, byte[]> FILES = new ConcurrentHashMap<>();

  // The constant pool of a class file: The Java Virtual Machine Specification, section 4.4.
  private static final int POOL_COUNT_AT = 8;
  private static final int UTF8 = 1;
  private static final int LONG = 5;
  private static final int DOUBLE = 6;
  private static final int CLASS = 7;
  private static final int METHOD = 10;

  /** For each tag, the bytes that follow it. A text adds its own length. */
  private static final int[] SIZES = {
    0, 2, 0, 4, 4, 8, 8, 2, 2, 4, 4, 4, 4, 0, 0, 3, 2, 4, 4, 2, 2
  };

  /** Unwinds a program that has ended. */
  static final class Exit extends Error {
    private static final long serialVersionUID = 1;

    Exit(int status) {
      super("System.exit(" + status + ")");
    }

    @Override
    public String toString() {
      return getMessage();
    }
  }

  /** The thread that makes the calls. Any other sleeps as it would, or it would not be noticed. */
  static volatile Thread callingThread;

  private final Path folder;

  Loader(Path folder) {
    super(NAME, getPlatformClassLoader());
    this.folder = folder;
  }

  public static void exit(int status) {
    Console.end(String.valueOf(status));
    throw new Exit(status);
  }

  public static void sleep(long millis) throws InterruptedException {
    if (Thread.currentThread() != callingThread) {
      Thread.sleep(millis);
    }
  }

  @Override
  protected Class<?> findClass(String name) throws ClassNotFoundException {
    if (name.equals(Loader.class.getName())) {
      return Loader.class;
    }
    try {
      if (!FILES.containsKey(name)) {
        FILES.put(
            name, redirect(Files.readAllBytes(folder.resolve(name.replace('.', '/') + ".class"))));
      }
    } catch (IOException error) {
      throw new ClassNotFoundException(name, error);
    }
    return defineClass(name, FILES.get(name), 0, FILES.get(name).length);
  }

  /** Adds this class to the constant pool, and makes it the owner of the redirected methods. */
  private static byte[] redirect(byte[] file) throws IOException {
    ByteBuffer bytes = ByteBuffer.wrap(file);
    int count = bytes.getChar(POOL_COUNT_AT);
    int[] starts = new int[count];
    int end = POOL_COUNT_AT + 2;
    for (int entry = 1; entry < count; entry++) {
      int tag = file[end];
      starts[entry] = end + 1;
      end += 1 + SIZES[tag] + (tag == UTF8 ? bytes.getChar(end + 1) : 0);
      entry += tag == LONG || tag == DOUBLE ? 1 : 0;
    }
    for (int start : starts) {
      if (start > 0 && file[start - 1] == METHOD) {
        int owner = starts[bytes.getChar(start)];
        int member = starts[bytes.getChar(start + 2)];
        String name = text(bytes, starts, owner) + "." + text(bytes, starts, member);
        if (REDIRECTED.contains(name + text(bytes, starts, member + 2))) {
          bytes.putChar(start, (char) (count + 1));
        }
      }
    }
    bytes.putChar(POOL_COUNT_AT, (char) (count + 2));
    ByteArrayOutputStream changed = new ByteArrayOutputStream();
    DataOutputStream out = new DataOutputStream(changed);
    out.write(file, 0, end);
    out.writeByte(UTF8);
    out.writeUTF(Loader.class.getName().replace('.', '/'));
    out.writeByte(CLASS);
    out.writeChar(count);
    out.write(file, end, file.length - end);
    return changed.toByteArray();
  }

  /** The text whose number in the pool stands at a place in the file. */
  private static String text(ByteBuffer bytes, int[] starts, int place) {
    int start = starts[bytes.getChar(place)];
    return new String(bytes.array(), start + 2, bytes.getChar(start), StandardCharsets.UTF_8);
  }
}
