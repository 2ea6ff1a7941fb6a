"""Pasted text put into a draft: a table of counts, a table of chances, or cells from the cursor on."""

import re
from collections.abc import Sequence
from contextlib import suppress
from fractions import Fraction
from itertools import takewhile
from typing import NamedTuple, TypeVar

from bayesviz.exact import at_most, is_whole
from bayesviz.learn.files.delimited import read_delimited
from bayesviz.learn.files.grid import Row
from bayesviz.scenarios import limits
from bayesviz.scenarios.count_table import DASHES, NOT_A_TABLE, CountTable, count_in, read_counts
from bayesviz.scenarios.draft import Draft, Hypothesis, Named, Offer, Outcome, Variable
from bayesviz.scenarios.typed import TEST_HYPOTHESES, TEST_OUTCOMES, TEST_VARIABLE, Form

Part = TypeVar("Part", bound=Named)
_PRIOR_HEADING = re.compile(r"\b(priors?|base rates?|prevalence|weights?)\b|^p\(h\)$", re.IGNORECASE)


class Cursor(NamedTuple):
    """A cell of the editor's grid. Column 0 holds the names, and row -1 the names of the outcomes."""

    row: int
    column: int


def pasted(draft: Draft, text: str, cursor: Cursor | None, *, borrowed: bool = False) -> Offer:
    """The likeliest reading of a paste, which says how it was read and offers the others.

    A draft is `borrowed` if it is still a built-in problem. A whole new table then replaces its story too.
    """
    at_most(limits.PASTED, text, "characters in a paste")
    table, fault, start = None, ValueError(NOT_A_TABLE), Draft(hypotheses=[], clues=[]) if borrowed else draft
    try:
        table = read_counts(text)
    except ValueError as error:
        fault = error
    rows = _cells(text, table)
    numbers = [number for row in rows for cell in row if (number := count_in(cell)) is not None]
    has_prior = _prior_column(rows) is not None
    chances_alone = all(len(row) == 1 for row in rows) and all(number <= 1 for number in numbers)  # 0,15 over 0,85
    if table and not has_prior and not chances_alone and (reading := _as_table(draft, start, table, cursor)):
        if cursor and draft.kind == "tables":
            with suppress(ValueError):
                reading.offers.append(Offer(label="Paste as plain cells", draft=_laid_out(draft, start, rows, cursor)))
        return reading
    spoilt_counts = not table and str(fault) != NOT_A_TABLE and not has_prior and all(map(is_whole, numbers))
    if spoilt_counts or not rows or not (cursor or table):
        raise fault
    if not cursor or (table and draft.kind != "tables"):
        draft, cursor = _emptied(start), Cursor(0, 0)
    return Offer(label="", draft=_laid_out(draft, start, rows, cursor))


def _emptied(draft: Draft) -> Draft:
    return Draft(title=draft.title, story=draft.story, population=draft.population, hypotheses=[], clues=[])


def _cells(text: str, table: CountTable | None) -> list[Row]:
    """Spaces part the cells only in a table of numbers: "1 in 5" and "Door 1" are one cell each."""
    grid, lines = read_delimited(text), [line.strip() for line in text.splitlines() if line.strip()]
    if ("\t" not in text and all(count_in(line) is not None for line in lines)) or (
        grid.separator == " " and not table
    ):
        return [(line,) for line in lines]
    if grid.separator != " " or not table:
        return grid.rows
    table = table.swapped() if table.turned else table
    named = [(name, *line) for name, line in zip(table.rows, table.cells, strict=False)] or list(table.cells)
    return [("",) * bool(table.rows) + table.columns, *named] if table.columns else named


def _prior_column(rows: Sequence[Row]) -> int | None:
    """Its place, if a heading names it."""
    headings = (row for row in rows[:4] if sum(map(bool, row)) > 1)
    return next((at for row in headings for at, cell in enumerate(row[:2]) if _PRIOR_HEADING.search(cell)), None)


def _numbers(table: CountTable) -> list[list[Fraction]]:
    return [[count_in(cell) or Fraction() for cell in line] for line in table.cells]


def _rows_total_one(table: CountTable) -> bool:
    return all(sum(line) == 1 for line in _numbers(table))


def _as_table(draft: Draft, start: Draft, table: CountTable, cursor: Cursor | None) -> Offer | None:
    """The reading as one clue's counts or chances, if the numbers are either."""
    numbers = [number for line in _numbers(table) for number in line]
    whole = all(cell in DASHES or is_whole(cell) for line in table.cells for cell in line) and max(numbers) > 1
    crossed = len(numbers) == 4 or table.had_totals or draft.kind != "tables" or not cursor
    on_a_number = cursor and cursor.row >= 0 and cursor.column > 0 and draft.kind == "tables"
    plainly_a_table = table.rows or table.columns or table.had_totals or not on_a_number
    if (whole and crossed) or (sum(numbers) == 1 and plainly_a_table) or (draft.kind == "counts" and max(numbers) > 1):
        return _either_way(start, table, "counts")
    by_rows, by_columns = _rows_total_one(table), _rows_total_one(table.swapped())
    first = [line[0] for line in _numbers(table.swapped() if table.turned else table)]
    like_priors = (sum(first) == 1 or all(map(is_whole, first))) and not (table.columns and (by_rows or by_columns))
    if max(numbers) > 1 or like_priors or not plainly_a_table:
        return None
    table = table.swapped() if by_columns and not by_rows else table
    own_rows = set(table.rows) <= {row.name for row in draft.hypotheses}
    return _either_way(draft if own_rows else start, table, "tables")


