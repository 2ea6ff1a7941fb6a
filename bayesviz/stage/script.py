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


@dataclass(frozen=True)
class Script:
    text: str  # JSON, for a page that draws its pictures as SVG
    packed: str  # the same with Plotly's figures added, compressed, for a Streamlit page
    digest: str
    steps: int
    blanks: tuple[str, ...] = ()  # what each numbered blank in it stands for

    @property
    def size(self) -> int:
        """In bytes."""
        return len(self.text) + len(self.packed) + sum(map(len, self.blanks))


def script(
    page: Content,
    *,
    sliders: Sequence[Slider] = (),
    link: Sequence[tuple[str, Text]] = (),
    steps: int = 0,
    title: str = "",
    inputs: Mapping[str, object] = NO_INPUTS,
) -> Script:
    """`link` lists the query parameters that follow the inputs; `steps` is the length of the walk-through."""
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
        "record": record.steps,
        "inputs": encoded_all({**choices.FRESH, **inputs}),
        "scales": {
            slider.scale.name: [(place, encoded(stop)) for place, stop in slider.scale.stops] for slider in sliders
        },
        "colours": COLOURS,
        "steps": steps,
        "title": title,
    }
    text, _ = number_blanks(_json(whole))
    plots = record.template(record.deferred)  # this adds steps to the record
    with_plots, blanks = number_blanks(_json(whole | {"plots": plots}))
    data = gzip.compress(with_plots.encode(), 6, mtime=0)
    return Script(text, base64.b64encode(data).decode(), hashlib.sha256(data).hexdigest()[:16], steps, blanks)


def _json(data: object) -> str:
    return json.dumps(data, separators=(",", ":"), allow_nan=False, check_circular=False)


def encoded_all(values: Mapping[str, Any]) -> dict[str, Any]:
    return {name: encoded(value) for name, value in values.items()}
