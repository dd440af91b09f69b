"""Makes calls on a student's module and writes down what comes back. It judges nothing.

The files of questions and answers are those of the harness for Java. The arguments are the
module's file, the line from which on it is not run (or 0), the class, the two files, and the
milliseconds that a call may take on the processor and on the clock.
"""

from __future__ import annotations

import json
import os
import sys
import threading
import time
from typing import NoReturn

from invoker import Answer, Call, Invoker
from loader import Loader

OWN_MODULES = ("console", "invoker", "loader", "values")
MAX_PART_LENGTH = 32 << 10
WATCH_SECONDS = 0.02


class Answers:
    """The file of answers, in which each distinct one is written once and then has a number."""

    def __init__(self, path: str) -> None:
        self.file = open(path, "w", encoding="utf-8")  # noqa: SIM115
        self.numbers: dict[Answer, str] = {}
        self.probe: list[str] = []
        self.lock = threading.RLock()

    def add(self, answer: Answer) -> None:
        number = self.numbers.get(answer)
        if number is None:
            with self.lock:
                number = self.numbers[answer] = f"{len(self.numbers)} "
                parts = [part[:MAX_PART_LENGTH] for part in answer]
                self.file.write(json.dumps(parts) + "\n")
        self.probe.append(number)

    def end_probe(self) -> None:
        with self.lock:
            self.file.write("".join(self.probe) + ".\n")
            self.probe.clear()

    def flush(self) -> None:
        with self.lock:
            self.file.flush()

    def give_up(self, last_answer: Answer) -> NoReturn:
        """Ends the process, since the student's code could catch any exception."""
        with self.lock:
            self.add(last_answer)
            self.end_probe()
            self.file.write("!\n")
            self.file.flush()
            os._exit(0)


class Harness:
    def __init__(self, invoker: Invoker, answers: Answers) -> None:
        self.invoker = invoker
        self.answers = answers
        self.calls_made = 0

    def run(self, calls: list[Call], probes: list[str]) -> None:
        for probe in probes:
            for number in probe.split():
                self.answers.add(self.invoker.answer(calls[int(number)]))
                self.calls_made += 1
            self.answers.end_probe()

    def watch(self, processor_seconds: float, clock_seconds: float) -> None:
        """Ends the process when a call hangs."""
        pause = threading.Event().wait
        call, used_before, waited = -1, 0.0, 0.0
        while True:
            self.answers.flush()
            pause(WATCH_SECONDS)
            # Counting the pauses leaves out any time that the process was suspended.
            waited += WATCH_SECONDS
            if call != self.calls_made:
                call, used_before, waited = self.calls_made, time.process_time(), 0.0
            # Importing a large package takes longer than any call.
            limit = clock_seconds if self.invoker.is_loading else processor_seconds
            if time.process_time() - used_before > limit or waited > clock_seconds:
                self.answers.give_up(self.invoker.hang())


def main() -> None:
    path, end_line, target, questions, replies, *milliseconds = sys.argv[1:]
    with open(questions, encoding="utf-8") as file:
        written, *probes = file.read().split("\n")[:-1]
    calls = [Call(call) for call in written.split("\t")]
    answers = Answers(replies)
    # The student may have files with these names.
    for name in OWN_MODULES:
        del sys.modules[name]
    sys.argv = [path]
    time.sleep = lambda _seconds: None
    invoker = Invoker(Loader(path, int(end_line)), target, answers.give_up)
    harness = Harness(invoker, answers)
    limits = [int(limit) / 1000 for limit in milliseconds]
    threading.Thread(target=harness.watch, args=limits, daemon=True).start()
    harness.run(calls, probes)
    answers.flush()
    # The solution may have left threads running.
    os._exit(0)


main()
