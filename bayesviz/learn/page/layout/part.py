"""One of the page's four parts, and the theatre of those that show no single problem."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from fractions import Fraction

from bayesviz.draw.elements import Content, el
from bayesviz.draw.frame import Frame
from bayesviz.draw.marks import Marks
from bayesviz.learn.page.layout.forms import redraw
from bayesviz.learn.page.tab_files import TabFiles
from bayesviz.live import Flag, Text, no, pick, same, some, where
from bayesviz.stage import choices
from bayesviz.stage.display import WALKING, choice
from bayesviz.stage.picture import picture
from bayesviz.stage.presenter import Slides, controls_button
from bayesviz.stage.sliders import Slider, slider_row


@dataclass(frozen=True)
class Part:
    theatre: Content
    controls: Content = None  # in the panel
    walk_button: Content = None
    below: Content = None
    steps: int = 1
    revealed: Flag = False  # should Present go back to the first step?
    pictured: Flag = False  # is there a picture to export?
    files: TabFiles = field(default_factory=dict)
    offered: Mapping[str, Flag] = field(default_factory=dict)  # for each file that belongs to one tab


@dataclass(frozen=True)
class Tab:
    """A picture to `draw`, or else a `pane` of markup."""

    name: str
    title: str
    sentences: Sequence[Content]  # one for each step of the walk-through; outside it the last is shown
    draw: Callable[[Frame], Marks] | None = None
    says: Text = ""
    pane: Content = None
    footer: Content = None
    controls: Content = None
    sliders: Sequence[Slider] = ()  # those that presenter mode shows with it
    outdated: Flag = False
    handles: Mapping[tuple[str, ...], str] = field(default_factory=dict)
    files: TabFiles = field(default_factory=dict)
    walked: bool = True  # is it in the walk-through?


def tabbed(tabs: Sequence[Tab], controls: Content = None, home: Tab | None = None) -> Part:
    """The walk-through goes through every tab's sentences in turn. `home` shows first, and is the first by default."""
    home, steps = home or tabs[0], [(tab, sentence) for tab in tabs if tab.walked for sentence in tab.sentences]
    wanted = where(WALKING, pick(where(WALKING, choices.step - 1, 0), [tab.name for tab, _ in steps]), choices.view)
    showing = {tab.name: same(wanted, tab.name) for tab in tabs if tab is not home}
    showing[home.name] = no(some(showing.values()))
    told = (
        el(
            "span",
            sentence,
            when=where(WALKING, same(choices.step, step), showing[tab.name] & (sentence is tab.sentences[-1])),
        )
        for step, (tab, sentence) in enumerate(steps, 1)
    )
    aside = (el("span", tab.sentences, when=showing[tab.name]) for tab in tabs if not tab.walked)
    spoken = where(choices.dragging, "off", "polite")
    sentence = el(
        "p.sentence",
        told,
        aside,
        role="status",
        aria_live=spoken,
        data_walking=WALKING,
        style="--letters: 80",
        key="sentence",
    )
    buttons = (choice("view", tab.name, tab.title, showing[tab.name]) for tab in tabs)
    drawings = [(showing[tab.name], tab.draw) for tab in tabs if tab.draw]
    pictured = some(shown for shown, _ in drawings)
    says: Text = ""
    for tab in tabs:
        says = where(showing[tab.name], tab.says, says)
    handles = {cell: key for tab in tabs for cell, key in tab.handles.items()}
    presenting = choices.present & no(choices.controls)
    theatre = el(
        "div.theatre",
        sentence,
        el("div.tabs", el("div.views", buttons, role="group", aria_label="View"), when=no(WALKING)),
        Slides(len(steps)).stepper(),
        picture("main", drawings, says, handles) | {"when": pictured} if drawings else None,
        (
            el("div.pane", tab.pane, key=f"pane {tab.name}", data_scrolls=True, when=showing[tab.name])
            for tab in tabs
            if tab.pane
        ),
        (el("div.footer", tab.footer, when=showing[tab.name]) for tab in tabs if tab.footer),
        (
            el(
                "div.step-sliders",
                (slider_row(one, again=True) for one in tab.sliders),
                when=presenting & showing[tab.name],
            )
            for tab in tabs
        ),
        redraw(some(showing[tab.name] & tab.outdated for tab in tabs)),
        controls_button(),
    )
    own = (el("div.group", tab.controls, when=showing[tab.name]) for tab in tabs if tab.controls)
    does = ["set", {"step": where(WALKING, 0, 1), "exhibit": Fraction(0)}]
    walk = el("button.main", where(WALKING, "Show it all", "Walk through it →"), key="walk", does=does)
    at_end = where(WALKING, choices.step >= len(tabs[0].sentences), True)
    # A file's ending holds its tab's name, so a request for it says which tab is on show.
    files = {f"{tab.name}.{ending}": file for tab in tabs for ending, file in tab.files.items()}
    offered = {ending: showing[ending.partition(".")[0]] for ending in files}
    revealed = showing[tabs[0].name] & at_end
    return Part(theatre, [*own, controls], walk, None, len(steps), revealed, pictured, files, offered)


def message(sentence: Content, *content: Content) -> Part:
    """A part with one thing to say or to ask."""
    said = el("p.sentence", sentence, role="status", style="--letters: 80", key="sentence")
    return Part(el("div.theatre", said, el("div.pane", content, key="pane", data_scrolls=True), controls_button()))
