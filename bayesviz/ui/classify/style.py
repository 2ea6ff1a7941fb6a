"""The page's CSS, with the stage's colours for Streamlit's own elements."""

from functools import cache
from pathlib import Path

from bayesviz.present.palette import HUES, VARIABLES


@cache
def styles() -> str:
    hued = (f'[class*="st-key-classify-hue{place}"] {{ --hue: var(--hue{place}); }}' for place in range(len(HUES)))
    rules = (Path(__file__).parent / "classify.css").read_text(encoding="utf-8")
    return f"<style>.st-key-classify {{ {VARIABLES} }} {' '.join(hued)} {rules}</style>"
