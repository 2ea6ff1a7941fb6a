"""From a file's bytes to a tested classifier, with the visitor's corrections at each step."""

from collections.abc import Callable, Hashable, Mapping
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import partial
from typing import Any, TypeVar

import pandas as pd

from bayesviz.exact import quoted, require
from bayesviz.learn import data_limits as limits
from bayesviz.learn.cells import plain
from bayesviz.learn.evaluation import Evaluation
from bayesviz.learn.files.formats import unpacked_size
from bayesviz.learn.files.like_training import read_test_file
from bayesviz.learn.files.table_file import TableFile
from bayesviz.learn.frames import columns_of
from bayesviz.learn.page.jobs import Jobs
from bayesviz.learn.page.page_settings import PASTED, READING, ROLES, Settings
from bayesviz.learn.page.work import Upload
from bayesviz.learn.roles import FREQUENCY, Roles

SMALL_FILE = 2**19  # bytes; up to here, the work is quicker than handing it to another process
SMALL_TABLE = 2**20
MOST_EDITABLE_ROWS = 40
PREVIEW_ROWS = 100
COUNTS = "word counts"  # what the setting "text" holds for a table of them; "" is for an ordinary table
COLUMN_ROLES = {"category": "category", "number": "number", "weights": "weights", "ignored": "left out"}
Result = TypeVar("Result")


@dataclass(frozen=True)
class TestReading:
    """How a test file was read. With an `error`, the page goes on without its rows."""

    name: str = ""  # empty if none is in use
    key: str = ""
    first_rows: TableFile | None = None
    rows: int = 0
    error: str = ""


@dataclass
class Analysis:
    """As far as it got: a step that fails leaves those before it to be corrected."""

    settings: Settings
    upload: Upload | None  # or the example
    test: TestReading = TestReading()
    file: TableFile | None = None
    file_notes: tuple[str, ...] = ()
    roles: Roles | None = None  # with the visitor's corrections
    evaluation: Evaluation | None = None
    markers: Mapping[str, list[str]] = field(
        default_factory=dict
    )  # the columns that could mark test rows, with their values
    error: str = ""
    size: int = 0  # of the table in bytes, if it is large
    key: Hashable = ()  # all that the steps so far depend on

    @property
    def pasted(self) -> str:
        return self.upload.data.decode() if self.upload and self.settings.source == PASTED else ""

    def without_table(self) -> "Analysis":
        """For another process, to draw a part that needs only the evaluation."""
        keeps_data = not self.upload or self.settings.source == PASTED
        return replace(self, file=None, upload=self.upload if keeps_data else Upload(self.title, b"", ""))

    @property
    def title(self) -> str:
        return self.upload.name if self.upload else "Your data"

    @property
    def misnamed(self) -> list[str]:
        """The settings that are about a column which the data lacks."""
        if not self.file:
            return []
        about = {name: text for name, text in self.settings.only("across", "up", "curve", "label").items() if text}
        about |= {name: name.partition(".")[2] for name in self.settings.only("case", "role")}
        return [
            name for name, column in about.items() if column not in self.file.table and name in self.settings.public
        ]

    @property
    def needs_label(self) -> bool:
        """Must the visitor say which column to predict?"""
        return bool(self.file and self.roles and not self.evaluation and not self.error)


@dataclass(frozen=True)
class Analyst:
    jobs: Jobs
    deadline: float

    def run(self, name: str, inputs: Hashable, call: Callable[[], Result], size: int = 0) -> Result:
        return self.jobs.result(name, inputs, call, size, self.deadline)

    def analyse(self, settings: Settings, upload: Upload | None, test: Upload | None) -> Analysis:
        found = Analysis(settings, upload)
        plan, reading, test_reading = settings.plan, _reading(settings), _reading(Settings(settings.under("testfile")))
        try:
            if upload:
                self._read(found, upload, reading)
            if found.file and found.roles and _is_label_known(found.file.table, settings):
                self._learn(found, found.file, found.roles, test if plan.method == "file" else None, test_reading)
        except ValueError as error:
            found.error = str(error)
        return found

    def _read(self, found: Analysis, upload: Upload, reading: dict[str, Any]) -> None:
        found.key = upload.key, frozenset(reading.items())
        read = partial(_read_file, upload.data, reading)
        found.file, size = self.run("Reading the file", found.key, read, _size_aside(upload.data))
        found.file_notes = found.file.notes
        found.size, table = size if size > SMALL_TABLE else 0, found.file.table
        label = found.settings.get("label") if found.settings.get("label") in table.columns else None
        guess = self.run("Looking at the columns", (found.key, label), partial(Roles.guess, table, label), found.size)
        found.roles = _corrected(guess, found.settings, list(table.columns))

    def _read_test(
        self, found: Analysis, file: TableFile, roles: Roles, test: Upload, reading: dict[str, Any]
    ) -> pd.DataFrame | None:
        try:
            read, size = partial(_read_test_file, test.data, file.table, roles, reading), _size_aside(test.data)
            inputs = found.key, roles, test.key, frozenset(reading.items())
            test_file, error = self.run("Reading the test file", inputs, read, found.size + size)
            found.size += size
        except ValueError as refusal:
            test_file, error = None, str(refusal)
        first_rows = test_file and replace(test_file, table=test_file.table.head(PREVIEW_ROWS))
        found.test = TestReading(test.name, test.key, first_rows, len(test_file.table) if test_file else 0, error)
        return test_file.table if test_file and not error else None

    def _learn(
        self, found: Analysis, file: TableFile, roles: Roles, test: Upload | None, reading: dict[str, Any]
    ) -> None:
        settings = found.settings
        test_table = self._read_test(found, file, roles, test, reading) if test else None
        if settings.plan.method == "column":
            find = partial(_markers, file.table, roles.label)
            found.markers = self.run("Looking for a column to split by", (found.key, roles.label), find, found.size)
        edits = settings.under("cell")
        found.key = (
            found.key,
            roles,
            settings.plan,
            frozenset(edits.items()),
            found.test.key,
            frozenset(reading.items()),
        )
        learn = partial(Evaluation.of, _edited(file.table, edits), roles, settings.plan, test_table)
        found.evaluation = self.run("Learning and testing", found.key, learn, found.size)


