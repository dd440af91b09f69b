"""Compiles a file. An error may only mean that it is for another version of Python."""

import re
import sys
import traceback

# The version that introduced some syntax, and a pattern for a line that uses it.
NEWER_SYNTAX = [
    ((3, 8), r":="),
    ((3, 10), r"^\s*match .*:\s*(#.*)?$"),
    ((3, 11), r"^\s*except\s*\*"),
    ((3, 12), r"^\s*(type \w+(\[.*\])?\s*=|(def|class) \w+\[)"),
    # An f-string with its own quotes or a backslash between braces, or a line end there.
    ((3, 12), r"""\bf(["'])((?!\1).)*\{((?!\1)[^}])*((\1[^}]*\1|\\)[^}]*\}|$)"""),
    ((3, 14), r"""\bt["']|^\s*except [\w.]+(, *[A-Z][\w.]*)+:"""),
]
PYTHON_2 = r"""^\s*(print +["'\w]|except [\w.]+, *[a-z]\w*:)|\braw_input\("""


def main(path: str) -> int:
    with open(path, "rb") as file:
        source = file.read()
    try:
        compile(source, path, "exec")
    except (SyntaxError, ValueError) as error:
        traceback.print_exception(type(error), error, None)
        lines = source.decode(errors="replace").splitlines()
        number = getattr(error, "lineno", None) or 0
        line = "".join(lines[number - 1 : number])
        if any(re.search(PYTHON_2, other) for other in lines):
            print("This is Python 2.", file=sys.stderr)
        elif any(
            sys.version_info < version and re.search(pattern, line)
            for version, pattern in NEWER_SYNTAX
        ):
            print("This needs a newer Python.", file=sys.stderr)
        return 1
    return 0


sys.exit(main(sys.argv[1]))
