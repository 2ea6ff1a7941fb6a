"""What practice costs with ten times the clues, the hypotheses or the versions."""

from collections.abc import Callable
from functools import partial
from itertools import count
from random import Random

from bayesviz.practice import parts
from bayesviz.practice.page.dialog_boxes import usual_boxes
from bayesviz.practice.page.handouts import FILES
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


def hand_out(name: str, versions: int) -> None:
    query = "from=covid&parts=1"
    boxes = usual_boxes(PracticeLink.read(query))
    typed = {boxes["versions"].key: versions, boxes["draw"].key: next(_seeds)}
    ask(query, want=name, handout="versions", boxes=typed)


def main() -> None:
    work_through(2, 2)  # to warm up
    jobs = {
        "250 clues, beside 25": (partial(work_through, 4, 250), partial(work_through, 4, 25)),
        "200 hypotheses, beside 20": (partial(work_through, 200, 5), partial(work_through, 20, 5)),
    }
    for name, file in FILES.items():
        jobs[f"{file.label}: 60 versions, beside 6"] = partial(hand_out, name, 60), partial(hand_out, name, 6)
    judge(Line(name, time_ratio(*pair), MOST_RATIO) for name, pair in jobs.items())


if __name__ == "__main__":
    main()
