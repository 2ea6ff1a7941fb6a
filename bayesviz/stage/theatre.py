"""The part of a page that the room looks at: a sentence above a picture, and what presenter mode adds below it."""

from collections.abc import Iterable

from bayesviz.draw.elements import Content, Element, el
from bayesviz.live import Flag, Number, no, where
from bayesviz.stage import choices
from bayesviz.stage.presenter import controls_button
from bayesviz.stage.sliders import Slider, slider_row
from bayesviz.stage.walk_through import WALKING
from bayesviz.theorem.terms import room_for_letters


def theatre(*content: Content, last: Content = None, **states: Flag) -> Element:
    """`states` are attributes for the style sheet."""
    return el("div.theatre", content, controls_button(), last, **states)


def main_sentence(*content: Content, letters: Number = 80, walking: Flag = WALKING, **states: Flag) -> Element:
    """The style sheet keeps room for about that many `letters`. A screen reader reads it once a drag has ended."""
    return el(
        "p.sentence",
        content,
        role="status",
        aria_live=where(choices.dragging, "off", "polite"),
        style=room_for_letters(letters),
        data_walking=walking,
        key="sentence",
        **states,
    )


def presenter_sliders(sliders: Iterable[Slider], when: Flag) -> Element:
    """Sliders under the picture, while presenter mode hides the panel that holds them all."""
    rows = (slider_row(slider, again=True) for slider in sliders)
    return el("div.step-sliders", rows, when=choices.present & no(choices.controls) & when)
