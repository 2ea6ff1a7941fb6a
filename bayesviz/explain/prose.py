"""A lesson's paragraphs, with computed numbers in them. `docs/problems.md` lists the marks."""

import re

from bayesviz.explain.terms import all_that_fit, hued, lighting, name, over, whole
from bayesviz.live import Text, digits
from bayesviz.live.text import join
from bayesviz.present.markup import Content, Element, el
from bayesviz.present.problem import Problem

_MARK = re.compile(
    r"\*\*(?P<bold>[^*]+)\*\*|\*(?P<slanted>[^*]+)\*|\[(?P<words>[^][]+)\]\((?P<region>[^()]+)\)|\{(?P<value>[^{}]+)\}"
)
_FRACTION = re.compile(r"\[\[([^][]+?) // ([^][]+?)\]\]")


def prose(problem: Problem, text: str) -> list[Element]:
    return [_paragraph(problem, " ".join(paragraph.split())) for paragraph in text.split("\n\n") if paragraph.strip()]


def _paragraph(problem: Problem, text: str) -> Element:
    if not text.startswith("$ "):
        return el("p", inline(problem, text), dir="auto")
    first, *rest = (inline(problem, part) for part in _FRACTION.split(text[2:]))
    fractions = zip(rest[::3], rest[1::3], rest[2::3], strict=True)
    return el(
        "p.formula.long",
        el("span", first),
        ((over(above, below), el("span", after)) for above, below, after in fractions),
    )


def inline(problem: Problem, text: str) -> Content:
    parts, done = [], 0
    for mark in _MARK.finditer(text):
        parts += [text[done : mark.start()], _marked(problem, mark) or mark[0]]
        done = mark.end()
    return [*parts, text[done:]]


def _marked(problem: Problem, mark: re.Match[str]) -> Content:
    """None for a mark that means nothing here, which then stays as it was typed."""
    if mark["bold"] or mark["slanted"]:
        return el("b" if mark["bold"] else "i", inline(problem, mark["bold"] or mark["slanted"]))
    kind, _, hypothesis = (mark["region"] or mark["value"]).partition(" ")
    column = next((column for column in problem.columns if column.name == hypothesis), None)
    if not column:
        if mark["words"]:
            return lighting(all_that_fit(problem), mark["words"]) if kind == "evidence" else None
        return None if hypothesis or kind not in (totals := _totals(problem)) else el("b", totals[kind])
    regions = {"prior": whole(column), "group": whole(column), "misses": column.misses}.get(kind, column.fits)
    if mark["words"]:
        return lighting(regions, mark["words"])
    values = {
        "prior": digits.percent(column.prior),
        "likelihood": digits.percent(column.likelihood),
        "joint": digits.term(column.joint),
        "posterior": problem.chance(column.posterior),
        "group": problem.count(column.prior),
        "fits": problem.count(column.area),
        "misses": problem.count(column.prior - column.area),
    }
    if kind == "name":
        return name(column)
    return lighting(regions, hued(column, values[kind])) if kind in values else None


def _totals(problem: Problem) -> dict[str, Text]:
    return {
        "population": join(problem.count(1), problem.caveat),
        "left": problem.count(problem.left),
        "total": digits.term(problem.update.total),
        "evidence": problem.evidence,
        "who": problem.who,
    }
