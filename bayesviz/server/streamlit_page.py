"""A page that is one stage. Python sees it only when it opens, changes shape, or needs something read or written."""

from functools import partial
from urllib.parse import urlencode

import streamlit as st

from bayesviz.server.component import mount
from bayesviz.server.host import this_host
from bayesviz.server.site_map import PAGES
from bayesviz.server.waiting import patiently_in_this_thread, with_id
from bayesviz.stage.replies import Page, reply_to, working_reply
from bayesviz.stage.requests import Sent
from bayesviz.stage.slow_work import StillWorking


def latest_request(path: str) -> Sent:
    """Until the stage at this path has asked for anything, it is a request to open the address."""
    return st.session_state.get(f"stage-{path}", {}).get("request") or {
        "query": urlencode(st.query_params),
        "fresh": True,
    }


def stage_page(page: Page, **told: object) -> None:
    """More can be `told` to visit.js: a new `prompt` makes it ask again, and `ownTab` makes it name its tab."""
    sent = latest_request(page.path)
    try:
        attempt = partial(reply_to, with_id(sent), page, this_host())
        reply = patiently_in_this_thread(attempt) | {"id": sent.get("id")}
    except StillWorking as working:
        reply = working_reply(sent, str(working))
    mount(f"stage-{page.path}", reply | told)


def show_page(path: str) -> None:
    stage_page(PAGES[path])
