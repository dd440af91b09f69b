"""The student's module, and up to two games of its class."""

from __future__ import annotations

import inspect
import os
import sys
import threading
import traceback
from collections.abc import Callable, Iterable
from enum import Enum, EnumMeta
from types import CodeType, FrameType, ModuleType
from typing import TYPE_CHECKING, Any, NoReturn

import values
from console import Console, disconnect
from loader import Loader

if TYPE_CHECKING:
    Answer = tuple[str, ...]
else:
    Answer = tuple

ABSENT = ("absent",)
DECLARED = ("declared", "public", "")
UNASKED = ("unasked",)
VOID = ("value", "void")
MAX_FRAMES = 10


class Call:
    """A call as it is written: its kind, a name, and arguments, between bars.

    A method's argument starts with i for an int, e for a member of an enum, or another letter
    for a string. A function's argument is an expression.
    """

    def __init__(self, written: str) -> None:
        self.kind, *rest = written.split("|")
        self.name = rest[0] if rest else ""
        self.arguments: list[Any] = rest[1:]
        self.takes_a_constant = False
        if self.kind == "method":
            self.takes_a_constant = any(it[0] == "e" for it in self.arguments)
            self.arguments = [
                int(it[1:]) if it[0] == "i" else it[1:] for it in self.arguments
            ]


