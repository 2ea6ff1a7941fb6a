"""The files that Python exports. Each is written by the page's own code, run on the link's plain numbers."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

from bayesviz.draw.frame import Frame
from bayesviz.scenario.link import Link, Shape
from bayesviz.scenario.parameter import read_parameters
from bayesviz.scenario.python import model_lines
from bayesviz.scenario.saving import write_scenario
from bayesviz.scenario.scenario import Scenario
from bayesviz.stage.choices import SIMULATION, read_choices
from bayesviz.stage.common_requests import NO_SUCH_FILE
from bayesviz.stage.kind_page import KindPage
from bayesviz.stage.live_scenario import LiveScenario
from bayesviz.theorem.exports.latex import report_latex, worked
from bayesviz.theorem.exports.program import program
from bayesviz.theorem.exports.report import Report, Table, entry_text, one_line, tables_in, text_in
from bayesviz.theorem.exports.spreadsheet import bayes_data, counted_data, report_csv
from bayesviz.theorem.exports.tab_tables import tab_tables
from bayesviz.theorem.working import folding


class Exportable(ABC):
    """What the `USUAL_FILES` are written from. Only the part that a file needs is worked out."""

    def file(self, ending: str) -> str:
        return _WRITERS[ending](self)

    @property
    @abstractmethod
    def report(self) -> Report: ...

    @property
    def spreadsheet(self) -> Report:
        return self.report

    @property
    def program(self) -> str:
        raise ValueError(NO_SUCH_FILE)

    @property
    def scenario_file(self) -> str:
        raise ValueError(NO_SUCH_FILE)


_WRITERS: dict[str, Callable[[Exportable], str]] = {
    "tex": lambda shown: report_latex(shown.report),
    "csv": lambda shown: report_csv(shown.spreadsheet),
    "py": lambda shown: shown.program,
    "toml": lambda shown: shown.scenario_file,
}


def file_of(link: Link, ending: str, story: str = "") -> str:
    """One of the `USUAL_FILES`. It tells the scenario's own story, unless it is given another."""
    return OnShow(link, story).file(ending)


def exported(scenario: Scenario, ending: str) -> str:
    """One of the `USUAL_FILES`, as the scenario's page would write it on opening."""
    return file_of(Link({}, Shape((), scenario), scenario.numbers), ending)


@dataclass(frozen=True)
class OnShow(Exportable):
    """A page as a link leaves it."""

    link: Link
    story: str = ""

    @cached_property
    def _still(self) -> LiveScenario:
        scenario = self.link.scenario
        return LiveScenario(scenario, scenario.grouping(self.link.numbers), fixed=self.link.numbers)

    @cached_property
    def _page(self) -> KindPage:
        """As on the page, the first tab stands in for one that does not apply, and a walk-through has its own."""
        page = replace(
            self._still.page, lit="", online=False, seed=read_parameters(SIMULATION, self.link.params)["seed"]
        )
        tabs = [view.name for view in page.views() if view.title]
        steps = page.steps()
        step = self._chosen(len(steps))["step"]
        tab = steps[step - 1].view if step else self._chosen()["view"]
        return replace(page, tab=tab if tab in tabs else tabs[0])

    def _chosen(self, steps: int = 0) -> dict[str, Any]:
        scenario = self.link.scenario
        return read_choices(self.link.params, scenario.teaching.view, steps, scenario.kind.own_views)

    @property
    def _story(self) -> str:
        scenario = self.link.scenario
        is_told_by_page = scenario.teaching.story or self._page.story()
        return text_in(self._still.story) if is_told_by_page else scenario.in_plain_words(self.story or scenario.story)

    @property
    def _settings(self) -> list[Table]:
        """The kind of lesson's own sliders that are on show."""
        own = (one for one in self.link.scenario.kind.settings if one.slides and one.shown(self.link.numbers.settings))
        sliders = (self._still.sliders["setting", one.name] for one in own if not one.view or self._page.on(one.view))
        rows = [(slider.title, slider.text) for slider in sliders]
        return [Table("As set on the page.", ("setting", "value"), rows)] if rows else []

    @cached_property
    def report(self) -> Report:
        scenario, page = self.link.scenario, self._page
        problem = page.problem
        sentence = next(step.sentence for step in page.steps() if step.name == "answer")
        told = Report(scenario.title, self._story, scenario.credit, text_in((sentence, page.beside_answer())))
        frame = Frame(axis=self._chosen()["axis"], **read_parameters(SIMULATION, self.link.params))
        if own_working := page.own_working():
            simulated = tab_tables(problem, "simulate", frame) if page.on("simulate") else []
            usual = replace(told, data=bayes_data(problem.ungrouped), tables=tables_in(own_working.working) + simulated)
        else:
            tables = tab_tables(problem, str(page.tab), frame)
            usual = replace(told, working=worked(problem), data=counted_data(problem), tables=tables)
        own = page.report(usual)
        return replace(own, tables=[*own.tables, *self._settings])

    @property
    def spreadsheet(self) -> Report:
        """The data hold all of a plain problem's square, so its usual CSV is one table that any program can read."""
        problem = self._page.problem
        plain_square = self._page.on("areas") and not self.link.scenario.kind.key and not folding(problem)
        plain_square = plain_square and not problem.members
        return replace(self.report, tables=()) if plain_square else self.report

    @property
    def program(self) -> str:
        lines = self._page.program() or model_lines(self.link.as_it_stands)
        return program((self.report.title, self.report.credit), lines)

    @property
    def scenario_file(self) -> str:
        """Comments keep the figures of a lesson that is more than the plain tables it is saved as."""
        text = write_scenario(replace(self.link.as_it_stands, story=self.story or self.link.scenario.story))
        if not self.link.scenario.kind.key:
            return text
        rows = (row for table in self.report.tables for row in ([], table.heads, *table.rows))
        lines = ["The page showed this when the file was saved.", self.report.answer]
        lines += (" | ".join(map(entry_text, row)) for row in rows)
        return text + "\n" + "".join(f"# {one_line(line)}".rstrip() + "\n" for line in lines)
