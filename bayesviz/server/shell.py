"""The frame around every page: its title, the navigation, and a plain message where a traceback would be."""

import logging
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from copy import copy
from functools import cache
from pathlib import Path

import streamlit as st

from bayesviz.lessons.course import course
from bayesviz.server.capacity import prepare_process
from bayesviz.server.internals import frame_html

_PACKAGE = Path(__file__).parents[1]
# A wheel carries app.py and pages/ inside the package; a checkout has them beside it.
SITE = _PACKAGE / "site" if (_PACKAGE / "site").is_dir() else _PACKAGE.parent
WENT_WRONG = "Something went wrong on this page. It has been logged on the server."
_navigating = ContextVar("navigating", default=False)


@contextmanager
def plain_errors() -> Iterator[None]:
    """Logs any exception, and shows a plain message with a button that resets the page."""
    try:
        yield
    except Exception:
        logging.getLogger(__name__).exception("A page failed")
        st.error(WENT_WRONG)
        st.button("Start this page afresh", on_click=_start_afresh)


@cache
def _menu() -> dict[str, list[st.Page]]:
    def link(path: str, title: str) -> st.Page:
        return st.Page(SITE / "pages" / f"{path}.py", title=title, url_path=path, default=path == "home")

    groups = {group: [link(entry.path, entry.title) for entry in entries] for group, entries in course().items()}
    return {**groups, "": [link("home", "bayesviz"), *groups[""]]}


@plain_errors()
def navigate() -> None:
    st.set_page_config(layout="wide", page_icon=ICON, initial_sidebar_state="collapsed")
    st.html(frame_html(), unsafe_allow_javascript=True)
    prepare_process()
    # Streamlit marks the page that it is about to run, so each run gets copies.
    menu = {section: [copy(link) for link in links] for section, links in _menu().items()}
    token = _navigating.set(True)
    try:
        st.navigation(menu, position="top").run()
    finally:
        _navigating.reset(token)


def page(body: Callable[..., None], *arguments: object) -> None:
    """Runs a page's body inside the navigation.

    On a host that runs app.py as a script, a new server's first visit may run the page's file alone.
    """
    if _navigating.get():
        body(*arguments)
    else:
        navigate()


def _start_afresh() -> None:
    st.session_state.clear()
    st.query_params.clear()


ICON = (
    "data:image/svg+xml,%3Csvg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 8 8'%3E"
    "%3Cpath fill='%23cfe0ed' d='M0 0h8v8H0z'/%3E%3Cpath fill='%23e07b2e' d='M0 1h2.5v7H0z'/%3E"
    "%3Cpath fill='%230b62a3' d='M2.5 5.5H8V8H2.5z'/%3E%3C/svg%3E"
)
