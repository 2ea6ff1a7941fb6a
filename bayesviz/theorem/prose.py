"""A lesson's paragraphs, with computed numbers in them. `docs/problems.md` lists the marks."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property

from bayesviz.bayes import Table
from bayesviz.draw.elements import Content, Element, el
from bayesviz.live import Flag, Number, Text, digits, no, same, where
from bayesviz.live.text import join
from bayesviz.theorem.problem import Column, Problem
from bayesviz.theorem.terms import all_that_fit, both_regions, hued, lighting, name, over
from bayesviz.theorem.wording import OR, two_forms

_MARK = re.compile(
    r"\*\*(?P<bold>[^*]+)\*\*|\*(?P<slanted>[^*]+)\*|\[(?P<words>[^][]+)\]\((?P<region>[^()]+)\)"
    r"|\{if (?P<condition>\w+): (?P<either>(?:[^{}]|\{[^{}]*\})+)\}|\{(?P<value>[^{}]+)\}"
)
_FRACTION = re.compile(r"\[\[(?>([^][]+?) // )([^][]+)\]\]")  # only the first // is tried


@dataclass(frozen=True)
class Prose:
    """Turns text with marks in it into markup about one problem."""

    problem: Problem
    tables: Mapping[str, Table[Number]] = field(default_factory=dict)  # of every variable, whether observed or not
    settings: Mapping[str, Text] = field(default_factory=dict)  # a kind of lesson's own numbers, by name
    unmoved: Flag = True  # are the rates still the story's own?
    usual_prior: Flag = True  # and are the priors?

    def paragraphs(self, text: str) -> list[Element]:
        paragraphs = (self._paragraph(" ".join(part.split())) for part in text.split("\n\n"))
        return [paragraph for paragraph in paragraphs if paragraph["content"]]

    def _paragraph(self, text: str) -> Element:
        if not text.startswith("$ "):
            return el("p", self.inline(text), dir="auto")
        first, *rest = map(self.inline, _FRACTION.split(text[2:]))
        fractions = zip(rest[::3], rest[1::3], rest[2::3], strict=True)
        parts = ((over(above, below), el("span", after)) for above, below, after in fractions)
        return el("p.formula.long", el("span", first), parts)

    def inline(self, text: str) -> Content:
        parts: list[Content] = []
        done = 0
        for mark in _MARK.finditer(text):
            marked = self._marked(mark)
            parts += [text[done : mark.start()], mark[0] if marked is None else marked]
            done = mark.end()
        return [part for part in (*parts, text[done:]) if not isinstance(part, str) or part]

    def _marked(self, mark: re.Match[str]) -> Content:
        """None for a mark that means nothing here, which then stays as it was typed."""
        if mark["bold"] or mark["slanted"]:
            return el("b" if mark["bold"] else "i", self.inline(mark["bold"] or mark["slanted"]))
        if mark["condition"]:
            return self._conditional(mark["condition"], mark["either"])
        if mark["words"]:
            regions = self._regions(mark["region"])
            return lighting(regions, mark["words"]) if regions else None
        return self._total(mark["value"]) or self._rate(mark["value"]) or self._of_a_column(mark["value"])

    @cached_property
    def _conditions(self) -> dict[str, Flag]:
        problem, clues = self.problem, self.problem.ungrouped.clues
        return {
            "seen": bool(clues),
            "single": len(clues) == 1,
            "possible": problem.possible,
            "discards": problem.update.total < 1,
            "unmoved": self.unmoved,
            "usual_prior": self.usual_prior,
        }

    def _conditional(self, condition: str, either: str) -> Content:
        if condition not in self._conditions:
            return None
        holds, (then, _, otherwise) = self._conditions[condition], either.partition(OR)
        return [
            el("span", self.inline(text), when=when) for text, when in ((then, holds), (otherwise, no(holds))) if text
        ]

    def _column(self, hypothesis: str) -> Column | None:
        """Its counts are of individuals, even where the picture's heights are relative."""
        problem = self.problem.unscaled
        return next((column for column in (*problem.columns, *problem.members) if column.name == hypothesis), None)

    def _regions(self, mark: str) -> str:
        kind, _, hypothesis = mark.partition(" ")
        if not (column := self._column(hypothesis)):
            return all_that_fit(self.problem) if kind == "evidence" else ""
        return (
            both_regions(column)
            if kind in ("prior", "some", "group")
            else column.misses
            if kind == "misses"
            else column.fits
        )

    @cached_property
    def _totals(self) -> dict[str, Text]:
        problem = self.problem.unscaled
        return {
            **self.settings,
            "population": join(problem.count(1), problem.caveat),
            "everyone": join(problem.everyone, problem.caveat),
            "left": problem.count(problem.left),
            "fitting": problem.fitting(problem.left),
            "total": problem.term(problem.update.total),
            "evidence": problem.evidence,
            "who": problem.who,
        }

    def _total(self, mark: str) -> Content:
        return el("b", self._totals[mark]) if mark in self._totals else None

    def _rate(self, mark: str) -> Content:
        outcome, _, hypothesis = mark.partition(" if ")
        row = next((table[outcome] for table in self.tables.values() if outcome in table), {})
        column = self._column(hypothesis)
        return hued(column, digits.percent(row[hypothesis])) if column and hypothesis in row else None

    def _of_a_column(self, mark: str) -> Content:
        problem, (kind, _, hypothesis) = self.problem.unscaled, mark.partition(" ")
        phrase = ""
        if not self._column(hypothesis):
            hypothesis, _, phrase = hypothesis.partition(": ")
        if not (column := self._column(hypothesis)):
            return None
        many, one = two_forms(phrase)
        parts = {"group": column.prior, "fits": column.area, "misses": column.prior - column.area}
        percent, spoken = digits.percent(column.prior), digits.spoken(column.prior)
        exact = no(problem.possible) | (digits.percent_is_exact(column.posterior) & no(problem.rounded))
        values = {
            "prior": percent,
            "some": where(same(spoken, percent), join(percent, " of"), spoken),
            "likelihood": digits.percent(column.likelihood),
            "joint": problem.term(column.joint),
            "posterior": problem.chance(column.posterior),
            "about": join(where(exact, "= ", "≈ "), problem.chance(column.posterior)),
            "fitting": problem.fitting(column.area),
            **{
                key: problem.counted(part, many, one or many) if many else problem.count(part)
                for key, part in parts.items()
            },
        }
        if kind == "name":
            return name(column)
        return lighting(self._regions(f"{kind} {hypothesis}"), hued(column, values[kind])) if kind in values else None
