"""What follows the first screen: the working, then the lesson's sections."""

from fractions import Fraction
from functools import partial

from bayesviz.explain import exhibits
from bayesviz.explain.diagnostic import diagnostic
from bayesviz.explain.messages import messages
from bayesviz.explain.prose import prose
from bayesviz.learn.bag import words
from bayesviz.live import share
from bayesviz.markup import Content, Element, el
from bayesviz.scenario import Section
from bayesviz.stage import choices
from bayesviz.stage.dials import dial_row
from bayesviz.stage.picture import picture
from bayesviz.ui.layout.board import COPIES, Board
from bayesviz.views.regions import Overlap, four_regions

_OF_THE_PROBLEM = {
    "diagnostic": diagnostic,
    "joints": exhibits.joints,
    "rules": exhibits.rules,
    "sequence": exhibits.sequence,
    "logs": exhibits.logs,
}


def _exclusive(section: Section) -> Content:
    """Two things that never happen together, beside what multiplying would claim."""
    (one, first), (other, second) = section.rates.items()
    apart = min(share(second, 1 - first), Fraction(1))
    overlaps = Overlap("if we multiply", 0, first, second, second), Overlap("in truth", 1, first, Fraction(0), apart)
    says = f"Multiplying makes {one} and {other} overlap. In truth they never do."
    return picture("exclusive", [(True, partial(four_regions, overlaps, (one, other)))], says)


def _exhibit(board: Board, section: Section) -> Content:
    problem, teaching = board.problem, board.scenario.teaching
    match section.exhibit:
        case "underflow":
            return dial_row(COPIES), exhibits.underflow(problem, choices.copies)
        case "regions" if board.regions:
            return picture(
                "regions", [(True, board.regions)], "Each hypothesis as a square, cut in four by the two clues."
            )
        case "regions":
            return el("p.note", "Observe exactly two clues to see the four regions.")
        case "messages" if teaching.corpus:
            corpus = [(label, text, words(text)) for label, text in teaching.corpus.messages]
            return messages(problem, corpus, board.numbers.smoothing, choices.lit, choices.online)
        case "naive" if teaching.echo:
            dial = board.dials["echo",]
            return exhibits.naive(problem, board.assumed), dial_row(dial, again=True)
        case "exclusive" if len(section.rates) == 2:
            return _exclusive(section)
        case name if name in _OF_THE_PROBLEM:
            return _OF_THE_PROBLEM[name](problem)
    return None


def _section(board: Board, section: Section) -> Element:
    before, _, after = section.text.partition("{exhibit}")
    told = prose(board.problem, before), _exhibit(board, section), prose(board.problem, after)
    return el("section", el("h2", section.heading), told, data_can_wait=True)


def reading(board: Board, onward: Content) -> Element:
    theatre = board.theatre
    sections = (_section(board, section) for section in board.scenario.teaching.sections)
    article = el(
        "article", theatre.working(), sections, el("nav.onward", onward, aria_label="Onward", when=choices.online)
    )
    return el("div.below", theatre.small_square(), article, when=theatre.revealed)
