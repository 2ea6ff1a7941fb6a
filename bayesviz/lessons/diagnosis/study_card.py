"""A study of a test, as a notebook shows it."""

from dataclasses import replace

from bayesviz.draw.elements import Content, el
from bayesviz.lessons.diagnosis import measures
from bayesviz.lessons.diagnosis.diagnostic_study import DiagnosticTest
from bayesviz.theorem.diagnosis import Diagnosis
from bayesviz.theorem.problem import Problem
from bayesviz.theorem.views.still import CELL_FRAME, still
from bayesviz.theorem.views.table_and_square import table_and_square
from bayesviz.theorem.wording import Wording


def study_markup(test: DiagnosticTest) -> Content:
    sentence = el("p.sentence", f"A test studied on {test.study.size:,} people")
    if not all(test.study.totals):  # a group with nobody in it has no rates to draw
        return sentence, el("p", repr(test))
    problem = Problem.of(test.at(test.prevalence).given(test="positive"), wording=Wording("people"))
    diagnosis = Diagnosis(replace(problem, given_population=test.study.size), study_prevalence=test.prevalence)
    frame = replace(CELL_FRAME, height=320.0)
    return sentence, still(table_and_square(diagnosis, frame), frame), measures.study_table(test.study)
