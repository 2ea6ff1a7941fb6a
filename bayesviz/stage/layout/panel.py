"""The story and the controls, beside the picture."""

from dataclasses import replace

from bayesviz.bayes import Shares
from bayesviz.draw.elements import Content, Element, el
from bayesviz.live import Flag, every, no, same, some, where
from bayesviz.live.blanks import length
from bayesviz.scenario.numbers import Cell
from bayesviz.stage import choices
from bayesviz.stage.kind_page import Controls
from bayesviz.stage.layout.observing import asking, observing
from bayesviz.stage.live_scenario import LiveScenario, Sliders
from bayesviz.stage.sliders import slider_and_complement
from bayesviz.stage.walk_through import WALKING, walk_button

MOST_ROOMY = 5  # sliders; more than this share a line with their names
LONGEST_BESIDE = 10  # letters in a name that shares its slider's line


def intro(title: str, story: Content, credit: str = "") -> Element:
    """A long story scrolls, so the keyboard must be able to reach it."""
    words = next((part for part in el("p", story)["content"] if isinstance(part, str)), "")
    told = el("p.story", story, dir="auto", tabindex=where(length(words) > 300, "0", "-1"))
    return el(
        "div.intro", el("h1", title, dir="auto", when=bool(title)), told, el("p.credit", credit, when=bool(credit))
    )


def _cases(live: LiveScenario) -> Content:
    def case(name: str, prior: Shares) -> Element:
        values = {live.names["prior", hypothesis]: value for hypothesis, value in prior.items()}
        chosen = every(same(live.numbers.prior[hypothesis], value) for hypothesis, value in prior.items())
        return el("button", name, aria_pressed=where(chosen, "true", "false"), key=f"case {name}", does=["set", values])

    cases = live.scenario.teaching.cases
    return el("div.switch", (case(*item) for item in cases.items()), role="group", aria_label="Case", when=bool(cases))


def _unless_folded(live: LiveScenario, cell: Cell, shown: Flag) -> Flag:
    return shown if (folded := live.folded(cell)) is False else shown & (choices.unfolded | no(folded))


def _unfold_button(live: LiveScenario) -> Element:
    return el(
        "button.link.unfold",
        where(choices.unfolded, "Fewer controls", "More controls"),
        aria_expanded=where(choices.unfolded, "true", "false"),
        key="unfold",
        does=["set", {"unfolded": no(choices.unfolded)}],
        when=some(
            one.shown & live.folded(cell) for cell, one in live.sliders.items() if live.folded(cell) is not False
        ),
    )


def _sliders(live: LiveScenario, own: Controls, cramped: bool, in_cells: Flag) -> Content:
    groups = [
        (heading, {cell: replace(one, shown=_unless_folded(live, cell, one.shown)) for cell, one in group.items()})
        for heading, group in live.groups
    ]
    sliders = [slider for _, group in groups for slider in group.values() if slider.shown is True]
    always = sliders + [slider.complement for slider in sliders if slider.complement]
    crowded = cramped or len(always) > MOST_ROOMY or not live.scenario.kind.has_table

    def compact(group: Sliders) -> Flag:
        long_names = not cramped and every(length(slider.name) > LONGEST_BESIDE for slider in group.values())
        return crowded and no(long_names)

    return [
        el(
            "div",
            el("h2", heading, when=bool(heading)),
            map(slider_and_complement, group.values()),
            own.after_heading.get(heading),
            when=some(slider.shown for slider in group.values())
            & no(all(cell[0] != "setting" for cell in group) and in_cells),
            class_=where(compact(group), "compact", False),
        )
        for heading, group in groups
    ]


def panel(live: LiveScenario, top: Content, editor: Content = None, in_cells: Flag = False) -> Element:
    """While the editor has the priors' and rates' sliders `in_cells`, they have no rows here."""
    scenario = live.scenario
    observed = observing(scenario, "Remove last" if editor else "Undo") if scenario.kind.observable else None
    own, asks = live.page.controls(), live.page.askable and (not live.asks_under_more or WALKING)
    asked = asking(scenario, "ask in panel") | {"when": asks}
    shapes = any((observed, own.below)) or asks
    shaping = el(
        "div.shaping",
        el("div", observed, own.below),
        asked,
        when=_unless_folded(live, ("ask",), shapes & choices.online),
    )
    controls = el(
        "div.controls",
        editor,
        own.above,
        _cases(live),
        _sliders(live, own, editor is not None, in_cells),
        shaping,
        _unfold_button(live),
        key="controls",
        data_scrolls=True,
    )
    reset = el("button.reset", "Reset", key="reset", does=["reset", live.own_inputs], when=live.changed)
    leave = el("button.leave", "Leave presenter mode", does=["set", {"present": False}])
    return el("div.panel", top, controls, el("div.buttons", walk_button(), reset, leave), when=no(choices.embed))
