"""Marks as a Plotly figure, on hidden axes in pixels and in as few traces as will do.

Plotly puts a shape either under all of a subplot's traces or over them. So that paths can lie between the boxes and
the labels, the boxes have a subplot of their own underneath.
"""

from collections.abc import Sequence
from typing import Any

from bayesviz.draw.frame import Frame
from bayesviz.draw.marks import CLEAR, TYPEFACE, Area, Box, IconMask, Label, Mark, Path
from bayesviz.live import Text, maximum, real, same, where

BLANK = "\N{NO-BREAK SPACE}"  # Plotly drops an empty label's node, and the stage needs it to stay
_POSITIONS = {"start": "middle right", "middle": "middle center", "end": "middle left"}


def plot(marks: Sequence[Mark], frame: Frame) -> dict[str, Any]:
    """The figure as plain data. Its text is not escaped yet."""
    boxes, paper = [mark for mark in marks if isinstance(mark, Box)], frame.palette.tone("paper")
    axis = {"visible": False, "fixedrange": True}
    return {
        "data": [
            _bars([box.area for box in boxes], color=[box.fill for box in boxes], opacity=_opacities(boxes)),
            _labels([mark for mark in marks if isinstance(mark, Label)]),
            *(_icon_mask(mark, paper) for mark in marks if isinstance(mark, IconMask)),
        ],
        "layout": {
            "width": frame.width,
            "height": frame.height,
            "margin": {"l": 0, "r": 0, "t": 0, "b": 0},
            **{f"xaxis{n}": {**axis, "range": [0, frame.width], "anchor": f"y{n}"} for n in ("", "2")},
            **{f"yaxis{n}": {**axis, "range": [frame.height, 0], "anchor": f"x{n}"} for n in ("", "2")},
            "shapes": [_shape(mark) for mark in marks if isinstance(mark, Path)],
            "barmode": "overlay",
            "showlegend": False,
            "hovermode": False,
            "paper_bgcolor": paper,
            "plot_bgcolor": CLEAR,
            "font": {"family": TYPEFACE},
        },
    }


def _opacities(marks: Sequence[Box]) -> list[Any]:
    return [where(mark.shown, 1.0, 0.0) for mark in marks]


def _bars(areas: Sequence[Area], **marker: Any) -> dict[str, Any]:
    return {
        "type": "bar",
        "x": [real(area.centre) for area in areas],
        "width": [maximum(real(area.width), 1e-3) for area in areas],  # to Plotly, 0 means "choose one"
        "base": [real(area.y) for area in areas],
        "y": [real(area.height) for area in areas],
        "marker": {**marker, "line": {"width": 0}},
    }


def _icon_mask(mask: IconMask, paper: Text) -> dict[str, Any]:
    pattern = {"path": mask.outline, "size": real(mask.tile), "fgcolor": paper, "fgopacity": 1}
    return _bars([mask.area], color=CLEAR, pattern={**pattern, "bgcolor": CLEAR})


def _labels(labels: Sequence[Label]) -> dict[str, Any]:
    return {
        "type": "scatter",
        "mode": "text",
        "xaxis": "x2",
        "yaxis": "y2",
        "x": [real(label.x) for label in labels],
        "y": [real(label.y) for label in labels],
        "text": [where(label.shown, where(same(label.text, ""), BLANK, label.text), BLANK) for label in labels],
        "textposition": [_POSITIONS[label.anchor] for label in labels],
        "textfont": {
            "color": [label.colour for label in labels],
            "size": [label.size for label in labels],
            "weight": [600 if label.bold else 400 for label in labels],
        },
    }


def _shape(path: Path) -> dict[str, Any]:
    return {
        "type": "path",
        "path": path.outline,
        "layer": "between",
        "xref": "x2",
        "yref": "y2",
        "line": {"color": path.stroke, "width": path.width},
        "fillcolor": path.fill,
        "opacity": where(path.shown, 1.0, 0.0),
        **({"name": "heavy"} if path.is_heavy else {}),
    }
