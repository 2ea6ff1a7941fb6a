"""What practice costs with ten times the clues, the hypotheses or the versions."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from itertools import count
from random import Random

from bayesviz.practice import Family, Question, parts
from bayesviz.practice.family import CANDIDATES_PER_VERSION
from bayesviz.practice.page.handouts import FILES, File
from bayesviz.practice.page.practice_link import PracticeLink
from bayesviz.practice.page.practice_page import PRACTICE
from bayesviz.practice.page.progress import Attempt, Progress
from bayesviz.scenario import limits
from bayesviz.scenario.file import from_text
from bayesviz.scenario.packing import pack
from bayesviz.scenario.query import write_query
from bayesviz.stage.replies import reply_to
from benchmarks.classify import time_ratio
from benchmarks.report import Line, judge

MOST_RATIO = 12
_seeds = count(1)  # each run has other numbers, so that no cache can hold its answer


def own_problem(hypotheses: int, clues: int) -> str:
    """The query of a problem in which each clue is another variable."""
    random = Random(next(_seeds))

    def row(number: Callable[[], object]) -> str:
        return "{" + ", ".join(f"h{place} = {number()}" for place in range(hypotheses)) + "}"

    lines = ["version = 1", f"prior = {row(lambda: random.randint(1, 9))}"]
    for place in range(clues):
        rates = row(lambda: random.randint(45, 55) / 100)
        lines += [f'observed.v{place} = "yes"', f"evidence.v{place}.yes = {rates}"]
    return write_query({"s": pack(from_text("\n".join(lines)))})


def ask(query: str, **request: object) -> None:
    reply = reply_to({"query": query, **request}, PRACTICE, plotly=False)
    values = reply["values"]
    if not (reply["script"] and isinstance(values, dict)) or values.get("trouble"):
        raise RuntimeError(f"The page refused: {reply['then']} {values}")


def work_through(hypotheses: int, clues: int) -> None:
    """Open a problem, make a mistake, read the last hint, see the answer, and download every file."""
    ask(query := own_problem(hypotheses, clues))
    question = PracticeLink.read(query).question
    ask(query, want="check", answers=[f"{float(parts(question)[0].mistakes[-1].value):.6g}"])
    ask(query, want="hint", tab=Progress(attempts={question.key: Attempt(hints=2 * limits.OBSERVATIONS)}).written())
    ask(query, want="show")
    for name in FILES:
        ask(query, want=name, handout="one")


def versions(how_many: int) -> list[Question]:
    """Of the COVID lesson in parts, from the ranges that the dialog opens with."""
    family = Family(PracticeLink.read("from=covid&parts=1").question, "COVID")
    ranges = {given.letter: given.usual_range for given in family.numbers if not given.is_rest}
    return family.versions(ranges, how_many, next(_seeds))


def write(file: File, questions: list[Question]) -> None:
    """From copies, which have not kept the work of an earlier run."""
    file.write([replace(question) for question in questions], "COVID", progress=None)


def main() -> None:
    work_through(2, 2)  # to warm up
    jobs = {
        "250 clues, beside 25": (partial(work_through, 4, 250), partial(work_through, 4, 25)),
        "200 hypotheses, beside 20": (partial(work_through, 200, 5), partial(work_through, 20, 5)),
    }
    many, few = versions(60), versions(6)
    for file in FILES.values():
        jobs[f"{file.label}: 60 versions, beside 6"] = partial(write, file, many), partial(write, file, few)
    lines = [Line(name, time_ratio(*pair), MOST_RATIO) for name, pair in jobs.items()]
    # These ranges hold 6 clearly different answers but not 60, so the longer search draws all of its candidates.
    search = time_ratio(partial(versions, 60), partial(versions, 6))
    judge([*lines, Line("The search for 60 versions, beside 6", search, MOST_RATIO * CANDIDATES_PER_VERSION)])


if __name__ == "__main__":
    main()
