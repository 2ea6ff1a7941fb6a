"""The inputs that are not a problem's numbers: what the visitor has chosen, and what the browser knows."""

from collections.abc import Callable, Sequence
from fractions import Fraction
from functools import partial
from typing import Any

from bayesviz.exact import probability
from bayesviz.live import Flag, Text, digits, named, same, where
from bayesviz.live.draws import LARGEST_SEED
from bayesviz.scenario.parameter import Parameter, Params, choice_of, is_on, names_of, read_parameters, write_parameters
from bayesviz.stage.sharing import NO_ADDRESSES
from bayesviz.theorem.simulation import MOST_DRAWS
from bayesviz.theorem.views.registry import CLUE_SCALES, TABS
from bayesviz.theorem.whole_numbers import whole_number

NO_GUESS = -1
MOST_COPIES = 10_000
FRESH: dict[str, Any] = {
    **{"view": "areas", "step": 0, "widen": False, "scale": "cuts", "axis": 0, "guess": NO_GUESS, "present": False},
    **{"exhibit": 0, "controls": False, "zoom": 1.0},  # of presenter mode: see presenter.py
    **{"gripping": False, "moved": 1.0},  # whether a handle is held, and how far a picture's own move has come
    **{"lit": "", "copies": 1, "dark": False, "online": True, "dragging": False, "notice": "", "dialog": ""},
    **{"noted": "", "note": "", "offer": 0},  # the box that has a message, the message, and another reading
    **{"draws": 100, "seed": 1, "settled": 0},  # of a simulation
    "unfolded": False,  # has “More controls” been pressed?
    **{"embed": False, "sliders": "", "snippet": ""},  # of an embed: the places of its sliders, if they were chosen
    "slide": False,  # is it on show in a lecture? The clicker then goes on to the next slide
    "reading": False,  # is the page's editor put away?
    "waiting": False,  # for the server
    "remark": "",  # how a paste was read
    **{"shared": "", "address": "", "code": "", "advice": "", "copied": False, **NO_ADDRESSES},
}

view, step, widen, scale, axis, guess, present = map(
    named, ("view", "step", "widen", "scale", "axis", "guess", "present")
)
lit, copies, dark, online, dragging, notice, dialog = map(
    named, ("lit", "copies", "dark", "online", "dragging", "notice", "dialog")
)
exhibit, controls, zoom, gripping, moved = map(named, ("exhibit", "controls", "zoom", "gripping", "moved"))
unfolded, draws, seed = map(named, ("unfolded", "draws", "seed"))
embed, sliders, slide, reading = map(named, ("embed", "sliders", "slide", "reading"))
to = named("to")  # the value that a slider is being moved to


def _parameters(home_view: str, own_views: Sequence[str] = ()) -> list[Parameter[None]]:
    """They are written from the live choices above. Each is empty where the choice is the page's own."""
    read_view, read_scale = (
        choice_of([*TABS, *own_views], "view"),
        choice_of((one.name for one in CLUE_SCALES), "scale"),
    )
    return [
        Parameter(
            "view",
            home_view,
            lambda text: read_view(text.lower()),
            lambda _: where(same(view, home_view), "", view),
            implied=lambda _: home_view,  # a file may name a view of another kind, so it is checked too
        ),
        _whole("step", 0, lambda: (step > 0) | present, _implied_step),
        _whole("exhibit", 0, lambda: present & (exhibit > 0)),
        Parameter("widen", False, is_on, lambda _: where(widen, "1", "")),
        Parameter(
            "scale", "cuts", lambda text: read_scale(text.lower()), lambda _: where(same(scale, "cuts"), "", scale)
        ),
        _whole("axis", 0, lambda: axis > 0),
        _whole("copies", 1, lambda: copies > 1),
        Parameter("guess", Fraction(NO_GUESS), probability, lambda _: where(guess >= 0, digits.written(guess), "")),
        Parameter("present", False, is_on, lambda _: where(present, "1", "")),
        Parameter("read", False, is_on, lambda _: where(reading, "1", "")),
        Parameter("embed", False, is_on, lambda _: where(embed, "1", "")),
        Parameter("sliders", "", lambda text: text.replace(",", " "), lambda _: where(embed, sliders, "")),
    ]


def _whole(
    name: str, default: int, is_written: Callable[[], Flag], implied: Callable[[Params], str | None] = lambda _: None
) -> Parameter[None]:
    read = partial(whole_number, what=f"The parameter “{name}”")
    return Parameter(name, default, read, lambda _: where(is_written(), digits.written(named(name)), ""), implied)


def _implied_step(params: Params) -> str | None:
    """Presenter mode opens with the answer hidden, unless the link names a view."""
    return "1" if is_on(params.get("present", "")) and "view" not in params else None


def _of_a_simulation(name: str, most: int) -> Parameter[None]:
    read, now = partial(whole_number, what=f"The parameter “{name}”", most=most), named(name)
    return Parameter(name, FRESH[name], read, lambda _: where(same(now, FRESH[name]), "", digits.written(now)))


SIMULATION = _of_a_simulation("draws", MOST_DRAWS), _of_a_simulation("seed", LARGEST_SEED)
VIEWING = names_of(_parameters(""))  # the parameters of a link that only say what is on show
PARAMETERS = [*VIEWING, *names_of(SIMULATION)]  # the same, on a scenario's page


def read_choices(params: Params, home_view: str, steps: int, own_views: Sequence[str] = ()) -> dict[str, Any]:
    """An exhibit follows the last of the `steps`, however many there are."""
    chosen = read_parameters(_parameters(home_view, own_views), params)
    step = steps if chosen["exhibit"] else min(chosen["step"], steps)
    chosen["reading"] = chosen.pop("read")
    return chosen | {"step": step, "copies": min(max(chosen["copies"], 1), MOST_COPIES)}


def write_choices(home_view: str) -> list[tuple[str, Text]]:
    return write_parameters(_parameters(home_view), None)


def unchosen(home_view: str) -> dict[str, Any]:
    """The choices that Reset restores. A walk-through, its guess and presenter mode go on as they are."""
    defaults = {one.name: one.default for one in (*_parameters(home_view), *SIMULATION)}
    # As fractions, they reach the browser exact.
    numbers = {name: Fraction(defaults[name]) for name in ("axis", "copies", "draws", "seed")}
    return {name: defaults[name] for name in ("view", "scale", "widen")} | numbers
