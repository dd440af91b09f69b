"""Runs a student's module afresh, as a new Python would."""

from __future__ import annotations

import ast
import os
import sys
from types import CodeType, ModuleType

# The module is loaded as a part of this package, so that its relative imports work.
PACKAGE = "handed_in"
DEFINITIONS = (ast.FunctionDef, ast.ClassDef, ast.Import, ast.ImportFrom)


class Loader:
    def __init__(self, path: str, end_line: int) -> None:
        """From `end_line` on, only the module's definitions are run. 0 means no such line."""
        self.path = os.path.abspath(path)
        self.end_line = end_line
        self.folder = os.getcwd() + os.sep
        self.harness_folder = os.path.dirname(os.path.abspath(__file__)) + os.sep
        self.compiled: dict[tuple[str, int], CodeType] = {}
        self.modules_at_start = set(sys.modules)
        sys.path[:1] = [os.path.dirname(self.path), self.folder]

    def is_students(self, path: str) -> bool:
        return path.startswith(self.folder) and not path.startswith(self.harness_folder)

    def load(self) -> ModuleType:
        name = os.path.splitext(os.path.basename(self.path))[0]
        return self.run(self.path, name, self.end_line)

    def run_as_main(self, path: str) -> None:
        path = os.path.abspath(path)
        sys.path[0] = os.path.dirname(path)
        self.run(path, "__main__", 0)

    def run(self, path: str, name: str, end_line: int) -> ModuleType:
        for other in sys.modules.keys() - self.modules_at_start:
            if self.is_students(getattr(sys.modules[other], "__file__", None) or ""):
                del sys.modules[other]
        package = sys.modules[PACKAGE] = ModuleType(PACKAGE)
        package.__path__ = [os.path.dirname(path)]
        module = sys.modules[name] = ModuleType(name)
        module.__file__ = path
        module.__package__ = PACKAGE
        exec(self.code(path, end_line), vars(module))  # noqa: S102
        return module

    def code(self, path: str, end_line: int) -> CodeType:
        if (path, end_line) not in self.compiled:
            with open(path, "rb") as file:
                tree = ast.parse(file.read(), path)
            if end_line:
                tree.body = [
                    statement
                    for statement in tree.body
                    if (statement.end_lineno or 0) < end_line
                    or isinstance(statement, DEFINITIONS)
                ]
            code = compile(tree, path, "exec", dont_inherit=True)
            self.compiled[path, end_line] = code
        return self.compiled[path, end_line]
