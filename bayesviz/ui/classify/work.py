"""From bytes to a trained classifier, each step done once and the long ones aside."""

import time
from collections.abc import Callable, Hashable
from dataclasses import dataclass
from functools import partial
from typing import Any, TypeVar

from streamlit.delta_generator import DeltaGenerator

from bayesviz.learn import limits
from bayesviz.learn.files.table_file import TableFile
from bayesviz.learn.roles import Roles
from bayesviz.learn.scoring import Score
from bayesviz.learn.study import Study
from bayesviz.learn.worker import WAITING, Job
from bayesviz.ui.classify.desk import Desk

SMALL_FILE = 2**19  # bytes; up to here, starting a process would take longer than the work
SMALL_TABLE = 2**20
PATIENCE = 0.25  # seconds
Result = TypeVar("Result")


@dataclass
class Work:
    """As far as it got: a step that fails leaves those before it to be corrected."""

    desk: Desk
    place: DeltaGenerator  # for the progress bar
    sheet: TableFile | None = None
    roles: Roles | None = None
    study: Study | None = None
    error: str = ""
    inputs: Hashable = ()  # all that the steps so far depend on

    def run(self) -> None:
        try:
            self.sheet = self._read(self.desk.source.data or b"")
            self.roles = self._guess(self.sheet)
            self.study = self._learn(self.sheet, self.roles)
        except ValueError as error:
            self.error = str(error)

    @property
    def big(self) -> bool:
        return self.sheet is not None and self.sheet.table.memory_usage(deep=True).sum() > SMALL_TABLE

    def kept(self, name: str, inputs: Hashable, call: Callable[[], Result], long: bool = False) -> Result:
        """Something made from the study, made again only if that, the smoothing or its own inputs change."""
        return self._do(name, (self.inputs, self.desk.smoothing, inputs), call, long, 0.9)

    def score(self) -> Score | None:
        trial = self.study and self.study.trial
        return self.kept("Scoring", (), partial(trial.score, self.desk.smoothing)) if trial else None

    def _read(self, data: bytes) -> TableFile:
        limits.at_most_bytes(limits.MOST_BYTES, len(data), "The file")
        said = self.desk.source.reading
        self.inputs = self.desk.mark, tuple(said.items())
        long = len(data) > SMALL_FILE or data.startswith(b"PK")  # a small workbook may unpack to a large one
        return self._do("Reading the file", self.inputs, partial(TableFile.read, data, **said), long, 0.1)

    def _guess(self, sheet: TableFile) -> Roles:
        source, columns = self.desk.source, list(sheet.table.columns)
        label = source.roles["label"] if source.roles.get("label") in columns else None
        call = partial(Roles.guess, sheet.table, label)
        return source.overrule(self._do("Looking at the columns", (self.inputs, label), call, self.big, 0.4), columns)

    def _learn(self, sheet: TableFile, roles: Roles) -> Study:
        self.inputs = self.inputs, roles, self.desk.plan
        call = partial(Study.of, sheet.table, roles, self.desk.plan)
        return self._do("Learning and testing", self.inputs, call, self.big, 0.6)

    def _do(self, name: str, inputs: Hashable, call: Callable[[], Any], long: bool, progress: float) -> Any:
        job = self.desk.job(name, inputs, partial(Job, call, long=long))
        began = time.monotonic()
        while not job.done.wait(PATIENCE):
            self.place.progress(progress, f"{WAITING if job.waiting else name}… {time.monotonic() - began:.0f} s")
        if time.monotonic() - began > PATIENCE:
            self.place.empty()
        return job.result()
