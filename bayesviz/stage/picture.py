"""A place on the page for a picture, which takes the size that the page gives it."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from bayesviz.draw.elements import Element, el
from bayesviz.draw.frame import Frame
from bayesviz.draw.marks import Area, Handle, Marks, Pad, Spot
from bayesviz.draw.palette import Palette
from bayesviz.draw.plot import plot
from bayesviz.draw.svg import svg_of
from bayesviz.live import Flag, Number, Text, named, real, where
from bayesviz.live.record import Deferred
from bayesviz.stage import choices

Drawing = tuple[Flag, Callable[[Frame], Marks]]


def picture(
    name: str,
    drawings: Sequence[Drawing],
    says: Text,
    sliders: Mapping[tuple[str, ...], str] | None = None,
    step: Number = choices.step,
    lit: Text = choices.lit,
) -> Element:
    """Shows the first drawing whose flag holds. `sliders` names the slider that each handle moves."""
    size = named(f"{name} width"), named(f"{name} height")
    live = Frame(*size, Palette(choices.dark), choices.step, choices.widen, choices.lit, choices.axis)
    frame = replace(live, step=step, lit=lit, zoom=choices.zoom, gripping=choices.gripping, moved=choices.moved)
    frame = replace(frame, draws=choices.draws, seed=choices.seed, settled=named("settled"))

    def figure(when: Flag, draw: Callable[[Frame], Marks]) -> dict[str, Any]:
        marks = list(draw(frame))
        handles = [_spot(mark) for mark in marks if isinstance(mark, Spot)]
        handles += [
            _handle(mark, sliders) for mark in marks if isinstance(mark, Handle) and sliders and mark.cell in sliders
        ]
        handles += [_pad(mark) for mark in marks if isinstance(mark, Pad)]
        plotted = Deferred(partial(plot, marks, frame))
        return {"when": when, "svg": svg_of(marks, frame), "plot": plotted, "handles": handles}

    widget = {"kind": "plot", "name": name, "figures": [figure(*drawing) for drawing in drawings]}
    return el("div.picture", role="img", aria_label=says, data_name=name, key=f"picture {name}", widget=widget)


def _handle(handle: Handle, sliders: Mapping[tuple[str, ...], str]) -> dict[str, Any]:
    numbers = {side: real(getattr(handle, side)) for side in ("x", "y", "origin", "span")}
    return {
        **numbers,
        **({"second": _handle(handle.second, sliders)} if handle.second else {}),
        "dial": sliders[handle.cell],
        "axis": handle.axis,
        "curve": handle.curve,
        "colour": handle.colour,
        "shown": where(handle.shown, True, False),
    }


def _sides(area: Area) -> dict[str, Number]:
    return {side: real(getattr(area, side)) for side in ("x", "y", "width", "height")}


def _pad(pad: Pad) -> dict[str, Any]:
    return {**_sides(pad.area), "axis": "pad", "inputs": pad.inputs, "levels": pad.levels, "shown": True}


def _spot(spot: Spot) -> dict[str, Any]:
    acts = {"presses": spot.presses or bool(spot.does), "does": spot.does}
    return {**_sides(spot.area), "axis": "spot", "lights": spot.lights, **acts, "shown": spot.shown}
