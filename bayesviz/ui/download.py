"""A button that saves a file.

Streamlit's own download button is a run behind: it ignores a box that was typed in just before the click.
"""

from collections.abc import Callable
from typing import Any
from uuid import uuid4

import streamlit as st

_SAVE = """
export default function ({ data: { name, text, press }, parentElement }) {
  if (parentElement.press === press) return;
  parentElement.press = press;
  const href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60000);
}
"""


def download_button(label: str, name: str, write: Callable[[], str], **look: Any) -> None:
    if st.button(label, **look):
        save = st.components.v2.component("bayesviz_download", js=_SAVE)
        save(key="download", data={"name": name, "text": write(), "press": uuid4().hex})
