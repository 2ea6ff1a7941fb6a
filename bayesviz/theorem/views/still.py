"""One view of an update, as a picture that does not move."""

from collections.abc import Iterable
from html import escape
from typing import TYPE_CHECKING, Protocol, runtime_checkable

from bayesviz.bayes import Update
from bayesviz.draw.direction import isolated
from bayesviz.draw.elements import Element
from bayesviz.draw.frame import Frame
from bayesviz.draw.html import html
from bayesviz.draw.marks import Label, Mark, Marks
from bayesviz.draw.plot import plot
from bayesviz.draw.svg import svg_of
from bayesviz.exact import require
from bayesviz.theorem.asking import Asked, read_ask
from bayesviz.theorem.order import Order
from bayesviz.theorem.problem import Problem
from bayesviz.theorem.views.registry import VIEWS, views_of

if TYPE_CHECKING:
    from plotly.graph_objects import Figure


CELL_FRAME = Frame(780.0, 400.0)  # of a picture in a notebook


@runtime_checkable
class DrawsItself(Protocol):
    """An object that is no `Update`, and has views of its own."""

    def _marks(self, view: str | None, frame: Frame) -> Marks: ...


def marks_of(update: Update | DrawsItself, view: str | None, ask: Asked, frame: Frame) -> list[Mark]:
    """With no view named, hypotheses that are numbers go on an axis, and any others on the square."""
    if isinstance(update, DrawsItself):
        return list(update._marks(view, frame))
    if not isinstance(update, Update):
        raise ValueError("A figure is drawn from an Update, such as model.given(test='positive').")
    asked = None if ask is None else read_ask(ask, update.prior)
    view = view or ("ordered" if Order.of(update.prior) and not isinstance(asked, tuple) else "areas")
    usual = update.best if view == "ordered" and update.total else update.prior
    problem = Problem.of(update, asked or next(iter(usual)))
    require(view, (known.name for known in views_of(problem)), "view")
    return list(VIEWS[view].draw(problem, frame))


def figure(update: Update | DrawsItself, view: str | None = None, ask: Asked = None) -> "Figure":
    """A Plotly figure of an update. It asks about `ask`, or else the first hypothesis (on an axis, the likeliest)."""
    from plotly.graph_objects import Figure  # slow to load, and only this needs it

    drawn = plot(marks_of(update, view, ask, Frame()), Frame())
    labels = drawn["data"][1]
    # Plotly reads HTML in a label, and TeX between dollar signs.
    labels["text"] = [escape(isolated(text), quote=False).replace("$", "&#36;") for text in labels["text"]]
    return Figure(drawn).update_layout(template="none")


def svg(update: Update | DrawsItself, view: str | None = None, ask: Asked = None) -> str:
    """The same picture as `figure`, as the text of an SVG file."""
    return html(still(marks_of(update, view, ask, Frame()), Frame()))


def still(marks: Marks, frame: Frame) -> Element:
    """An SVG element that shrinks to fit a narrow page. A screen reader gets its labels."""
    drawn = list(marks)
    element = svg_of(drawn, frame)
    fitting = {"role": "img", "aria-label": _spoken(drawn), "style": "max-width: 100%; height: auto"}
    return {**element, "attributes": element["attributes"] | fitting}


def _spoken(marks: Iterable[Mark]) -> str:
    return "; ".join(str(mark.text) for mark in marks if isinstance(mark, Label) and mark.shown and mark.text)
