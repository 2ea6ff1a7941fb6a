"""The square as far as the hints have got, and a mistake beside the right division."""

from collections.abc import Iterator, Sequence
from functools import partial

from bayesviz.draw.elements import Element, el
from bayesviz.live import Text, digits, plain
from bayesviz.live.text import join
from bayesviz.practice.divisions import Division, Region
from bayesviz.practice.hints import Hint
from bayesviz.practice.mistake import Mistake, MistakeKind
from bayesviz.practice.part import Part
from bayesviz.practice.question import Question
from bayesviz.stage.picture import picture
from bayesviz.theorem.grouping import MOST_COLUMNS, Grouping
from bayesviz.theorem.problem import Problem
from bayesviz.theorem.sentences import description
from bayesviz.theorem.views.areas import square_alone
from bayesviz.theorem.views.division import MOST_NAMES, Quotient, Shading, divisions
from bayesviz.theorem.walk import Walk

OTHER_SQUARES = {
    MistakeKind.BASE_RATE: "Yours: equal priors",
    MistakeKind.CLUE_LEFT_OUT: "Yours: a clue short",
    MistakeKind.NO_SMOOTHING: "Yours: unsmoothed",
    MistakeKind.ERROR_RATE: "Yours: a wrong rate",
    MistakeKind.STUDY_PREVALENCE: "Yours: the study’s",
}


def hinted_square(question: Question, taken: Sequence[Hint]) -> Element:
    """The step is a constant of the record, so later steps, and the answer, never reach the browser."""
    problem = question.problem
    walk = Walk(len(problem.update.clues), _step(problem, taken))
    says = join("The square. ", description(problem, walk))
    square = picture("hinted", [(True, partial(square_alone, problem))], says, step=walk.step)
    return el("div.hinted", square, el("p.note", _key(question, problem, walk), when=len(taken) > 1))


def whole_square(question: Question) -> Element:
    """With all its counts, for a question that stops short of the posterior."""
    walk = Walk(1, Walk(1).steps.index(("evidence", 0)) + 1)
    says = join("The square. ", description(question.problem, walk))
    return el("div.hinted", picture("hinted", [(True, partial(square_alone, question.problem))], says, step=walk.step))


def _key(question: Question, problem: Problem, walk: Walk) -> Text:
    """Where the picture's numbers are not the hint's, how the two are related."""
    if walk.at("cut"):
        return "What was left is stretched to fill the square, then cut again."
    return "" if question.wording.size else join("The picture takes the whole square to be ", problem.everyone, ".")


def _step(problem: Problem, taken: Sequence[Hint]) -> int:
    beats = Walk(len(problem.update.clues)).steps
    reached = [beats.index(beat) + 1 for beat in (("population", 0), *(hint.beat for hint in taken)) if beat in beats]
    return min(max(reached), *map(beats.index, _withheld(problem)))


def _withheld(problem: Problem) -> Iterator[tuple[str, int]]:
    """The steps that a hint's picture stops short of."""
    yield "fraction", max(len(problem.cuts) - 1, 0)
    if len(problem.cuts) < len(problem.ungrouped.clues):
        yield "likelihood", 0  # folded clues are not the ones that the hints go through
    for place, cut in enumerate(problem.cuts):
        if place and cut.before[problem.asked_name] == problem.asked.posterior:
            yield "rescale", place  # the remaining clues change nothing, so a width would be the answer


def mistake_pictures(part: Part, mistakes: Sequence[Mistake]) -> list[Element]:
    """A picture of each mistake that has one. They are numbered as in the list of them."""

    def figure(number: int, mistake: Mistake, both: Sequence[Quotient]) -> Element:
        says = " ".join(quotient.description for quotient in both)
        heading = el("p.heading", f"{number}. {mistake.kind.label.capitalize()}", when=len(mistakes) > 1)
        return el("div.compared", heading, picture(f"division{number}", [(True, partial(divisions, both))], says))

    return [figure(n, mistake, both) for n, mistake in enumerate(mistakes, 1) if (both := quotients(part, mistake))]


def quotients(part: Part, mistake: Mistake) -> list[Quotient]:
    """The mistake's division and the right one, on squares with the same columns. Empty if either is no division."""
    if not (mistake.division and part.division):
        return []
    question = part.question
    kept = _kept(question, mistake.division.numerator)

    def quotient(title: str, division: Division, *, right: bool = False) -> Quotient:
        update = division.update
        problem = Problem(update, question.asked, Grouping(kept, tuple(range(len(update.clues)))), question.wording)
        above, below = (_shading(regions, question) for regions in (division.numerator, division.denominator))
        return Quotient(title, problem, above, below, right, _difference(mistake, problem))

    yours = quotient(OTHER_SQUARES.get(mistake.kind, "Your division"), mistake.division)
    return [yours, quotient("The right division", part.division, right=True)]


def _difference(mistake: Mistake, problem: Problem) -> str:
    """Where the mistake is in the square itself, two thin strips can look alike, so their sizes are given."""
    if not mistake.other_square or len(problem.columns) > MOST_NAMES:
        return ""
    if mistake.kind in (MistakeKind.BASE_RATE, MistakeKind.STUDY_PREVALENCE):
        return f"widths {', '.join(plain(digits.percent(column.prior)) for column in problem.columns)}"
    return f"heights {', '.join(plain(digits.percent(column.likelihood)) for column in problem.columns)}"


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
