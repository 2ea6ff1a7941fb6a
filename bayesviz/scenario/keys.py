"""The sorts of value that a scenario file's keys hold."""

from collections.abc import Collection
from typing import Annotated

from pydantic import AfterValidator, BaseModel, ConfigDict, Field, StringConstraints

from bayesviz.exact import quoted, require
from bayesviz.scenario import limits


def _short_enough(name: str) -> str:
    if limits.is_too_long(name):
        raise ValueError(f"{quoted(name)} is longer than {limits.NAME} characters.")
    return name


Name = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1), AfterValidator(_short_enough)]
NameOrNothing = Annotated[str, AfterValidator(_short_enough)]
Line = Annotated[str, StringConstraints(max_length=limits.NAME)]
Prose = Annotated[str, StringConstraints(strip_whitespace=True, max_length=limits.TEXT)]
Shares = Annotated[dict[Name, str], Field(max_length=limits.HYPOTHESES)]
Table = Annotated[dict[Name, Shares], Field(max_length=limits.OUTCOMES)]
Seen = dict[Name, Name | list[Name]]


class Keys(BaseModel):
    model_config = ConfigDict(extra="forbid", coerce_numbers_to_str=True)


def one_of(names: Collection[str], kind: str) -> AfterValidator:
    def checked(name: str) -> str:
        require(name, names, kind)
        return name

    return AfterValidator(checked)
