"""The standard streams that a student's code gets."""

from __future__ import annotations

import io
import os
import sys
from collections.abc import Callable
from typing import Any, NoReturn

MAX_OUTPUT = 32 << 10


class NoKeyboard(io.RawIOBase):
    """Standard input outside a game. Any read calls `on_read`."""

    def __init__(self, on_read: Callable[[], NoReturn]) -> None:
        self.on_read = on_read

    def readable(self) -> bool:
        return True

    def readinto(self, _buffer: Any) -> int:
        self.on_read()


def disconnect(on_read: Callable[[], NoReturn]) -> None:
    """Throws away what is printed, and calls `on_read` at any read."""
    sys.stdin = io.TextIOWrapper(io.BufferedReader(NoKeyboard(on_read)))
    sys.stdout = sys.stderr = open(os.devnull, "w", encoding="utf-8")  # noqa: SIM115


class Flood(BaseException):
    """Stops a game that has printed too much."""


class Output(io.BytesIO):
    def write(self, data: Any) -> int:
        if self.is_full():
            raise Flood
        return super().write(data)

    def close(self) -> None:
        """Stays open, since its text is read after the game."""

    def is_full(self) -> bool:
        return self.tell() >= MAX_OUTPUT

    def text(self) -> str:
        return self.getvalue().decode(errors="replace")


class Console:
    """The three streams of one console game."""

    def __init__(self, moves: str) -> None:
        """Takes the moves with spaces between them."""
        self.input = io.BytesIO((moves.replace(" ", "\n") + "\n").encode())
        self.out, self.err = Output(), Output()
        sys.stdin = io.TextIOWrapper(self.input, encoding="utf-8")
        sys.stdout = io.TextIOWrapper(self.out, encoding="utf-8", write_through=True)
        sys.stderr = io.TextIOWrapper(self.err, encoding="utf-8", write_through=True)

    def report(self, error: str) -> None:
        if not self.err.is_full():
            self.err.write(error.encode(errors="replace"))

    def answer(self, ending: str) -> tuple[str, ...]:
        has_read = self.input.closed or self.input.tell() > 0
        ending = "flood" if self.out.is_full() else ending
        return ("game", ending, self.out.text(), self.err.text(), str(has_read).lower())
