"""Runs the analyses and other long work of one reply, in the visitor's own jobs or in those that all share."""

from collections.abc import Callable, Hashable
from dataclasses import dataclass
from functools import partial

from bayesviz.learn.learned import size_of
from bayesviz.learn.page.analysis import Analysis, Analyst, Result
from bayesviz.learn.page.jobs import Jobs
from bayesviz.learn.page.page_settings import (
    SOURCES,
    Settings,
)
from bayesviz.learn.page.session import Session
from bayesviz.learn.page.tuning_sliders import LiveTuning
from bayesviz.learn.page.work import Upload

MANY_COUNTS = 200_000

_examples = Jobs(kept=48)  # all that visitors share: a whole class opens one link, and it holds nothing of theirs


@dataclass(frozen=True)
class SessionAnalyst:
    session: Session
    deadline: float  # work that is not done by then raises `StillWorking`

    def for_settings(self, settings: Settings) -> Analyst:
        shared = settings.is_shareable and not self.session.work[settings.source].test
        return Analyst(_examples if shared else self.session.jobs, self.deadline)

    def analyse(self, settings: Settings) -> Analysis:
        example, work = settings.example, self.session.work[settings.source]
        upload = Upload(SOURCES[example.key], example.data, example.key) if example else work.upload
        return self.for_settings(settings).analyse(settings, upload, work.test)

    def lay_out(
        self,
        job: str,
        inputs: Hashable,
        make: Callable[[Analysis, LiveTuning | None], Result],
        analysis: Analysis,
        numbers: LiveTuning | None,
    ) -> Result:
        """Work that lays out the part on show. A large part is laid out in another process."""
        settings, evaluation, size = analysis.settings, analysis.evaluation, 0
        if evaluation and settings.part != "read":
            counts = size_of(evaluation.classifier) + len(evaluation.data.classes) * evaluation.data.last_row
            wide = len(evaluation.data.inputs) * len(evaluation.data.classes) > MANY_COUNTS / 100
            size = 8 * counts + analysis.size if wide or (counts > MANY_COUNTS and settings.part != "why") else 0
        call = partial(make, analysis.without_table() if size else analysis, numbers)
        return self.for_settings(settings).run(job, (analysis.key, analysis.test.key, inputs), call, size)
