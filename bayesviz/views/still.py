"""One view of an update, as a picture that does not move."""

from collections.abc import Iterable
from html import escape
from typing import TYPE_CHECKING

from bayesviz.bayes import Update
from bayesviz.exact import require
from bayesviz.present.direction import isolated
from bayesviz.present.html import html
from bayesviz.present.markup import Element
from bayesviz.present.problem import Problem
from bayesviz.views.frame import Frame
from bayesviz.views.marks import Label, Mark, Marks
from bayesviz.views.plot import plot
from bayesviz.views.registry import VIEWS, views_of
from bayesviz.views.svg import svg_of

if TYPE_CHECKING:
    from plotly.graph_objects import Figure


def _marks(update: Update, view: str, ask: str | None) -> list[Mark]:
    if not isinstance(update, Update):
        raise ValueError("A figure is drawn from an Update, such as model.given(test='positive').")
    asked = next(iter(update.prior)) if ask is None else str(ask)
    require(asked, update.prior, "hypothesis")
    problem = Problem.of(update, asked)
    require(view, (known.name for known in views_of(problem)), "view")
    return list(VIEWS[view].draw(problem, Frame()))


def figure(update: Update, view: str = "areas", ask: str | None = None) -> "Figure":
    """A Plotly figure of an update. It asks about the hypothesis `ask`, or else the first."""
    from plotly.graph_objects import Figure  # slow to load, and only this needs it

    drawn = plot(_marks(update, view, ask), Frame())
    labels = drawn["data"][1]
    # Plotly reads HTML in a label, and TeX between dollar signs.
    labels["text"] = [escape(isolated(text), quote=False).replace("$", "&#36;") for text in labels["text"]]
    return Figure(drawn).update_layout(template="none")


def svg(update: Update, view: str = "areas", ask: str | None = None) -> str:
    """The same picture as `figure`, as the text of an SVG file."""
    return html(still(_marks(update, view, ask), Frame()))


def still(marks: Marks, frame: Frame) -> Element:
    """An SVG element that shrinks to fit a narrow page. A screen reader gets its labels."""
    drawn = list(marks)
    element = svg_of(drawn, frame)
    fitting = {"role": "img", "aria-label": _spoken(drawn), "style": "max-width: 100%; height: auto"}
    return {**element, "attributes": element["attributes"] | fitting}


def _spoken(marks: Iterable[Mark]) -> str:
    return "; ".join(str(mark.text) for mark in marks if isinstance(mark, Label) and mark.shown and mark.text)
