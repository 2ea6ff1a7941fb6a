"""Choosing what was observed, and which hypothesis is asked about. Both change the problem's shape."""

from collections.abc import Collection, Sequence
from itertools import combinations

from bayesviz.bayes import Clue, Observation
from bayesviz.draw.elements import Content, Element, el
from bayesviz.scenario.link import group_in_link, token, write_seen
from bayesviz.scenario.scenario import Scenario
from bayesviz.theorem.wording import clue_name

MOST_CHIPS = 4
MOST_BUTTONS = 8
MOST_PAIRED = 5  # hypotheses, for every pair of them to be on offer


def _name(observation: Observation) -> str:
    return clue_name(Clue(*observation, {}))


def _chip(scenario: Scenario, place: int) -> Element:
    """One observation, as a list of what it could have been."""
    observed, variable = scenario.observed, scenario.observed[place][0]

    def option(label: str, instead: Sequence[Observation]) -> Element:
        return el("option", label, value=write_seen([*observed[:place], *instead, *observed[place + 1 :]]))

    options = [
        option(_name((variable, outcome)), [(variable, outcome)]) for outcome in scenario.model.evidence[variable]
    ]
    label, key = f"Observation {place + 1}, {variable}", f"seen {place}"
    return el(
        "select",
        options,
        option("not seen", []),
        value=write_seen(observed),
        aria_label=label,
        key=key,
        does=["param", "seen"],
    )


def further(scenario: Scenario, undoing: str = "Undo", place: str = "", undo_from: int = 1) -> Content:
    """The ways to add an observation and, once there are `undo_from`, to take the last one back.

    `place` tells two of these on a page apart.
    """
    spent, own = (
        {variable for variable, _ in scenario.observed if variable in scenario.once},
        write_seen(scenario.observed),
    )
    open_ = {variable: table for variable, table in scenario.model.evidence.items() if variable not in spent}
    offers = [(variable, outcome) for variable, table in open_.items() for outcome in table]
    if len(offers) > MOST_BUTTONS:
        options = [el("option", " = ".join(offer), value=token(*offer)) for offer in offers]
        more = [
            el(
                "select",
                el("option", "Observe more…", value=""),
                options,
                value="",
                aria_label="Observe more",
                key=f"{place}more",
                does=["append", "seen", own],
            )
        ]
    else:
        more = [
            el(
                "button",
                "+ ",
                offer[1] if len(open_) == 1 else _name(offer),
                key=f"{place}add {token(*offer)}",
                does=["append", "seen", own, token(*offer)],
            )
            for offer in offers
        ]
    undo = el(
        "button", undoing, key=f"{place}undo", does=["undo", "seen", own], when=len(scenario.observed) >= undo_from
    )
    return el("div.chips", more, undo, role="group", aria_label="Observe more") if offers else None


def observing(scenario: Scenario, undoing: str = "Undo") -> Content:
    """`undoing` labels the button that takes back the last observation. A lone one's own list can do that."""
    observed = scenario.observed
    outcomes = el("span", ", ".join(outcome for _, outcome in observed) or "nothing yet")
    chips = [_chip(scenario, place) for place in range(len(observed))] if 0 < len(observed) <= MOST_CHIPS else outcomes
    return el("div.chips", el("h2", "Seen"), chips), further(scenario, undoing, undo_from=2)


def asking(scenario: Scenario, key: str = "ask") -> Element:
    """After the hypotheses come the groups that have one more member than is asked about now, or one fewer."""
    names, now = list(scenario.model.prior), scenario.group or (scenario.asked,)

    def option(label: str, group: Collection[str]) -> Element:
        return el("option", label, value=group_in_link(*(name for name in names if name in group)))

    can_group = len(names) > 2 and not scenario.kind.key
    larger = (option(f"{scenario.asked} or {name}", [*now, name]) for name in names if name not in now)
    smaller = (option(f"the same, without {name}", set(now) - {name}) for name in now)
    groups = (
        option(scenario.asked, now) if scenario.group else None,
        larger if len(now) < len(names) - 1 else None,
        smaller if len(now) > 2 else None,
    )
    pairs = (pair for pair in combinations(names, 2) if len(names) <= MOST_PAIRED and not set(pair) & {*now})
    others = (option(f"{one} or {other}", [one, other]) for one, other in pairs)
    options = (
        (el("option", name, value=name) for name in names),
        el("optgroup", groups, others, label="A group", when=can_group),
    )
    chosen = group_in_link(*now) if scenario.group else scenario.asked
    return el("label.asking", "Ask about", el("select", options, value=chosen, key=key, does=["param", "ask"]))
