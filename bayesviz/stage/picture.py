"""A place on the page for a plot, which takes the size that the page gives it."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from typing import Any

from bayesviz.live import Flag, Text, named, real, where
from bayesviz.present.markup import Element, el
from bayesviz.present.palette import Palette
from bayesviz.stage import choices
from bayesviz.views.frame import Frame
from bayesviz.views.marks import Handle, Marks
from bayesviz.views.plot import plot

Drawing = tuple[Flag, Callable[[Frame], Marks]]


def picture(
    name: str, drawings: Sequence[Drawing], says: Text, dials: Mapping[tuple[str, ...], str] | None = None, **fixed: Any
) -> Element:
    """Shows the first drawing whose flag holds. `dials` names the dial that each handle turns."""
    size = named(f"{name} width"), named(f"{name} height")
    live = Frame(*size, Palette(choices.dark), choices.step, choices.widen, choices.lit, choices.axis)
    frame = replace(live, **fixed)

    def figure(when: Flag, draw: Callable[[Frame], Marks]) -> dict[str, Any]:
        marks = list(draw(frame))
        handles = [
            _grip(mark, dials[mark.cell]) for mark in marks if isinstance(mark, Handle) and dials and mark.cell in dials
        ]
        return {"when": when, "figure": {**plot(marks, frame), "handles": handles}}

    widget = {"kind": "plot", "name": name, "figures": [figure(*drawing) for drawing in drawings]}
    return el("div.picture", role="img", aria_label=says, data_name=name, key=f"picture {name}", widget=widget)


def _grip(handle: Handle, dial: str) -> dict[str, Any]:
    numbers = {side: real(getattr(handle, side)) for side in ("x", "y", "origin", "span")}
    return {
        **numbers,
        "dial": dial,
        "axis": handle.axis,
        "colour": handle.colour,
        "shown": where(handle.shown, True, False),
    }
