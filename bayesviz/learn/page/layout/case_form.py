"""The controls for the message or row to explain: typed, picked by its number, or drawn at random."""

from bayesviz.draw.elements import Content, Element, el
from bayesviz.learn.categorical import CategoricalColumn
from bayesviz.learn.learned import columns_in
from bayesviz.learn.numeric import NumericColumn
from bayesviz.learn.page.case import LONGEST_MESSAGE, Explanation
from bayesviz.learn.page.layout.forms import asks, box, field, select
from bayesviz.stage import choices

MOST_CHOICES = 200
MANY_ROWS = 20


def case_form(explanation: Explanation) -> Content:
    case, rows = explanation.case, explanation.numbers.evaluation.own_rows
    if isinstance(case.content, str):
        text = " ".join(case.content[:LONGEST_MESSAGE].splitlines())
        typing = box("message", text, maxlength=str(LONGEST_MESSAGE), enterkeyhint="done", widget={"kind": "typing"})
        fields = field("Type a message", typing)
    else:
        columns = columns_in(explanation.numbers.evaluation.classifier)
        cells = (field(column.name, _cell(column, case.content[column.name])) for column in columns)
        fields = el("div.fields", cells, when=bool(columns))
    row, test_rows = case.row or 0, explanation.numbers.evaluation.test_rows
    number = _row_box("row", row, rows)
    tested = field("Or a test row", _row_box("testrow", row - rows, test_rows), "label.beside", when=test_rows > 0)
    any_row = el(
        "button", "Any row", does=asks("any row", rows=rows), key="any", when=(rows > MANY_ROWS) & choices.online
    )
    return fields, el("div.line", field("Or pick a row", number, "label.beside"), any_row), tested


def _row_box(name: str, row: int, rows: int) -> Element:
    """It is empty while the case is no row of this file."""
    return box(name, str(row) if 1 <= row <= rows else "", inputmode="numeric", placeholder=f"1 to {rows:,}")


def _cell(column: NumericColumn | CategoricalColumn, cell: str) -> Element:
    name = f"case.{column.name}"
    if isinstance(column, NumericColumn) or len(column.values) > MOST_CHOICES:
        return box(name, cell, placeholder="not seen")
    return select(name, cell, {"": "(not seen)"} | {value: value for value in (*column.values, cell) if value})
