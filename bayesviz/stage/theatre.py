"""The part of a page that the room looks at: a sentence above a picture, and what presenter mode adds below it."""

from collections.abc import Iterable

from bayesviz.draw.elements import Content, Element, el
from bayesviz.live import Flag, Number, has_word, no, same, where
from bayesviz.stage import choices
from bayesviz.stage.presenter import controls_button
from bayesviz.stage.sliders import Slider, slider_row
from bayesviz.stage.walk_through import WALKING
from bayesviz.theorem.terms import room_for_letters

MOST_EMBEDDED = 6  # sliders that fit under the picture in the smallest frame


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


def embedded_sliders(sliders: Iterable[Slider]) -> list[tuple[int, Slider, Flag]]:
    """Each slider with its place from 1, and whether an embed has it. Unless some were chosen, it has the first few."""
    listed: list[tuple[int, Slider, Flag]] = []
    so_far: Number = 0
    for place, slider in enumerate((one for one in sliders if one.shown is not False), 1):
        wanted = slider.shown & (same(choices.sliders, "") | has_word(choices.sliders, str(place)))
        listed.append((place, slider, wanted & (so_far < MOST_EMBEDDED)))
        so_far = so_far + where(wanted, 1, 0)
    return listed
