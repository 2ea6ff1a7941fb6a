"""The page /classify: one stage, and Streamlit's uploaders, which the stage's buttons open."""

import threading
from contextlib import nullcontext
from functools import partial

import streamlit as st

from bayesviz.learn.data_limits import MOST_BYTES
from bayesviz.learn.page.classify_page import ClassifyPage
from bayesviz.learn.page.page_settings import FILE
from bayesviz.learn.page.session import TEST, Session
from bayesviz.learn.page.tabs import Tabs, is_secret
from bayesviz.learn.page.work import Upload
from bayesviz.lessons.course import menu
from bayesviz.server.streamlit_page import latest_request, stage_page

TABS = Tabs()
threading.Thread(target=TABS.sweep_every_minute, daemon=True).start()


def classify_page() -> None:
    """A page's first reply is made before the browser has told its tab's secret, so it holds nothing of the tab's."""
    secret = str(latest_request(ClassifyPage.path).get("tab"))
    arrived: dict[str, Upload] = st.session_state.setdefault("classify-arrived", {})
    with TABS.session(secret) if is_secret(secret) else nullcontext(Session()) as session:
        while arrived and is_secret(secret):
            session.arrived.update([arrived.popitem()])
        prompt = "".join(upload.key for upload in (arrived | session.arrived).values())
        stage_page(ClassifyPage(session, menu()), prompt=prompt, ownTab=True)
    _uploader(arrived, FILE, "A file to learn from")
    if session.latest.get("part") in ("scores", "read") and session.latest.get("test") == "file":
        _uploader(arrived, TEST, "A file to test on")


def _uploader(arrived: dict[str, Upload], kind: str, label: str) -> None:
    with st.container(key=f"upload-{kind}"):
        receive = partial(_receive, arrived, kind)
        st.file_uploader(label, key=f"classify-{kind}", on_change=receive, max_upload_size=MOST_BYTES // 10**6)


def _receive(arrived: dict[str, Upload], kind: str) -> None:
    if file := st.session_state[f"classify-{kind}"]:
        arrived[kind] = Upload.of(file.name, file.getvalue())
