"""All that the visitor has chosen, as named texts. Those that hold none of their own data make up the link."""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import partial
from typing import Any, NamedTuple, get_args

from bayesviz.exact import probability, quoted
from bayesviz.learn import splits
from bayesviz.learn.classifier import LARGEST_SMOOTHING
from bayesviz.learn.evaluation import Method, Plan
from bayesviz.learn.examples import EXAMPLES, Example
from bayesviz.learn.smoothing import typed_smoothing
from bayesviz.learn.text_classifier import MODELS
from bayesviz.learn.tuning import EVEN
from bayesviz.live import Number, Text, digits, named, same, where
from bayesviz.live.text import join
from bayesviz.scenario.parameter import Parameter, Params, choice_of, is_on
from bayesviz.theorem.whole_numbers import whole_number

FILE, PASTED = "file", "pasted"
SOURCES = {**{example.key: name for name, example in EXAMPLES.items()}, FILE: "Your file", PASTED: "Pasted rows"}
PARTS = {"why": "Why this one", "learned": "What it learned", "scores": "How good it is", "read": "What was read"}
PRIORS = {"data": "The data’s", "equal": "Equal", "dragged": "Dragged"}
BOTH = "both"  # the multinomial model, with the binary one beside it
LARGEST_SEED = 999_999
COUNTED = {  # for errors: the whole numbers whose range is known only where they are used
    "title": "The number of rows to skip above",
    "footer": "The number of rows to skip below",
    "row": "The row",
    "testrow": "The row of the test file",
    "page": "The page",
    "positive": "The parameter “positive”",
}

# A name is one of these, or begins with one and a dot, as in "case.Outlook" and "cell.3.Outlook".
READING = ("encoding", "worksheet", "separator", "header", "decimal", "title", "footer", "tails")
ROLES = ("label", "text", "role", "missing", "unknown")
CASE = ("row", "testrow", "blank", "case", "message")  # "blank" starts the case from no row, with nothing seen
SPLIT = ("test", "share", "seed")  # with none of these, the size of the table decides how it is tested
OF_THE_TEST_FILE = ("testfile", "testrow")  # "testfile.header" is to the test file what "header" is to the data
CORRECTIONS = (*READING, *ROLES, "cell", "testfile")
NAMING_DATA = (*CORRECTIONS, *CASE, "column", "value", "across", "up", "curve", "listed", "page")
BY_CLASS = ("prior", "positive", "threshold", "listed", "page")
OF_ONE_SOURCE = (*NAMING_DATA, *BY_CLASS, "test")
POSITION = ("view", "step", "scale", "axis", "guess", "exhibit", "x", "y", "tilt")
WITH_A_DOT = ("role", "case", "cell", "testfile")


def family(name: str) -> str:
    return name.partition(".")[0]


def is_setting(name: str) -> bool:
    return family(name) in (*OF_ONE_SOURCE, *POSITION, *DECLARED) and ("." in name) == (family(name) in WITH_A_DOT)


def read_smoothing(text: str) -> Fraction:
    if 0 < (smoothing := typed_smoothing(text)) < Fraction(1, LARGEST_SMOOTHING):
        raise ValueError(f"{quoted(text)} is less than the smallest smoothing above 0, which is 1e-12.")
    return smoothing


class Sliding(NamedTuple):
    """What the sliders' parameters are written from, besides the inputs of their own names."""

    priors: Sequence[Number]  # none unless they are dragged
    usual_smoothing: Fraction


def _unless(usual: Fraction, name: str) -> Text:
    return where(same(named(name), usual), "", digits.written(named(name)))


def _write_priors(now: Sliding) -> Text:
    return join(*[part for value in now.priors for part in (",", digits.written(value))][1:])


def _chance(name: str) -> Parameter[Sliding]:
    return Parameter(name, EVEN, probability, lambda _: _unless(EVEN, name))


def _choice(
    name: str, choices: Collection[str], implied: Callable[[Params], str | None] = lambda _: None
) -> Parameter[Sliding]:
    return Parameter(name, next(iter(choices)), choice_of(choices, f"choice of {name}"), implied=implied)


def _whole(name: str, default: int, what: str, least: int, most: int) -> Parameter[Sliding]:
    return Parameter(name, default, partial(whole_number, what=what, least=least, most=most))


