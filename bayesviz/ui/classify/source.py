"""Choosing the data, and what came of it."""

from functools import partial

import streamlit as st

from bayesviz.exact import abridged
from bayesviz.learn import limits
from bayesviz.learn.notes import counted
from bayesviz.ui.classify.controls import control
from bayesviz.ui.classify.desk import PASTE, UPLOAD, Desk
from bayesviz.ui.classify.work import Work

MEGABYTES = limits.MOST_BYTES // 10**6
LIMITS = f"CSV, TSV or xlsx, up to {MEGABYTES} MB and {limits.MOST_ROWS:,} rows. Nobody else sees it."


def choose_source(desk: Desk) -> None:
    offered = list(desk.sources)
    control(st.selectbox, "Train Naive Bayes on", "source", desk.chosen, desk.choose, options=offered, filter_mode=None)
    if desk.chosen == PASTE:
        _paste(desk)
    else:
        received = partial(_receive, desk)
        st.file_uploader(LIMITS, key="classify-file", on_change=received, max_upload_size=MEGABYTES)


def _receive(desk: Desk) -> None:
    if file := st.session_state["classify-file"]:
        desk.receive(UPLOAD, file.getvalue(), file.name)
    else:
        chosen = desk.chosen
        desk.receive(UPLOAD, None)
        desk.choose(chosen)


def _paste(desk: Desk) -> None:
    def save(text: str) -> None:
        source, data = desk.sources[PASTE], text.encode(errors="replace") or None
        desk.receive(PASTE, data)
        desk.source.reading, desk.source.roles = source.reading, source.roles  # most often the same rows, mended

    text, sample = (desk.source.data or b"").decode(), "label,message\nspam,Win money now\nham,See you soon"
    control(st.text_area, "Rows, one to a line", "pasted", text, save, placeholder=sample, height=130)
    st.button("Read the rows", width="stretch")  # leaving the box is what sends it


def summarise(work: Work) -> None:
    """In sight under every tab, so that no row is dropped silently."""
    if not (work.sheet and work.study):
        return
    data = work.study.data
    rows, classes = counted(len(data.table), "row"), f"{len(data.classes)} classes"
    with st.container(key="classify-summary", gap=None):
        st.text(f"{rows}, {classes} of “{abridged(data.roles.label, 30)}”")
        for note in (*work.sheet.notes, *data.notes):
            st.text(note)
