"""A slider and a typed box for one number."""

from collections.abc import Mapping
from dataclasses import dataclass

from bayesviz.draw.elements import Content, Element, el
from bayesviz.live import Flag, Number, Text, digits, named, no, same, where
from bayesviz.live.text import join
from bayesviz.scenario.slider_scale import CHANCE, POSITIONS, SliderScale
from bayesviz.stage import choices


@dataclass(frozen=True)
class Slider:
    key: str
    name: str  # beside the slider
    title: str  # in full, for a screen reader
    value: Number
    edit: Mapping[str, Number]  # input -> its new value when the slider is moved to `choices.to`
    scale: SliderScale = CHANCE
    hue: int | None = None
    lights: str = ""
    is_set: Flag = True
    shown: Flag = True  # in the panel
    stands_for: Text | None = None  # what is shown and spoken in place of its own value
    complement: "Slider | None" = None  # 1 less its value, which is shown under it and has no track
    typable: bool = True  # has it a box to type in?

    @property
    def text(self) -> Text:
        return where(self.is_set, self.scale.written(self.value), "")


def lone_slider(key: str, name: str, scale: SliderScale) -> Slider:
    """For an input that moves nothing else."""
    return Slider(key, name, name, named(key), {key: choices.to}, scale, is_set=named(key) >= 0)


def _box(slider: Slider, typing: Flag) -> Content:
    """The value and, while it can be typed, any message about what was typed."""
    text = slider.text if slider.stands_for is None else slider.stands_for
    noted, offer = same(named("noted"), slider.key), named("offer")
    box = el(
        "input.box",
        value=text,
        aria_label=f"{slider.title}, typed",
        aria_invalid=where(noted & no(offer > 0), "true", "false"),
        autocomplete="off",
        enterkeyhint="done",
        key=f"box {slider.key}",
        does=["type", slider.key, slider.scale.name],
        when=typing,
    )
    other = el("button.link", join("Use ", digits.percent(offer)), does=["turn", slider.key, offer], when=offer > 0)
    message = el("p.message", named("note"), " ", other, role="alert", when=typing & noted)
    return box, el("span.box", text, when=no(typing)), message


def _row(kind: str, slider: Slider, track: Content, typing: Flag, shown: Flag) -> Element:
    name = el("bdi.name", slider.name, title=slider.name, data_lights=slider.lights)
    return el(kind if slider.hue is None else f"{kind}.hue{slider.hue}", name, track, _box(slider, typing), when=shown)


def slider_row(slider: Slider, *, again: bool = False) -> Element:
    """`again` is for a second slider on the same number, which then has no box."""
    spoken = where(slider.is_set, digits.spoken(slider.value), "not set") if slider.scale.is_chance else slider.text
    track = el(
        "input",
        type="range",
        min="0",
        max=str(POSITIONS),
        aria_label=slider.title,
        aria_valuetext=spoken if slider.stands_for is None else slider.stands_for,
        key=None if again else f"slider {slider.key}",
        widget={"kind": "slider", "dial": slider.key},
    )
    return _row("div.dial", slider, track, not again and choices.online, again or slider.shown)


def slider_and_complement(slider: Slider) -> Content:
    if (other := slider.complement) is None:
        return slider_row(slider)
    return slider_row(slider), _row("div.dial.complement", other, None, other.typable and choices.online, slider.shown)
