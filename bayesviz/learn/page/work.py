"""What a visitor has done with one source of data, and the steps by which a loss of it is undone."""

import time
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from typing import NamedTuple
from uuid import uuid4

from bayesviz.learn.page.page_settings import CORRECTIONS, PASTED, family

MOST_STEPS = 10
UNDO_MINUTES = 30


class Upload(NamedTuple):
    name: str
    data: bytes
    key: str  # differs for every upload

    @classmethod
    def of(cls, name: str, data: bytes) -> "Upload":
        return cls(name, data, uuid4().hex)


@dataclass(frozen=True)
class Work:
    upload: Upload | None = None  # an example has none
    test: Upload | None = None
    texts: Mapping[str, str] = field(default_factory=dict)  # the settings that make sense for this data alone

    def undo_label(self, later: "Work", source: str) -> str:
        """For a button that brings back what `later` lacks of this. Empty if it lacks nothing."""
        if self.upload and self.upload is not later.upload:
            if source == PASTED:
                return "Undo: bring back the earlier rows"
            return "Undo: bring back the earlier file" if later.upload else "Undo: bring back the file"
        if self.test and self.test is not later.test:
            return "Undo: bring back the test file"
        lost = {family(name) for name in self.texts if name not in later.texts}
        if lost.intersection(CORRECTIONS):
            return "Undo: bring back your corrections"
        if self.texts.get("message") and "message" in lost:
            return "Undo: bring back your message"
        return "Undo: bring back your case" if "case" in lost else ""


class UndoStep(NamedTuple):
    label: str
    work: Work
    made: float


@dataclass
class History:
    """The latest step of each list is its last."""

    undone: list[UndoStep] = field(default_factory=list)
    done: list[UndoStep] = field(default_factory=list)

    def add(self, label: str, earlier: Work) -> None:
        """Steps that were undone stay, since one may hold the only copy of a file."""
        self.done = [*self.done, UndoStep(label, earlier, time.monotonic())][-MOST_STEPS:]

    def undo(self, present: Work) -> Work:
        return _swapped(self.done, self.undone, present)

    def redo(self, present: Work) -> Work:
        return _swapped(self.undone, self.done, present)

    def expire(self, now: float) -> None:
        for steps in (self.done, self.undone):
            steps[:] = [step for step in steps if now - step.made < 60 * UNDO_MINUTES]

    def __iter__(self) -> Iterator[Work]:
        return (step.work for step in (*self.done, *self.undone))


def _swapped(taken_from: list[UndoStep], put_in: list[UndoStep], present: Work) -> Work:
    if not taken_from:
        raise ValueError(f"That is no longer kept. A step can be undone for {UNDO_MINUTES} minutes.")
    step = taken_from.pop()
    put_in[:] = [*put_in, UndoStep(step.label, present, time.monotonic())][-MOST_STEPS:]
    return step.work
