"""All that the visitor has chosen, as named texts. Those that hold none of their own data make up the link."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass
from fractions import Fraction
from typing import cast, get_args

from bayesviz.exact import probability, quoted, require
from bayesviz.learn import splits
from bayesviz.learn.classifier import LARGEST_SMOOTHING
from bayesviz.learn.evaluation import Method, Plan
from bayesviz.learn.examples import EXAMPLES, Example
from bayesviz.learn.smoothing import typed_smoothing
from bayesviz.learn.text_classifier import MODELS
from bayesviz.theorem.whole_numbers import whole_number

FILE, PASTED = "file", "pasted"
SOURCES = {**{example.key: name for name, example in EXAMPLES.items()}, FILE: "Your file", PASTED: "Pasted rows"}
PARTS = {"why": "Why this one", "learned": "What it learned", "scores": "How good it is", "read": "What was read"}
PRIORS = {"data": "The data’s", "equal": "Equal", "dragged": "Dragged"}
BOTH = "both"  # the multinomial model, with the binary one beside it
LARGEST_SEED = 999_999
COUNTED = {  # what each whole number is called in an error
    "title": "The number of rows to skip above",
    "footer": "The number of rows to skip below",
    "row": "The row",
    "testrow": "The row of the test file",
    "page": "The page",
    "positive": "The parameter “positive”",
    "ddof": "The parameter “ddof”",
    "share": "The percentage held out",
    "folds": "The number of folds",
    "seed": "The seed",
}

# A name is one of these, or begins with one and a dot, as in "case.Outlook" and "cell.3.Outlook".
READING = ("encoding", "worksheet", "separator", "header", "decimal", "title", "footer", "tails")
ROLES = ("label", "text", "role", "missing", "unknown")
CASE = ("row", "testrow", "blank", "case", "message")  # "blank" starts the case from no row, with nothing seen
OF_THE_TEST_FILE = ("testfile", "testrow")  # "testfile.header" is to the test file what "header" is to the data
CORRECTIONS = (*READING, *ROLES, "cell", "testfile")
NAMING_DATA = (*CORRECTIONS, *CASE, "column", "value", "across", "up", "curve", "listed", "page")
BY_CLASS = ("prior", "positive", "threshold", "listed", "page")
OF_ONE_SOURCE = (*NAMING_DATA, *BY_CLASS, "test")
POSITION = ("view", "step", "scale", "axis", "guess", "exhibit", "x", "y", "tilt")
MODEL = ("data", "part", "smoothing", "priors", "model", "ddof", "share", "folds", "seed")
WITH_A_DOT = ("role", "case", "cell", "testfile")


def family(name: str) -> str:
    return name.partition(".")[0]


def is_setting(name: str) -> bool:
    return family(name) in (*OF_ONE_SOURCE, *POSITION, *MODEL) and ("." in name) == (family(name) in WITH_A_DOT)


def read_smoothing(text: str) -> Fraction:
    if 0 < (smoothing := typed_smoothing(text)) < Fraction(1, LARGEST_SMOOTHING):
        raise ValueError(f"{quoted(text)} is less than the smallest smoothing above 0, which is 1e-12.")
    return smoothing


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

    def one_of(self, name: str, choices: Collection[str], otherwise: str = "") -> str:
        require(chosen := self.get(name, otherwise or next(iter(choices))), choices, f"choice of {name}")
        return chosen

    def whole_number(self, name: str, otherwise: int, least: int, most: int) -> int:
        return whole_number(self.get(name, str(otherwise)), COUNTED[name], least, most)

    @property
    def source(self) -> str:
        return self.one_of("data", SOURCES)

    @property
    def example(self) -> Example | None:
        return EXAMPLES.get(SOURCES[self.source])

    @property
    def part(self) -> str:
        return self.one_of("part", PARTS)

    @property
    def priors(self) -> str:
        return self.one_of("priors", PRIORS, "dragged" if "prior" in self.texts else "data")

    @property
    def model(self) -> str:
        return self.one_of("model", (*MODELS, BOTH), BOTH if self.source == "reviews" else MODELS[0])

    @property
    def usual_smoothing(self) -> Fraction:
        return Fraction(self.example.smoothing if self.example else 1)

    @property
    def smoothing(self) -> Fraction:
        return read_smoothing(self.get("smoothing", str(self.usual_smoothing)))

    def chance(self, name: str) -> Fraction:
        return probability(self.get(name, "1/2"))

    @property
    def plan(self) -> Plan:
        return Plan(
            model=MODELS[0] if self.model == BOTH else self.model,
            ddof=self.whole_number("ddof", 1, 0, 1),
            unknown=self.marks("unknown"),
            method=cast(Method, self.one_of("test", get_args(Method))),
            share=self.whole_number("share", round(100 * splits.HELD_OUT), 5, 50) / 100,
            folds=self.whole_number("folds", splits.FOLDS, 2, splits.MOST_FOLDS),
            seed=self.whole_number("seed", 0, 0, LARGEST_SEED),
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
