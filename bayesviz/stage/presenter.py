"""What presenter mode adds to a walk-through: its exhibits, the next lesson, and controls that stay out of sight.

`web/presenter.js` has its keys, and `web/presenter.css` its layout.
"""

from dataclasses import dataclass
from fractions import Fraction

from bayesviz.draw.elements import Content, Element, el
from bayesviz.live import Flag, Number, digits, minimum, named, no, same, where
from bayesviz.live.text import join
from bayesviz.stage import choices

_LINES = {"tr": 1, "caption": 1, "p": 1, "li": 1.2, "h3": 1.5, "button": 1.5}  # how tall each is, in a table's rows


@dataclass(frozen=True)
class Slides:
    """What a clicker goes through: the steps and then, in presenter mode, the exhibits and the next page."""

    steps: int
    exhibits: int = 0
    following: str = ""  # the next page's path
    after_walk: Element | None = None  # takes the place of "Finish" for a visitor who is online and not presenting

    @property
    def exhibit(self) -> Number:
        """The one on show, from 1, or 0 for none."""
        return where(choices.present & same(choices.step, self.steps), minimum(choices.exhibit, self.exhibits), 0)

    def section(self, number: int, heading: str, before: Content, exhibit: Content, after: Content) -> Element:
        """A section below the first screen, whose exhibit is slide `number` after the last step."""
        shown = el("div.exhibit", exhibit)
        shown["attributes"]["style"] = f"--lines: {max(_lines(shown), 1):g}"
        content = el("h2", heading), before, shown, after
        return el("section", content, data_can_wait=True, data_slide=same(self.exhibit, number))

    def stepper(self) -> Element:
        step, exhibit = choices.step, self.exhibit
        back = where(exhibit > 0, step, step - 1), where(exhibit > 0, exhibit - 1, 0)
        onward = minimum(step + 1, self.steps), where(step < self.steps, 0, exhibit + 1)
        more = (step < self.steps) | (choices.present & no(choices.slide) & (exhibit < self.exhibits))
        framed = choices.slide | choices.embed
        leaves = no(more) & choices.present & choices.online & no(framed) & bool(self.following)
        led_on = bool(self.after_walk) and no(more) & no(choices.present | framed) & choices.online
        place = where(
            exhibit > 0,
            join("Exhibit ", digits.count(exhibit), f" of {self.exhibits}"),
            join("Step ", digits.count(step), f" of {self.steps}"),
        )
        at_start = same(step, 1) & same(exhibit, 0)
        next_page = ["go", f"{self.following}?step=1&present=1"]
        return el(
            "div.stepper",
            el(
                "button",
                "← Back",
                key="back",
                does=_go_to(where(at_start, 1, back[0]), back[1]),
                aria_disabled=where(at_start & no(same(named("poll"), "closed")), "true", "false"),  # it reopens a poll
                data_clicker=where(at_start & choices.embed, False, "-1"),
                when=no(at_start & choices.slide),
            ),
            el("button", "← Back", does=["beyond", -1], data_clicker="-1", when=at_start & choices.slide),
            el("span", place),
            el(
                "button.main",
                where(more, "Next →", "Finish"),
                key="next",
                does=_go_to(where(more, onward[0], 0), where(more, onward[1], 0)),
                data_clicker=where(more, "1", False),
                when=no(leaves | led_on | (choices.slide & no(more))),
            ),
            el("button.main", "Next slide →", does=["beyond", 1], data_clicker="1", when=choices.slide & no(more)),
            el("button.main", "Next lesson →", does=next_page, data_clicker="1", when=leaves),
            self.after_walk and self.after_walk | {"when": led_on},
            when=step > 0,
        )


def _lines(element: Element) -> float:
    """Roughly how tall an exhibit is, so that the style sheet can fit it to its slide."""
    attributes = element["attributes"]
    if attributes.get("data-off-slide"):
        return 0
    if element["tag"] in _LINES:
        return _LINES[element["tag"]]
    parts = [_lines(part) for part in element["content"] if isinstance(part, dict)]
    return max(parts, default=0) if attributes.get("class") in ("cards", "chips") else sum(parts)


def _go_to(step: Number, exhibit: Number) -> list[object]:
    return ["set", {"step": step, "exhibit": exhibit}]


def present_button(revealed: Flag) -> Element:
    """Presenting starts with the answer hidden. A walk-through that has not reached it goes on where it is."""
    guess = where(revealed, Fraction(choices.NO_GUESS), choices.guess)
    start = {"step": where(revealed, 1, choices.step), "exhibit": Fraction(0), "guess": guess}
    return el("button", "Present", key="present", does=["set", {"present": True, "controls": False, **start}])


def controls_button() -> Element:
    does, expanded = ["set", {"controls": no(choices.controls)}], where(choices.controls, "true", "false")
    label = "Controls ", el("kbd", "C")
    return el("button.summon", label, key="summon", does=does, aria_expanded=expanded, when=choices.present)