# Each is written as an empty text where the number is the page's own.
SLIDING: Sequence[Parameter[Sliding]] = (
    Parameter("prior", (), lambda text: text.split(","), _write_priors, needs_version=True),
    Parameter(
        "smoothing",
        read=read_smoothing,
        write=lambda now: _unless(now.usual_smoothing, "smoothing"),
        implied=lambda texts: str(Settings(texts).usual_smoothing),
    ),
    *map(_chance, ("threshold", "x", "y")),
    Parameter("tilt", False, is_on, lambda _: where(named("tilt"), "1", "")),
)
# The rest go into the link as they were typed or chosen, so they need no writer.
_CHOSEN = (
    _choice("data", SOURCES),
    _choice("part", PARTS),
    _choice("priors", PRIORS, lambda texts: "dragged" if "prior" in texts else None),
    _choice("model", (*MODELS, BOTH), lambda texts: BOTH if Settings(texts).source == "reviews" else None),
    _choice("test", get_args(Method)),
    _whole("ddof", 1, "The parameter “ddof”", 0, 1),
    _whole("share", round(100 * splits.HELD_OUT), "The percentage held out", 5, 50),
    _whole("folds", splits.FOLDS, "The number of folds", 2, splits.MOST_FOLDS),
    _whole("seed", 0, "The seed", 0, LARGEST_SEED),
)
DECLARED = {
    one.name: one for one in (*SLIDING, *_CHOSEN)
}  # the others name something in the data, and are read with it


@dataclass(frozen=True)
class Settings:
    """Reading a property checks its text."""

    texts: Mapping[str, str]

    def get(self, name: str, otherwise: str = "") -> str:
        return self.texts.get(name, otherwise)

    def only(self, *families: str) -> dict[str, str]:
        return {name: text for name, text in self.texts.items() if family(name) in families}

    def without(self, *families: str) -> "Settings":
        return Settings({name: text for name, text in self.texts.items() if family(name) not in families})

    def with_texts(self, texts: Mapping[str, str]) -> "Settings":
        return Settings({**self.texts, **texts})

    def under(self, prefix: str) -> dict[str, str]:
        """Those whose name is this prefix, a dot and more, by the rest of the name."""
        return {name.partition(".")[2]: text for name, text in self.only(prefix).items()}

    def value(self, name: str) -> Any:
        """Of one of the `DECLARED` parameters."""
        return DECLARED[name].value_in(self.texts)

    def whole_number(self, name: str, otherwise: int, least: int, most: int) -> int:
        return whole_number(self.get(name, str(otherwise)), COUNTED[name], least, most)

    @property
    def source(self) -> str:
        return str(self.value("data"))

    @property
    def example(self) -> Example | None:
        return EXAMPLES.get(SOURCES[self.source])

    @property
    def part(self) -> str:
        return str(self.value("part"))

    @property
    def priors(self) -> str:
        return str(self.value("priors"))

    @property
    def model(self) -> str:
        return str(self.value("model"))

    @property
    def usual_smoothing(self) -> Fraction:
        return Fraction(self.example.smoothing if self.example else 1)

    @property
    def smoothing(self) -> Fraction:
        return Fraction(self.value("smoothing"))

    def chance(self, name: str) -> Fraction:
        return Fraction(self.value(name))

    @property
    def plan(self) -> Plan:
        return Plan(
            model=MODELS[0] if self.model == BOTH else self.model,
            ddof=self.value("ddof"),
            unknown=self.marks("unknown"),
            method=self.value("test"),
            is_chosen=bool(self.only(*SPLIT)),
            share=self.value("share") / 100,
            folds=self.value("folds"),
            seed=self.value("seed"),
            column=self.get("column"),
            value=self.get("value"),
        )

    def marks(self, name: str) -> tuple[str, ...]:
        """A list typed with commas."""
        return tuple(filter(None, map(str.strip, self.get(name).split(","))))

    def is_private(self, name: str) -> bool:
        """Could it hold the visitor's own data, or a message that they typed?"""
        if not (example := self.example):
            return family(name) in NAMING_DATA
        edits_a_message = family(name) == "cell" and isinstance(example.case, str) and not name.endswith(".label")
        return name == "message" or edits_a_message or family(name) in OF_THE_TEST_FILE

    @property
    def public(self) -> dict[str, str]:
        return {name: text for name, text in self.texts.items() if not self.is_private(name)}

    @property
    def is_shareable(self) -> bool:
        """Does the link hold all of it?"""
        return bool(self.example) and len(self.public) == len(self.texts)

    def changed(self, name: str, text: str) -> "Settings":
        """With one setting changed, and without those that made sense only before."""
        match family(name):
            case "part":
                dropped: tuple[str, ...] = ("view", "step", "guess", "exhibit")
            case "row" | "testrow":
                dropped = CASE
            case "message":
                dropped = ("row", "testrow")
            case "label":
                dropped = (*ROLES, *CASE, *BY_CLASS, "column", "value", "across", "up", "curve")
            case "column":
                dropped = ("value", "listed", "page")
            case "unknown":
                dropped = BY_CLASS
            case "priors":
                dropped = ("prior",)
            case "across" | "up":
                dropped = ("x", "y")
            case "listed" | "test":
                dropped = ("listed", "page")
            case "testfile":
                dropped = ("testrow", "listed", "page")
            case other if other in READING:
                dropped = ("cell", "row")
            case _:
                dropped = ()
        kept = self.without(*dropped).texts
        if (family(name), text) == ("role", "weights"):  # only one column can be
            kept = {other: said for other, said in kept.items() if (family(other), said) != ("role", "weights")}
        return Settings({**kept, name: text})
