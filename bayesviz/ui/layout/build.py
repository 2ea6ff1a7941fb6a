"""/build: an editor above the sliders, with the gallery at hand."""

from typing import Any

from bayesviz import digits, limits
from bayesviz.bayes import Shares
from bayesviz.library import GALLERY, LESSONS, built_in
from bayesviz.live import Text, same, where
from bayesviz.markup import Content, Element, el
from bayesviz.saving import in_full
from bayesviz.stage import choices
from bayesviz.ui.layout.board import Board
from bayesviz.ui.layout.kinds import PRACTISE, PageKind, card
from bayesviz.ui.layout.panel import intro, panel
from bayesviz.ui.layout.reading import reading
from bayesviz.ui.layout.tools import tools


def _texts(live: Shares, home: Shares) -> list[Text]:
    """A number too long for a slider to have made is still as the scenario had it."""
    texts = {name: digits.typed(value) for name, value in live.items()}
    return [where(same(text, ""), in_full(home[name]), text) for name, text in texts.items()]


def _problem(board: Board) -> dict[str, Any]:
    scenario = board.scenario
    home = scenario.tables(scenario.numbers)
    return {
        "title": scenario.title,
        "story": scenario.story,
        "population": scenario.wording.population,
        "names": list(board.numbers.prior),
        "priors": _texts(board.numbers.prior, scenario.numbers.prior),
        "clues": [
            {
                "name": variable,
                "outcomes": [{"name": name, "rates": _texts(row, home[variable][name])} for name, row in table.items()],
            }
            for variable, table in scenario.tables(board.numbers).items()
        ],
    }


def _starts() -> Element:
    def group(label: str, names: tuple[str, ...]) -> Element:
        return el("optgroup", (el("option", built_in(name).title, value=f"from={name}") for name in names), label=label)

    options = el("option", "Gallery…", value=""), group("Classics", GALLERY), group("Lessons", LESSONS)
    upload = el("input.unseen", type="file", key="open", does=["upload", limits.FILE_BYTES])
    return el(
        "div.chips.starts",
        el("select", options, value="", aria_label="Gallery", key="gallery", does=["open"]),
        el("button", "Start blank", key="blank", does=["edit", "start", "tables"]),
        el("label.button", "Open file", upload),
        el("button", "Save file", key="save", does=["want", "toml"]),
        el("span.note", "Quick start:"),
        el("button", "Diagnostic test", key="test", does=["edit", "start", "test"]),
        el("button", "Table of counts", key="counts", does=["edit", "start", "counts"]),
    )


def _build(board: Board) -> Content:
    scenario = board.scenario
    form = el("div", key="editor", widget={"kind": "editor", "problem": _problem(board)})
    editor = el("div.editor", _starts(), form, el("p.credit", scenario.credit), when=choices.online)
    told = intro(scenario.title, scenario.story, scenario.credit)
    classics = (card(f"build?from={name}", built_in(name).title, built_in(name).credit) for name in GALLERY)
    gallery = el(
        "nav.ways", el("h2", "The gallery"), el("div.cards", classics), aria_label="Classics", when=choices.online
    )
    screen = el("div.screen.editing", panel(board, told, editor), board.theatre.whole())
    return el("h1.unseen", "Your problem", when=choices.online), screen, tools(), reading(board, PRACTISE), gallery


BUILD = PageKind("build", "cab", _build, open_to_any=True)
