"""Fails if the modules of any crate import each other in a circle.

A file is a module. An import counts against the file that defines the item, however it is
re-exported, so a parent and its child can form a circle too. So can two folders, through different
files. Unit tests are left out.
"""

import re
import sys
from collections.abc import Iterator
from graphlib import CycleError, TopologicalSorter
from pathlib import Path

Name = tuple[str, ...]

NOT_CODE = re.compile(
    r"""//[^\n]*|r(\#*)".*?"\1|"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])'""", re.DOTALL
)
UNIT_TESTS = re.compile(r"^#\[cfg\(test\)\]\nmod \w+ \{.*", re.DOTALL | re.MULTILINE)
INLINE_MODULE = re.compile(r"^(pub\S* )?mod \w+ \{.*?^\}", re.DOTALL | re.MULTILINE)
USE = re.compile(r"(\bpub(?:\([^)]*\))? )?\buse (?!<)([^;]+);")
PATH = re.compile(r"(?<![\w:])\w+(?:::\w+)+")


def code_of(source: str) -> str:
    """Without comments, texts and tests. A module inside the file counts as the file."""
    code = UNIT_TESTS.sub("", NOT_CODE.sub("", source))
    return INLINE_MODULE.sub(
        lambda inline: re.sub(r"(?<!::)super::", "", inline[0]), code
    )


def imports(tree: str) -> Iterator[tuple[str, Name]]:
    """Each name that a `use` brings in, and its path."""
    prefixes: list[Name] = [()]
    for path, sign in re.findall(r"([^{},]*)([{},]|$)", tree):
        written, _, alias = path.partition(" as ")
        own = tuple(re.findall(r"[\w*]+", written))
        whole = prefixes[-1] + tuple(part for part in own if part != "self")
        if sign == "{":
            prefixes.append(whole)
        elif own:
            yield alias.strip() or whole[-1], whole
        if sign == "}":
            prefixes.pop()


class Crate:
    def __init__(self, sources: dict[Name, str]) -> None:
        self.code = {module: code_of(source) for module, source in sources.items()}
        self.names = {
            module: dict(
                item for _, tree in USE.findall(code) for item in imports(tree)
            )
            for module, code in self.code.items()
        }

    def home(self, module: Name, path: Name) -> Name:
        """The module that defines what `path` means in `module`."""
        if not path:
            return module
        first, rest = path[0], path[1:]
        if first in ("crate", "super"):
            return self.home(module[:-1] if first == "super" else (), rest)
        if (*module, first) in self.code:
            return self.home((*module, first), rest)
        imported = self.names[module].get(first)
        is_ours = imported and (
            imported[0] in ("crate", "super") or (*module, imported[0]) in self.code
        )
        return self.home(module, imported + rest) if imported and is_ours else module

    def needs(self, module: Name) -> set[Name]:
        code = self.code[module]
        body = USE.sub("", code)
        paths = [tuple(path.split("::")) for path in PATH.findall(body)]
        for is_public, tree in USE.findall(code):
            for name, path in imports(tree):
                # A module is needed only for its items, and a re-export only if it is used here.
                is_used = re.search(rf"\b{re.escape(name)}\b(?!::|;)", body)
                is_module = self.home(module, path)[-1:] == path[-1:]
                if is_used or not (is_public or is_module):
                    paths.append(path)
        return {self.home(module, path) for path in paths} - {module}

    def circle(self) -> list[str]:
        files = {module: self.needs(module) for module in self.code}
        # Each import also counts between the two branches where its paths part.
        folders: dict[Name, set[Name]] = {}
        for module, needs in files.items():
            for other in needs:
                parts = enumerate(zip(module, other, strict=False), start=1)
                if depth := next((depth for depth, (a, b) in parts if a != b), None):
                    folders.setdefault(module[:depth], set()).add(other[:depth])
        try:
            TopologicalSorter(files).prepare()
            TopologicalSorter(folders).prepare()
        except CycleError as error:
            return ["::".join(("crate", *module)) for module in reversed(error.args[1])]
        return []


def read(root: Path) -> Crate:
    sources = {}
    for file in root.parent.rglob("*.rs"):
        parts = file.relative_to(root.parent).with_suffix("").parts
        module = () if file == root else parts[:-1] if parts[-1] == "mod" else parts
        sources[module] = file.read_text(encoding="utf-8")
    return Crate(sources)


def check_itself() -> None:
    root = "mod a; mod b; pub use a::A; pub use b::B;"

    def circle(b: str) -> list[str]:
        return Crate({(): root, ("a",): "use crate::B;", ("b",): b}).circle()

    assert not circle("// use crate::A;")
    for b in (
        "use crate::{A as C};",
        "use super::a; fn f() { a::g() }",
        "type C = crate::A;",
    ):
        assert circle(b), b
    folders = {("a", "x"): "use crate::b::y::Y;", ("b", "x"): "use crate::a::y::Y;"}
    empty: list[Name] = [(), ("a",), ("b",), ("a", "y"), ("b", "y")]
    assert Crate(dict.fromkeys(empty, "") | folders).circle()


def main() -> int:
    check_itself()
    roots = [
        *Path().glob("crates/*/src/lib.rs"),
        Path("src/bin/tictactoe/main.rs"),
    ]
    circles = {root: circle for root in roots if (circle := read(root).circle())}
    for root, circle in circles.items():
        print(f"{root} has a circle of imports: {' -> '.join(circle)}")
    print(
        f"{len(roots) - len(circles)} of {len(roots)} crates have no circle of imports"
    )
    return 1 if circles else 0


if __name__ == "__main__":
    sys.exit(main())
