"""The files that a tab exports. Each is written from the values that the tab is drawn from."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from functools import partial
from typing import NamedTuple, TypeAlias

from bayesviz.draw.elements import Content
from bayesviz.learn.page.as_scenario import as_scenario
from bayesviz.learn.page.case import Explanation
from bayesviz.stage.layout.tools import USUAL_FILES
from bayesviz.stage.requests import exported
from bayesviz.theorem import sentences
from bayesviz.theorem.exports.latex import report_latex, worked
from bayesviz.theorem.exports.report import Report, Table, text_in
from bayesviz.theorem.exports.spreadsheet import bayes_data, report_csv


class TabFile(NamedTuple):
    name: str
    note: str
    write: Callable[[str], str]  # given the title


TabFiles: TypeAlias = Mapping[str, TabFile]  # by ending
_WRITERS = {"tex": report_latex, "csv": report_csv}


def figure_files(answer: Content, tables: Sequence[Table], notes: str = "") -> TabFiles:
    """For a tab that shows figures and no single case."""

    def write(ending: str, title: str) -> str:
        return _WRITERS[ending](Report(title, credit=notes, answer=text_in(answer), tables=tables))

    return {end: TabFile(USUAL_FILES[end][0], "this view’s figures", partial(write, end)) for end in _WRITERS}


def case_files(case: Callable[[], Explanation], tables: Callable[[Explanation], Sequence[Table]]) -> TabFiles:
    """For a tab that explains one case. Nothing is worked out until a file is wanted."""

    def write(ending: str, title: str) -> str:
        explanation = replace(case(), still=True)
        if ending not in _WRITERS:
            return exported(as_scenario(explanation, title), ending)
        problem = explanation.plain_problem
        answer, data = text_in(sentences.answer(problem)), bayes_data(explanation.update)
        report = Report(title, answer=answer, working=worked(problem), data=data, tables=tables(explanation))
        return _WRITERS[ending](report)

    return {ending: TabFile(*words, partial(write, ending)) for ending, words in USUAL_FILES.items()}
