"""Why one message or row got its label: its clues in the colours of the classes they favour, over the stage."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property

from bayesviz.bayes import Clue, Update
from bayesviz.exact import quoted
from bayesviz.explain.terms import name as named
from bayesviz.learn.learned import favours
from bayesviz.learn.logs import underflows
from bayesviz.learn.notes import counted, quotes
from bayesviz.learn.words import pieces
from bayesviz.live import digits
from bayesviz.present.grouping import group_clues
from bayesviz.present.markup import Content, Element, between, el, table
from bayesviz.present.problem import Problem
from bayesviz.present.wording import Wording, listed
from bayesviz.stage.script import Script
from bayesviz.stage.standalone import standalone

MOST_PIECES = 2000
MOST_LISTED = 25
DECISIVE = 4  # the log of a lead that gets the deepest colour


@dataclass(frozen=True)
class Explanation:
    update: Update
    case: str | dict[str, str]
    skipped: Sequence[str]
    learned_from: int
    row: int | None = None
    label: str = ""  # the row's own
    held_out: bool = False

    @cached_property
    def problem(self) -> Problem:
        wording = Wording(population="imagined messages" if isinstance(self.case, str) else "imagined rows")
        return Problem.of(self.update, next(iter(self.update.best), None), wording)

    def script(self) -> Script:
        verdict = self.verdict(), " ", self.skips()
        return standalone(self.problem, self.clues(), verdict, (self.underflow(), self.every_clue()))

    def name(self, hypothesis: str) -> Element:
        column = next((column for column in self.problem.columns if column.name == hypothesis), None)
        return named(column) if column else el("b", hypothesis)

    def clues(self) -> Element:
        known = {clue.variable: clue for clue in self.update.clues}
        if isinstance(self.case, str):
            cut = pieces(self.case)
            parts = [self.marked(text, known.get(word)) if word else text for text, word in cut[:MOST_PIECES]]
            return el("p.words", parts, " …" * (len(cut) > MOST_PIECES), tabindex="0")
        cells = [self.marked(f"{name} = {cell}", known[name]) for name, cell in self.case.items() if name in known]
        return el("p.words.cells", between(" ", cells), tabindex="0")

    def marked(self, text: str, clue: Clue | None) -> Element:
        if not clue:
            return el("span.unknown", text, title="never seen, so skipped")
        favoured, lead = favours(clue)
        hues = {column.name: column.hue for column in self.problem.columns}
        if favoured is None:
            return el("span.clue", text, title="favours no class")
        depth = f"--depth: {8 + 30 * min(lead / DECISIVE, 1):.0f}%"
        hue = hues.get(favoured, len(hues) - 1)  # a class that is folded away has the colour of the fold
        return el(f"span.clue.hue{hue}", text, title=f"favours {favoured}, {_times(clue)}", style=depth)

    def verdict(self) -> Content:
        best, rows = self.update.best, counted(self.learned_from, "row")
        tie = [between(" and ", map(self.name, best)), " tie. "] if len(best) > 1 else None
        if not self.row:
            return tie, f"Learned from all {rows}."
        right = "" if len(best) > 1 else ", so this is right" if best == [self.label] else ", so this is a mistake"
        source = f"It was held out from the {rows} learned." if self.held_out else f"It is one of the {rows} learned."
        return tie, f"Row {self.row:,} is labelled ", self.name(self.label), el("b", right), f". {source}"

    def skips(self) -> str:
        why = "never seen" if isinstance(self.case, str) else "missing or never seen"
        return " ".join(
            [f"Skipped as {why}: {quotes(self.skipped)}."] * bool(self.skipped)
            + ["With no clue, the answer is the prior."] * (not self.update.clues)
            + ["A float product would underflow to 0 here: see below."] * bool(underflows(self.update))
        )

    def underflow(self) -> Element | None:
        if not (lost := underflows(self.update)):
            return None
        logs = listed([f"{digits.logarithm(self.update.log_joint[name])} for {quoted(name)}" for name in lost[:6]])
        text = (
            f"Multiplied as floating-point numbers, which end near 10⁻³²⁴, prior × likelihood would become 0. Programs "
            f"add logs instead: {logs}. This page multiplies fractions, which cannot underflow."
        )
        return el("section", el("h2", "Too small for a float"), el("p", text))

    def every_clue(self) -> Element | None:
        """Strongest first, and the rest as one, so that each column still multiplies to its joint."""
        if not self.update.clues:
            return None
        times = Counter(clue.variable for clue in self.update.clues)
        clues = {clue.variable: clue for clue in self.update.clues}
        strongest = sorted(clues, key=lambda name: -favours(clues[name])[1] * times[name])[:MOST_LISTED]
        kept = [place for place, clue in enumerate(self.update.clues) if clue.variable in strongest]
        rest = group_clues(self.update, kept).clues[len(kept) :]
        names = self.problem.grouping.hypotheses
        rows = [
            ("the prior", *(digits.term(self.update.prior[name]) for name in names), ""),
            *(self._line(clues[name], times[name]) for name in strongest),
            *(self._line(clue, 1) for clue in rest),
            ("the product", *(digits.term(self.update.joint[name]) for name in names), ""),
        ]
        caption = "Each clue’s likelihood, or its density if it is a number, and its lead over the runner-up."
        return el("section", el("h2", "Every clue"), table(caption, ["clue", *map(self.name, names), "favours"], rows))

    def _line(self, clue: Clue, times: int) -> Content:
        words = {"present": clue.variable, "absent": f"{clue.variable} absent"} if isinstance(self.case, str) else {}
        title = words.get(clue.outcome) or " = ".join(filter(None, [clue.variable, clue.outcome]))
        favoured = favours(clue)[0]
        rates = (digits.term(clue.likelihood[name]) for name in self.problem.grouping.hypotheses)
        lead = [self.name(favoured), f" {_times(clue)}"] if favoured else "none"
        return title + f" ({times} times)" * (times > 1), *rates, lead


def _times(clue: Clue) -> str:
    most, second = sorted(clue.likelihood.values(), reverse=True)[:2]
    return f"×{digits.number(Fraction(most) / second)}" if second else "alone"
