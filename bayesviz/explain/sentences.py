"""The answer in one sentence, the walk-through's sentences, and what a picture says to those who can't see it."""

from collections.abc import Mapping

from bayesviz.explain.terms import hued, name
from bayesviz.live import Number, Text, digits, no, where
from bayesviz.live.text import join
from bayesviz.present.markup import Content, between, el
from bayesviz.present.problem import Column, Cut, Problem
from bayesviz.present.walk import Step, Walk

MOST_SPELLED_OUT = 3  # hypotheses that one sentence lists


def _the_chance(problem: Problem) -> Content:
    word, claim = problem.wording.claim(problem.asked_name)
    return f"the chance {word} ", hued(problem.asked, el("bdi", claim))


def answer(problem: Problem) -> Content:
    chance = hued(problem.asked, digits.percent(problem.asked.posterior))
    opening = f"Given {problem.evidence}, " if problem.whole.clues else "Before any evidence, "
    impossible = f"No answer (0/0): no hypothesis with a prior above 0 can produce {problem.evidence}."
    return (
        el("span", opening, _the_chance(problem), " is ", chance, when=problem.possible),
        el("span", impossible, when=no(problem.possible)),
    )


def letters(problem: Problem) -> int:
    """Roughly how long the answer is, whatever its numbers."""
    return len(f"Given {problem.evidence}, the chance {' '.join(problem.wording.claim(problem.asked_name))} is 0.123%")


def why_impossible(problem: Problem) -> Content:
    def reason(column: Column) -> Content:
        text: Text = ""
        for clue in reversed(problem.update.clues):
            text = where(clue.likelihood[column.name] > 0, text, f" never gives {problem.wording.evidence([clue])}")
        return name(column), where(column.prior > 0, text, " has prior 0")

    return between("; ", map(reason, problem.columns)), "."


def _each(problem: Problem, shares: Mapping[str, Number], word: str, relative: bool = False) -> Content:
    columns = problem.columns if len(problem.columns) <= MOST_SPELLED_OUT else [problem.asked]
    parts = (
        hued(column, digits.height(shares[column.name], relative), word, el("bdi", column.name)) for column in columns
    )
    return between(", ", parts), "" if columns is problem.columns else ", and so on", "."


def _raise(problem: Problem, cut: Cut) -> Content:
    how = "relative likelihood" if cut.clue.relative else "chance"
    return f"the {how} of {problem.wording.evidence([cut.clue])}: ", _each(
        problem, cut.height, " for ", cut.clue.relative
    )


def step(problem: Problem, kind: str, clue: int) -> Content:
    cuts, everyone = problem.cuts, problem.headcount
    left = join(problem.fitting(problem.left), problem.caveat)
    match kind:
        case "question":
            return f"Given {problem.evidence}, what is ", _the_chance(problem), "?"
        case "population":
            return "Picture ", el("b", everyone), ". Together they fill the square."
        case "prior":
            return "Split them by the prior: ", _each(problem, problem.update.prior, " ")
        case "likelihood" if cuts:
            return "Raise each column to ", _raise(problem, cuts[0])
        case "likelihood":
            return "Nothing has been observed, so every column keeps its full height."
        case "evidence" if len(cuts) > 1:
            return f"We saw {problem.wording.evidence([cuts[0].clue])}. Only the outlined part is still possible."
        case "evidence":
            return "The evidence rules out the dim part. In the outline, ", el("b", left), "."
        case "rescale":
            return "Stretch what is left. The posterior is the next prior: ", _each(problem, cuts[clue].before, " ")
        case "cut":
            return "Cut again, by ", _raise(problem, cuts[clue])
        case "fraction":
            part = "The ", name(problem.asked), " column has ", hued(problem.asked, problem.count(problem.asked.area))
            return "Of all ", problem.everyone, ", ", el("b", left), ". ", part, " of them. What share is that?"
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

    def about(column: Column) -> Text:
        prior = join(f" {column.name}: prior ", digits.percent(column.prior))
        likelihood = join(", likelihood ", digits.percent(column.likelihood))
        fit = join(", ", problem.fitting(column.area), ", posterior ", problem.chance(column.posterior))
        return join(
            prior, where(walk.reached("likelihood"), likelihood, ""), where(walk.reached("answer"), fit, ""), "."
        )

    everyone = join(problem.everyone, problem.caveat, ".")
    parts = (where(walk.reached("prior"), about(column), "") for column in problem.columns)
    return where(walk.reached("population"), join(everyone, *parts), "It is still empty.")
