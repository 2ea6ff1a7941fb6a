"""What the stage needs to know about this server."""

from threading import Event

import streamlit as st

from bayesviz.server.page_workers import WORKERS
from bayesviz.server.site_map import PAGES
from bayesviz.stage.sharing import Host

ROUTES_SERVED = Event()  # set once the server has started with the routes of routes.py


def this_host() -> Host:
    address = st.get_option("server.address") or ""
    return Host(address, frozenset(PAGES), WORKERS) if ROUTES_SERVED.is_set() else Host(address)


def sub_path() -> str:
    """The path that the whole app is under, such as "/bayes". Usually it is empty."""
    return f"/{(st.get_option('server.baseUrlPath') or '').strip('/')}".rstrip("/")
