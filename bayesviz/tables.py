"""Priors and likelihoods as a person gives them, checked and made exact."""

import re
from collections.abc import Callable, Iterable
from fractions import Fraction
from typing import Any, TypeAlias

from bayesviz.exact import amount, is_whole, probability, require, rounding
from bayesviz.live import digits

_TOTAL = re.compile(r"((row|column|grand) )?(tota(ls?|le|al|ux)|sum(s|me|a)?|all|gesamt|σ|合计|合計|всего|итого)\W*")

Row: TypeAlias = dict[str, Fraction]  # hypothesis -> number


def by_name(given: object, what: str) -> dict[str, Any]:
    """A dictionary or a pandas Series, with its names as text."""
    if not hasattr(given, "items") or is_frame(given):
        raise ValueError(f"{what} must be a dictionary, by name.")
    items = list(given.items())
    named = {str(name): value for name, value in items}
    if len(named) < len(items):
        raise ValueError(f"{what} has the same name twice.")
    return named


def is_frame(value: object) -> bool:
    """Is it a pandas DataFrame? This does not import pandas."""
    return hasattr(type(value), "columns")


def are_weights(prior: Iterable[object]) -> bool:
    return all(map(is_whole, prior))


def read_prior(given: object) -> Row:
    """Chances that total 1, or whole numbers as weights."""
    prior = by_name(given, "The prior")
    if not prior:
        raise ValueError("A model needs at least one hypothesis.")
    weighted = are_weights(prior.values())
    read = _read_weight if weighted else probability
    shares = {name: _read_cell(read, value, f"The prior of {name}") for name, value in prior.items()}
    total = sum(shares.values(), Fraction())
    if not total or (not weighted and total != 1 and abs(total - 1) > sum(map(rounding, prior.values()))):
        raise ValueError(f"The priors total {digits.total(total)}, not 100%.")
    return shares if total == 1 else {name: value / total for name, value in shares.items()}


def read_row(
    variable: str, outcome: str, row: object, prior: Row, read: Callable[[Any], Fraction] = probability
) -> Row:
    """One outcome's likelihood under each hypothesis."""
    rates = by_name(row, f"{variable} = {outcome}")
    for unknown in rates.keys() - prior.keys():
        require(unknown, prior, f"hypothesis (in {variable} = {outcome})")
    for name in prior.keys() - rates.keys():
        raise ValueError(f"{variable} = {outcome} has no likelihood under {name}.")
    return {name: _read_cell(read, rates[name], f"{variable} = {outcome} under {name}") for name in prior}


def read_outcomes(variable: str, given: Any, prior: Row) -> dict[str, Row]:
    """Outcome -> hypothesis -> likelihood. If the outcomes leave something over, one more is added to take it."""
    rows = _frame_rows(variable, given, prior) if is_frame(given) else by_name(given, f"The variable {variable}")
    table = {outcome: read_row(variable, outcome, row, prior) for outcome, row in rows.items()}
    if not table:
        raise ValueError(f"The variable {variable} needs at least one outcome.")
    typed = [by_name(row, variable) for row in rows.values()]
    rest = {name: 1 - sum((row[name] for row in table.values()), Fraction()) for name in prior}
    for name, left in rest.items():
        if len(table) > 1 and left and abs(left) <= sum(rounding(row[name]) for row in typed):
            max(table.values(), key=lambda row: row[name])[name] += left
            rest[name] = Fraction(0)
        elif left < 0:
            raise ValueError(f"The outcomes of {variable} total {digits.total(1 - left)} under {name}, more than 100%.")
    if len(table) == 1 or any(rest.values()):
        unlisted = f"not {next(iter(table))}" if len(table) == 1 else "other"
        while unlisted in table:
            unlisted = f"any {unlisted}"
        table[unlisted] = rest
    return table


def says_total(heading: str) -> bool:
    """Is it what a row or a column of totals is called, in any of the languages known?"""
    return bool(_TOTAL.fullmatch(heading.lower()))


def without_margins(frame: Any) -> Any:
    """A DataFrame without the row and column of totals that `pd.crosstab(margins=True)` adds."""
    has_margins = all(len(axis) and says_total(str(axis[-1])) for axis in frame.axes)
    return frame.iloc[:-1, :-1] if has_margins else frame


def row_totals(counts: Any) -> Row:
    """The sum of each row of a DataFrame of whole numbers."""
    if not are_weights(cells := counts.to_numpy().ravel().tolist()) or not cells:
        raise ValueError("A table of counts must hold whole numbers, from 0 up.")
    rows = by_name(counts.map(_read_weight).sum(axis=1), "The table")
    return {name: Fraction(total) for name, total in rows.items()}


def _frame_rows(variable: str, frame: Any, prior: Row) -> dict[str, Any]:
    """The hypotheses are the DataFrame's rows, or else its columns. Counts become shares of each one's total."""
    frame = without_margins(frame)
    if set(map(str, frame.index)) != set(prior) == set(map(str, frame.columns)):
        frame = frame.T
    if len(set(map(str, frame.columns))) < len(frame.columns):
        raise ValueError(f"The variable {variable} has the same name twice.")
    rows = {str(outcome): by_name(column, f"The variable {variable}") for outcome, column in frame.items()}
    cells = [cell for row in rows.values() for cell in row.values()]
    if len(rows) < 2 or not are_weights(cells):
        return rows
    totals = row_totals(frame)
    for name in (name for name, total in totals.items() if not total):
        raise ValueError(f"The variable {variable} has no count above 0 under {name}.")
    return {outcome: {name: _read_weight(row[name]) / totals[name] for name in row} for outcome, row in rows.items()}


def _read_weight(value: object) -> Fraction:
    return amount(value, counting=True)


def _read_cell(read: Callable[[Any], Fraction], value: object, place: str) -> Fraction:
    try:
        return read(value)
    except ValueError as error:
        raise ValueError(f"{place}: {error}") from None
