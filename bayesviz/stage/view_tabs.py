"""The row of tabs above a picture, and which view is on show."""

from collections.abc import Iterable, Mapping, Sequence

from bayesviz.draw.elements import Content, Element, el
from bayesviz.live import Flag, Text, digits, held, no, same, some, where
from bayesviz.stage import choices
from bayesviz.stage.dropdown import dropdown
from bayesviz.stage.walk_through import WALKING
from bayesviz.theorem.problem import Problem
from bayesviz.theorem.views.registry import View
from bayesviz.theorem.views.strips import THIN, thin_side
from bayesviz.theorem.views.what_if import parameters_of, varied

MOST_TABS = 4


def views_showing(wanted: Text, names: Iterable[str], home: str) -> dict[str, Flag]:
    """For each view, whether it is on show. `home` stands in for a view that is wanted and is not among them."""
    others = {name: same(wanted, name) for name in names if name != home}
    return {home: no(some(others.values())), **others}


def tab_row(
    titles: Mapping[str, str],
    showing: Mapping[str, Flag],
    beside: Content = None,
    *,
    tabs: Sequence[str] = (),
    unlisted: Sequence[str] = (),
    under_more: Sequence[Element] = (),
) -> Element:
    """The `tabs`, or else the first views, and then "More" with the rest. A walk-through hides the row.

    Both mappings are by a view's name. An `unlisted` view is there only while it is on show.
    """
    listed = [name for name in titles if name not in unlisted]
    first = [name for name in tabs if name in listed] or listed[:MOST_TABS]
    buttons = {name: choice("view", name, title, showing[name]) for name, title in titles.items()}
    rest = [name for name in titles if name not in first]
    items = [*(buttons[name] | {"when": name in listed or showing[name]} for name in rest), *under_more]
    label: Text = "More"
    for name in rest:
        label = where(showing[name], titles[name], label)
    chosen = some(showing[name] for name in rest)
    spoken = el("span.unseen", "More: ", when=chosen), label
    more = dropdown("more-views", spoken, items, when=some(item["when"] for item in items), data_chosen=chosen)
    views = el("div.views", (buttons[name] for name in first), role="group", aria_label="View")
    return el("div.tabs", el("div.tab-row", views, more), beside, when=no(WALKING | choices.embed))


def widen_option(problem: Problem, shown: Flag) -> Element:
    """On offer while a strip of the square is thin, or has been widened."""
    thin = held(some(thin_side(column.prior, column.height) < THIN for column in problem.columns))
    box = el("input", type="checkbox", checked=choices.widen, key="widen", does=["set", {"widen": no(choices.widen)}])
    return el("label.option", box, "Widen thin strips", when=shown & (choices.widen | thin))


def view_option(view: View, problem: Problem, shown: Flag) -> Content:
    """The control that stands beside the tabs while this view is on show."""
    match view.option:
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
