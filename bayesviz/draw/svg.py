"""Marks as SVG elements. On live numbers the stage keeps them up to date; on fractions they are a still picture."""

from collections.abc import Sequence

from bayesviz.draw.elements import Content, Element, el
from bayesviz.draw.frame import Frame
from bayesviz.draw.marks import CLEAR, TYPEFACE, Area, Box, IconMask, Label, Mark, Path
from bayesviz.live import Flag, Number, is_live, maximum, real, where
from bayesviz.live.text import join


def svg_of(marks: Sequence[Mark], frame: Frame) -> Element:
    """The same picture as `plot` gives Plotly."""
    return el(
        "svg",
        el("rect", width="100%", height="100%", fill=frame.palette.tone("paper")),
        (_box(mark) for mark in marks if isinstance(mark, Box)),
        (_icon_mask(mark, frame) for mark in marks if isinstance(mark, IconMask)),
        (_path(mark) for mark in marks if isinstance(mark, Path)),
        (_label(mark) for mark in marks if isinstance(mark, Label)),
        xmlns="http://www.w3.org/2000/svg",
        width=frame.width,
        height=frame.height,
        viewBox=join("0 0 ", frame.width, " ", frame.height),
        font_family=TYPEFACE,
    )


def _fading(element: Element, shown: Flag) -> Element:
    """A live mark has an opacity, so that it fades in and out between two steps."""
    opacity = {"opacity": where(shown, 1.0, 0.0)} if is_live(shown) else {}
    return {**element, "when": shown, "attributes": element["attributes"] | opacity}


def _rectangle(area: Area, fill: object) -> Element:
    width, height = (maximum(real(length), 0.0) for length in (area.width, area.height))
    return el("rect", x=real(area.x), y=real(area.y), width=width, height=height, fill=fill)


def _box(box: Box) -> Element:
    return _fading(_rectangle(box.area, box.fill), box.shown)


def _icon_mask(mask: IconMask, frame: Frame) -> Content:
    """Pictures on one page share their ids, so this one says what the pattern looks like."""
    tile, name = real(mask.tile), join("icons-", mask.tile, where(frame.palette.dark, "-dark", ""))
    icon = el("path", d=mask.outline, fill=frame.palette.tone("paper"))
    pattern = el("pattern", icon, id=name, width=tile, height=tile, patternUnits="userSpaceOnUse")
    return pattern, el("g.icons", _rectangle(mask.area, join("url(#", name, ")")))


def _path(path: Path) -> Element:
    fill = "none" if path.fill is CLEAR else path.fill
    kind = "path.heavy" if path.is_heavy else "path"
    return _fading(el(kind, d=path.outline, stroke=path.stroke, stroke_width=real(path.width), fill=fill), path.shown)


def _label(label: Label) -> Element:
    return el(
        "text",
        label.text,
        x=real(label.x),
        y=_baseline(label),
        fill=label.colour,
        font_size=real(label.size),
        font_weight=label.bold and "600",
        text_anchor=label.anchor,
        style="white-space: pre",
        when=label.shown,
    )


def _baseline(label: Label) -> Number:
    """A label's `y` is its middle, which Plotly takes to be a quarter of its size above the baseline."""
    return real(label.y) + real(label.size) / 4
