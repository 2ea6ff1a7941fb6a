"""Pasted cells laid into a draft from the cursor on, as a spreadsheet would."""

import re
from collections.abc import Sequence
from itertools import takewhile
from typing import NamedTuple

from bayesviz.editor.draft import Draft, Hypothesis, Outcome, Variable
from bayesviz.exact import at_most
from bayesviz.paste.pasted_text import DASHES, Row, count_in
from bayesviz.scenario import limits

_PRIOR_HEADING = re.compile(r"\b(priors?|base rates?|prevalence|weights?)\b|^p\(h\)$", re.IGNORECASE)


class Cursor(NamedTuple):
    """A cell of the editor's grid. Column 0 holds the names, and row -1 the names of the outcomes."""

    row: int
    column: int


def emptied(draft: Draft) -> Draft:
    return Draft(title=draft.title, story=draft.story, population=draft.population, hypotheses=[], clues=[])


def names_a_prior(heading: str) -> bool:
    return bool(_PRIOR_HEADING.search(heading))


def prior_column(rows: Sequence[Row]) -> int | None:
    """Its place, if a heading names it."""
    headings = (row for row in rows[:4] if sum(map(bool, row)) > 1)
    return next((at for row in headings for at, cell in enumerate(row[:2]) if names_a_prior(cell)), None)


def _is_word(cell: str) -> bool:
    return count_in(cell) is None and cell not in (*DASHES, "")


def laid_out(draft: Draft, start: Draft, rows: Sequence[Row], cursor: Cursor) -> Draft:
    """Cells laid from the cursor on, as a spreadsheet would. Names go in the first column wherever the cursor is."""
    draft, (top, left) = draft.model_copy(deep=True, update={"typed_prior": None}), cursor
    titles = list(takewhile(_is_title, rows)) if any(sum(map(bool, row)) > 1 for row in rows) else []
    rows = rows[len(titles) :]
    width, prior = max(map(len, rows)), prior_column(rows[:1])
    has_heading = top < 0 or prior is not None or (len(rows) > 1 and _is_heading(rows[0], rows[1]))
    heading, body = (rows[0], rows[1:]) if has_heading else ((), rows)
    at_most(limits.HYPOTHESES, max(top, 0) + len(body), "hypotheses")
    at_most(limits.CELLS, width * len(body), "likelihoods")
    has_names = prior == 1 or (width > 1 and bool(body) and all(_is_word(row[0]) for row in body))
    if has_names and has_heading:  # a whole table
        draft, top = emptied(start), 0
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
            elif column:
                draft.hypotheses[row].prior = draft.hypotheses[row].typed = text
            else:
                draft.hypotheses[row].name = text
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
