"""A whole scenario as one text that a link can hold."""

import base64
import zlib
from functools import lru_cache

from bayesviz.scenario import limits
from bayesviz.scenario.file import from_text
from bayesviz.scenario.library import EMPTY_LIBRARY, Library
from bayesviz.scenario.query import CUT_OFF
from bayesviz.scenario.saving import write_scenario
from bayesviz.scenario.scenario import Scenario


def pack(scenario: Scenario) -> str:
    return base64.urlsafe_b64encode(zlib.compress(write_scenario(scenario).encode(), 9)).decode().rstrip("=")


@lru_cache(maxsize=32)
def unpack(packed: str, library: Library = EMPTY_LIBRARY) -> Scenario:
    inflater = zlib.decompressobj()
    try:
        data = inflater.decompress(base64.urlsafe_b64decode(packed + "=="), limits.FILE_BYTES + 1)
    except (ValueError, zlib.error):
        raise ValueError("This link is damaged.") from None
    if len(data) > limits.FILE_BYTES:
        raise ValueError(f"This link unpacks to more than the limit of {limits.FILE_BYTES:,} bytes.")
    if not inflater.eof:
        raise ValueError(CUT_OFF)
    return from_text(data.decode(errors="replace"), library.kinds)
