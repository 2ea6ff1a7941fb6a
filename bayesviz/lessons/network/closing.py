"""The answers to the lesson's closing questions. Each number given is a percentage."""

from fractions import Fraction

from bayesviz.lessons.closing_questions import WorkedChance
from bayesviz.lessons.network.network import Network
from bayesviz.live import digits


def _yes(percent: int) -> dict[str, Fraction]:
    return {"yes": Fraction(percent, 100), "no": 1 - Fraction(percent, 100)}


def through_the_alarm(sounds: int, hears: int, mistaken: int) -> WorkedChance:
    network = Network({"Alarm": _yes(sounds), "Call": {"yes": _yes(hears), "no": _yes(mistaken)}}, {"Call": "Alarm"})
    chance = network.about("Call").prior["yes"]
    line = f"With the alarm and without: {sounds}% × {hears}% + {100 - sounds}% × {mistaken}% {digits.equals(chance)}"
    one_path = Fraction(sounds * hears, 100**2), "follow only the path through the alarm. She may also call without it."
    return WorkedChance(chance, line, {"GROUP_LEFT_OUT": one_path})


def _lamp(fuse: int, bulb: int) -> Network:
    dark = {(one, other): _yes(100 * ("yes" in (one, other))) for one in ("yes", "no") for other in ("yes", "no")}
    return Network({"Fuse": _yes(fuse), "Bulb": _yes(bulb), "Dark": dark}, {"Dark": ["Fuse", "Bulb"]})


def given_the_effect(fuse: int, bulb: int) -> WorkedChance:
    chance = _lamp(fuse, bulb).about("Fuse").given(Dark="yes").posterior["yes"]
    line = f"{fuse}% ÷ ({fuse}% + {100 - fuse}% × {bulb}%) {digits.equals(chance)}"
    wrong = {
        "PRIOR": (Fraction(fuse, 100), "leave the prior as it was. The dark lamp is evidence."),
        "COUNTED_TWICE": (Fraction(fuse, fuse + bulb), "add the two causes, and so count twice the nights with both."),
    }
    return WorkedChance(chance, line, wrong)


def explained_away(fuse: int, bulb: int) -> WorkedChance:
    dark = _lamp(fuse, bulb).about("Fuse").given(Dark="yes")
    chance = dark.given(Bulb="yes").posterior["yes"]
    line = f"With a dead bulb the lamp is dark whatever the fuse does, so the prior stands: {digits.percent(chance)}."
    ignored = dark.posterior["yes"], "leave out the bulb. The two causes are not independent once the lamp is dark."
    return WorkedChance(chance, line, {"CLUE_LEFT_OUT": ignored})
