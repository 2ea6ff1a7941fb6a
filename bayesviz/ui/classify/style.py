"""The page's CSS, with the stage's colours for Streamlit's own elements."""

from functools import cache
from pathlib import Path

from bayesviz.views.palette import HUES, TONES


@cache
def styles() -> str:
    colours = {**TONES, **{f"class{place}": pair for place, pair in enumerate(HUES)}}
    named = " ".join(f"--{name}: light-dark({light}, {dark});" for name, (light, dark) in colours.items())
    hued = (f'[class*="st-key-classify-hue{place}"] {{ --hue: var(--class{place}); }}' for place in range(len(HUES)))
    rules = (Path(__file__).parent / "classify.css").read_text(encoding="utf-8")
    return f"<style>.st-key-classify {{ {named} }} {' '.join(hued)} {rules}</style>"
