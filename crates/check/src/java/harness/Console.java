package noughts.harness;

import java.io.BufferedInputStream;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.util.List;

/** The three standard streams of one console game, and how it ended. */
final class Console {
  private static final int MAX_OUTPUT = 32 << 10;

  /** The game that is being played, if there is one. */
  static volatile Console current;

  private final byte[] input;
  private final ByteArrayInputStream unread;
  private final Stream out = new Stream();
  private final Stream err = new Stream();
  private volatile String ending;

  /** Takes the moves with spaces between them. */
  Console(String moves, boolean isTyped) {
    input = (moves.replace(' ', '\n') + "\n").getBytes(StandardCharsets.UTF_8);
    unread = new ByteArrayInputStream(input);
    System.setIn(isTyped ? new Keyboard() : new BufferedInputStream(unread));
    System.setOut(new PrintStream(out, true, StandardCharsets.UTF_8));
    System.setErr(new PrintStream(err, true, StandardCharsets.UTF_8));
  }

  /** The first ending counts, and nothing that is printed after it. */
  static void end(String how) {
    Console game = current;
    if (game != null && game.ending == null) {
      game.ending = how;
    }
  }

  boolean hasEnded() {
    return ending != null;
  }

  List<String> answer() {
    return List.of(
        "game", ending, out.text(), err.text(), String.valueOf(unread.available() < input.length));
  }

  /** Gives at most one line for each read, as a terminal does. */
  private final class Keyboard extends InputStream {
    @Override
    public int read() {
      return unread.read();
    }

    @Override
    public int read(byte[] bytes, int start, int length) {
      int count = 0;
      while (count < length && unread.available() > 0) {
        bytes[start + count] = (byte) unread.read();
        if (bytes[start + count++] == '\n') {
          break;
        }
      }
      return count == 0 && length > 0 ? -1 : count;
    }
  }

  private final class Stream extends OutputStream {
    private final ByteArrayOutputStream kept = new ByteArrayOutputStream();

    @Override
    public void write(int oneByte) {
      write(new byte[] {(byte) oneByte}, 0, 1);
    }

    @Override
    public void write(byte[] bytes, int start, int length) {
      if (ending == null) {
        kept.write(bytes, start, Math.min(length, MAX_OUTPUT - kept.size()));
      }
      if (this == out && kept.size() == MAX_OUTPUT) {
        end("flood");
        throw new Loader.Exit(1);
      }
    }

    String text() {
      return kept.toString(StandardCharsets.UTF_8);
    }
  }
}
