"""One of the page's four parts, and the theatre of those that show no single problem."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field

from bayesviz.draw.elements import Content, Element, el
from bayesviz.draw.frame import Frame
from bayesviz.draw.marks import Marks
from bayesviz.learn.page.layout.forms import redraw
from bayesviz.learn.page.tab_files import TabFiles
from bayesviz.live import Flag, Number, Text, some, where
from bayesviz.stage.picture import picture
from bayesviz.stage.presenter import Slides
from bayesviz.stage.sliders import Slider
from bayesviz.stage.theatre import main_sentence, presenter_sliders, theatre
from bayesviz.stage.view_tabs import tab_row, views_showing
from bayesviz.stage.walk_through import WALKING, WalkThrough, walk_button
from bayesviz.theorem.walk import Step


@dataclass(frozen=True)
class PagePart:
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


def tabbed(tabs: Sequence[Tab], controls: Content = None, home: Tab | None = None) -> PagePart:
    """The walk-through goes through every tab's sentences in turn. `home` shows first, and is the first by default."""
    steps = [Step(tab.name, sentence, tab.name) for tab in tabs if tab.walked for sentence in tab.sentences]
    walk = WalkThrough(steps)
    showing = views_showing(walk.view, (tab.name for tab in tabs), (home or tabs[0]).name)
    own = (el("div.group", tab.controls, when=showing[tab.name]) for tab in tabs if tab.controls)
    pictured = some(showing[tab.name] for tab in tabs if tab.draw)
    # A file's ending holds its tab's name, so a request for it says which tab is on show.
    files = {f"{tab.name}.{ending}": file for tab in tabs for ending, file in tab.files.items()}
    offered = {ending: showing[ending.partition(".")[0]] for ending in files}
    revealed = showing[tabs[0].name] & (walk.place >= len(tabs[0].sentences) - 1)
    shown = theatre(
        _sentence(tabs, walk, showing),
        tab_row({tab.name: tab.title for tab in tabs}, showing),
        Slides(len(steps)).stepper(),
        _picture(tabs, showing) | {"when": pictured},
        (_pane(tab.pane, f"pane {tab.name}", showing[tab.name]) for tab in tabs if tab.pane),
        (el("div.footer", tab.footer, when=showing[tab.name]) for tab in tabs if tab.footer),
        (presenter_sliders(tab.sliders, showing[tab.name]) for tab in tabs),
        redraw(some(showing[tab.name] & tab.outdated for tab in tabs)),
    )
    return PagePart(shown, [*own, controls], walk_button(), None, len(steps), revealed, pictured, files, offered)


def _sentence(tabs: Sequence[Tab], walk: WalkThrough, showing: Mapping[str, Flag]) -> Element:
    """The step's or, outside the walk-through, the last of the tab on show."""
    last: Number = -1
    for name, place in {step.view: place for place, step in enumerate(walk.steps)}.items():
        last = where(showing[name], place, last)
    unwalked = (el("span", tab.sentences, when=showing[tab.name]) for tab in tabs if not tab.walked)
    return main_sentence(walk.sentences(where(WALKING, walk.place, last)), unwalked)


def _picture(tabs: Sequence[Tab], showing: Mapping[str, Flag]) -> Element:
    drawings = [(showing[tab.name], tab.draw) for tab in tabs if tab.draw]
    says: Text = ""
    for tab in tabs:
        says = where(showing[tab.name], tab.says, says)
    handles = {cell: key for tab in tabs for cell, key in tab.handles.items()}
    return picture("main", drawings, says, handles)


def _pane(content: Content, key: str, shown: Flag = True) -> Element:
    return el("div.pane", content, key=key, data_scrolls=True, when=shown)


def message(sentence: Content, *content: Content) -> PagePart:
    """A part with one thing to say or to ask."""
    return PagePart(theatre(main_sentence(sentence, walking=False), _pane(content, "pane")))
