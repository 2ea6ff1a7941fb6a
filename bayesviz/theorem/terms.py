"""Pieces of text that carry a hypothesis's colour, and light up its regions when pointed at."""

from bayesviz.draw.elements import Content, Element, el
from bayesviz.live import Number, Text, digits, rounded, where
from bayesviz.live.text import fixed, join
from bayesviz.theorem.problem import Column, Problem


def hued(column: Column, *content: Content) -> Element:
    return el(f"b.hue{column.hue}", *content)


def name(column: Column) -> Element:
    return hued(column, el("bdi", column.name))


def lighting(regions: str, *content: Content) -> Element:
    return el("span.term", *content, data_lights=regions, tabindex="0")


def both_regions(column: Column) -> str:
    return f"{column.fits} {column.misses}"


def all_that_fit(problem: Problem) -> str:
    return " ".join(column.fits for column in problem.columns)


def over(above: Content, below: Content) -> Element:
    return el("span.over", el("span", above), el("span.unseen", " divided by "), el("span", below))


def exactly(problem: Problem, chance: Number) -> Text:
    """The end of a formula, even where the evidence is impossible."""
    return where(problem.possible, digits.equals(chance), "= 0/0")


def room_for_letters(letters: Number) -> Text:
    """The style by which a line of about this many letters shrinks to fit."""
    return join("--letters: ", fixed(rounded(letters), 0))