def _either_way(draft: Draft, table: CountTable, kind: Form) -> Offer:
    def reading(label: str, table: CountTable, *offers: Offer) -> Offer:
        message = f"Pasted as a table of {'counts' if kind == 'counts' else 'chances'}. {table.told}"
        return Offer(label=label, draft=_with_table(draft, table, kind), message=message, offers=list(offers))

    return reading("", table, reading("Swap rows and columns", table.swapped(), reading("Swap them back", table)))


def _names(pasted: Row, size: int, present: Sequence[Named], usual: Sequence[str], kind: str) -> Sequence[str]:
    """The paste's own names, or else the draft's if they fit, or else made-up ones."""
    named = [part.name for part in present if part.tidy_name]
    fitting = (names for names in (pasted, named, usual) if len(names) == size)
    return next(fitting, [f"{kind} {place + 1}" for place in range(size)])


def _namesake(name: str, parts: Sequence[Part], new: Part) -> Part:
    return next((part for part in parts if part.name == name), new).model_copy(update={"name": name})


def _with_table(draft: Draft, table: CountTable, kind: Form) -> Draft:
    """The draft with the table as its first clue. Its other clues stay if they still fit."""
    at_most(limits.CELLS, len(table.cells) * len(table.cells[0]), "likelihoods")
    old, *others = draft.clues or [Variable(outcomes=[])]
    rows = _names(table.rows, len(table.cells), draft.hypotheses, TEST_HYPOTHESES, "hypothesis")
    columns = _names(table.columns, len(table.cells[0]), old.outcomes, TEST_OUTCOMES, "outcome")
    outcomes = [
        _namesake(name, old.outcomes, Outcome(rates=[])).model_copy(update={"rates": list(rates)})
        for name, rates in zip(columns, zip(*table.cells, strict=True), strict=True)
    ]
    usual = TEST_VARIABLE if tuple(columns) == TEST_OUTCOMES else "result"
    clue = Variable(name=old.name or usual, was=old.was, outcomes=outcomes)
    fitting = kind == "tables" and list(rows) == [row.name for row in draft.hypotheses]
    hypotheses = [_namesake(name, draft.hypotheses, Hypothesis()) for name in rows]
    changes = {"kind": kind, "hypotheses": hypotheses, "clues": [clue, *others] if fitting else [clue]}
    return draft.model_copy(update={**changes, "typed_prior": None})


def _is_word(cell: str) -> bool:
    return count_in(cell) is None and cell not in (*DASHES, "")


def _laid_out(draft: Draft, start: Draft, rows: Sequence[Row], cursor: Cursor) -> Draft:
    """Cells laid from the cursor on, as a spreadsheet would. Names go in the first column wherever the cursor is."""
    draft, (top, left) = draft.model_copy(deep=True, update={"typed_prior": None}), cursor
    titles = list(takewhile(_is_title, rows)) if any(sum(map(bool, row)) > 1 for row in rows) else []
    rows = rows[len(titles) :]
    width, prior = max(map(len, rows)), _prior_column(rows[:1])
    has_heading = top < 0 or prior is not None or (len(rows) > 1 and _is_heading(rows[0], rows[1]))
    heading, body = (rows[0], rows[1:]) if has_heading else ((), rows)
    at_most(limits.HYPOTHESES, max(top, 0) + len(body), "hypotheses")
    at_most(limits.CELLS, width * len(body), "likelihoods")
    has_names = prior == 1 or (width > 1 and bool(body) and all(_is_word(row[0]) for row in body))
    if has_names and has_heading:  # a whole table
        draft, top = _emptied(start), 0
    draft.title = draft.title or "".join(titles[0] if titles else ())
    if has_names or prior is not None:
        left = 0 if has_names else 1
    elif left == 0 and 1 < width < _width(draft):
        left = 1  # numbers are no names
    _grow(draft, max(top, 0) + len(body), left + width)
    outcomes = [outcome for clue in draft.clues for outcome in clue.outcomes]
    before_outcomes = _width(draft) - len(outcomes)
    for column, name in enumerate(heading, left):
        if column >= before_outcomes and name:
            outcomes[column - before_outcomes].name = name
    for row, line in enumerate(body, max(top, 0)):
        for column, text in enumerate(line, left):
            if column >= before_outcomes:
                outcomes[column - before_outcomes].rates[row] = text
            else:
                setattr(draft.hypotheses[row], "prior" if column else "name", text)
    for place, clue in enumerate(draft.clues, 1):
        clue.name = clue.name or (f"clue {place}" if clue.outcomes[0].name else "")
    return draft


def _is_title(row: Row) -> bool:
    filled = [cell for cell in row if cell]
    return len(filled) == 1 and _is_word(filled[0])


def _is_heading(first: Row, second: Row) -> bool:
    """It has words where the next row has numbers, and no number of its own."""
    over_numbers = [top for top, below in zip(first, second, strict=False) if count_in(below) is not None]
    return any(map(_is_word, over_numbers)) and all(count_in(top) is None for top in over_numbers)


def _width(draft: Draft) -> int:
    return (1 if draft.kind == "counts" else 2) + sum(len(clue.outcomes) for clue in draft.clues)


def _grow(draft: Draft, height: int, width: int) -> None:
    draft.hypotheses += [Hypothesis() for _ in range(height - len(draft.hypotheses))]
    for _ in range(width - _width(draft)):
        if draft.clues:
            draft.clues[-1].outcomes.append(Outcome(rates=[]))
        else:
            draft.clues.append(Variable(outcomes=[Outcome(rates=[])]))
    for clue in draft.clues:
        clue.outcomes += [Outcome(rates=[]) for _ in range(2 - len(clue.outcomes))]
        for outcome in clue.outcomes:
            outcome.rates += [""] * (len(draft.hypotheses) - len(outcome.rates))
