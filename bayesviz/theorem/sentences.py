"""The answer in one sentence, the walk-through's sentences, and what a picture says to those who can't see it."""

from collections.abc import Mapping

from bayesviz.draw.elements import Content, Element, between, el
from bayesviz.live import Flag, Number, Text, digits, no, where
from bayesviz.live.blanks import length
from bayesviz.live.text import join
from bayesviz.theorem.problem import Column, Cut, Problem
from bayesviz.theorem.terms import hued, name
from bayesviz.theorem.walk import Step, Walk

MOST_SPELLED_OUT = 3  # hypotheses that one sentence lists


def _the_chance(problem: Problem) -> Content:
    word, claim = problem.wording.claim(problem.asked_name)
    return f"the chance {word} ", hued(problem.asked, el("bdi", claim))


def _opening(problem: Problem) -> str:
    return f"Given {problem.evidence}, " if problem.ungrouped.clues else "Before any evidence, "


def answer(problem: Problem) -> Content:
    chance = hued(problem.asked, digits.percent(problem.asked.posterior))
    seen = problem.wording.noun(problem.ungrouped.clues)
    impossible = f"No answer (0/0): no hypothesis with a prior above 0 can produce {seen}."
    return (
        el("span", _opening(problem), _the_chance(problem), " is ", chance, when=problem.possible),
        el("span", impossible, when=no(problem.possible)),
    )


def letters(problem: Problem) -> Number:
    """Roughly how long the answer is, whatever its numbers."""
    return length(
        f"Given {problem.evidence}, the chance {' '.join(problem.wording.claim(problem.asked_name))} is 0.123%"
    )


def why_impossible(problem: Problem) -> Content:
    def reason(column: Column) -> Content:
        text: Text = ""
        for clue in reversed(problem.update.clues):
            text = where(clue.likelihood[column.name] > 0, text, f" never gives {problem.wording.noun([clue])}")
        return name(column), where(column.prior > 0, text, " has prior 0")

    return between("; ", map(reason, problem.columns)), "."


def each(problem: Problem, shares: Mapping[str, Number], word: str, relative: bool = False) -> Content:
    columns = problem.columns if len(problem.columns) <= MOST_SPELLED_OUT else [problem.asked]
    parts = (
        hued(column, digits.height(shares[column.name], relative), word, el("bdi", column.name)) for column in columns
    )
    return between(", ", parts), "" if columns is problem.columns else ", and so on", "."


def _raise(problem: Problem, cut: Cut) -> Content:
    how = "relative likelihood" if cut.clue.relative else "chance"
    return f"the {how} {problem.wording.of([cut.clue])}: ", each(problem, cut.height, " for ", cut.clue.relative)


def _either(condition: Flag, then: Content, otherwise: Content) -> Content:
    return el("span", then, when=condition), el("span", otherwise, when=no(condition))


def _left(problem: Problem) -> Element:
    return el("b", problem.fitting(problem.left), problem.caveat)


def _evidence(problem: Problem) -> Content:
    cuts = problem.cuts
    if not cuts:
        return "With no evidence, nothing is ruled out."
    if len(cuts) > 1:
        seen, left = f"We saw {problem.wording.evidence([cuts[0].clue])}. ", problem.update.after(1).total > 0
        return seen, _either(left, "Only the bright part is still possible.", "That rules out everything.")
    verdict = where(problem.left < 1, "the dim part", "nothing")
    some_left = "The evidence rules out ", verdict, ". Of ", problem.everyone, ", ", _left(problem), "."
    return _either(problem.possible, some_left, "The evidence rules out everything.")


def _fraction(problem: Problem) -> Content:
    part = hued(problem.asked, problem.count(problem.asked.area))
    share = "The ", name(problem.asked), " column has ", part, ". What share is that?"
    some_left = (_left(problem), ". ") if problem.cuts else ("There are ", problem.everyone, ". "), share
    return _either(problem.possible, some_left, "Nothing is left, so there is no share to take.")


def step(problem: Problem, kind: str, clue: int) -> Content:
    cuts = problem.cuts
    match kind:
        case "question":
            return _opening(problem), "what is ", _the_chance(problem), "?"
        case "population":
            return "Picture ", el("b", problem.headcount), ". Together they fill this area."
        case "prior":
            return "Split them by the prior: ", each(problem, problem.update.prior, " ")
        case "likelihood" if cuts:
            return "Raise each column to ", _raise(problem, cuts[0])
        case "likelihood":
            return "Nothing has been observed, so every column keeps its full height."
        case "evidence":
            return _evidence(problem)
        case "rescale":
            stretch = "Stretch what is left. The posterior is the next prior: ", each(problem, cuts[clue].before, " ")
            return _either(sum(cuts[clue].before.values()) > 0, stretch, "Nothing is left to stretch.")
        case "cut":
            return "Cut again, by ", _raise(problem, cuts[clue])
        case "fraction":
            return _fraction(problem)
    return answer(problem)


def steps(problem: Problem) -> list[Step]:
    """The usual walk-through. Its last sentence is the answer."""
    walk = Walk(len(problem.update.clues)).steps
    return [
        Step(
            kind, step(problem, kind, clue), "givens" if kind == "question" else "areas", _sliders(problem, kind, clue)
        )
        for kind, clue in walk
    ]


def _sliders(problem: Problem, kind: str, clue: int) -> tuple[str, ...]:
    if kind in ("likelihood", "cut") and problem.cuts:
        seen = problem.cuts[clue].clue
        return "evidence", seen.variable, seen.outcome
    if kind == "prior":  # of two priors, one decides the other
        return ("prior", problem.columns[0].name) if len(problem.columns) == 2 else ("prior",)
    return ()


def description(problem: Problem, walk: Walk) -> Text:
    """For a screen reader. It leaves out what the walk-through has not reached."""

    def given(column: Column) -> Text:
        rates = (
            join(", ", problem.name_of(cut.clue), " ", digits.height(cut.height[column.name], cut.clue.relative))
            for cut in problem.cuts
        )
        return join(f" {column.name}: prior ", digits.percent(column.prior), *rates, ".")

    def about(column: Column) -> Text:
        prior = join(f" {column.name}: prior ", digits.percent(column.prior))
        likelihood = join(", likelihood ", digits.percent(column.likelihood))
        fit = join(", ", problem.fitting(column.area), ", posterior ", problem.chance(column.posterior))
        return join(
            prior, where(walk.reached("likelihood"), likelihood, ""), where(walk.reached("answer"), fit, ""), "."
        )

    everyone = join(problem.everyone, problem.caveat, ".")
    parts = (where(walk.reached("prior"), about(column), "") for column in problem.columns)
    return where(
        walk.reached("population"), join(everyone, *parts), join("The numbers given.", *map(given, problem.columns))
    )
