"""What the numbers of a pasted table could be, where each row is a hypothesis."""

import re
from dataclasses import replace

from bayesviz.editor.pasted_cells import names_a_prior
from bayesviz.exact import is_bare, is_whole
from bayesviz.paste.count_table import CountTable
from bayesviz.paste.pasted_text import DASHES, Row

# Such a heading only prompts a question. It never settles one.
_SIZE_HEADING = re.compile(r"(?i)^n$|\b(size|units|number|made|produced|output|items|sampled?|inspected)\b")


def could_be_counts(table: CountTable) -> bool:
    """Plain numbers could, and so could shares of everyone."""
    plain = all(cell in DASHES or is_bare(cell) or is_whole(cell) for line in table.cells for cell in line)
    return (plain and (are_whole(table) or whole_of(table) > 1)) or sum(map(sum, table.counts)) == 1


def are_whole(table: CountTable) -> bool:
    return all(count.denominator == 1 for line in table.counts for count in line)


def whole_of(table: CountTable) -> int:
    """What its numbers are out of, if they are chances."""
    return 100 if max(map(max, table.counts)) > 1 else 1


def rows_total(table: CountTable, whole: int) -> bool:
    return all(sum(line) == whole for line in table.counts)


def has_percent_heading(table: CountTable) -> bool:
    return "%" in "".join([*table.columns, table.column_title])


def column_name(table: CountTable, column: int) -> str:
    return table.columns[column] if table.columns else f"column {column + 1}"


def in_percent(table: CountTable, first: int = 0) -> CountTable:
    """With a % sign on its plain numbers from one column on, if they are out of 100."""
    if whole_of(table) == 1:
        return table
    cells = (
        tuple(f"{cell}%" if at >= first and is_bare(cell) else cell for at, cell in enumerate(line))
        for line in table.cells
    )
    return replace(table, cells=tuple(cells))


def prior_columns(table: CountTable) -> list[int]:
    """Those that total 100% or are called priors, with only chances beside them. Failing that, the first may be."""
    whole, columns = whole_of(table), table.swapped().counts
    wholes = (whole,) if are_whole(table) else (whole, 1)
    found = [at for at, one in enumerate(columns) if sum(one) in wholes or names_a_prior(column_name(table, at))]
    if not found and whole == 100 and (not are_whole(table) or has_percent_heading(table)):
        found = [0]
    too_large = {at for at, column in enumerate(columns) if max(column) > whole}
    return [at for at in found if too_large <= {at}][:3]


def with_column_first(table: CountTable, column: int) -> CountTable:
    def moved(line: Row) -> Row:
        return line[column : column + 1] + line[:column] + line[column + 1 :]

    return replace(table, cells=tuple(map(moved, table.cells)), columns=moved(table.columns))


def size_column(table: CountTable) -> int | None:
    """The column that is at least the sum of the others in every row, and so may be the size of each group."""
    if table.columns_settled or not are_whole(table):
        return None
    largest = table.counts[0].index(max(table.counts[0]))
    rests = [2 * line[largest] - sum(line) for line in table.counts]
    return largest if min(rests) >= 0 and any(rests) else None


def is_called_a_size(table: CountTable, column: int) -> bool:
    return [at for at, name in enumerate(table.columns) if _SIZE_HEADING.search(name)] == [column]


def less_sizes(table: CountTable, column: int) -> CountTable:
    """In place of the groups' sizes, a last column counts those whom no other column does."""
    table = with_column_first(table, column)
    rests = (2 * line[0] - sum(line) for line in table.counts)
    cells = tuple((*line[1:], str(rest)) for line, rest in zip(table.cells, rests, strict=True))
    names = table.columns[1:]
    rest = f"not {names[0]}" if len(names) == 1 else "none of these"
    return replace(table, cells=cells, columns=(*names, rest) if names else ())
