"""/build: an editor whose cells slide, with the gallery at hand."""

from collections.abc import Mapping
from dataclasses import replace
from typing import ClassVar, cast

from bayesviz.bayes import Shares
from bayesviz.draw.elements import Action, Content, el
from bayesviz.editor.editing import EDITS
from bayesviz.editor.menus import WORDS_OPEN, menu_bar, menus
from bayesviz.editor.revise import is_built_in
from bayesviz.editor.true_story import story_to_hand_out, story_to_save, with_true_story
from bayesviz.lessons.built_in import GALLERY, LESSONS, LIBRARY, built_in
from bayesviz.lessons.course import menu
from bayesviz.lessons.lesson_page import PRACTISE, LessonPage, card
from bayesviz.live import Flag, Number, Text, digits, every, held, no, same, where
from bayesviz.paste.paste_question import paste_dialog
from bayesviz.scenario.link import Link
from bayesviz.scenario.query import parse, write_query
from bayesviz.scenario.rules import RuleKeys, as_tables
from bayesviz.scenario.scenario import Scenario, Teaching
from bayesviz.stage import choices
from bayesviz.stage.common_requests import share
from bayesviz.stage.exporting import file_of
from bayesviz.stage.kind_page import page_of
from bayesviz.stage.layout.embedding import embedding
from bayesviz.stage.layout.panel import intro, panel
from bayesviz.stage.layout.reading import reading
from bayesviz.stage.layout.tools import tools
from bayesviz.stage.live_scenario import LiveScenario
from bayesviz.stage.requests import Answers
from bayesviz.stage.scenario_requests import OpenScenario
from bayesviz.theorem.rule import RuleModel

NETWORK = "network"  # the lesson that takes clues which are not independent


def _unmoved(live: Shares[Number], home: Shares) -> Flag:
    return every(same(value, home[name]) for name, value in live.items())


def _texts(live: Shares[Number], home: Shares, typed: Mapping[str, str], together: Flag = True) -> list[Text]:
    """Each number as it was typed, until a slider moves it."""
    return [where(together & same(now, home[name]), typed[name], digits.typed(now)) for name, now in live.items()]


def _problem(live: LiveScenario) -> dict[str, object]:
    """What `web/draft.js` makes a draft from."""
    scenario, typed = live.scenario, live.scenario.typed
    words: dict[str, object] = {"title": scenario.title, "story": scenario.story, "markdown": scenario.markdown}
    words |= {
        "population": scenario.wording.population,
        "steps": {} if is_built_in(scenario) else scenario.teaching.steps,
    }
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


def _sliding_cells(live: LiveScenario) -> list[dict[str, object]]:
    """What `web/cell-sliders.js` makes the table's sliders from."""
    return [
        {
            "cell": cell,
            "dial": one.key,
            "title": one.title,
            "spoken": digits.spoken(one.value),
            "hue": one.hue,
            "shown": one.shown is True,
        }
        for cell, one in live.sliders.items()
        if cell[0] != "setting"
    ]


def _independence(scenario: Scenario) -> Content:
    offer = el("button.link", "If they are not, open it as a network.", does=["want", NETWORK], when=NETWORK in LESSONS)
    has_several = (
        max(len(scenario.observed), len(scenario.numbers.evidence)) > 1 and not scenario.rule and not scenario.kind.key
    )
    return el("p.hint", "The clues are taken to be independent, given the hypothesis. ", offer, when=has_several)


def _to_network(opened: OpenScenario) -> list[Action]:
    query = Link.carrying(replace(opened.link.as_it_stands, teaching=Teaching())).query
    Link.read(query, built_in(NETWORK))  # one that is too large is refused here, where it is still on show
    return [["go", f"{NETWORK}?{query}"]]


def _build(live: LiveScenario) -> Content:
    scenario = live.scenario
    problem = _problem(live)
    widget = {"kind": "editor", "problem": problem, "sliders": _sliding_cells(live), "choices": choices.PARAMETERS}
    form = el("div", key="editor", widget=widget)
    # A count is no chance, so a table of counts has its sliders under it.
    editing = choices.online & no(choices.reading | choices.embed)
    in_cells = editing & no(choices.present) & no(held(same(cast("Text", problem["form"]), "counts")))
    under = _independence(scenario), el("p.credit", scenario.credit)
    editor = el("div.editor", menu_bar(), form, under, when=editing, data_words=WORDS_OPEN)
    edit = el(
        "button.link",
        "Change this problem",
        does=["set", {"reading": False}],
        when=choices.online & choices.reading & no(choices.slide),
    )
    told = intro(scenario.title, live.story, scenario.credit), el("p", edit, when=edit["when"])
    classics = (card(f"build?from={name}", built_in(name).title, built_in(name).credit) for name in GALLERY)
    gallery = el("nav.ways", el("h2", "The gallery"), el("div.cards", classics), aria_label="Classics", when=editing)
    screen = el(
        "div",
        panel(live, told, editor, in_cells),
        live.display.theatre(),
        class_=where(editing, "screen editing", "screen"),
    )
    return (
        el("h1.unseen", "Your problem", when=editing),
        screen,
        tools(menu(), live.display.revealed, embedding=embedding(live.display)),
        reading(live, None if scenario.rule else PRACTISE),
        gallery,
        menus(),
        paste_dialog(),
    )


def _share_to_read(opened: OpenScenario, page: str, query: str, address: str) -> list[Action]:
    """Others get a visitor's own problem as a lesson, with the editor one click away."""
    return share(
        opened, page, write_query({**parse(query), "read": "1"}) if "s" in opened.link.params else query, address
    )


class EditorPage(LessonPage):
    """Its link may bring any scenario."""

    answers: ClassVar[Answers[OpenScenario]] = {**LessonPage.answers, "share": _share_to_read, NETWORK: _to_network}
    changes = EDITS

    def read(self, query: str) -> Link:
        link = Link.read(query, self.scenario, LIBRARY)
        fits = page_of(link.scenario.kind).fits_in_editor
        return with_true_story(link if fits else Link.carrying(link.as_it_stands, LIBRARY))

    def file(self, link: Link, ending: str) -> str:
        return file_of(link, ending, (story_to_save if ending == "toml" else story_to_hand_out)(link))


BUILD = EditorPage("build", built_in("cab"), _build, source="cab")
