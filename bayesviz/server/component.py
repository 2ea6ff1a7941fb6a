"""The stage as a Streamlit component."""

from collections.abc import Mapping
from functools import cache
from typing import Any

import streamlit as st
from streamlit.components.v1 import declare_component

from bayesviz.draw.elements import Content
from bayesviz.stage.assets import WEB, assets
from bayesviz.stage.script import Script, encoded_all, script


@cache
def _loader() -> str:
    return (WEB / "loader.js").read_text(encoding="utf-8")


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


def show_script(key: str, recorded: Script, **inputs: Any) -> None:
    """A stage that has no say in the address bar and asks Python nothing. New `inputs` replace the visitor's."""
    digest = f"{recorded.digest} {sorted(inputs.items())}"
    mount(key, {"script": recorded.packed, "digest": digest, "values": encoded_all(inputs)})


def show(key: str, content: Content, **inputs: Any) -> None:
    show_script(key, script(content), **inputs)
