"""How a link holds the settings of the lesson on a rate."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from fractions import Fraction
from string import ascii_lowercase

from bayesviz.lessons.rate.beliefs import DRAWN_NAMES
from bayesviz.lessons.rate.proportion import read_parameter, read_results
from bayesviz.lessons.rate.rate_settings import SETTINGS
from bayesviz.live import Text, digits, every, pick, same, where
from bayesviz.live.text import join
from bayesviz.scenario.parameter import Parameter, Params
from bayesviz.scenario.setting import Derived, Setting, Settings

QUESTION = "a", "b", "yes", "no"  # a link is written with all of these, or none
_STORED = {one.name: one for one in SETTINGS if not isinstance(one, Derived)}


def _unless_unmoved(now: Settings, names: Iterable[str], text: Text) -> Text:
    return where(every(same(now[name], _STORED[name].default) for name in names), "", text)


def _number(setting: Setting) -> Parameter[Settings]:
    together = QUESTION if setting.name in QUESTION else [setting.name]
    return replace(
        setting.parameter, write=lambda now: _unless_unmoved(now, together, digits.written(now[setting.name]))
    )


class _Trials(Parameter[Settings]):
    """It stands in for yes or no, so it is read with the rest of the question. It is never written."""

    def value_in(self, params: Params) -> dict[str, Fraction]:
        """A link that names any of a, b and the data asks its own question, so it takes nothing from the lesson's."""
        if not {*QUESTION, self.name} & set(params):
            return {}
        yes, no = read_results(*map(params.get, ("yes", "no", self.name)))
        prior = {name: read_parameter(params.get(name, 1), name) for name in "ab"}
        return {**prior, "yes": Fraction(yes), "no": Fraction(no)}


def _read_drawing(letters: str) -> dict[str, Fraction]:
    """A letter for each column, from a for no height to z for the most."""
    if len(letters) != len(DRAWN_NAMES) or set(letters.lower()) - set(ascii_lowercase):
        raise ValueError(
            f"In this link, the drawn prior should be {len(DRAWN_NAMES)} letters. It may have been cut off."
        )
    return {
        name: Fraction(ascii_lowercase.index(letter)) for name, letter in zip(DRAWN_NAMES, letters.lower(), strict=True)
    }


def _write_drawing(now: Settings) -> Text:
    return _unless_unmoved(now, DRAWN_NAMES, join(*(pick(now[name], ascii_lowercase) for name in DRAWN_NAMES)))


PARAMETERS: Sequence[Parameter[Settings]] = (
    *(_number(setting) for name, setting in _STORED.items() if name not in DRAWN_NAMES),
    Parameter("drawn", {}, _read_drawing, _write_drawing),
    _Trials("trials"),
)
