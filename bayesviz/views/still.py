"""One view of an update, as a picture that does not move."""

from html import escape
from typing import TYPE_CHECKING

from bayesviz.bayes import Update
from bayesviz.exact import require
from bayesviz.present.problem import Problem
from bayesviz.views.frame import Frame
from bayesviz.views.marks import Mark
from bayesviz.views.plot import plot
from bayesviz.views.registry import VIEWS, views_of

if TYPE_CHECKING:
    from plotly.graph_objects import Figure


def _marks(update: Update, view: str, frame: Frame) -> list[Mark]:
    if not isinstance(update, Update):
        raise ValueError("A figure is drawn from an Update, such as model.given(test='positive').")
    problem = Problem.of(update)
    require(view, (known.name for known in views_of(problem)), "view")
    return list(VIEWS[view].draw(problem, frame))


def figure(update: Update, view: str = "areas") -> "Figure":
    """A Plotly figure of an update, which asks about its first hypothesis."""
    from plotly.graph_objects import Figure  # slow to load, and only this needs it

    frame = Frame()
    drawn = plot(_marks(update, view, frame), frame)
    labels = drawn["data"][1]
    # Plotly reads HTML in a label, and TeX between dollar signs.
    labels["text"] = [escape(text, quote=False).replace("$", "&#36;") for text in labels["text"]]
    return Figure(drawn).update_layout(template="none")
