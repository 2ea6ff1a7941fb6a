"""The kinds of lesson that are more than plain tables. `kind.py` says what a kind can change."""

from bayesviz.scenarios.kinds import corpus, cutoff, diagnosis, echo, rate
from bayesviz.scenarios.kinds.kind import Kind

KINDS: tuple[type[Kind], ...] = (corpus.Corpus, echo.Echo, diagnosis.DiagnosisLesson, cutoff.Cutoff, rate.Rate)
