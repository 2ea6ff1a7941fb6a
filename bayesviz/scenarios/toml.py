"""TOML as it arrives by mail, chat or word processor."""

import re
import tomllib
from typing import Any

_FENCED = re.compile(r"^[ \t]*(```+|~~~+)[^\n]*\n(?P<inside>.*?)(^[ \t]*\1|\Z)", re.MULTILINE | re.DOTALL)
_ODD_SPACES = re.compile(r"[\u00a0\u2000-\u200a\u202f\u3000]")
_PLACE = re.compile(r"\(at line (\d+), column (\d+)\)$")


def as_sent(text: str) -> str:
    """Without a code fence, no-break spaces or odd line ends. The lines keep their numbers."""
    text = re.sub(r"\r\n?", "\n", _ODD_SPACES.sub(" ", text))
    fenced = _FENCED.search(text)
    if not fenced or "=" not in fenced["inside"]:
        return text
    return "\n" * text.count("\n", 0, fenced.start("inside")) + fenced["inside"]


def read_toml(text: str) -> dict[str, Any]:
    try:
        return tomllib.loads(text, parse_float=str)  # a float would not be exact
    except RecursionError:
        cause = "its brackets are nested too deeply."
    except ValueError as error:
        cause = _cause(str(error), text)
    raise ValueError(f"This is not a scenario file in TOML: {cause}")


def _cause(error: str, text: str) -> str:
    if not (place := _PLACE.search(error)):
        return "it ends too soon, or a quote mark or bracket is left open."
    number, column = int(place[1]), int(place[2])
    line = text.split("\n")[number - 1]
    if line[column - 1 : column] in tuple("“”‘’„«»"):
        return f'line {number} has curly quote marks, as a word processor makes them. Use straight ones, like "80%".'
    if error.startswith(("Cannot overwrite", "Cannot declare", "Duplicate")):
        return f"line {number} gives a name that was already given."
    if "=" not in line and not line.lstrip().startswith("["):
        return f"line {number} is neither a key with its value nor a [heading]. A remark must begin with #."
    return f'line {number} cannot be read. Text, names with spaces and numbers with units need quotes, like "80%".'
