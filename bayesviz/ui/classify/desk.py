"""All that one visitor has on the page. It lives in their session and nowhere else."""

from __future__ import annotations

from collections.abc import Callable, Hashable
from dataclasses import dataclass, field, replace
from fractions import Fraction
from typing import Any

from bayesviz.learn.examples import EXAMPLES
from bayesviz.learn.roles import Roles
from bayesviz.learn.study import Plan
from bayesviz.learn.worker import Job

UPLOAD, PASTE = "Your file", "Pasted rows"
WHY, LEARNED, SCORES, READ = TABS = "Why this one", "What it learned", "How good it is", "What was read"

Case = str | dict[str, str]


@dataclass
class Source:
    """Some data, and what the visitor has said about it."""

    data: bytes | None = None
    name: str = ""
    case: Case | None = None
    row: int | None = None  # where the case comes from, until it is changed
    reading: dict[str, Any] = field(default_factory=dict)  # overrules the guesses of TableFile.read
    roles: dict[str, Any] = field(default_factory=dict)  # and those of Roles.guess
    cell: tuple[str, str | None] | None = None  # of the confusion matrix
    edition: int = 0

    def renewed(self, data: bytes | None, name: str = "") -> Source:
        """Other data, under no old guesses. A typed message is worth keeping."""
        typed = self.case if isinstance(self.case, str) and not self.row else None
        return Source(data, name, typed, edition=self.edition + 1)

    def overrule(self, guess: Roles, columns: list[str]) -> Roles:
        """What was said of a column that has gone, or is now the label, lies dormant."""
        roles, inputs = replace(guess, **{**self.roles, "label": guess.label}), set(columns) - {guess.label}
        return replace(
            roles,
            text=roles.text if roles.text is None or roles.text in inputs else guess.text,
            numeric=tuple(name for name in roles.numeric if name in inputs),
            ignored=tuple(name for name in roles.ignored if name in inputs),
            missing=tuple(roles.missing),
        )


def _sources() -> dict[str, Source]:
    examples = {name: Source(example.data, name, example.case) for name, example in EXAMPLES.items()}
    return {**examples, UPLOAD: Source(), PASTE: Source()}


@dataclass
class Desk:
    sources: dict[str, Source] = field(default_factory=_sources)
    chosen: str = next(iter(EXAMPLES))
    tab: str = WHY
    plan: Plan = field(default_factory=Plan)
    smoothing: Fraction = Fraction(1)
    complaint: str = ""  # about the last thing typed
    jobs: dict[str, tuple[Hashable, Job]] = field(default_factory=dict)

    @property
    def source(self) -> Source:
        return self.sources[self.chosen]

    @property
    def mark(self) -> str:
        """Differs for all data that the visitor has had."""
        return f"{list(self.sources).index(self.chosen)}-{self.source.edition}"

    def choose(self, name: str) -> None:
        self.chosen = name
        for _, job in self.jobs.values():
            job.cancel()
        self.jobs = {}

    def receive(self, kind: str, data: bytes | None, name: str = "") -> None:
        self.sources[kind] = self.sources[kind].renewed(data, name)
        self.choose(kind)

    def change_plan(self, **changes: Any) -> None:
        self.plan = replace(self.plan, **changes)

    def explain(self, case: Case | None, row: int | None = None) -> None:
        self.source.case, self.source.row, self.tab = case, row, WHY

    def job(self, name: str, inputs: Hashable, start: Callable[[], Job]) -> Job:
        """Only the latest job of each name is kept, and it is started again only when its inputs change."""
        if name in self.jobs and self.jobs[name][0] != inputs:
            self.jobs.pop(name)[1].cancel()
        if name not in self.jobs:
            self.jobs[name] = inputs, start()
        return self.jobs[name][1]
