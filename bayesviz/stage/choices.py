"""The inputs that are not a problem's numbers: what the visitor has chosen, and what the browser knows."""

from collections.abc import Mapping, Sequence
from fractions import Fraction
from typing import Any

from bayesviz.exact import probability, require
from bayesviz.live import Text, digits, named, same, where
from bayesviz.stage.sharing import NO_ADDRESSES
from bayesviz.theorem.views.registry import CLUE_SCALES, TABS
from bayesviz.theorem.whole_numbers import whole_number

NO_GUESS = -1
MOST_COPIES = 10_000
LINKED = {"view": "areas", "step": 0, "widen": False, "scale": "cuts", "axis": 0, "guess": NO_GUESS, "present": False}
FRESH: dict[str, Any] = {
    **LINKED,
    **{"exhibit": 0, "controls": False, "zoom": 1.0},  # of presenter mode: see presenter.py
    **{"gripping": False, "moved": 1.0},  # whether a handle is held, and how far a picture's own move has come
    **{"lit": "", "copies": 1, "dark": False, "online": True, "dragging": False, "notice": "", "dialog": ""},
    **{"noted": "", "note": "", "offer": 0},  # the box that has a message, the message, and another reading
    "waiting": False,  # for the server
    "remark": "",  # how a paste was read
    **{"shared": "", "address": "", "code": "", "advice": "", "copied": False, **NO_ADDRESSES},
}

view, step, widen, scale, axis, guess, present = map(named, LINKED)
lit, copies, dark, online, dragging, notice, dialog = map(
    named, ("lit", "copies", "dark", "online", "dragging", "notice", "dialog")
)
exhibit, controls, zoom, gripping, moved = map(named, ("exhibit", "controls", "zoom", "gripping", "moved"))
to = named("to")  # the value that a slider is being moved to


def read_choices(
    params: Mapping[str, str], home_view: str, steps: int, own_views: Sequence[str] = ()
) -> dict[str, Any]:
    chosen = {"view": params.get("view", home_view).lower(), "scale": params.get("scale", "cuts").lower()}
    require(chosen["view"], dict.fromkeys([*TABS, *own_views]), "view")
    require(chosen["scale"], (scale.name for scale in CLUE_SCALES), "scale")
    hides_answer = params.get("present") == "1" and not {"step", "view"} & set(params)
    step, exhibit = 1 if hides_answer else _whole(params, "step"), _whole(params, "exhibit")
    return {
        **chosen,
        "step": steps if exhibit else min(step, steps),  # an exhibit follows the last step, however many there are
        "exhibit": exhibit,
        "axis": _whole(params, "axis"),
        "copies": min(max(_whole(params, "copies"), 1), MOST_COPIES),
        "widen": params.get("widen") == "1",
        "present": params.get("present") == "1",
        "guess": probability(params["guess"]) if "guess" in params else Fraction(NO_GUESS),
    }


def _whole(params: Mapping[str, str], key: str) -> int:
    return whole_number(params.get(key, "0"), f"The parameter “{key}”")


def write_choices(home_view: str) -> list[tuple[str, Text]]:
    """Each parameter is empty where the choice is the page's own."""
    return [
        ("view", where(same(view, home_view), "", view)),
        ("step", where((step > 0) | present, digits.written(step), "")),
        ("exhibit", where(present & (exhibit > 0), digits.written(exhibit), "")),
        ("widen", where(widen, "1", "")),
        ("scale", where(same(scale, "cuts"), "", scale)),
        ("axis", where(axis > 0, digits.written(axis), "")),
        ("copies", where(copies > 1, digits.written(copies), "")),
        ("guess", where(guess >= 0, digits.written(guess), "")),
        ("present", where(present, "1", "")),
    ]


PARAMETERS = [name for name, _ in write_choices("")]  # those of a link that only say what is on show


def unchosen(home_view: str) -> dict[str, Any]:
    """The choices that Reset restores. A walk-through, its guess and presenter mode go on as they are."""
    chosen = read_choices({}, home_view, 0, [home_view])
    return {name: chosen[name] for name in ("view", "scale", "widen")} | {"axis": Fraction(0), "copies": Fraction(1)}
