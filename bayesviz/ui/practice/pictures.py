"""The square as far as the hints have got, a mistake beside the right division, and the whole stage."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import lru_cache, partial

from bayesviz.explain.sentences import description
from bayesviz.live import digits
from bayesviz.practice import Division, Hint, Kind, Mistake, Question, Region, right_division
from bayesviz.present.grouping import MOST_COLUMNS, Grouping
from bayesviz.present.markup import Element, el
from bayesviz.present.problem import Problem
from bayesviz.present.walk import Walk
from bayesviz.stage.picture import picture
from bayesviz.stage.script import Script, script
from bayesviz.stage.standalone import standalone
from bayesviz.ui.practice.place import Place
from bayesviz.views.areas import square_alone
from bayesviz.views.division import MOST_NAMES, Quotient, Shading, divisions

OTHER_SQUARES = {
    Kind.BASE_RATE: "Yours: equal priors",
    Kind.CLUE_LEFT_OUT: "Yours: a clue short",
    Kind.NO_SMOOTHING: "Yours: unsmoothed",
}


def problem_of(question: Question) -> Problem:
    """A table of examples gives rates, not a population, so the one in the picture is made up."""
    wording = question.wording
    if question.counts:
        wording = replace(wording, population=f"imagined {wording.population}")
    return Problem.of(question.update, question.asked, wording)


@lru_cache(maxsize=32)
def whole_stage(place: Place) -> Script:
    return standalone(problem_of(place.question))


@lru_cache(maxsize=128)
def hinted_square(place: Place, taken: int) -> Script:
    """The step is a constant of the record, so later steps, and the answer, never reach the browser."""
    question = place.question
    problem = problem_of(question)
    walk = Walk(len(problem.update.clues), _step(problem, place.hints[:taken]))
    says = f"The square. {description(problem, walk)}"
    square = picture("hinted", [(True, partial(square_alone, problem))], says, step=walk.step)
    return script(el("div.hinted", square, el("p.note", _key(question, problem, walk), when=taken > 1)))


def _key(question: Question, problem: Problem, walk: Walk) -> str:
    """Where the picture's numbers are not the hint's, how the two are related."""
    if walk.at("cut"):
        return "What was left is stretched to fill the square, then cut again."
    everyone = f"{digits.count(problem.population)} {problem.wording.population}"
    return "" if question.wording.size else f"The picture takes the whole square to be {everyone}."


def _step(problem: Problem, taken: Sequence[Hint]) -> int:
    beats = Walk(len(problem.update.clues)).steps
    reached = [beats.index(beat) + 1 for beat in (("population", 0), *(hint.beat for hint in taken)) if beat in beats]
    return min(max(reached), *map(beats.index, _withheld(problem)))


def _withheld(problem: Problem) -> Iterator[tuple[str, int]]:
    """The steps that a hint's picture stops short of."""
    yield "fraction", max(len(problem.cuts) - 1, 0)
    if len(problem.cuts) < len(problem.whole.clues):
        yield "likelihood", 0  # folded clues are not the ones that the hints go through
    for place, cut in enumerate(problem.cuts):
        if place and cut.before[problem.asked_name] == problem.asked.posterior:
            yield "rescale", place  # the remaining clues change nothing, so a width would be the answer


def compared(question: Question, mistakes: Sequence[Mistake]) -> list[Element]:
    def figure(index: int, mistake: Mistake) -> Element:
        both = quotients(question, mistake)
        says = " ".join(quotient.description for quotient in both)
        heading = el("p.heading", f"{index}. {mistake.kind.label.capitalize()}", when=len(mistakes) > 1)
        return el("div.compared", heading, picture(f"division{index}", [(True, partial(divisions, both))], says))

    return [figure(index, mistake) for index, mistake in enumerate(mistakes, 1) if mistake.division]


def quotients(question: Question, mistake: Mistake) -> tuple[Quotient, Quotient]:
    """The mistake's division and the right one, on squares with the same columns."""
    kept = _kept(question, mistake.division.numerator)

    def quotient(title: str, division: Division, *, right: bool = False) -> Quotient:
        update = division.update
        problem = Problem(update, question.asked, Grouping(kept, tuple(range(len(update.clues)))), question.wording)
        above, below = (_shading(regions, question) for regions in (division.numerator, division.denominator))
        return Quotient(title, problem, above, below, right, _difference(mistake, problem))

    yours = quotient(OTHER_SQUARES.get(mistake.kind, "Your division"), mistake.division)
    return yours, quotient("The right division", right_division(question), right=True)


def _difference(mistake: Mistake, problem: Problem) -> str:
    """Where the mistake is in the square itself, two thin strips can look alike, so their sizes are given."""
    if not mistake.other_square or len(problem.columns) > MOST_NAMES:
        return ""
    if mistake.kind is Kind.BASE_RATE:
        return f"widths {', '.join(digits.percent(column.prior) for column in problem.columns)}"
    return f"heights {', '.join(digits.percent(column.likelihood) for column in problem.columns)}"


def _kept(question: Question, numerator: Sequence[Region]) -> tuple[str, ...]:
    """The usual columns, but a hypothesis that was answered for by mistake is not folded away."""
    usual = Grouping.of(question.update, question.asked).hypotheses
    if len(question.update.prior) <= MOST_COLUMNS or len(numerator) > 1:
        return usual
    wanted = list(dict.fromkeys([question.asked, numerator[0].hypothesis, *usual]))[: len(usual)]
    return tuple(name for name in question.update.prior if name in wanted)


def _shading(regions: Sequence[Region], question: Question) -> Shading:
    if (part := regions[0].part) == "square":
        return Shading("column", tuple(question.update.prior))
    return Shading(part, tuple(region.hypothesis for region in regions))
