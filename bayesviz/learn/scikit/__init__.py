"""Explaining a Naive Bayes that scikit-learn fitted. Only its attributes are read: scikit-learn is not imported."""

from fractions import Fraction
from typing import Any

import numpy as np

from bayesviz.bayes import ShownInNotebooks, Update, summary
from bayesviz.exact import abridged
from bayesviz.learn.scikit.features import Features
from bayesviz.learn.scikit.likelihoods import CLUES, chances

AGREEMENT = 1e-3  # scikit-learn works in single precision if its input does


class FittedNaiveBayes(ShownInNotebooks):
    """What `from_sklearn` returns."""

    def __init__(self, fitted: Any) -> None:
        *steps, self.estimator = _steps(fitted)
        kinds = (kind.__name__ for kind in type(self.estimator).__mro__ if kind.__module__.startswith("sklearn."))
        self.kind = next((kind for kind in kinds if kind in CLUES), "")
        if not self.kind:
            found = f"the class {fitted.__name__}" if isinstance(fitted, type) else f"a {type(self.estimator).__name__}"
            raise ValueError(f"Give a fitted {', '.join(CLUES)}, or a Pipeline that ends in one, not {found}.")
        if not hasattr(self.estimator, "classes_"):
            raise ValueError(f"This {self.kind} is not fitted yet: call its fit(X, y) first.")
        self.classes = [str(name) for name in self.estimator.classes_.tolist()]
        self.features = Features(steps, self.estimator)

    @property
    def prior(self) -> dict[str, Fraction]:
        with np.errstate(divide="ignore"):
            logs = np.log(self.estimator.class_prior_) if self.kind == "GaussianNB" else self.estimator.class_log_prior_
        return dict(zip(self.classes, chances(logs), strict=True))

    def given(self, case: object) -> Update:
        """The update by one case, in the form it was fitted on: a message, a row by column, or a list of values."""
        prior, seen = self.prior, self.features.of(case)
        update = Update(prior, tuple(CLUES[self.kind](self.estimator, seen, prior)), check=False)
        scores = np.array(list(update.log_joint.values()))
        with np.errstate(invalid="ignore"):  # impossible evidence has no posterior to compare
            weights = np.exp(scores - scores.max())
        if (abs(weights / weights.sum() - seen.posterior) > AGREEMENT).any():
            raise ValueError(f"This model does not predict as a plain {self.kind} does, so it can’t be explained.")
        return update

    def __repr__(self) -> str:
        return f"<{self.kind} of {abridged(', '.join(self.features.names[:20]), 60)}, with prior {summary(self.prior)}>"


def from_sklearn(fitted: object) -> FittedNaiveBayes:
    """Explains a fitted MultinomialNB, BernoulliNB, CategoricalNB or GaussianNB, or a Pipeline that ends in one."""
    return FittedNaiveBayes(fitted)


def _steps(fitted: Any) -> list[Any]:
    """The steps of a Pipeline, and of any inside it. Anything else is a single step."""
    if not isinstance(getattr(fitted, "steps", None), list):
        return [fitted]
    used = (step for _, step in fitted.steps if step not in (None, "passthrough"))
    # A sampler of imbalanced-learn acts only in fitting.
    return [inner for step in used if not hasattr(step, "fit_resample") for inner in _steps(step)]
