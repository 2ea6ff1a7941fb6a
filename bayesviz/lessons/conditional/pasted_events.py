"""A table pasted on /conditional: the visitor points at event A, and then at event B."""

from dataclasses import replace
from urllib.parse import urlencode

from bayesviz.draw.elements import Action
from bayesviz.exact import abridged
from bayesviz.lessons.conditional.events import CELLS
from bayesviz.lessons.conditional.kind import ALL_ZERO, LONGEST_NAME, NAME_PARAMETERS, read_count
from bayesviz.paste.count_table import CountTable
from bayesviz.paste.page_counts import read_small_table
from bayesviz.paste.paste_question import (
    SIDES,
    Choice,
    Question,
    Side,
    first_question,
    heading,
    other,
    with_side_as_rows,
)
from bayesviz.theorem.wording import is_vague


def pasted_events(text: str) -> Question:
    return first_question(read_small_table(text), _which_is_a)


def _without_totals(table: CountTable) -> CountTable:
    """An event has only two outcomes, so a third row or column that adds up the others is a total."""
    for side in SIDES:
        turned = with_side_as_rows(table, side)
        if len(turned.cells) == 3 and (total := turned.possible_total) is not None:
            table = replace(with_side_as_rows(turned.without_row(total), side), had_totals=True)
    return table


def _which_is_a(pasted: CountTable) -> Question:
    table = _without_totals(pasted)
    if (size := (len(table.cells), len(table.cells[0]))) != (2, 2):
        raise ValueError("Two events make a table of 2 by 2, and this one is {} by {}.".format(*size))
    if not sum(read_count(cell) for row in table.cells for cell in row):
        raise ValueError(ALL_ZERO)
    choices = [Choice(_which_is_b(table, side, place), [heading(side, place)]) for side in SIDES for place in (0, 1)]
    return Question(table, "Press the heading of event A.", choices, note="Its totals are left out." * table.had_totals)


def _which_is_b(table: CountTable, side: Side, a: int) -> Question:
    choices = [Choice(_taking(with_side_as_rows(table, side), a, b), [heading(other(side), b)]) for b in (0, 1)]
    return Question(table, "Now press the heading of event B.", choices)


def _names(table: CountTable, first: int, letter: str) -> list[str]:
    """Of the rows. A heading such as "Yes" needs its title."""
    names = [table.rows[place] for place in (first, 1 - first)] if table.rows else []
    if any(map(is_vague, names)) or set(names) & set(table.columns):
        names = [f"{abridged(table.row_title, LONGEST_NAME // 2) or letter} = {name}" for name in names]
    names = [abridged(name, LONGEST_NAME) for name in names]
    return names if len(set(names)) == 2 else [letter, f"not {letter}"]


def _taking(table: CountTable, a: int, b: int) -> Action:
    """A is one of the rows, and B one of the columns."""
    counts = (str(read_count(table.cells[row][column])) for row in (a, 1 - a) for column in (b, 1 - b))
    names = *_names(table, a, "A"), *_names(table.swapped(), b, "B")
    return ["revise", "table", urlencode(dict(zip((*CELLS, *NAME_PARAMETERS), (*counts, *names), strict=True)))]
