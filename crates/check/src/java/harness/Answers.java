package noughts.harness;

import java.io.IOException;
import java.io.PrintWriter;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * The file of answers. Each distinct answer is written once, as a JSON list of strings, and so gets
 * the next number. A probe's line has the number of each answer followed by a space, then a full
 * stop. A line with "!" says that the last answer made the harness give up.
 */
final class Answers {
  private static final int MAX_PART_LENGTH = 32 << 10;

  private final PrintWriter file;
  private final Map<List<String>, Integer> numbers = new HashMap<>();
  private final StringBuilder probe = new StringBuilder();

  Answers(Path path) throws IOException {
    file = new PrintWriter(path.toFile(), StandardCharsets.UTF_8);
  }

  synchronized void add(List<String> answer) {
    Integer number = numbers.get(answer);
    if (number == null) {
      number = numbers.size();
      numbers.put(answer, number);
      file.print(json(answer));
    }
    probe.append(number.intValue()).append(' ');
  }

  synchronized void endProbe() {
    file.append(probe).append(".\n");
    probe.setLength(0);
  }

  synchronized void flush() {
    file.flush();
  }

  /** Does not return. */
  synchronized void giveUp(List<String> lastAnswer) {
    add(lastAnswer);
    endProbe();
    file.append("!\n").flush();
    Runtime.getRuntime().halt(0);
  }

  private static String json(List<String> parts) {
    StringBuilder json = new StringBuilder();
    for (String part : parts) {
      json.append(json.isEmpty() ? "[\"" : "\",\"");
      for (char letter :
          part.substring(0, Math.min(part.length(), MAX_PART_LENGTH)).toCharArray()) {
        if (letter < ' ' || letter == '"' || letter == '\\') {
          json.append(letter < 0x10 ? "\\u000" : "\\u00").append(Integer.toHexString(letter));
        } else {
          json.append(letter);
        }
      }
    }
    return json.append("\"]\n").toString();
  }
}
