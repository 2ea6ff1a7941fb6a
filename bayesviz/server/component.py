"""The stage as a Streamlit component."""

from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import Any

import streamlit as st
from streamlit.components.v1 import declare_component

from bayesviz.stage.assets import assets


@cache
def _loader() -> str:
    return Path(__file__).with_name("loader.js").read_text(encoding="utf-8")


def mount(key: str, reply: Mapping[str, Any]) -> None:
    """What the browser next asks for arrives as `st.session_state[key]["request"]`."""
    folder, names = assets()
    served = declare_component("assets", path=folder)
    stage = st.components.v2.component("bayesviz_stage", js=_loader(), isolate_styles=False)
    data = {**reply, "assets": [f"component/{served.name}/{name}" for name in names]}
    known = st.session_state.get(key, {}).get("request")
    # A restarted server cannot tell whose request it holds until the stage has been mounted once.
    if stage(key=key, data=data, on_request_change=lambda: None).get("request") != known:
        st.rerun()
