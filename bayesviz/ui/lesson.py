"""A page that is one stage. Python sees it only when it opens, changes shape, or needs something read or written."""

from urllib.parse import urlencode

import streamlit as st

from bayesviz.stage.layout.pages import lesson_page
from bayesviz.stage.replies import Page, reply_to
from bayesviz.ui.component import mount
from bayesviz.ui.host import this_host


def stage_page(page: Page, prompt: str = "") -> None:
    """A new `prompt` makes the stage ask Python again."""
    key = f"stage-{page.path}"
    request = st.session_state.get(key, {}).get("request") or {"query": urlencode(st.query_params), "fresh": True}
    mount(key, reply_to(request, page, this_host()) | ({"prompt": prompt} if prompt else {}))


def lesson(name: str) -> None:
    stage_page(lesson_page(name))
