"""A whole scenario, or any other file, as one text that a link can hold."""

import base64
import zlib

from bayesviz.scenario import limits
from bayesviz.scenario.byte_cache import ByteCache
from bayesviz.scenario.file import from_text
from bayesviz.scenario.library import EMPTY_LIBRARY, Library
from bayesviz.scenario.query import CUT_OFF
from bayesviz.scenario.saving import write_scenario
from bayesviz.scenario.scenario import Scenario

BYTES_EACH, BYTES_A_LETTER, BYTES_A_NUMBER = 3000, 8, 300  # roughly, of a scenario in memory
_unpacked: ByteCache[Scenario] = ByteCache(16 * 10**6)


def pack(scenario: Scenario) -> str:
    return pack_text(write_scenario(scenario))


def pack_text(text: str) -> str:
    return base64.urlsafe_b64encode(zlib.compress(text.encode(errors="replace"), 9)).decode().rstrip("=")


def unpack(packed: str, library: Library = EMPTY_LIBRARY) -> Scenario:
    if scenario := _unpacked.get((packed, library)):
        return scenario
    text = unpack_text(packed)
    scenario = from_text(text, library.kinds)
    numbers = len(scenario.model.prior) * (1 + len(scenario.observed))
    return _unpacked.put(
        (packed, library), scenario, BYTES_EACH + BYTES_A_LETTER * len(text) + BYTES_A_NUMBER * numbers
    )


def unpack_text(packed: str) -> str:
    inflater = zlib.decompressobj()
    try:
        data = inflater.decompress(base64.urlsafe_b64decode(packed + "=="), limits.FILE_BYTES + 1)
    except (ValueError, zlib.error):
        raise ValueError("This link is damaged.") from None
    if len(data) > limits.FILE_BYTES:
        raise ValueError(f"This link unpacks to more than the limit of {limits.FILE_BYTES:,} bytes.")
    if not inflater.eof:
        raise ValueError(CUT_OFF)
    return data.decode(errors="replace")
