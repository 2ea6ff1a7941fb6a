"""The page's words as HTML. Markdown would find stars, dollars and links in a teacher's story, so none is used."""

from collections.abc import Iterable, Mapping

from bayesviz.practice import Question, Step
from bayesviz.practice.html import Html, table, tag
from bayesviz.practice.question import Rows

MOST_ACROSS = 6
MOST_LINES = 12


def posed(question: Question) -> Html:
    if not question.table:
        return tag("div.posed", tag("p", question.facts, " ", tag("b", question.ask)))
    return tag("div.posed", tag("p", question.facts), _table(question.table), tag("p", tag("b", question.ask)))


def steps(told: Iterable[Step], hues: Mapping[str, int]) -> Html:
    return tag("ol.steps", *(tag("li", step(one, hues)) for one in told))


def step(told: Step, hues: Mapping[str, int]) -> Html:
    lines = tag("div.lines", *(_line(line, hues) for line in told.lines))
    return tag("div", tag("p", told.text), _scrolling(lines, "Lines") if len(told.lines) > MOST_LINES else lines)


def _line(line: str, hues: Mapping[str, int]) -> Html:
    name, colon, rest = line.partition(": ")
    return tag("p", tag(f"b.hue{hues[name]}", name), colon, rest) if name in hues else tag("p", line)


def _table(rows: Rows) -> Html:
    wide = len(rows[0]) - 1 > max(MOST_ACROSS, len(rows))
    return _scrolling(table(tuple(zip(*rows, strict=True)) if wide else rows), "The numbers")


def _scrolling(content: Html, name: str) -> Html:
    return tag("div.scrolling", content, tabindex="0", role="group", aria_label=name)
