"""A worksheet and its answer key, each one HTML file that is ready to print."""

from collections.abc import Iterable, Sequence
from pathlib import Path

from bayesviz.live import digits
from bayesviz.practice.html import Html, table, tag
from bayesviz.practice.mistakes import mistakes
from bayesviz.practice.question import Question
from bayesviz.practice.rounding import is_rounding
from bayesviz.practice.working import Step, result, working
from bayesviz.present.wording import listed

STYLE = Path(__file__).with_name("worksheet.css")
TITLE = "Bayes’ theorem"
MOST_WRONG_ANSWERS = 14
INSTRUCTIONS = (
    "Give each probability as a fraction, or to at least two significant digits. Use the square for a sketch: "
    "split its width by the prior, then shade each column up to the height of its likelihood."
)


def worksheet(questions: Sequence[Question], subtitle: str = "") -> str:
    opening = _blanks("Name", "Date"), tag("p.note", INSTRUCTIONS)
    return _page("Exercises", subtitle, opening, map(_exercise, questions))


def answer_key(questions: Sequence[Question], subtitle: str = "") -> str:
    note = "Accept any answer that is the right one rounded to two or more significant digits."
    return _page("Answer key", subtitle, [tag("p.note", note)], map(_solution, questions))


def _blanks(*labels: str) -> Html:
    return tag("p.blanks", *(tag("span.blank", label) for label in labels))


def _page(kind: str, subtitle: str, opening: Iterable[Html], items: Iterable[Html]) -> str:
    return f"""<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
{tag("title", f"{TITLE}: {kind.lower()}")}
<style>{STYLE.read_text(encoding="utf-8")}</style>
</head>
<body>
{tag("header", tag("p.kind", kind), tag("h1", TITLE), tag("p.subtitle", subtitle))}
{tag("main", *opening, tag("ol", *items))}
</body>
</html>
"""


def _exercise(question: Question) -> Html:
    facts, ask, rows = question.facts, question.ask, question.table
    posed = [tag("p", facts), table(rows), tag("p", ask)] if rows else [tag("p", question.text)]
    labels = ["Most probable"] * question.asks_winner + ["Scores"] * bool(question.counts) + ["Probability"]
    return tag("li", *posed, tag("div.room", tag("div.square"), _blanks(*labels)))


def _solution(question: Question) -> Html:
    answer = f"P({question.asked} | {question.symbol}) is {result(question.answer)}"
    winner = f"Most probable: {listed(question.winners)}. " if question.asks_winner else ""
    steps = tag("div", *(line for step in working(question) for line in _lines(step)))
    return tag("li", tag("p.answer", winner + answer), tag("div.solution", steps, _pitfalls(question)))


def _lines(step: Step) -> list[Html]:
    return [tag("p", step.text), *(tag("p.line", line) for line in step.lines)]


def _pitfalls(question: Question) -> str:
    wrong = [mistake for mistake in mistakes(question) if not is_rounding(mistake.value, question.answer)]
    rows = [
        ((digits.percent if mistake.value <= 1 else digits.number)(mistake.value), mistake.kind.label)
        for mistake in sorted(wrong[:MOST_WRONG_ANSWERS], key=lambda mistake: mistake.value)
    ]
    return tag("aside", table((("Wrong", "Likely cause"), *rows))) if rows else ""
