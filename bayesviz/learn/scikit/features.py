"""A case on its way through a Pipeline, and the names of the features that come out."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from bayesviz.exact import abridged
from bayesviz.learn.cells import as_text
from bayesviz.learn.counting import Array
from bayesviz.learn.scikit.batches import batches, columns_of
from bayesviz.tables import is_frame


@dataclass(frozen=True, eq=False)
class EncodedCase:
    """One case as the Naive Bayes sees it."""

    values: Array
    names: Sequence[str]
    categories: Mapping[int, Mapping[int, str]]  # a feature's place -> what each of its codes stands for
    given: Mapping[str, object]  # by column, before any step changed it
    posterior: Array  # scikit-learn's own


class Features:
    """The steps before a Naive Bayes."""

    def __init__(self, steps: list[Any], estimator: Any) -> None:
        self.steps, self.estimator = steps, estimator
        self.first = [*steps, estimator][0]
        self.names = self._names()
        self.categories = _categories(steps[-1]) if steps else {}

    def of(self, case: Any) -> EncodedCase:
        errors = []
        for batch in batches(case, self.first):
            try:
                return self._transformed(batch)
            except Exception as error:  # a step may be the user's own function
                errors.append(error)
        if hasattr(self.first, "build_analyzer") and not isinstance(case, str):  # a vectoriser of text
            raise ValueError("Give one message, as a string.") from errors[0]
        reason = abridged(str(errors[0]).strip().partition("\n")[0], 200)
        raise ValueError(f"scikit-learn cannot read this case: {reason}") from errors[0]

    def _transformed(self, rows: Any) -> EncodedCase:
        given = rows.iloc[0].to_dict() if is_frame(rows) else {}
        for step in self.steps:
            rows = step.transform(rows)
        try:
            posteriors = self.estimator.predict_proba(rows)
        except IndexError:
            raise ValueError("it has a category that the CategoricalNB was not fitted on.") from None
        if len(posteriors) != 1:
            raise ValueError(f"the steps made {len(posteriors):,} rows of it, not one.")
        values = np.asarray(rows.toarray() if hasattr(rows, "toarray") else rows, float)
        return EncodedCase(values[0], self.names, self.categories, given, posteriors[0])

    def _names(self) -> list[str]:
        names = columns_of(self.first) or None
        for step in self.steps:
            names = _names_after(step, columns_of(step) or names)
        names = columns_of(self.estimator) or names
        if not names or len(set(names)) != len(names) or len(names) != self.estimator.n_features_in_:
            return [f"x{place}" for place in range(self.estimator.n_features_in_)]
        # A ColumnTransformer or a FeatureUnion puts the names of its steps first.
        short = [name.partition("__")[2] or name for name in names]
        prefixed = any(hasattr(step, "transformers_") or hasattr(step, "transformer_list") for step in self.steps)
        return short if prefixed and len(set(short)) == len(short) else names


def _names_after(step: Any, names: list[str] | None) -> list[str] | None:
    try:
        return [str(name) for name in step.get_feature_names_out(names)]
    except (AttributeError, TypeError, ValueError):
        return names if hasattr(step, "func") else None  # a FunctionTransformer mostly keeps its columns


def _categories(step: Any) -> dict[int, dict[int, str]]:
    """What the codes of an OrdinalEncoder stand for, also where it is inside a ColumnTransformer."""
    if hasattr(step, "steps"):
        return _categories(step.steps[-1][1])
    if hasattr(step, "transformers_"):
        return {
            step.output_indices_[name].start + place: categories
            for name, inner, columns in step.transformers_
            for place, categories in _categories(inner).items()
        }
    if type(step).__name__ != "OrdinalEncoder" or not hasattr(step, "categories_"):
        return {}
    rare = getattr(step, "infrequent_categories_", [None] * len(step.categories_))
    return {place: _codes(step, *column) for place, column in enumerate(zip(step.categories_, rare, strict=True))}


def _codes(encoder: Any, values: Array, infrequent: Array | None) -> dict[int, str]:
    """NaN has a code of its own, which need not follow the others. So may a value that was never seen."""
    known = [value for value in values.tolist() if value == value]
    names = [as_text(value) or "missing" for value in known if infrequent is None or value not in infrequent]
    codes = dict(enumerate(names + ["infrequent"] * (infrequent is not None)))
    missing = encoder.encoded_missing_value if len(known) < len(values) else None
    for code, name in ((missing, "missing"), (encoder.unknown_value, "unknown")):
        if code is not None and code == code:
            codes[int(code)] = f"{codes[code]} or {name}" if code in codes else name
    return codes
