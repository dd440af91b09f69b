#!/usr/bin/env python3
"""Runs `tictactoe check` on the submission, and writes the results for Gradescope."""

import json
import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Any
from xml.etree import ElementTree

# Gradescope copies this script from source/ to the folder above it.
HERE = Path(__file__).resolve().parent
ROOT = HERE if (HERE / "source").is_dir() else HERE.parent
SOURCE = ROOT / "source"

# The user and the group "nobody", which own no file.
NOBODY = 65534


def prepare(folder: Path) -> dict[str, Any]:
    """Copies what the check needs into the folder, and returns how to start it there.

    Gradescope runs this script as root. The students' code must not run as root, or it
    could write its own results.
    """
    for name in ("tictactoe", "exercise.toml"):
        shutil.copyfile(SOURCE / name, folder / name)
        (folder / name).chmod(0o755)
    shutil.copytree(ROOT / "submission", folder / "submission", symlinks=True)
    (folder / "work").mkdir()
    work = str(folder / "work")
    options = {"cwd": folder, "env": {**os.environ, "HOME": work, "TMPDIR": work}}
    if os.getuid() != 0:
        return options
    folder.chmod(0o755)
    for path in [work, folder / "submission", *(folder / "submission").rglob("*")]:
        os.lchown(str(path), NOBODY, NOBODY)
    return {**options, "user": NOBODY, "group": NOBODY, "extra_groups": []}


def check(folder: Path, junit: Path) -> dict[str, Any]:
    """The JSON has the points, and the JUnit file has the words in the students' language."""
    command = [str(folder / "tictactoe"), "check", "submission"]
    command += ["--exercise", "exercise.toml", "--json", "--junit", str(junit)]
    # Two Javas at once would not fit in the smallest container.
    command += ["--jobs", "1", *json.loads((SOURCE / "options.json").read_text())]
    run = subprocess.run(
        command, capture_output=True, encoding="utf-8", check=False, **prepare(folder)
    )
    if run.returncode not in (0, 1) or not run.stdout:
        # Without results Gradescope says that the autograder failed, and gives no false zero.
        sys.exit(run.stderr)
    report: dict[str, Any] = json.loads(run.stdout)
    return report


def test(criterion: dict[str, Any], case: ElementTree.Element) -> dict[str, Any]:
    has_passed = (
        criterion["status"] != "failed" and criterion["points"] == criterion["weight"]
    )
    return {
        "name": criterion["id"],
        "score": criterion["points"],
        "max_score": criterion["weight"],
        "status": "passed" if has_passed else "failed",
        "output": "".join(part.text or part.get("message", "") for part in case),
        "visibility": "visible",
    }


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        junit = Path(folder) / "work" / "junit.xml"
        report = check(Path(folder), junit)
        suite = ElementTree.parse(junit)
    if report["score"] is None:
        # Gradescope's results cannot be without a score, so work that was not judged gets none.
        # What is printed here is shown to the teacher.
        sys.exit(suite.findtext("system-out") or report["message"])
    results = {
        "score": report["score"],
        "output": suite.findtext("system-out"),
        # Gradescope would take the output for HTML, and mangle the compiler's errors.
        "output_format": "text",
        "test_output_format": "text",
        "tests": list(map(test, report["criteria"], suite.iterfind("testcase"))),
    }
    (ROOT / "results").mkdir(exist_ok=True)
    (ROOT / "results" / "results.json").write_text(json.dumps(results))


if __name__ == "__main__":
    main()
