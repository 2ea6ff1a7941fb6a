"""Streamlit's widgets, showing values that the desk owns and text that stays text."""

import re
from collections.abc import Callable
from typing import Any

import streamlit as st

_JOINER = "\N{WORD JOINER}"


def literal(text: str) -> str:
    """Markdown that shows as written. Links, emoji and arrows are found after escapes, so a joiner breaks them up."""
    apart = re.sub(r"(:(?=\S)|@|(?<=www)\.|[-<>~](?=[-=>]))", rf"\1{_JOINER}", " ".join(text.split()), flags=re.I)
    return re.sub(r"([!-/:-@\[-`{-~])", r"\\\1", apart)


def control(
    widget: Callable[..., Any], label: Any, key: str, value: Any, save: Callable[[Any], Any], **rest: Any
) -> Any:
    """Streamlit forgets a widget that is out of sight, so each is told its value and reports any change."""
    state, key = st.session_state, f"classify-{key}"
    if key not in state or state[key] != value:
        state[key] = value
    return widget(label, key=key, on_change=lambda: save(state[key]), **rest)


def complain(error: object) -> None:
    st.error(literal(str(error)))


def shortened(text: str, most: int) -> str:
    return text if len(text) <= most else text[: most - 1] + "…"
