"""The page /classify: one stage, and Streamlit's uploaders, which the stage's buttons open."""

from functools import partial

import streamlit as st

from bayesviz.learn.limits import MOST_BYTES
from bayesviz.stage.classify.page import ClassifyPage
from bayesviz.stage.classify.session import TEST, Session, Upload
from bayesviz.stage.classify.settings import FILE
from bayesviz.ui.lesson import stage_page


def classify_page() -> None:
    session: Session = st.session_state.setdefault("classify-session", Session())
    stage_page(ClassifyPage(session), prompt="".join(upload.key for upload in session.arrived.values()))
    _uploader(session, FILE, "A file to learn from")
    if session.latest.part == "scores" and session.latest.get("test") == "file":
        _uploader(session, TEST, "A file to test on")


def _uploader(session: Session, kind: str, label: str) -> None:
    with st.container(key=f"upload-{kind}"):
        receive = partial(_receive, session, kind)
        st.file_uploader(label, key=f"classify-{kind}", on_change=receive, max_upload_size=MOST_BYTES // 10**6)


def _receive(session: Session, kind: str) -> None:
    if file := st.session_state[f"classify-{kind}"]:
        session.arrived[kind] = Upload.of(file.name, file.getvalue())
