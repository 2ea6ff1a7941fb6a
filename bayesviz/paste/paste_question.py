"""The questions that settle how a pasted table is read. `web/paste.js` shows them, with no further request."""

from collections.abc import Callable, Sequence
from dataclasses import asdict, dataclass, replace
from typing import Literal, TypeAlias

from bayesviz.draw.elements import Action, Element, el
from bayesviz.live import named, same
from bayesviz.paste.count_table import CountTable

Side: TypeAlias = Literal["row", "column"]
Next: TypeAlias = "Question | Action"
SIDES: tuple[Side, Side] = ("row", "column")
_IS_IT_A_TOTAL = {
    ("row", False): "The last row looks like the sum of the others, but no heading says Total. Is it one?",
    ("row", True): "The first row looks like the sum of the others, but no heading says Total. Is it one?",
    ("column", False): "The last column looks like the sum of the others, but no heading says Total. Is it one?",
    ("column", True): "The first column looks like the sum of the others, but no heading says Total. Is it one?",
}
_HOLDS_HEADINGS = {"row": "The first row is headings", "column": "The first column is headings"}
_HOLDS_COUNTS = {"row": "The first row is counts", "column": "The first column is counts"}


@dataclass(frozen=True)
class Choice:
    """It is made by pressing any of its headings, such as "row-1", or a button with its label."""

    then: Next
    headings: Sequence[str] = ()
    label: str = ""


@dataclass(frozen=True)
class Question:
    table: CountTable
    prompt: str
    choices: Sequence[Choice]
    doubted: str = ""  # the heading of the row or column that it is about
    note: str = ""


def other(side: Side) -> Side:
    return "row" if side == "column" else "column"


def with_side_as_rows(table: CountTable, side: Side) -> CountTable:
    """With that side as its rows. Doing it twice gives the table back."""
    return table if side == "row" else table.swapped()


def heading(side: Side, place: int) -> str:
    return f"{side}-{place + 1}"


def settling_total(table: CountTable, side: Side, then: Callable[[CountTable], Next]) -> Next:
    """Asks first, if a row or column on that side may be a total."""
    turned = with_side_as_rows(table, side)
    if (total := turned.possible_total) is None:
        return then(table)
    choices = [
        Choice(then(with_side_as_rows(turned.without_row(total), side)), label="It is a total: leave it out"),
        Choice(then(with_side_as_rows(replace(turned, rows_settled=True), side)), label="It is no total: count it"),
    ]
    return Question(table, _IS_IT_A_TOTAL[side, total == 0], choices, heading(side, total))


def first_question(table: CountTable, ask: Callable[[CountTable], Question]) -> Question:
    """Where the last row and the last column both add up and are named alike, the table is shown without them."""
    ends = len(table.cells) - 1, len(table.cells[0]) - 1
    is_bordered = (table.possible_total, table.swapped().possible_total) == ends
    if not is_bordered or table.sums_wrongly(ends[0]) or table.rows[-1:] != table.columns[-1:]:
        question = _with_headings_in_doubt(table, ask)
        return replace(question, note=question.note or "Its totals are left out." * table.had_totals)
    inner = ask(table.without_row(ends[0]).swapped().without_row(ends[1]).swapped())
    whole = _other_reading(table, ask, "Show them")
    note = "Its last row and last column add up the others, so they are left out as totals."
    return replace(inner, choices=[*inner.choices, *whole], note=note)


def _with_headings_in_doubt(table: CountTable, ask: Callable[[CountTable], Question]) -> Question:
    """Numbers in the first row or column may be headings. Years are shown so. The other reading is a button."""
    choices = []
    for side in SIDES:
        if not (turned := with_side_as_rows(table, side).headed_by_first_row()):
            continue
        headed = with_side_as_rows(turned, side)
        if all(len(name) == 4 and "1900" <= name < "2100" for name in turned.columns):
            question, counted = ask(headed), _other_reading(table, ask, _HOLDS_COUNTS[side])
            return replace(question, choices=[*question.choices, *counted], note="The years are taken for headings.")
        choices += _other_reading(headed, ask, _HOLDS_HEADINGS[side])
    question = ask(table)
    return replace(question, choices=[*question.choices, *choices])


def _other_reading(table: CountTable, ask: Callable[[CountTable], Question], label: str) -> list[Choice]:
    """A button for it, unless the page cannot take such a table."""
    try:
        return [Choice(ask(table), label=label)]
    except ValueError:
        return []


def asking(question: Question) -> list[Action]:
    return [["set", {"dialog": "paste"}], ["tell", "paste", "ask", asdict(question)]]


def paste_dialog() -> Element:
    sheet = el("div.paste", key="paste", widget={"kind": "paste"}, data_testid="paste")
    return el(
        "dialog",
        sheet,
        aria_label="The pasted table",
        key="dialog paste",
        widget={"kind": "dialog"},
        when=same(named("dialog"), "paste"),
    )
