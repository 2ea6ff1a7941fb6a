"""The buttons and notes among the sliders of the lesson on a rate. None of them needs the server."""

from fractions import Fraction

from bayesviz.draw.elements import Content, Element, el
from bayesviz.lessons.rate.beliefs import DRAWN_NAMES, RateBeliefs
from bayesviz.lessons.rate.proportion import LARGEST_PARAMETER
from bayesviz.lessons.rate.rate_settings import LAST_COIN, MOST_TOSSES, SHAPES
from bayesviz.live import Flag, Number, digits, maximum, where
from bayesviz.scenario.setting import Settings
from bayesviz.stage import choices
from bayesviz.stage.kind_page import KindPage
from bayesviz.theorem.whole_numbers import LARGEST_COUNT


def _button(
    page: KindPage, label: str, changes: Settings, possible: Flag = True, when: Flag = True, **attributes: object
) -> Element:
    now = page.numbers.settings
    inputs = {page.keys[name]: where(possible, value, now[name]) for name, value in changes.items()}
    does = ["set", {"noted": "", **inputs}]
    return el(
        "button", label, key=label, does=does, aria_disabled=where(possible, "false", "true"), when=when, **attributes
    )


def imagined(lesson: RateBeliefs) -> Element:
    a, b = map(digits.amount, (lesson.update.prior.a, lesson.update.prior.b))
    return el("p.note", "As if you had already seen ", a, " yes and ", b, " no.")


def adding_results(page: KindPage, lesson: RateBeliefs) -> Element:
    update, after = lesson.update, lesson.update.posterior

    def counts(label: str, yes: Number, no: Number, title: str, shown: Flag = True) -> Element:
        return _button(page, label, {"yes": yes, "no": no}, maximum(yes, no) <= LARGEST_COUNT, shown, title=title)

    posterior_as_prior = {"a": after.a, "b": after.b, "yes": Fraction(0), "no": Fraction(0)}
    movable = (update.trials > 0) & (maximum(after.a, after.b) <= LARGEST_PARAMETER)
    return el(
        "div.chips",
        counts("+ yes", update.yes + 1, update.no, "One more yes"),
        counts("+ no", update.yes, update.no + 1, "One more no"),
        counts("× 10", update.yes * 10, update.no * 10, "Ten times as much data", choices.unfolded),
        _button(
            page,
            "Into the prior",
            posterior_as_prior,
            movable,
            title="Today’s posterior is tomorrow’s prior",
            when=choices.unfolded & page.on("curves estimates above"),
        ),
        role="group",
        aria_label="Change the data",
    )


def tossing(page: KindPage) -> Element:
    now = page.numbers.settings
    another = {"coin": where(now["coin"] < LAST_COIN, now["coin"] + 1, 1), "tosses": Fraction(0), "reveal": Fraction(0)}
    revealed = where(now["reveal"] > 0, "true", "false")
    return el(
        "div.chips",
        el("button.main", key="play", widget={"kind": "player", "dial": page.keys["tosses"]}),
        _button(page, "Toss", {"tosses": now["tosses"] + 1}, now["tosses"] < MOST_TOSSES),
        _button(page, "Reveal", {"reveal": 1 - now["reveal"]}, aria_pressed=revealed),
        _button(page, "New coin", another),
        role="group",
        aria_label="The hidden coin",
    )


def shapes(page: KindPage) -> Content:
    """Priors to start a drawing from."""
    buttons = (
        _button(page, name, dict(zip(DRAWN_NAMES, map(Fraction, heights), strict=True)))
        for name, heights in SHAPES.items()
    )
    chips = el("div.chips", buttons, role="group", aria_label="Start from a shape")
    return el("div", el("h2", "Prior: draw on the picture, or start from"), chips, when=page.on("draw"))