class Invoker:
    def __init__(
        self, loader: Loader, target: str, give_up: Callable[[Answer], NoReturn]
    ) -> None:
        """The `target` is the name of the class, or the file that starts the game."""
        self.loader = loader
        self.target = target
        self.give_up = give_up
        self.module: ModuleType | None = None
        self.is_loading = False
        self.games: list[object] = [None, None]
        self.current = 0
        self.console: Console | None = None
        self.expressions: dict[str, CodeType] = {}
        self.descriptions: dict[tuple[type, object], str] = {}
        self.handlers: dict[str, Callable[[Call], Answer]] = {
            "reload": lambda _call: VOID,
            "skip": lambda _call: UNASKED,
            "new": self.new,
            "use": self.use,
            "peek": self.peek,
            "method": self.member,
            "field": self.member,
            "function": self.function,
            "evaluate": self.constant,
            "declared-method": self.declared_method,
            "declared-field": self.declared_field,
            "declared-function": self.declared_function,
        }

    def answer(self, call: Call) -> Answer:
        if call.kind.startswith("main"):
            return self.play(call.name)
        try:
            if self.module is None or call.kind == "reload":
                self.load()
            return self.handlers[call.kind](call)
        except BaseException as error:  # noqa: BLE001
            summary = traceback.format_exception_only(type(error), error)[-1].strip()
            steps = reversed(list(traceback.walk_tb(error.__traceback__)))
            thrown = self.trace("thrown", values.encodable(summary), steps)
            # Each further call would take as long to fail.
            if self.is_loading or isinstance(error, (RecursionError, MemoryError)):
                self.give_up(thrown)
            return thrown

    def hang(self) -> Answer:
        """The answer for the call that the main thread is making."""
        return self.console.answer("hang") if self.console else self.stack("hang")

    def load(self) -> None:
        disconnect(lambda: self.give_up(self.stack("input")))
        self.is_loading = True
        self.module = self.loader.load()
        self.is_loading = False

    def play(self, moves: str) -> Answer:
        self.console = Console(moves)
        status: object = 0
        try:
            self.loader.run_as_main(self.target)
        except SystemExit as end:
            status = end.code or 0
        except BaseException as error:  # noqa: BLE001
            self.console.report(self.own_traceback(error))
            status = 1
        return self.console.answer(str(status if isinstance(status, int) else 1))

    def own_traceback(self, error: BaseException) -> str:
        """What Python would print, without the harness's steps and the temporary folder."""
        steps = error.__traceback__
        while steps and not self.loader.is_students(steps.tb_frame.f_code.co_filename):
            steps = steps.tb_next
        lines = traceback.format_exception(type(error), error, steps)
        return "".join(lines).replace(self.loader.folder, "")

    def new(self, call: Call) -> Answer:
        self.use(call)
        self.games[self.current] = None
        self.games[self.current] = getattr(self.module, self.target)()
        return VOID

    def use(self, call: Call) -> Answer:
        self.current = int(call.name)
        return VOID

    def peek(self, _call: Call) -> Answer:
        cells = values.cells(self.games[self.current])
        return ABSENT if cells is None else ("text", cells)

    def member(self, call: Call) -> Answer:
        game = self.games[self.current]
        if game is None:
            return UNASKED
        value = getattr(game, call.name, ABSENT)
        if value is ABSENT:
            return ABSENT
        if call.name == "__str__":
            value = str(game)
        elif call.takes_a_constant:
            # A mark is always the first argument.
            mark, *others = call.arguments
            value = value(self.enum_member(mark), *others)  # type: ignore[operator]
        elif call.kind == "method":
            value = value(*call.arguments)  # type: ignore[operator]
        return ("member", call.name, self.describe(value))

    def enum_member(self, name: str) -> object:
        """The member of that name in any enum that the module or its class knows."""
        for owner in (self.module, getattr(self.module, self.target)):
            for value in vars(owner).values():
                if isinstance(value, EnumMeta) and name in value.__members__:
                    return value.__members__[name]
        return name

    def function(self, call: Call) -> Answer:
        arguments = [self.evaluate(argument) for argument in call.arguments]
        value = getattr(self.module, call.name)(*arguments)
        is_changed = arguments and arguments[0] != self.evaluate(call.arguments[0])
        board = self.describe(arguments[0]) if is_changed else "null"
        return ("returned", self.describe(value), board)

    def constant(self, call: Call) -> Answer:
        return ("returned", self.describe(self.evaluate(call.name)), "null")

    def evaluate(self, expression: str) -> object:
        if expression not in self.expressions:
            self.expressions[expression] = compile(expression, "<argument>", "eval")
        return eval(self.expressions[expression], vars(self.module))

    def describe(self, value: object) -> str:
        """Most answers are one of a few plain values, so their descriptions are kept."""
        if value is not None and not isinstance(value, (int, str, Enum)):
            return values.as_json(value)
        key = (type(value), value)
        if key not in self.descriptions:
            self.descriptions[key] = values.as_json(value)
        return self.descriptions[key]

    def declared_method(self, call: Call) -> Answer:
        game_class = getattr(self.module, self.target)
        method = inspect.getattr_static(game_class, call.name, None)
        lacks_self = isinstance(method, (staticmethod, classmethod))
        count = len(call.arguments) + (0 if lacks_self else 1)
        return declaration(getattr(game_class, call.name, None), count)

    def declared_field(self, call: Call) -> Answer:
        game = getattr(self.module, self.target)()
        return DECLARED if hasattr(game, call.name) else ABSENT

    def declared_function(self, call: Call) -> Answer:
        return declaration(getattr(self.module, call.name, None), len(call.arguments))

    def stack(self, kind: str) -> Answer:
        frame = sys._current_frames()[threading.main_thread().ident or 0]
        return self.trace(kind, "", traceback.walk_stack(frame))

    def trace(
        self, kind: str, summary: str, steps: Iterable[tuple[FrameType, int]]
    ) -> Answer:
        """Takes the steps with the innermost first. The outermost is never left out."""
        own = [
            f"{frame.f_code.co_name}({os.path.basename(frame.f_code.co_filename)}:{line})"
            for frame, line in steps
            if self.loader.is_students(frame.f_code.co_filename)
        ]
        return (kind, summary, *own[:-1][:MAX_FRAMES], *own[-1:])


def declaration(function: Any, count: int) -> Answer:
    """Whether the function can be called with this many arguments."""
    try:
        inspect.signature(function).bind(*range(count))
    except TypeError:
        return ABSENT
    return DECLARED
