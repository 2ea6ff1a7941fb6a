"""The page from top to bottom: the data and its settings at the side, and one tab at a time."""

from functools import partial

import streamlit as st

from bayesviz.learn.study import Study
from bayesviz.ui.classify.case import edit_case
from bayesviz.ui.classify.controls import complain, control
from bayesviz.ui.classify.desk import LEARNED, PASTE, READ, SCORES, TABS, UPLOAD, WHY, Desk
from bayesviz.ui.classify.learned import what_it_learned
from bayesviz.ui.classify.reading import what_was_read
from bayesviz.ui.classify.scores import choose_split, how_good_it_is
from bayesviz.ui.classify.source import choose_source, summarise
from bayesviz.ui.classify.style import styles
from bayesviz.ui.classify.tuning import tune
from bayesviz.ui.classify.why import why_this_one
from bayesviz.ui.classify.work import Work

INVITATIONS = {
    PASTE: "Paste rows from a spreadsheet or a CSV file: one case to a line, with its label in one of the columns.",
    UPLOAD: "Upload a file with one case to a row, and its label in one of the columns. Or choose an example.",
}
SHOW = {WHY: why_this_one, LEARNED: what_it_learned, SCORES: how_good_it_is}


def classify_page() -> None:
    desk: Desk = st.session_state.setdefault("classify-desk", Desk())
    st.html(styles())
    with st.container(key="classify"):
        above, main, below = (st.container(key=f"classify-{part}", gap="xsmall") for part in ("above", "main", "below"))
    with above:
        choose_source(desk)
    with main:
        tab = control(st.tabs, TABS, "tab", desk.tab, partial(setattr, desk, "tab"))[TABS.index(desk.tab)]
    if desk.source.data is None:
        tab.info(INVITATIONS[desk.chosen])
        return
    work = Work(desk, tab.empty())
    work.run()
    if work.study:
        with above:
            _beside_tab(work, work.study)
        with below:
            if desk.tab == SCORES:
                choose_split(desk)
            tune(work, work.study)
    with tab:
        _fill_tab(work)


def _beside_tab(work: Work, study: Study) -> None:
    summarise(work)
    if work.desk.tab == WHY:
        edit_case(work.desk, study)


def _fill_tab(work: Work) -> None:
    """Data that cannot be learned from shows its guesses under any tab, since that is where to mend it."""
    if work.error:
        complain(work.error)
    if not work.study or work.desk.tab == READ:
        what_was_read(work)
        return
    try:
        SHOW[work.desk.tab](work, work.study)
    except ValueError as error:
        complain(error)
