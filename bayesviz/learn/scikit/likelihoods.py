"""The clues of one case, for each of scikit-learn's kinds of Naive Bayes."""

import math
from collections.abc import Callable, Iterable, Iterator
from fractions import Fraction
from typing import Any

import numpy as np

from bayesviz.bayes import Clue, Shares
from bayesviz.exact import at_most
from bayesviz.learn.categorical import MOST_OUTCOMES
from bayesviz.learn.counting import Array
from bayesviz.learn.data_limits import MOST_WORDS_EXPLAINED
from bayesviz.learn.logs import from_log, raise_tiny_logs
from bayesviz.learn.scikit.features import EncodedCase
from bayesviz.live import log

MOST_COPIES = 20  # a larger count is one clue
MOST_ABSENT_ALONE = 30  # past this, the features that are absent are one clue
SIMPLE_DENOMINATOR, ROUNDING = 10**7, 1e-14


def chance(logarithm: float) -> Fraction:
    """The ratio of counts that a log came from, if a simple one fits it. Otherwise its value to a float's precision."""
    near = from_log(logarithm)
    simple = near.limit_denominator(SIMPLE_DENOMINATOR)
    return simple if abs(simple - near) <= ROUNDING * near else near


def chances(logs: Array) -> list[Fraction]:
    """Chances that total exactly 1."""
    found = list(map(chance, logs.tolist()))
    total = sum(found)
    return [each / total for each in found]


def _by_class(prior: Shares, numbers: Iterable[Fraction]) -> Shares:
    return dict(zip(prior, numbers, strict=True))


def _present_or_absent(logs: Array, prior: Shares) -> dict[str, Shares]:
    present = _by_class(prior, map(chance, logs.tolist()))
    return {"present": present, "absent": {name: 1 - rate for name, rate in present.items()}}


def _from_logs(seen: list[tuple[str, str]], logs: Array, prior: Shares, others: Iterable[Clue] = ()) -> Iterator[Clue]:
    """Clues that have no table, such as densities. `logs` has a row for each, and a column for each class."""
    rest = [log(prior[name]) + sum(log(clue.likelihood[name]) for clue in others) for name in prior]
    usable = np.nan_to_num(logs, neginf=-1e300)
    raised = np.where(np.isinf(logs), logs, raise_tiny_logs(usable, np.array(rest))) if seen else logs
    for (variable, outcome), row in zip(seen, raised.tolist(), strict=True):
        yield Clue(variable, outcome, {outcome: _by_class(prior, map(from_log, row))}, relative=True)


def multinomial(fitted: Any, case: EncodedCase, prior: Shares) -> list[Clue]:
    """A clue for each use of a word. A weight such as tf-idf is one clue: the word's chance to that power."""
    logs, counts = fitted.feature_log_prob_.T, case.values
    used = np.flatnonzero(counts)
    at_most(MOST_WORDS_EXPLAINED, used, "words to explain one by one")
    whole = (counts[used] % 1 == 0) & (counts[used] > 0) & (counts[used] <= MOST_COPIES)
    clues = []
    for place in used[whole].tolist():
        clue = Clue(case.names[place], "present", _present_or_absent(logs[place], prior), relative=True)
        clues += [clue] * int(counts[place])
    weighted = used[~whole]
    seen = [(case.names[place], f"{counts[place]:.4g}") for place in weighted.tolist()]
    return [*clues, *_from_logs(seen, logs[weighted] * counts[weighted, None], prior, clues)]


def bernoulli(fitted: Any, case: EncodedCase, prior: Shares) -> list[Clue]:
    logs = fitted.feature_log_prob_.T
    if fitted.binarize is None and not np.isin(case.values, (0, 1)).all():
        raise ValueError("A BernoulliNB with binarize=None needs features that are 0 or 1.")
    present = case.values > (fitted.binarize or 0)
    lacking = np.flatnonzero(~present)
    alone = present | (len(lacking) <= MOST_ABSENT_ALONE)
    at_most(MOST_WORDS_EXPLAINED, int(alone.sum()), "words to explain one by one")
    clues = [
        Clue(case.names[place], "present" if present[place] else "absent", _present_or_absent(logs[place], prior))
        for place in np.flatnonzero(alone).tolist()
    ]
    if alone.all():
        return clues
    with np.errstate(divide="ignore"):
        absent = np.log1p(-np.exp(logs[lacking])).sum(axis=0, keepdims=True)
    return [*clues, *_from_logs([(f"{len(lacking):,} other features", "absent")], absent, prior, clues)]


def categorical(fitted: Any, case: EncodedCase, prior: Shares) -> Iterator[Clue]:
    for place, (name, logs) in enumerate(zip(case.names, fitted.feature_log_prob_, strict=True)):
        known, code = case.categories.get(place, {}), int(case.values[place])
        outcomes = [known.get(number, f"code {number}" if known else str(number)) for number in range(logs.shape[1])]
        if len(set(outcomes)) < len(outcomes):
            outcomes = [f"{outcome} ({number})" for number, outcome in enumerate(outcomes)]
        if len(outcomes) > MOST_OUTCOMES:
            rates = _present_or_absent(logs[:, code], prior).values()
            table = dict(zip((outcomes[code], f"not {outcomes[code]}"), rates, strict=True))
        else:
            rows = zip(*map(chances, logs), strict=True)
            table = {outcome: _by_class(prior, row) for outcome, row in zip(outcomes, rows, strict=True)}
        yield Clue(name, outcomes[code], table)


def gaussian(fitted: Any, case: EncodedCase, prior: Shares) -> Iterator[Clue]:
    """Each clue is named by the value that was given, even if a step has scaled it since."""
    if not (fitted.var_ > 0).all():
        raise ValueError(
            "This GaussianNB has a variance of 0, so it has no density: fit it with var_smoothing above 0."
        )
    with np.errstate(over="ignore"):
        distances = np.minimum((case.values - fitted.theta_) ** 2 / fitted.var_, 1e300)
    logs = -(distances + np.log(math.tau * fitted.var_)) / 2
    shown = (case.given.get(name, value) for name, value in zip(case.names, case.values.tolist(), strict=True))
    outcomes = (f"{value:.12g}" if isinstance(value, float) else str(value) for value in shown)
    return _from_logs(list(zip(case.names, outcomes, strict=True)), logs.T, prior)


CLUES: dict[str, Callable[[Any, EncodedCase, Shares], Iterable[Clue]]] = {
    "MultinomialNB": multinomial,
    "BernoulliNB": bernoulli,
    "CategoricalNB": categorical,
    "GaussianNB": gaussian,
}
