"""The row of tabs above a picture, and which view is on show."""

from collections.abc import Iterable, Mapping

from bayesviz.draw.elements import Content, Element, el
from bayesviz.live import Flag, Text, digits, no, same, some, where
from bayesviz.stage import choices
from bayesviz.stage.walk_through import WALKING
from bayesviz.theorem.problem import Problem
from bayesviz.theorem.views.registry import View
from bayesviz.theorem.views.what_if import parameters_of, varied


def views_showing(wanted: Text, names: Iterable[str], home: str) -> dict[str, Flag]:
    """For each view, whether it is on show. `home` stands in for a view that is wanted and is not among them."""
    others = {name: same(wanted, name) for name in names if name != home}
    return {home: no(some(others.values())), **others}


def tab_row(titles: Mapping[str, str], showing: Mapping[str, Flag], options: Content = None) -> Element:
    """Both mappings are by a view's name. A walk-through hides the row."""
    buttons = (choice("view", name, title, showing[name]) for name, title in titles.items())
    return el("div.tabs", el("div.views", buttons, role="group", aria_label="View"), options, when=no(WALKING))


def view_option(view: View, problem: Problem, shown: Flag) -> Content:
    """The control that stands beside the tabs while this view is on show."""
    match view.option:
        case "widen":
            toggle = ["set", {"widen": no(choices.widen)}]
            box = el("input", type="checkbox", checked=choices.widen, key="widen", does=toggle)
            return el("label.option.widen", box, "Widen thin strips", when=shown)
        case "scale":
            scales = (choice("scale", one.name, one.title, same(choices.scale, one.name)) for one in view.scales)
            return el("div.option.switch", scales, role="group", aria_label="Scale", when=shown)
        case "axis":
            parameters = parameters_of(problem)
            names = (el("option", one.name, value=str(n)) for n, one in enumerate(parameters))
            axis = el(
                "select",
                names,
                value=digits.written(varied(choices.axis, len(parameters))),
                key="axis",
                does=["choose", "axis"],
            )
            return el("label.option", "Vary", axis, when=shown)
        case "move":
            return el("div.option", move_button(), when=shown)
    return None


def choice(key: str, value: str, label: Content, chosen: Flag) -> Element:
    return el(
        "button", label, aria_pressed=where(chosen, "true", "false"), key=f"{key} {value}", does=["set", {key: value}]
    )


def move_button() -> Element:
    return el("button", "▶ Watch the move", does=["move"])
