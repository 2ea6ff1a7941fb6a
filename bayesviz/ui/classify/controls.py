"""Streamlit's widgets, showing values that the desk owns and text that stays text."""

import re
from collections.abc import Callable
from typing import Any

import streamlit as st

_JOINER = "\N{WORD JOINER}"
_FOUND_IN_TEXT = re.compile(r"(?=:\S|@)|(?<=:)(?=\S)|(?<=www)(?=\.)|(?<=[-<>~])(?=[-=>])", re.IGNORECASE)
_MARKS = re.compile(r"[!-/:-@\[-^`{-~]|(?<![^\W_])_|_(?![^\W_])")  # an underscore inside a word marks nothing


def literal(text: str) -> str:
    """Markdown that shows as written. Links, emoji and arrows are found after escapes, so a joiner breaks them up."""
    return _MARKS.sub(r"\\\g<0>", _FOUND_IN_TEXT.sub(_JOINER, " ".join(text.split())))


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
