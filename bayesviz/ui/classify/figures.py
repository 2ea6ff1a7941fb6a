"""Parts that the tabs have in common."""

from collections.abc import Callable, Sequence
from functools import partial

from bayesviz.fold import MOST_COLUMNS
from bayesviz.markup import Content, Element, el
from bayesviz.stage.picture import picture
from bayesviz.views.frame import Frame
from bayesviz.views.learned_bars import Bar, named_bars
from bayesviz.views.marks import Marks

LOWEST = 104  # pixels; the stage draws nothing smaller


def hues_of(classes: Sequence[str]) -> dict[str, int]:
    """As on the stage. Where there are more classes than hues, colour cannot tell them apart, and all get one."""
    return {name: place if len(classes) <= MOST_COLUMNS else 1 for place, name in enumerate(classes)}


def figure(name: str, title: Content, draw: Callable[[Frame], Marks], says: str, height: int) -> Element:
    drawn = el("div.drawn", picture(name, [(True, draw)], says), style=f"height: {max(height, LOWEST)}px")
    return el("div.figure", el("h3", title) if title else None, drawn)


def bar_figure(name: str, title: Content, bars: Sequence[Bar], step: int = 28) -> Element:
    says = "; ".join(f"{bar.name}: {bar.figure}, {bar.remark}" for bar in bars)
    return figure(name, title, partial(named_bars, bars), says, step * len(bars))


def section(title: str, note: Content, *content: Content) -> Element:
    return el("section.part", el("h2", title), el("p.note", note), content)
