"""Text with blanks in it, so that one recording serves problems that differ only in their words.

A blank is ordinary text, so it can stand in an f-string. It spells out how to get the words that go in its place:
by name, or by a call to a function that is marked `@on_words`. Code must not look inside text that may hold one.

>>> shouted = on_words(str.upper)
>>> text, blanks = number_blanks(json.dumps(f"{blank('title')} and {shouted(blank('title'))}"))
>>> [words_for(one, {"title": "Cabs"}) for one in blanks]
['Cabs', 'CABS']
"""

import json
import re
from collections.abc import Callable, Mapping
from functools import lru_cache, wraps
from typing import Any, ParamSpec

from bayesviz.live import Live, Number, Text

Arguments = ParamSpec("Arguments")
_OPEN, _CLOSE = chr(0xDB80), chr(0xDB81)  # halves of surrogate pairs, which no text that is UTF-8 can hold
_BLANK = re.compile(f"{_OPEN}([a-p]+){_CLOSE}")
_BLANK_IN_JSON = re.compile(r"(?<=\\udb80)[a-p]+(?=\\udb81)")
_HEX, _LETTERS = "0123456789abcdef", "abcdefghijklmnop"  # a blank has no digit, so it is never taken for a number
_TO_LETTERS, _TO_HEX = str.maketrans(_HEX, _LETTERS), str.maketrans(_LETTERS, _HEX)
_functions: dict[str, Callable[..., str]] = {}


def blank(name: str, *arguments: object) -> str:
    return _OPEN + json.dumps([name, *arguments]).encode().hex().translate(_TO_LETTERS) + _CLOSE


def has_blank(text: object) -> bool:
    return isinstance(text, str) and _OPEN in text


def on_words(function: Callable[Arguments, str]) -> Callable[Arguments, str]:
    """Where an argument has a blank, the result is a blank too, and the call waits until the words are known."""
    _functions[name := function.__qualname__] = function

    @wraps(function)
    def run(*arguments: Arguments.args, **named: Arguments.kwargs) -> str:
        return blank(name, *arguments) if any(map(has_blank, arguments)) else function(*arguments, **named)

    return run


def length(text: Text) -> Number:
    """In characters. The browser counts those of text that has a blank."""
    return Live("length", text) if isinstance(text, Live) or has_blank(text) else len(text)


def number_blanks(script: str) -> tuple[str, tuple[str, ...]]:
    """JSON with a number in each blank, as `web/blanks.js` fills it in, and what each number stands for."""
    numbers: dict[str, int] = {}
    return _BLANK_IN_JSON.sub(lambda found: str(numbers.setdefault(found[0], len(numbers))), script), tuple(numbers)


@lru_cache(maxsize=4096)
def _spelled(letters: str) -> Any:
    return json.loads(bytes.fromhex(letters.translate(_TO_HEX)))


def words_for(letters: str, words: Mapping[str, object]) -> object:
    """What goes in one of the blanks that `number_blanks` found. `words` has those that go by name."""
    name, *arguments = _spelled(letters)

    def filled(argument: object) -> object:
        if isinstance(argument, list):
            return [filled(part) for part in argument]
        if not isinstance(argument, str):
            return argument
        if alone := _BLANK.fullmatch(argument):
            return words_for(alone[1], words)
        return _BLANK.sub(lambda found: str(words_for(found[1], words)), argument)

    return _functions[name](*map(filled, arguments)) if arguments else words[name]