def _size_aside(data: bytes) -> int:
    """A packed file is always read in another process, since a small one may hold a large table."""
    limits.at_most_bytes(limits.MOST_BYTES, len(data), "The file")
    size = unpacked_size(data)
    return size if size > SMALL_FILE or size != len(data) else 0


def _read_file(data: bytes, reading: dict[str, Any]) -> tuple[TableFile, int]:
    file = TableFile.read(data, **reading)
    return file, int(file.table.memory_usage(deep=True).sum())


def _read_test_file(
    data: bytes, training: pd.DataFrame, roles: Roles, reading: dict[str, Any]
) -> tuple[TableFile | None, str]:
    """One that does not fit the training table comes with the reason, and is read by itself to be looked at."""
    try:
        return read_test_file(data, training, roles, **reading), ""
    except ValueError as error:
        with suppress(ValueError):
            return TableFile.read(data, **reading), str(error)
        raise


def _markers(table: pd.DataFrame, label: str) -> dict[str, list[str]]:
    values = {name: sorted(filter(None, column.unique())) for name, column in columns_of(table).items()}
    return {name: own for name, own in values.items() if name != label and 1 <= len(own) <= limits.MOST_CLASSES}


def _reading(settings: Settings) -> dict[str, Any]:
    """The arguments of `TableFile.read` that the visitor has set."""

    def value(name: str) -> object:
        if name in ("title", "footer"):
            return settings.whole_number(name, 0, 0, limits.MOST_ROWS)
        return settings.get(name) == "yes" if name in ("header", "tails") else settings.get(name)

    return {name: value(name) for name in READING if settings.get(name)}


def _is_label_known(table: pd.DataFrame, settings: Settings) -> bool:
    return settings.get("label") in table.columns or bool(table.attrs.get("label"))


def _corrected(guess: Roles, settings: Settings, columns: list[str]) -> Roles:
    """What was said of a column that has gone, or is now the label, has no effect."""
    if not settings.only(*ROLES):
        return guess
    inputs, said = [name for name in columns if name != guess.label], settings.under("role")
    guessed = dict.fromkeys(guess.numeric, "number") | dict.fromkeys(guess.ignored, "ignored")
    if guess.weights:
        guessed[guess.weights] = "number" if "weights" in said.values() else "weights"
    roles = {name: said.get(name, guessed.get(name, "category")) for name in inputs}
    for role in set(roles.values()):
        require(role, COLUMN_ROLES, "role of a column")
    if (text := settings.texts.get("text")) in (*inputs, "", COUNTS):
        guess = replace(guess, text=text if text in inputs else None, word_counts=text == COUNTS and text not in inputs)
    weights = next((name for name in inputs if roles[name] == "weights" and name != guess.text), None)
    still_true = {*inputs} - {*said, guess.text, *([] if weights == guess.weights else [guess.weights])}
    notes = {name: note for name, note in guess.notes.items() if name in still_true}
    return replace(
        guess,
        weights=weights,
        notes=notes | ({weights: FREQUENCY.format(name=quoted(weights))} if weights else {}),
        numeric=tuple(name for name in inputs if roles[name] == "number"),
        ignored=tuple(name for name in inputs if roles[name] == "ignored"),
        missing=settings.marks("missing") if "missing" in settings.texts else guess.missing,
    )


def _edited(table: pd.DataFrame, edits: dict[str, str]) -> pd.DataFrame:
    """Each edit is named by its row's number, a dot and its column."""
    table = table.copy() if edits else table
    for place, text in edits.items():
        row, _, column = place.partition(".")
        if len(table) > MOST_EDITABLE_ROWS or row not in map(str, range(1, len(table) + 1)) or column not in table:
            raise ValueError(f"There is no cell {quoted(place)} to change.")
        table.iat[int(row) - 1, table.columns.get_loc(column)] = text.strip()
    return table


def class_order(analysis: Analysis, evaluation: Evaluation) -> list[str]:
    """As they first come in the file, so that editing a label changes no class's colour."""
    if not (analysis.file and analysis.settings.only("cell")):
        return evaluation.data.classes
    labels = [*map(plain, analysis.file.table[evaluation.data.roles.label]), *map(plain, evaluation.data.classes)]
    return sorted(evaluation.data.classes, key=lambda name: labels.index(plain(name)))
