"""TOML as it arrives by mail, chat or word processor."""

import re
import tomllib
from typing import Any

from bayesviz.exact import at_most, quoted
from bayesviz.scenario import limits

_FENCED = re.compile(r"^[ \t]*(`{3,}+|~{3,}+)[^\n]*\n(?P<inside>.*?)(^[ \t]*\1|\Z)", re.MULTILINE | re.DOTALL)
_ODD_SPACES = re.compile(r"[\u00a0\u2000-\u200a\u202f\u3000]")
_PLACE = re.compile(r"\(at line (\d+), column (\d+)\)$")
# A quote mark always begins a match, closed or not, so that no text is scanned twice.
_PIECE = re.compile(
    r"""
    (?P<word>
        "{3} (?: [^"\\] | \\. | "(?!"") )* "{0,5}
      | '{3} (?: [^'] | '(?!'') )* '{0,5}
      | " (?: [^"\\\n] | \\. )* "?
      | ' [^'\n]* '?
      | (?P<bare> [\w-]+ )
    )
    | \#[^\n]* | [^ \t]
    """,
    re.VERBOSE | re.DOTALL,
)


def as_sent(text: str) -> str:
    """Without a code fence, no-break spaces or odd line ends. The lines keep their numbers."""
    text = re.sub(r"\r\n?", "\n", _ODD_SPACES.sub(" ", text))
    fenced = _FENCED.search(text)
    if not fenced or "=" not in fenced["inside"]:
        return text
    return "\n" * text.count("\n", 0, fenced.start("inside")) + fenced["inside"]


def read_toml(text: str) -> dict[str, Any]:
    _check_depth(text)
    try:
        keys = tomllib.loads(text, parse_float=str)  # a float would not be exact
    except ValueError as error:
        raise ValueError(f"This is not a scenario file in TOML: {_cause(str(error), text)}") from None
    _check_names(keys)
    return keys


def _check_depth(text: str) -> None:
    """In one pass, since the parser's time and memory grow with the square of a key's parts."""
    parts, depth, last = 0, 0, ""
    for piece in _PIECE.finditer(text):
        if piece["word"]:
            parts = parts + 1 if last == "." else 1
            at_most(limits.KEY_PARTS, parts, "parts in a dotted key")
            at_most(limits.UNQUOTED, piece["bare"] or "", "characters in a word or number with no quote marks")
        elif piece[0] in "[{":
            depth += 1
            at_most(limits.NESTING, depth, "brackets nested in one another")
        elif piece[0] in "]}":
            depth = max(depth - 1, 0)
        elif piece[0] != ".":
            parts = 0
        last = piece[0]


def _check_names(value: object) -> None:
    """Before the keys are checked, since the report of each fault holds a copy of the names above it."""
    if isinstance(value, dict):
        for name in (name for name in value if limits.is_too_long(name.strip()) or len(name) > limits.UNQUOTED):
            raise ValueError(f"The name {quoted(name)} is longer than {limits.NAME} characters.")
    for inner in value.values() if isinstance(value, dict) else value if isinstance(value, list) else ():
        _check_names(inner)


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
