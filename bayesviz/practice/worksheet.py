"""A worksheet and its answer key, each one HTML file that is ready to print."""

from collections.abc import Iterable, Sequence
from html import escape
from pathlib import Path

from bayesviz import digits
from bayesviz.practice.mistakes import mistakes
from bayesviz.practice.question import Question, Rows
from bayesviz.practice.rounding import is_rounding
from bayesviz.practice.working import Step, result, working
from bayesviz.wording import listed

STYLE = Path(__file__).with_name("worksheet.css")
TITLE = "Bayes’ theorem"
MOST_WRONG_ANSWERS = 14
INSTRUCTIONS = (
    "Give each probability as a fraction, or to at least two significant digits. Use the square for a sketch: "
    "split its width by the prior, then shade each column up to the height of its likelihood."
)


def worksheet(questions: Sequence[Question], subtitle: str = "") -> str:
    blanks = f'<p class="blanks">{_blank("Name")}{_blank("Date")}</p>'
    return _page("Exercises", subtitle, blanks + _tag("p", INSTRUCTIONS, "note"), map(_exercise, questions))


def answer_key(questions: Sequence[Question], subtitle: str = "") -> str:
    note = "Accept any answer that is the right one rounded to two or more significant digits."
    return _page("Answer key", subtitle, _tag("p", note, "note"), map(_solution, questions))


def _tag(name: str, text: str, style: str = "") -> str:
    """All text enters the page here."""
    attributes = f' class="{style}"' if style else ""
    return f"<{name}{attributes}>{escape(text)}</{name}>"


def _blank(label: str) -> str:
    return _tag("span", label, "blank")


def _page(kind: str, subtitle: str, opening: str, items: Iterable[str]) -> str:
    entries = "\n".join(f"<li>{item}</li>" for item in items)
    return f"""<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
{_tag("title", f"{TITLE}: {kind.lower()}")}
<style>{STYLE.read_text(encoding="utf-8")}</style>
</head>
<body>
<header>{_tag("p", kind, "kind")}{_tag("h1", TITLE)}{_tag("p", subtitle, "subtitle")}</header>
<main>{opening}
<ol>
{entries}
</ol>
</main>
</body>
</html>
"""


def _table(rows: Rows) -> str:
    if not rows:
        return ""
    head = "".join(_tag("th", cell) for cell in rows[0])
    body = "".join(
        f"<tr>{_tag('th', name)}{''.join(_tag('td', cell) for cell in cells)}</tr>" for name, *cells in rows[1:]
    )
    return f"<table><thead><tr>{head}</tr></thead><tbody>{body}</tbody></table>"


def _exercise(question: Question) -> str:
    if question.table:
        posed = _tag("p", question.facts) + _table(question.table) + _tag("p", question.ask)
    else:
        posed = _tag("p", question.text)
    labels = ["Most probable"] * question.asks_winner + ["Scores"] * bool(question.counts) + ["Probability"]
    blanks = f'<p class="blanks">{"".join(map(_blank, labels))}</p>'
    return f'{posed}<div class="room"><div class="square"></div>{blanks}</div>'


def _solution(question: Question) -> str:
    answer = f"P({question.asked} | {question.symbol}) is {result(question.answer)}"
    winner = f"Most probable: {listed(question.winners)}. " if question.asks_winner else ""
    steps = "".join(map(_step, working(question)))
    return f'{_tag("p", winner + answer, "answer")}<div class="solution"><div>{steps}</div>{_pitfalls(question)}</div>'


def _step(step: Step) -> str:
    return _tag("p", step.text) + "".join(_tag("p", line, "line") for line in step.lines)


def _pitfalls(question: Question) -> str:
    wrong = [mistake for mistake in mistakes(question) if not is_rounding(mistake.value, question.answer)]
    rows = [
        ((digits.percent if mistake.value <= 1 else digits.number)(mistake.value), mistake.kind.label)
        for mistake in sorted(wrong[:MOST_WRONG_ANSWERS], key=lambda mistake: mistake.value)
    ]
    return f"<aside>{_table((('Wrong', 'Likely cause'), *rows))}</aside>" if rows else ""
