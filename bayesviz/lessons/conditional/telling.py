"""What the page says of the four counts: its question and answer, the walk-through, the formula and the working."""

from collections.abc import Callable
from dataclasses import dataclass

from bayesviz.draw.elements import Content, Element, between, el, phrase, table
from bayesviz.lessons.conditional.events import (
    A_ONLY,
    B_ONLY,
    BOTH,
    CELLS,
    CHANCES,
    HUES,
    NEITHER,
    NOT_A,
    NOT_B,
    A,
    B,
    Cells,
    Chance,
    FourCounts,
    Names,
    regions,
)
from bayesviz.live import Number, Text, digits, no, pick, same, where
from bayesviz.live.template import filled
from bayesviz.live.text import grouped, join
from bayesviz.theorem.terms import lighting, over, room_for_letters
from bayesviz.theorem.walk import Step

NEVER = "No answer (0/0): {condition} never happens here, so there are no cases to take a share of."
# The numerator and the denominator that each step before the answer shades.
SHADED: list[tuple[Cells, Cells]] = [((), CELLS), (B, ()), ((BOTH,), A), ((BOTH,), CELLS), (B, CELLS), (B, ())]


@dataclass(frozen=True)
class Telling:
    counts: FourCounts
    names: Names
    ask: Number  # a place in CHANCES

    def shaded(self, step: Number) -> tuple[Text, Text]:
        """The regions of the numerator and of the denominator, at a step or at 0."""
        pairs = [(chance.above, chance.below) for chance in CHANCES.values()]
        asked = [pick(self.ask, [regions(pair[side]) for pair in pairs]) for side in (0, 1)]
        above, below = (
            pick(step, [own, *(regions(pair[side]) for pair in SHADED), own]) for side, own in enumerate(asked)
        )
        return above, below

    def _for_the_ask(self, tag: str, content: Callable[[Chance], Content]) -> list[Element]:
        return [el(tag, content(chance), when=same(self.ask, place)) for place, chance in enumerate(CHANCES.values())]

    def _say(self, template: str, **blanks: Content) -> Content:
        a, not_a, b, _ = (el("bdi", name) for name in self.names)
        return phrase(template, a=el("b.hue0", a), not_a=el("b.hue1", not_a), b=el("b", b), **blanks)

    def _fraction(self, above: Cells, below: Cells = CELLS) -> Element:
        return el("b", self.counts.fraction(above, below))

    def _equals(self, chance: Chance) -> Text:
        exact = digits.percent_is_exact(self.counts.share(chance.above, chance.below))
        return join(where(exact, "= ", "≈ "), self.counts.percent(chance.above, chance.below))

    def _answer(self, chance: Chance) -> Content:
        worked = el("b.hue0", self.counts.fraction(chance.above, chance.below), " ", self._equals(chance))
        comma = "," * (chance.below != CELLS)
        told = phrase("The chance of {event} is {worked}", event=(self._say(chance.words), comma), worked=worked)
        possible, condition = self.counts.total(chance.below) > 0, self._say("{a}" if chance.below == A else "{b}")
        return el("span", told, when=possible), el("span", phrase(NEVER, condition=condition), when=no(possible))

    def _independence(self) -> Content:
        counts = self.counts
        heights = {"left": self._fraction((BOTH,), A), "right": self._fraction((B_ONLY,), NOT_A)}
        has_both = (counts.total(A) > 0) & (counts.total(NOT_A) > 0)
        sentences = {
            "The cut is level: {left} equals {right}. One event tells nothing of the other, so they are {word}.": (
                has_both & counts.independent
            ),
            "With one column empty, one event is certain or impossible, and so {word} of any other.": no(has_both),
            "{left} against {right} is as level as whole counts allow. Exactly level would be {word}.": (
                counts.as_level_as_can_be & no(counts.independent)
            ),
            "The events would be {word} if the cut were level. It is {left} against {right}: drag it to the dashes.": (
                no(counts.as_level_as_can_be)
            ),
        }
        word = el("b", "independent")
        return [el("span", phrase(told, word=word, **heights), when=when) for told, when in sentences.items()]

    def steps(self) -> list[Step]:
        fraction, everyone = self._fraction, el("b", grouped(self.counts.total()))
        question = self._for_the_ask(
            "span", lambda chance: phrase("What is the chance of {event}?", event=self._say(chance.words))
        )
        square = "The same {everyone} as a square. Cut it into columns by {a}, and cut each column by {b}."
        conditioning = "{word} is looking at one part alone. Within {a}, the share of {b} is P(B | A) = {within}."
        product = "The {word}: multiply along a path. P(A) × P(B | A) is {first} × {within} = {joint}, or P(A and B)."
        total = "{word}: two paths lead to {b}, so add them. P(B) is {joint} + {other} = {all_b}."
        shares = {"first": fraction(A), "within": fraction((BOTH,), A), "joint": fraction((BOTH,))}
        shares |= {"other": fraction((B_ONLY,)), "all_b": fraction(B)}
        return [
            Step("question", question, "table"),
            Step("square", self._say(square, everyone=everyone), "beside"),
            Step("conditioning", self._say(conditioning, word=el("b", "Conditioning"), **shares), "together"),
            Step("product", self._say(product, word=el("b", "product rule"), **shares), "tree"),
            Step("total", self._say(total, word=el("b", "Total probability"), **shares), "tree"),
            Step("independence", self._independence(), "level", ("setting", "level")),
            Step("answer", self._for_the_ask("span", self._answer), "together"),
        ]

    def _sum(self, cells: Cells) -> Content:
        counts = (
            el(f"span.hue{HUES[cell]}", lighting(regions((cell,)), grouped(self.counts.counts[cell]))) for cell in cells
        )
        return between(" + ", counts)

    def formula(self) -> Content:
        def worked(chance: Chance) -> Element:
            above, below = (
                lighting(regions(cells), grouped(self.counts.total(cells))) for cells in (chance.above, chance.below)
            )
            ending = where(self.counts.total(chance.below) > 0, self._equals(chance), "is not defined")
            parts = over(self._sum(chance.above), self._sum(chance.below)), el("span", "="), over(above, below)
            return el(
                "p.formula", el("span", chance.symbol, " ="), parts, el("span", ending), style=room_for_letters(48)
            )

        return self._for_the_ask("div", worked)

    def counts_table(self) -> Element:
        def row(name: str, first: Cells, second: Cells) -> list[Content]:
            parts = first, second, (*first, *second)
            return [el("bdi", name), *(lighting(regions(cells), grouped(self.counts.total(cells))) for cells in parts)]

        a, not_a, b, not_b = self.names
        rows = row(b, (BOTH,), (B_ONLY,)), row(not_b, (A_ONLY,), (NEITHER,)), row("total", A, NOT_A)
        return table(f"A is “{a}”, and B is “{b}”.", ("", el("bdi", a), el("bdi", not_a), "total"), rows)

    def chances_table(self) -> Element:
        def row(symbol: str, above: Cells, below: Cells) -> list[Content]:
            counted = (lighting(regions(cells), grouped(self.counts.total(cells))) for cells in (above, below))
            return [symbol, *counted, self.counts.percent(above, below)]

        others = ("P(B | not A)", (B_ONLY,), NOT_A), ("P(A | not B)", (A_ONLY,), NOT_B)
        rows = [*(row(one.symbol, one.above, one.below) for one in CHANCES.values()), *(row(*one) for one in others)]
        return table("Each chance is one count divided by another.", ("chance", "count", "out of", "share"), rows)

    def description(self) -> Text:
        template = "{a} and {b}: {both}. {a} and {not_b}: {a_only}. {not_a} and {b}: {b_only}. Neither: {neither}."
        both, a_only, b_only, neither = (grouped(self.counts.counts[cell]) for cell in CELLS)
        return filled(template, **self.names._asdict(), both=both, a_only=a_only, b_only=b_only, neither=neither)
