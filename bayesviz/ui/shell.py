"""The frame around every page: its title, the navigation, and a plain message where a traceback would be."""

import logging
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from copy import copy
from functools import cache
from pathlib import Path

import streamlit as st

from bayesviz.stage.course import course
from bayesviz.ui.capacity import make_room

_PACKAGE = Path(__file__).parents[1]
# A wheel carries app.py and pages/ inside the package; a checkout has them beside it.
SITE = _PACKAGE / "site" if (_PACKAGE / "site").is_dir() else _PACKAGE.parent
WENT_WRONG = "Something went wrong on this page. It has been logged on the server."
_navigating = ContextVar("navigating", default=False)


@cache
def _frame() -> str:
    styles, script = ((_PACKAGE / "ui" / name).read_text(encoding="utf-8") for name in ("shell.css", "connection.js"))
    return f'<div class="bayesviz-frame"><style>{styles}</style><script>{{{script}}}</script></div>'


@contextmanager
def plain_errors() -> Iterator[None]:
    """Whatever goes wrong inside, the log gets the traceback and the visitor gets a way out."""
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
    return {"": [link("home", "bayesviz")], **groups}


@plain_errors()
def navigate() -> None:
    st.set_page_config(layout="wide", page_icon=ICON, initial_sidebar_state="collapsed")
    st.html(_frame(), unsafe_allow_javascript=True)
    make_room()
    # Streamlit marks the page that it is about to run, so each run gets copies.
    menu = {section: [copy(link) for link in links] for section, links in _menu().items()}
    token = _navigating.set(True)
    try:
        st.navigation(menu, position="top").run()
    finally:
        _navigating.reset(token)


def page(body: Callable[..., None], *arguments: object) -> None:
    """Run a page's body. A deep link to a cold server skips app.py, so the page goes through the navigation first."""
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
