"""One case as a batch of one. A Pipeline does not record the form of its input, so there may be several to try."""

from collections.abc import Iterator, Mapping
from numbers import Number
from typing import Any

import numpy as np

from bayesviz.exact import quoted
from bayesviz.learn.frames import respelled
from bayesviz.learn.notes import quotes
from bayesviz.tables import is_frame


def columns_of(step: Any) -> list[str]:
    """The names of the columns that a step was fitted on, if it or a step inside it has them."""
    if hasattr(step, "feature_names_in_"):
        return [str(name) for name in step.feature_names_in_]
    inside = [*getattr(step, "transformer_list", ()), *getattr(step, "steps", ())[:1]]
    return next(filter(None, (columns_of(inner) for _, inner in inside)), [])


def batches(case: Any, first: Any) -> Iterator[Any]:
    """The forms in which the `first` step may take the case, the likeliest first."""
    if getattr(case, "ndim", 1) > 1 and case.shape[0] != 1:
        raise ValueError(f"Give one case, not {case.shape[0]:,}.")
    columns, width = columns_of(first), getattr(first, "n_features_in_", None)
    if hasattr(case, "toarray"):
        if not columns:
            yield case.copy()
        case = case.toarray()
    if is_frame(case):
        if columns and set(columns) <= set(case.columns):
            yield case[columns].copy()
        case = case.iloc[0] if width and not columns else case.to_dict("records")[0]
    if columns:
        yield from _frames(_by_column(case, columns))
    elif hasattr(case, "items") and not width:
        yield [dict(case.items())]
        yield from _frames(dict(case.items()))
    elif isinstance(case, Mapping) or (isinstance(case, str) and width and width > 1):
        raise ValueError(f"It was fitted on {width:,} unnamed columns: give a list of values.")
    elif isinstance(case, str) and not width:
        yield from _messages(case)
    else:
        yield from _rows(case)


def _messages(case: str) -> Iterator[Any]:
    yield [case]
    import pandas as pd

    yield pd.Series([case])
    yield np.array([case])


def _rows(case: Any) -> Iterator[Any]:
    """A row of values, or else one item, such as a list of tokens."""
    values = np.array(case, object)
    if values.ndim < 2 or len(values) == 1:
        numbers = all(isinstance(value, Number) for value in values.flat)
        yield (np.array(case) if numbers else values).reshape(1, -1)
    yield [case]


def _by_column(case: Any, columns: list[str]) -> dict[str, Any]:
    if not hasattr(case, "items"):
        values = np.array(case, object).ravel()
        if values.size != len(columns):
            raise ValueError(f"Give {len(columns):,} values, not {values.size:,}: {quotes(columns)}.")
        return dict(zip(columns, values, strict=True))
    cells = respelled({str(name): value for name, value in case.items()}, set(columns))
    for name in (name for name in columns if name not in cells):
        raise ValueError(f"The case has no {quoted(name)}. It has: {quotes(cells) or 'nothing'}.")
    return {name: cells[name] for name in columns}


def _frames(cells: dict[str, Any]) -> Iterator[Any]:
    """A missing value alone does not show whether its column holds numbers or categories."""
    import pandas as pd

    yield pd.DataFrame([cells])
    missing = [name for name, value in cells.items() if pd.isna(value) is True]
    if missing:
        as_numbers = pd.DataFrame([{**cells, **dict.fromkeys(missing, np.nan)}])
        yield as_numbers.astype(dict.fromkeys(missing, object))
        yield as_numbers
