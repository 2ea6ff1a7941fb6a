"""The pictures. Each is a function from a problem and a frame to marks."""

from collections.abc import Callable
from html import escape

from plotly.graph_objects import Figure

from bayesviz.bayes import Update
from bayesviz.exact import require
from bayesviz.present.problem import Problem
from bayesviz.views.areas import areas
from bayesviz.views.bars import bars
from bayesviz.views.clues import clues
from bayesviz.views.frame import Frame
from bayesviz.views.marks import Marks
from bayesviz.views.people import people
from bayesviz.views.plot import plot
from bayesviz.views.tree import tree
from bayesviz.views.what_if import what_if

VIEWS: dict[str, Callable[[Problem, Frame], Marks]] = {
    "areas": areas,
    "bars": bars,
    "people": people,
    "tree": tree,
    "clues": clues,
    "what-if": what_if,
}


def figure(update: Update, view: str = "areas") -> Figure:
    """A Plotly figure of an update, which asks about its first hypothesis.

    The views are "areas", "bars", "people", "tree", "clues" and "what-if".
    """
    require(view, VIEWS, "view")
    if not isinstance(update, Update):
        raise ValueError("A figure is drawn from an Update, such as model.given(test='positive').")
    frame = Frame()
    drawn = plot(list(VIEWS[view](Problem.of(update), frame)), frame)
    labels = drawn["data"][1]
    # Plotly reads HTML in a label, and TeX between dollar signs.
    labels["text"] = [escape(text, quote=False).replace("$", "&#36;") for text in labels["text"]]
    return Figure(drawn).update_layout(template="none")
