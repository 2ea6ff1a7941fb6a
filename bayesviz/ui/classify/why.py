"""The tab that explains one message or row."""

from functools import cache

import streamlit as st

from bayesviz.bayes import Update
from bayesviz.learn.examples import EXAMPLES
from bayesviz.learn.files.table_file import TableFile
from bayesviz.learn.roles import Roles
from bayesviz.learn.study import Plan, Study
from bayesviz.stage.script import Script
from bayesviz.ui.classify.case import present_case
from bayesviz.ui.classify.desk import Case, Desk
from bayesviz.ui.classify.explanation import Explanation
from bayesviz.ui.classify.work import Work
from bayesviz.ui.component import show_script

FEW_FACTORS = 1000  # clues times classes; past this the exact product is long work
OPENING = {"view": "clues", "scale": "logs"}  # a long product leaves a square with one colour in it


def why_this_one(work: Work, study: Study) -> None:
    desk, key = work.desk, f"classify-why-{work.desk.mark}"
    case, row = present_case(desk.source, study)
    if _is_untouched(desk):
        script = _example(desk.chosen)
    else:
        explanation = explain(study, case, row, desk.smoothing)
        long = len(explanation.update.clues) * len(study.data.classes) > FEW_FACTORS
        script = work.kept("Explaining", (repr(case), row), explanation.script, long)
    # Only a stage that is new is told what to show: after that the view is the visitor's.
    opening = OPENING if desk.chosen not in EXAMPLES and key not in st.session_state else {}
    show_script(key, script, **opening)


def explain(study: Study, case: Case, row: int | None, smoothing: object) -> Explanation:
    data, judge = study.data, study.classifier_for(row).smoothed(smoothing)
    given = judge.given(case)
    update = Update({name: given.prior[name] for name in data.classes}, given.clues)  # the order gives the hues
    label = data.table.at[row, data.roles.label] if row else ""
    return Explanation(update, case, judge.skipped(case), int(judge.sizes.sum()), row, label, study.holds_out(row))


def _is_untouched(desk: Desk) -> bool:
    fresh = Desk(chosen=desk.chosen)
    return desk.chosen in EXAMPLES and all(
        getattr(desk, part) == getattr(fresh, part) for part in ("source", "plan", "smoothing")
    )


@cache
def _example(name: str) -> Script:
    """The one thing that visitors share: a whole class opens on it, and it holds nothing of theirs."""
    table = TableFile.read(EXAMPLES[name].data).table
    study, fresh = Study.of(table, Roles.guess(table), Plan()), Desk(chosen=name)
    return explain(study, *present_case(fresh.source, study), fresh.smoothing).script()
