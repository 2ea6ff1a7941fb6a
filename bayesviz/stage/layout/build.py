"""/build: an editor above the sliders, with the gallery at hand."""

from typing import Any

from bayesviz.bayes import Shares
from bayesviz.live import Number, Text, digits, same, where
from bayesviz.present.markup import Content, Element, el
from bayesviz.scenarios import limits
from bayesviz.scenarios.library import GALLERY, LESSONS, built_in
from bayesviz.scenarios.saving import in_full
from bayesviz.stage import choices
from bayesviz.stage.layout.pages import PRACTISE, card
from bayesviz.stage.layout.panel import intro, panel
from bayesviz.stage.layout.reading import reading
from bayesviz.stage.layout.tools import tools
from bayesviz.stage.live_scenario import LiveScenario
from bayesviz.stage.scenario_page import ScenarioPage


def _texts(live: Shares[Number], home: Shares) -> list[Text]:
    """A number too long for a slider to have made is still as the scenario had it."""
    texts = {name: digits.typed(value) for name, value in live.items()}
    return [where(same(text, ""), in_full(home[name]), text) for name, text in texts.items()]


def _problem(live: LiveScenario) -> dict[str, Any]:
    scenario = live.scenario
    home = scenario.tables(scenario.numbers)
    return {
        "title": scenario.title,
        "story": scenario.story,
        "population": scenario.wording.population,
        "names": list(live.numbers.prior),
        "priors": _texts(live.numbers.prior, scenario.numbers.prior),
        "clues": [
            {
                "name": variable,
                "outcomes": [{"name": name, "rates": _texts(row, home[variable][name])} for name, row in table.items()],
            }
            for variable, table in scenario.tables(live.numbers).items()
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


def _build(live: LiveScenario) -> Content:
    scenario = live.scenario
    form = el("div", key="editor", widget={"kind": "editor", "problem": _problem(live)})
    editor = el("div.editor", _starts(), form, el("p.credit", scenario.credit), when=choices.online)
    told = intro(scenario.title, scenario.story, scenario.credit)
    classics = (card(f"build?from={name}", built_in(name).title, built_in(name).credit) for name in GALLERY)
    gallery = el(
        "nav.ways", el("h2", "The gallery"), el("div.cards", classics), aria_label="Classics", when=choices.online
    )
    screen = el("div.screen.editing", panel(live, told, editor), live.display.whole())
    return el("h1.unseen", "Your problem", when=choices.online), screen, tools(), reading(live, PRACTISE), gallery


BUILD = ScenarioPage("build", "cab", _build, open_to_any=True)
