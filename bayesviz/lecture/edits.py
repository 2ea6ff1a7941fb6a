"""The changes that the list of slides asks for. Each takes the slides' texts, and gives them as they are afterwards."""

from collections.abc import Sequence

from pydantic import Base64Bytes

from bayesviz.exact import at_most
from bayesviz.lecture.lecture_file import MOST_BYTES, sources_in
from bayesviz.lecture.lecture_layout import names_of
from bayesviz.scenario.decoding import decode
from bayesviz.stage.requests import Handlers

GONE = "That slide is no longer in the lecture."


def _place(sources: Sequence[str], slide: str, number: int) -> int:
    """By its name, since it may have moved. One that has just been rewritten has a new name, and its old number."""
    names = names_of(sources)
    if slide not in names and not 0 < number <= len(names):
        raise ValueError(GONE)
    return names.index(slide) if slide in names else number - 1


def _add(sources: Sequence[str], text: str) -> list[str]:
    return [*sources, *sources_in(text)]


def _rewrite(sources: Sequence[str], slide: str, number: int, text: str) -> list[str]:
    place = _place(sources, slide, number) if number <= len(sources) else len(sources)
    return [*sources[:place], *sources_in(text), *sources[place + 1 :]]


def _remove(sources: Sequence[str], slide: str, number: int) -> list[str]:
    return _rewrite(sources, slide, number, "")


def _move(sources: Sequence[str], slide: str, number: int, way: int) -> list[str]:
    moved, place = list(sources), _place(sources, slide, number)
    moved.insert(max(place + way, 0), moved.pop(place))
    return moved


def _open_file(_sources: Sequence[str], size: int, file: Base64Bytes) -> list[str]:
    """The browser leaves out the content of a file that is too large."""
    at_most(MOST_BYTES, size, "bytes in a lecture")
    return read_lecture(file)


def read_lecture(data: bytes) -> list[str]:
    at_most(MOST_BYTES, data, "bytes in a lecture")
    if not (sources := sources_in(decode(data).text if data else "")):
        raise ValueError("This file has no slides.")
    return sources


EDITS: Handlers[Sequence[str], list[str]] = {
    "add": _add,
    "rewrite": _rewrite,
    "remove": _remove,
    "move": _move,
    "open": _open_file,
}
