"""What was read, with every guess open to correction."""

from collections.abc import Callable
from functools import partial
from typing import Any

import pandas as pd
import streamlit as st

from bayesviz.learn.cells import MISSING
from bayesviz.learn.examples import EXAMPLES
from bayesviz.learn.files.decimals import MARKS
from bayesviz.learn.files.delimited import SEPARATORS
from bayesviz.learn.files.table_file import TableFile
from bayesviz.learn.limits import MOST_ROWS
from bayesviz.learn.notes import counted
from bayesviz.learn.roles import Roles
from bayesviz.ui.classify.controls import control
from bayesviz.ui.classify.desk import Desk, Source
from bayesviz.ui.classify.work import Work

PREVIEW_ROWS, PREVIEW_LETTERS = 100, 300
HEADERS = {True: "column names", False: "data"}
WHOLE_TABLE = ""  # no column has this name


def what_was_read(work: Work) -> None:
    desk, sheet = work.desk, work.sheet
    if sheet:
        _preview(desk, sheet.table)
    if sheet and work.roles:
        with st.container(key="classify-roles"):
            _roles(desk, list(sheet.table.columns), work.roles)
    with st.container(key="classify-layout"):
        _layout(desk, sheet)
    if desk.source.reading or desk.source.roles:
        st.button("Go back to the guesses", on_click=_guess_again, args=(desk.source,))


def _guess_again(source: Source) -> None:
    source.reading, source.roles = {}, {}


def _preview(desk: Desk, table: pd.DataFrame) -> None:
    first = table.head(PREVIEW_ROWS).map(lambda cell: cell[:PREVIEW_LETTERS])
    size = f"{counted(len(table), 'row')} and {counted(len(table.columns), 'column')}."
    part = f"The first {len(first)} rows are below." if len(first) < len(table) else ""
    credit = EXAMPLES[desk.chosen].credit if desk.chosen in EXAMPLES else ""
    st.text(" ".join(filter(None, [f"{desk.source.name or 'What you pasted'}: {size}", part, credit])))
    st.dataframe(first.set_axis(range(1, len(first) + 1)), height=min(248, 35 * len(first) + 38), alt="The first rows")


def _roles(desk: Desk, columns: list[str], roles: Roles) -> None:
    def role(widget: Callable[..., Any], label: str, name: str, value: Any, **rest: Any) -> None:
        def save(chosen: Any) -> None:
            desk.source.roles[name] = None if chosen == WHOLE_TABLE else chosen

        control(widget, label, f"{name}-{desk.mark}-{hash((*columns, roles.label))}", value, save, **rest)

    inputs = [name for name in columns if name != roles.label]
    role(st.selectbox, "Label column", "label", roles.label, options=columns)
    kinds = {WHOLE_TABLE: "the table’s columns", **{name: f"the words in “{name}”" for name in inputs}}
    role(st.selectbox, "Learn from", "text", roles.text or WHOLE_TABLE, options=list(kinds), format_func=kinds.get)
    if not roles.text:
        several, marks = partial(st.multiselect, placeholder="none", wrap=True), {*roles.missing, *MISSING, "?", "-"}
        role(several, "Numbers, fitted with bell curves", "numeric", list(roles.numeric), options=inputs)
        role(several, "Left out, such as identifiers", "ignored", list(roles.ignored), options=inputs)
        label = "Missing, besides an empty cell"
        role(several, label, "missing", list(roles.missing), options=sorted(marks), accept_new_options=True)


def _layout(desk: Desk, sheet: TableFile | None) -> None:
    """These show even if the file could not be read, since one of them may be the cure."""
    said = desk.source.reading

    def guess(widget: Callable[..., Any], label: str, name: str, otherwise: Any = None, **rest: Any) -> None:
        value = said.get(name, getattr(sheet, name, otherwise))
        control(widget, label, f"{name}-{desk.mark}", value, partial(said.__setitem__, name), **rest)

    def choice(label: str, name: str, names: dict[Any, str]) -> None:
        guess(st.selectbox, label, name, options=list(names), format_func=names.get, placeholder="guess")

    choice("The first row is", "header", HEADERS)
    if sheet and sheet.worksheets:
        choice("Worksheet", "worksheet", {name: name for name in sheet.worksheets})
    else:
        choice("Cells are separated by", "separator", SEPARATORS)
    choice("Decimal mark", "decimal", MARKS)
    guess(st.number_input, "Rows to skip at the top", "title", 0, min_value=0, max_value=MOST_ROWS)
    guess(st.number_input, "Rows to skip at the end", "footer", 0, min_value=0, max_value=MOST_ROWS)
    guess(st.checkbox, "Join stray cells onto the message before them", "tails", True)
