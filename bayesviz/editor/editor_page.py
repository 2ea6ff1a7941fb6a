"""/build: an editor above the sliders, with the gallery at hand."""

from collections.abc import Mapping

from bayesviz.bayes import Shares
from bayesviz.draw.elements import Content, Element, el
from bayesviz.editor.editing import EDITS
from bayesviz.editor.true_story import story_to_hand_out, story_to_save, with_true_story
from bayesviz.lessons.built_in import GALLERY, LESSONS, LIBRARY, built_in
from bayesviz.lessons.course import menu
from bayesviz.lessons.lesson_page import PRACTISE, LessonPage, card
from bayesviz.live import Flag, Number, Text, digits, every, same, where
from bayesviz.paste.paste_question import paste_dialog
from bayesviz.scenario import limits
from bayesviz.scenario.link import Link
from bayesviz.scenario.rules import RuleKeys, as_tables
from bayesviz.stage import choices
from bayesviz.stage.exporting import file_of
from bayesviz.stage.kind_page import page_of
from bayesviz.stage.layout.panel import intro, panel
from bayesviz.stage.layout.reading import reading
from bayesviz.stage.layout.tools import tools
from bayesviz.stage.live_scenario import LiveScenario
from bayesviz.theorem.rule import RuleModel


def _unmoved(live: Shares[Number], home: Shares) -> Flag:
    return every(same(value, home[name]) for name, value in live.items())


def _texts(live: Shares[Number], home: Shares, typed: Mapping[str, str], together: Flag = True) -> list[Text]:
    """Each number as it was typed, until a slider moves it."""
    return [where(together & same(now, home[name]), typed[name], digits.typed(now)) for name, now in live.items()]


def _problem(live: LiveScenario) -> dict[str, object]:
    """What `web/draft.js` makes a draft from."""
    scenario, typed = live.scenario, live.scenario.typed
    words = {"title": scenario.title, "story": scenario.story, "population": scenario.wording.population}
    if isinstance(model := scenario.model, RuleModel):
        rule = {**RuleKeys.of(model.rule).model_dump(), "seen": ", ".join(outcome for _, outcome in scenario.observed)}
        return {"form": "rule", **words, "rule": rule, **as_tables(model, scenario.observed)}
    home, tables = scenario.tables(scenario.numbers), scenario.tables(live.numbers)
    prior, form = scenario.numbers.prior, typed.form_of(scenario.model)
    weights_hold = _unmoved(live.numbers.prior, prior) if typed.has_weights(prior) else True
    rows = (_unmoved(row, home[variable][name]) for variable, table in tables.items() for name, row in table.items())

    def outcome(variable: str, name: str) -> dict[str, object]:
        row, counts = home[variable][name], typed.evidence[variable].get(name, {}) if form == "counts" else {}
        rates = _texts(tables[variable][name], row, typed.rates(variable, name, row))
        return {"name": name, "rates": rates, "counts": [counts.get(of, "0") for of in row] if form == "counts" else []}

    return {
        "form": where(_unmoved(live.numbers.prior, prior) & every(rows), form, "tables") if form == "counts" else form,
        **words,
        "names": list(prior),
        "priors": _texts(live.numbers.prior, prior, typed.priors(prior), weights_hold),
        "clues": [{"name": name, "outcomes": [outcome(name, one) for one in table]} for name, table in tables.items()],
    }


def _starts() -> Element:
    def group(label: str, names: tuple[str, ...]) -> Element:
        return el("optgroup", (el("option", built_in(name).title, value=f"from={name}") for name in names), label=label)

    lessons = tuple(name for name in LESSONS if built_in(name).kind.has_table)
    options = el("option", "Gallery…", value=""), group("Classics", GALLERY), group("Lessons", lessons)
    upload = el("input.unseen", type="file", key="open", does=["edit", "upload", limits.FILE_BYTES])
    return el(
        "div.chips.starts",
        el("select", options, value="", aria_label="Gallery", key="gallery", does=["edit", "pick"]),
        el("button", "Start blank", key="blank", does=["edit", "start", "tables"]),
        el("label.button", "Open file", upload),
        el("button", "Save file", key="save", does=["want", "toml"]),
        el("span.note", "Quick start:"),
        el("button", "Diagnostic test", key="test", does=["edit", "start", "test"]),
        el("button", "Table of counts", key="counts", does=["edit", "start", "counts"]),
        el("button", "Range and rule", key="rule", does=["edit", "start", "rule"]),
        el(
            "span.history",
            el("button", "Undo", key="undo edit", title="Ctrl+Z", does=["edit", "travel", -1]),
            el("button", "Redo", key="redo edit", title="Ctrl+Shift+Z", does=["edit", "travel", 1]),
        ),
    )


def _build(live: LiveScenario) -> Content:
    scenario = live.scenario
    form = el("div", key="editor", widget={"kind": "editor", "problem": _problem(live), "choices": choices.PARAMETERS})
    editor = el("div.editor", _starts(), form, el("p.credit", scenario.credit), when=choices.online)
    told = intro(scenario.title, live.story, scenario.credit)
    classics = (card(f"build?from={name}", built_in(name).title, built_in(name).credit) for name in GALLERY)
    gallery = el(
        "nav.ways", el("h2", "The gallery"), el("div.cards", classics), aria_label="Classics", when=choices.online
    )
    screen = el("div.screen.editing", panel(live, told, editor), live.display.theatre())
    return (
        el("h1.unseen", "Your problem", when=choices.online),
        screen,
        tools(menu(), live.display.revealed),
        reading(live, None if scenario.rule else PRACTISE),
        gallery,
        paste_dialog(),
    )


class EditorPage(LessonPage):
    """Its link may bring any scenario."""

    changes = EDITS

    def read(self, query: str) -> Link:
        link = Link.read(query, self.scenario, LIBRARY)
        fits = page_of(link.scenario.kind).fits_in_editor
        return with_true_story(link if fits else Link.carrying(link.as_it_stands, LIBRARY))

    def file(self, link: Link, ending: str) -> str:
        return file_of(link, ending, (story_to_save if ending == "toml" else story_to_hand_out)(link))


BUILD = EditorPage("build", built_in("cab"), _build, source="cab")
