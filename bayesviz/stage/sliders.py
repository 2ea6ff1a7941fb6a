"""A slider and a typed box for one number."""

from collections.abc import Mapping
from dataclasses import dataclass

from bayesviz.draw.elements import Element, el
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

    @property
    def text(self) -> Text:
        return where(self.is_set, self.scale.written(self.value), "")


def lone_slider(key: str, name: str, scale: SliderScale) -> Slider:
    """For an input that moves nothing else."""
    return Slider(key, name, name, named(key), {key: choices.to}, scale, is_set=named(key) >= 0)


def slider_row(slider: Slider, *, again: bool = False) -> Element:
    """`again` is for a second slider on the same number, which then has no box."""
    text = slider.text
    spoken = where(slider.is_set, digits.spoken(slider.value), "not set") if slider.scale.is_chance else text
    if slider.stands_for is not None:
        text = spoken = slider.stands_for
    typing = not again and choices.online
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
    track = el(
        "input",
        type="range",
        min="0",
        max=str(POSITIONS),
        aria_label=slider.title,
        aria_valuetext=spoken,
        key=None if again else f"slider {slider.key}",
        widget={"kind": "slider", "dial": slider.key},
    )
    other = el("button.link", join("Use ", digits.percent(offer)), does=["turn", slider.key, offer], when=offer > 0)
    return el(
        "div.dial" if slider.hue is None else f"div.dial.hue{slider.hue}",
        el("bdi.name", slider.name, title=slider.name, data_lights=slider.lights),
        track,
        box,
        el("span.box", text, when=no(typing)),
        el("p.message", named("note"), " ", other, role="alert", when=typing & noted),
        when=again or slider.shown,
    )
