"""A page that is one stage. Python sees it only when it opens, changes shape, or needs something read or written."""

from urllib.parse import urlencode

import streamlit as st

from bayesviz.server.component import mount
from bayesviz.server.host import this_host
from bayesviz.server.site_map import PAGES
from bayesviz.stage.replies import Page, reply_to
from bayesviz.stage.requests import Sent


def latest_request(path: str) -> Sent:
    """Until the stage at this path has asked for anything, it is a request to open the address."""
    return st.session_state.get(f"stage-{path}", {}).get("request") or {
        "query": urlencode(st.query_params),
        "fresh": True,
    }


def stage_page(page: Page, **told: object) -> None:
    """More can be `told` to visit.js: a new `prompt` makes it ask again, and `ownTab` makes it name its tab."""
    mount(f"stage-{page.path}", reply_to(latest_request(page.path), page, this_host()) | told)


def show_page(path: str) -> None:
    stage_page(PAGES[path])
