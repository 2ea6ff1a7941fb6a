"""New visitors open a light page within 5 s, then each types a number every 10 s."""

import argparse

from bayesviz.server.capacity import allow_open_files
from benchmarks.hall import measure
from benchmarks.report import Line, heading, judge, row
from benchmarks.student import LightTypist, Student, Typist

EVERY_S, MUST_CARRY = 10, 1000
STREAMLIT_S = 10  # its turn is shorter and its files count as cached, which both favour it


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--visitors", type=int, nargs="+", default=[MUST_CARRY])
    parser.add_argument("--seconds", type=float, default=60, help="of typing, after the last has come")
    parser.add_argument("--behind-nginx", type=int, choices=(1, 2), default=0, help="this many processes")
    options = parser.parse_args()
    allow_open_files()

    def failures(name: str, kind: type[Student], size: int, seconds: float) -> int:
        lecture, peak = measure(kind, size, seconds, options.behind_nginx, EVERY_S)
        row(size, name, lecture.joins, lecture.changes, lecture.failures, f"{peak:.0f}")
        return lecture.failures

    heading("Visitors", "Page", "Opening p50 / p95, ms", "Typing p50 / p95, ms", "Failed", "Peak memory, MB")
    failures("Streamlit", Typist, options.visitors[0], min(options.seconds, STREAMLIT_S))
    failed = {size: failures("light", LightTypist, size, options.seconds) for size in options.visitors}
    judge(
        Line(f"Failures of {size} on the light page", count, 0) for size, count in failed.items() if size <= MUST_CARRY
    )


if __name__ == "__main__":
    main()
