"""A case on its way through a Pipeline, and the names of the features that come out."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from bayesviz.exact import abridged, quoted
from bayesviz.learn.cells import as_text
from bayesviz.learn.counting import Array
from bayesviz.learn.frames import respelled
from bayesviz.learn.notes import quotes
from bayesviz.tables import is_frame


@dataclass(frozen=True, eq=False)
class Case:
    """One case as the Naive Bayes sees it."""

    values: Array
    names: Sequence[str]
    categories: Mapping[int, Sequence[str]]  # a feature's place -> what each of its codes stands for
    given: Mapping[str, object]  # by column, before any step changed it


class Features:
    """The steps before a Naive Bayes."""

    def __init__(self, steps: list[Any], estimator: Any) -> None:
        self.steps, self.estimator = steps, estimator
        self.first = [*steps, estimator][0]
        self.columns = [str(name) for name in getattr(self.first, "feature_names_in_", ())]
        self.names = self._names()
        self.categories = _categories(steps[-1]) if steps else {}

    def of(self, case: Any) -> Case:
        rows = self._rows(case)
        given = rows.iloc[0].to_dict() if is_frame(rows) else {}
        try:
            for step in self.steps:
                rows = step.transform(rows)
            self.estimator.predict_log_proba(rows)  # it checks the features
        except IndexError:
            raise ValueError("The case has a category that the CategoricalNB was not fitted on.") from None
        except (ValueError, TypeError, AttributeError) as error:
            reason = abridged(str(error).strip().partition("\n")[0], 200)
            raise ValueError(f"scikit-learn cannot read this case: {reason}") from error
        values = np.asarray(rows.toarray() if hasattr(rows, "toarray") else rows, float)
        return Case(values[0], self.names, self.categories, given)

    def _rows(self, case: Any) -> Any:
        """The case as a batch of one."""
        if hasattr(self.first, "build_analyzer"):  # a vectoriser of text
            if not isinstance(case, str):
                raise ValueError("Give one message, as a string.")
            return [case]
        if hasattr(self.first, "separator"):  # a DictVectorizer
            return [dict(case.items()) if hasattr(case, "items") else case]
        if getattr(case, "ndim", 1) > 1 and case.shape[0] != 1:
            raise ValueError(f"Give one case, not {case.shape[0]:,}.")
        if hasattr(case, "toarray"):
            case = case.toarray()
        if is_frame(case):
            case = case.to_dict("records")[0]
        if hasattr(case, "items") and self.columns:
            return self._by_column(case)
        if isinstance(case, Mapping | str):
            raise ValueError(f"It was fitted on {self.first.n_features_in_:,} unnamed columns: give a list of values.")
        values = np.array(case, object).reshape(1, -1)
        if not self.columns:
            return values
        if values.size != len(self.columns):
            raise ValueError(f"Give {len(self.columns):,} values, not {values.size:,}: {quotes(self.columns)}.")
        return self._by_column(dict(zip(self.columns, values[0], strict=True)))

    def _by_column(self, case: Any) -> Any:
        import pandas as pd

        cells = respelled({str(name): value for name, value in case.items()}, set(self.columns))
        for name in (name for name in self.columns if name not in cells):
            raise ValueError(f"The case has no {quoted(name)}. It has: {quotes(cells) or 'nothing'}.")
        return pd.DataFrame([[cells[name] for name in self.columns]], columns=self.columns)

    def _names(self) -> list[str]:
        names = self.columns or None
        for step in self.steps:
            names = _names_after(step, names)
        if not names or len(names) != self.estimator.n_features_in_:
            return [f"x{place}" for place in range(self.estimator.n_features_in_)]
        short = [name.partition("__")[2] or name for name in names]  # a ColumnTransformer puts its own name first
        prefixed = any(hasattr(step, "transformers_") for step in self.steps)
        return short if prefixed and len(set(short)) == len(short) else names


def _names_after(step: Any, names: list[str] | None) -> list[str] | None:
    try:
        return [str(name) for name in step.get_feature_names_out(names)]
    except (AttributeError, ValueError):
        return names if hasattr(step, "func") else None  # a FunctionTransformer mostly keeps its columns


def _categories(step: Any) -> dict[int, list[str]]:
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
    return {
        place: [as_text(value) or "missing" for value in values.tolist() if merged is None or value not in merged]
        + ["infrequent"] * (merged is not None)
        for place, (values, merged) in enumerate(zip(step.categories_, rare, strict=True))
    }
