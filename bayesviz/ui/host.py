"""What the stage needs to know about this server."""

import streamlit as st

from bayesviz.stage.sharing import Host


def this_host() -> Host:
    return Host(st.get_option("server.address") or "")
