"""The files that a tab exports. Each is written from the values that the tab is drawn from."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import NamedTuple, TypeAlias

from bayesviz.draw.elements import Content
from bayesviz.learn.page.as_scenario import as_scenario
from bayesviz.learn.page.case import Explanation
from bayesviz.stage.exporting import Exportable, exported
from bayesviz.stage.layout.tools import USUAL_FILES
from bayesviz.theorem import sentences
from bayesviz.theorem.exports.latex import worked
from bayesviz.theorem.exports.report import Report, Table, text_in
from bayesviz.theorem.exports.spreadsheet import bayes_data


class TabFile(NamedTuple):
    name: str
    note: str
    write: Callable[[str], str]  # given the title


TabFiles: TypeAlias = Mapping[str, TabFile]  # by ending


@dataclass(frozen=True)
class _Figures(Exportable):
    title: str
    answer: Content
    tables: Sequence[Table]
    notes: str

    @property
    def report(self) -> Report:
        return Report(self.title, credit=self.notes, answer=text_in(self.answer), tables=self.tables)


@dataclass(frozen=True)
class _ExplainedCase(Exportable):
    title: str
    explanation: Explanation
    tables: Callable[[Explanation], Sequence[Table]]

    @property
    def report(self) -> Report:
        problem = self.explanation.plain_problem
        answer, data = text_in(sentences.answer(problem)), bayes_data(self.explanation.update)
        return Report(
            self.title, answer=answer, working=worked(problem), data=data, tables=self.tables(self.explanation)
        )

    @property
    def program(self) -> str:
        return exported(as_scenario(self.explanation, self.title), "py")

    @property
    def scenario_file(self) -> str:
        return exported(as_scenario(self.explanation, self.title), "toml")


def figure_files(answer: Content, tables: Sequence[Table], notes: str = "") -> TabFiles:
    """For a tab that shows figures and no single case."""

    def write(ending: str, title: str) -> str:
        return _Figures(title, answer, tables, notes).file(ending)

    return {end: TabFile(USUAL_FILES[end][0], "this view’s figures", partial(write, end)) for end in ("tex", "csv")}


def case_files(case: Callable[[], Explanation], tables: Callable[[Explanation], Sequence[Table]]) -> TabFiles:
    """For a tab that explains one case. Nothing is worked out until a file is wanted."""

    def write(ending: str, title: str) -> str:
        return _ExplainedCase(title, replace(case(), still=True), tables).file(ending)

    return {ending: TabFile(*words, partial(write, ending)) for ending, words in USUAL_FILES.items()}
