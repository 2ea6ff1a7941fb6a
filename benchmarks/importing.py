"""The time to import bayesviz, against that of the first release."""

import argparse
import os
import subprocess
import sys
from pathlib import Path
from statistics import median

from benchmarks.report import Line, heading, judge, row
from benchmarks.serving import ROOT

PROGRAMS = {
    "import": "import bayesviz",
    "import and load a lesson": "import bayesviz; bayesviz.load('covid').given(test='positive').posterior",
}


def seconds(program: str, checkout: Path) -> float:
    """In a fresh interpreter, not counting its own start."""
    timed = f"from time import perf_counter as now; start = now(); {program}; print(now() - start)"
    environment = {**os.environ, "PYTHONPATH": str(checkout)}
    return float(subprocess.check_output([sys.executable, "-P", "-c", timed], env=environment))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("released", type=Path, help="a checkout of commit 5451fa5")
    parser.add_argument("--turns", type=int, default=11)
    options = parser.parse_args()
    if not (options.released / "bayesviz").is_dir():
        parser.error(f"{options.released} has no folder bayesviz")
    ratios = {}
    heading("Program", "Released, ms", "Now, ms", "Ratio")
    for name, program in PROGRAMS.items():
        _, *turns = ([seconds(program, each) for each in (options.released, ROOT)] for _ in range(options.turns + 1))
        before, now = map(median, zip(*turns, strict=True))  # the turn left out wrote the byte code
        ratios[name] = now / before
        row(name, f"{1000 * before:.0f}", f"{1000 * now:.0f}", f"{ratios[name]:.2f}")
    judge([Line("import, against the release", ratios["import"], 1)])


if __name__ == "__main__":
    main()
