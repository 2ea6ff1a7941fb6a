"""A parameter of a link, declared once. Reading a link, writing one and checking its names all follow from these."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from typing import Any, Generic, TypeAlias, TypeVar

from bayesviz.exact import require
from bayesviz.live import Text

Params: TypeAlias = Mapping[str, str]  # a query's texts, by name
Now = TypeVar("Now")  # what a link is written from, which may hold live values


@dataclass(frozen=True)
class Parameter(Generic[Now]):
    name: str
    default: Any = ""  # its value where a link has no text for it
    read: Callable[[str], Any] = str  # raises a ValueError in plain words
    write: Callable[[Now], Text | None] = lambda _: None  # None leaves it out, and the stage leaves out an empty text
    implied: Callable[[Params], str | None] = lambda _: None  # its text in a link that leaves it out, if there is one
    needs_version: bool = False  # would a part of its text pass for the whole? Then its link must end in `v`

    def text_in(self, params: Params) -> str | None:
        return params[self.name] if self.name in params else self.implied(params)

    def value_in(self, params: Params) -> Any:
        return self.default if (text := self.text_in(params)) is None else self.read(text)


def read_parameters(parameters: Iterable[Parameter[Any]], params: Params) -> dict[str, Any]:
    return {one.name: one.value_in(params) for one in parameters}


def write_parameters(parameters: Iterable[Parameter[Now]], now: Now) -> list[tuple[str, Text]]:
    """In the order in which they are declared."""
    return [(one.name, text) for one in parameters if (text := one.write(now)) is not None]


def names_of(parameters: Iterable[Parameter[Any]]) -> list[str]:
    return [one.name for one in parameters]


def choice_of(choices: Iterable[str], what: str) -> Callable[[str], str]:
    """A reader that takes only these texts."""
    known = list(dict.fromkeys(choices))

    def read(text: str) -> str:
        require(text, known, what)
        return text

    return read


def is_on(text: str) -> bool:
    return text == "1"
