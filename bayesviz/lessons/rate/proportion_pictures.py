"""A `Proportion` as a still picture, and in a notebook."""

from collections.abc import Callable
from functools import partial

from bayesviz.draw.elements import Content, el
from bayesviz.draw.frame import Frame
from bayesviz.draw.marks import Marks
from bayesviz.exact import require
from bayesviz.lessons.rate.beta import Beta, BetaUpdate
from bayesviz.lessons.rate.views.readings import beta_text, rate_text
from bayesviz.lessons.rate.views.three_curves import curves, three_estimates
from bayesviz.live import Number
from bayesviz.theorem.levels import CREDIBLE_LEVEL
from bayesviz.theorem.views.still import CELL_FRAME, still

_DRAWINGS: dict[str, Callable[[BetaUpdate, Frame], Marks]] = {
    "curves": partial(curves, level=CREDIBLE_LEVEL),
    "estimates": three_estimates,
}


def belief_marks(update: BetaUpdate, view: str, frame: Frame) -> Marks:
    require(view, _DRAWINGS, "view of a Proportion")
    return _DRAWINGS[view](update, frame)


def belief_markup(update: BetaUpdate, curve: Beta, mean: Number) -> Content:
    sentence = el("p.sentence", beta_text(curve), ", with mean ", el("b", rate_text(mean, curve)))
    return sentence, still(belief_marks(update, "curves", CELL_FRAME), CELL_FRAME)
