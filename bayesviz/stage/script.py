"""All that the browser needs to run one page, packed to travel."""

import base64
import gzip
import hashlib
import json
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from bayesviz.draw.elements import Content, el
from bayesviz.draw.palette import COLOURS
from bayesviz.live import Text
from bayesviz.live.blanks import number_blanks
from bayesviz.live.record import Record, encoded
from bayesviz.stage import choices
from bayesviz.stage.sliders import Slider

NO_INPUTS: Mapping[str, object] = {}
LONGEST_TO_SQUEEZE = 600_000  # characters. The highest level of compression is slow on more


@dataclass(frozen=True)
class Script:
    compressed: bytes  # JSON in gzip, for a page that draws its pictures as SVG
    packed: str  # the same with Plotly's figures added, in base 64, for a Streamlit page
    digest: str
    steps: int
    blanks: tuple[str, ...] = ()  # what each numbered blank in it stands for

    @property
    def text(self) -> str:
        return gzip.decompress(self.compressed).decode()

    @property
    def size(self) -> int:
        """In bytes."""
        return len(self.compressed) + len(self.packed) + sum(map(len, self.blanks))


def script(
    page: Content,
    *,
    sliders: Sequence[Slider] = (),
    link: Sequence[tuple[str, Text]] = (),
    steps: int = 0,
    title: str = "",
    inputs: Mapping[str, object] = NO_INPUTS,
    plotly: bool = True,
) -> Script:
    """`link` lists the query parameters that follow the inputs; `steps` is the length of the walk-through.

    Without `plotly` it serves only a light page.
    """
    record = Record()
    parts = {
        "page": el("div", page),
        "dials": {
            slider.key: {"value": slider.value, "edit": slider.edit, "scale": slider.scale.name} for slider in sliders
        },
        "link": link,
    }
    whole = {
        **record.template(parts),
        **record.numbered(),
        "inputs": encoded_all({**choices.FRESH, **inputs}),
        "scales": {
            slider.scale.name: [(place, encoded(stop)) for place, stop in slider.scale.stops] for slider in sliders
        },
        "colours": COLOURS,
        "steps": steps,
        "title": title,
    }
    text, blanks = number_blanks(_json(whole))
    compressed, packed = _compressed(text, 9 if len(text) < LONGEST_TO_SQUEEZE else 6), ""
    if plotly:
        plots = record.template([make() for make in record.deferred])  # this adds steps to the record
        with_plots, blanks = number_blanks(_json(whole | record.numbered() | {"plots": plots}))
        packed = base64.b64encode(_compressed(with_plots)).decode()
    return Script(compressed, packed, hashlib.sha256(compressed).hexdigest()[:24], steps, blanks)


def _compressed(text: str, level: int = 6) -> bytes:
    return gzip.compress(text.encode(), level, mtime=0)


def _json(data: object) -> str:
    return json.dumps(data, separators=(",", ":"), allow_nan=False, check_circular=False)


def encoded_all(values: Mapping[str, Any]) -> dict[str, Any]:
    return {name: encoded(value) for name, value in values.items()}
