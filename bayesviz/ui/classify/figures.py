"""Parts that the tabs have in common."""

from collections.abc import Callable, Sequence
from functools import cached_property, partial

from bayesviz.live import Number, where
from bayesviz.present.grouping import MOST_COLUMNS
from bayesviz.present.markup import Content, Element, el
from bayesviz.stage.picture import picture
from bayesviz.ui.classify.chart_bars import Bar, named_bars
from bayesviz.views.frame import Frame
from bayesviz.views.marks import Marks

PHONE, BAR = 400, 28
LOWEST = 104  # pixels; the stage draws nothing smaller


class Card(Frame):
    """Half a projector's width is not a phone's, and its text must still reach the back of the room."""

    @cached_property
    def size(self) -> Number:
        return where(self.width < PHONE, 14.0, 16.0)


def hues_of(classes: Sequence[str]) -> dict[str, int]:
    """As on the stage. Where there are more classes than hues, colour cannot tell them apart, and all get one."""
    return {name: place if len(classes) <= MOST_COLUMNS else 1 for place, name in enumerate(classes)}


def figure(name: str, title: Content, draw: Callable[[Frame], Marks], says: str, height: int) -> Element:
    def on_card(frame: Frame) -> Marks:
        return draw(Card(frame.width, frame.height, frame.palette))

    drawn = el("div.drawn", picture(name, [(True, on_card)], says), style=f"height: {max(height, LOWEST)}px")
    return el("div.figure", el("h3", title) if title else None, drawn)


def bar_figure(name: str, title: Content, bars: Sequence[Bar], fellows: Sequence[Bar] = ()) -> Element:
    says = "; ".join(f"{bar.name}: {bar.figure}, {bar.remark}" for bar in bars)
    return figure(name, title, partial(named_bars, bars, fellows), says, BAR * len(bars))


def section(title: str, note: Content, *content: Content) -> Element:
    return el("section.part", el("h2", title), el("p.note", note), content)
