"""A page that is one stage. Python sees it only when it opens, changes shape, or needs something read or written."""

from urllib.parse import urlencode

import streamlit as st

from bayesviz.ui.component import mount
from bayesviz.ui.layout.kinds import PageKind, lesson_kind
from bayesviz.ui.replies import reply_to


def stage_page(kind: PageKind) -> None:
    key = f"stage-{kind.path}"
    request = st.session_state.get(key, {}).get("request") or {"query": urlencode(st.query_params), "fresh": True}
    mount(key, reply_to(request, kind))


def lesson(name: str) -> None:
    stage_page(lesson_kind(name))
