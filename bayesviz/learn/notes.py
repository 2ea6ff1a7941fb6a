"""Phrases for telling what was done to a file."""

from collections.abc import Iterable, Sequence

from bayesviz.exact import quoted

MOST_LISTED = 8


def counted(count: int, thing: str) -> str:
    return f"{count:,} {thing}{'s' * (count != 1)}"


def first_few(things: Sequence[object]) -> str:
    return ", ".join(map(str, things[:MOST_LISTED])) + (", …" if len(things) > MOST_LISTED else "")


def quotes(texts: Iterable[str]) -> str:
    return first_few([quoted(text) for text in texts])
