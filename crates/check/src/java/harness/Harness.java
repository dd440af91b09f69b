package noughts.harness;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/**
 * Makes calls on a student's class and writes down what comes back. It judges nothing.
 *
 * <p>The first line of the questions lists every distinct call, between tabs. Each further line is
 * a probe: the numbers of its calls, each followed by a space. {@link Answers} describes the
 * answers.
 */
public final class Harness implements Runnable {
  private static final long WATCH_MILLIS = 20;
  private static final long NANOS_PER_MILLI = 1_000_000;

  private final List<String> questions;
  private final Invoker invoker;
  private final Answers answers;
  private volatile long callsMade;

  private Harness(List<String> questions, Invoker invoker, Answers answers) {
    this.questions = questions;
    this.invoker = invoker;
    this.answers = answers;
  }

  /**
   * Takes the folder of classes, the class, the two files, and the milliseconds that a call may
   * take on the processor and on the clock.
   */
  public static void main(String[] arguments) throws IOException, InterruptedException {
    Invoker invoker = new Invoker(Path.of(arguments[0]), arguments[1]);
    Answers answers = new Answers(Path.of(arguments[3]));
    Harness harness = new Harness(Files.readAllLines(Path.of(arguments[2])), invoker, answers);
    System.setIn(InputStream.nullInputStream());
    System.setOut(new PrintStream(OutputStream.nullOutputStream()));
    System.setErr(System.out);
    Thread worker = new Thread(harness, "main");
    Loader.callingThread = worker;
    worker.start();
    harness.watch(worker, Long.parseLong(arguments[4]), Long.parseLong(arguments[5]));
    answers.flush();
    // The solution may have left threads running.
    Runtime.getRuntime().halt(0);
  }

  @Override
  public void run() {
    String[] written = questions.get(0).split("\t");
    Invoker.Call[] calls = new Invoker.Call[written.length];
    for (int number = 0; number < calls.length; number++) {
      calls[number] = new Invoker.Call(written[number]);
    }
    for (String probe : questions.subList(1, questions.size())) {
      for (int start = 0, end; (end = probe.indexOf(' ', start)) >= 0; start = end + 1) {
        List<String> answer = invoker.answer(calls[Integer.parseInt(probe, start, end, 10)]);
        if (invoker.isExhausted()) {
          answers.giveUp(answer);
        }
        answers.add(answer);
        callsMade++;
      }
      answers.endProbe();
    }
  }

  /** No thread can be stopped, so a call that hangs ends the whole JVM. */
  private void watch(Thread worker, long processorMillis, long clockMillis)
      throws InterruptedException {
    while (worker.isAlive()) {
      long call = callsMade;
      answers.flush();
      worker.join(WATCH_MILLIS);
      if (call != callsMade || !worker.isAlive()) {
        continue;
      }
      long waitedMillis = 0;
      long usedBefore = processorTime(worker);
      while (call == callsMade && worker.isAlive()) {
        long used = (processorTime(worker) - usedBefore) / NANOS_PER_MILLI;
        if (used > processorMillis || waitedMillis > clockMillis) {
          answers.giveUp(invoker.hang(worker.getStackTrace()));
        }
        worker.join(WATCH_MILLIS);
        // Counting the waits, and not the clock, leaves out any time that the JVM was suspended.
        waitedMillis += WATCH_MILLIS;
      }
    }
  }

  // Its successor, threadId, is not in Java 17.
  @SuppressWarnings("deprecation")
  private static long processorTime(Thread thread) {
    return ManagementFactory.getThreadMXBean().getThreadCpuTime(thread.getId());
  }
}
