#!/usr/bin/env python3
"""Runs `tictactoe check` on the submission, and writes the results for Gradescope."""

import json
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


def check(junit: Path) -> dict[str, Any]:
    """The JSON has the points, and the JUnit file has the words in the students' language."""
    command = [str(SOURCE / "tictactoe"), "check", str(ROOT / "submission")]
    command += [
        "--exercise",
        str(SOURCE / "exercise.toml"),
        "--json",
        "--junit",
        str(junit),
    ]
    # Two Javas at once would not fit in the smallest container.
    command += ["--jobs", "1", *json.loads((SOURCE / "options.json").read_text())]
    run = subprocess.run(command, capture_output=True, encoding="utf-8", check=False)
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
        junit = Path(folder) / "junit.xml"
        report = check(junit)
        suite = ElementTree.parse(junit)
    if report["score"] is None:
        # Gradescope's results cannot be without a score, so work that was not judged gets none.
        # What is printed here is shown to the teacher.
        sys.exit(suite.findtext("system-out") or report["message"])
    results = {
        "score": report["score"],
        "output": suite.findtext("system-out"),
        "tests": list(map(test, report["criteria"], suite.iterfind("testcase"))),
    }
    (ROOT / "results").mkdir(exist_ok=True)
    (ROOT / "results" / "results.json").write_text(json.dumps(results))


if __name__ == "__main__":
    main()
