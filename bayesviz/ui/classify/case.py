"""The message or row to explain: typed, picked by its number, or drawn at random."""

import random
from functools import partial

import streamlit as st

from bayesviz.exact import abridged
from bayesviz.learn.categorical import CategoricalColumn
from bayesviz.learn.numeric import NumericColumn
from bayesviz.learn.study import Study
from bayesviz.learn.table import TableClassifier
from bayesviz.ui.classify.controls import control, literal
from bayesviz.ui.classify.desk import Case, Desk, Source

LONGEST_MESSAGE = 10_000
MOST_FIELDS = 16
MOST_CHOICES = 200


def present_case(source: Source, study: Study) -> tuple[Case, int | None]:
    """The visitor's own, if it suits what was learned; otherwise the first row."""
    data, case = study.data, source.case
    if source.row and source.row in data.table.index:
        return data.case(source.row), source.row
    if isinstance(case, str) and data.roles.text:
        return case, None
    if isinstance(case, dict) and not data.roles.text:
        return {name: case.get(name, "") for name in data.table.columns[:-1]}, None
    first = int(data.table.index[0])
    return data.case(first), first


def edit_case(desk: Desk, study: Study) -> None:
    case, row = present_case(desk.source, study)
    if isinstance(case, str):
        text = " ".join(case[:LONGEST_MESSAGE].splitlines())
        typing = {"live": "400ms", "max_chars": LONGEST_MESSAGE, "autocomplete": "off"}
        control(st.text_input, "Type a message", f"message-{desk.mark}", text, desk.explain, **typing)
    elif isinstance(study.classifier, TableClassifier):
        _edit_row(desk, case, list(study.classifier.columns.values()))
    _pick_row(desk, study, row)


def _edit_row(desk: Desk, case: dict[str, str], columns: list[NumericColumn | CategoricalColumn]) -> None:
    with st.container(key="classify-fields"):
        if len(columns) > MOST_FIELDS:
            name = st.selectbox("Column to change", [column.name for column in columns])
            columns = [column for column in columns if column.name == name]
        for column in columns:
            _field(desk, case, column)


def _field(desk: Desk, case: dict[str, str], column: NumericColumn | CategoricalColumn) -> None:
    def save(value: str | None) -> None:
        known = desk.source.case  # another field may have changed in the same breath
        desk.explain({**(known if isinstance(known, dict) and not desk.source.row else case), column.name: value or ""})

    label, key, cell = literal(abridged(column.name, 40)), f"{desk.mark}-{column.name}", case[column.name]
    if isinstance(column, NumericColumn) or len(column.values) > MOST_CHOICES:
        control(st.text_input, label, f"cell-{key}", cell, save, placeholder="not seen", autocomplete="off")
    else:
        options = list(dict.fromkeys(filter(None, [*column.values, cell])))
        choices = {"options": ["", *options], "format_func": lambda value: value or "(not seen)"}
        control(st.selectbox, label, f"value-{key}", cell, save, **choices)


def _pick_row(desk: Desk, study: Study, row: int | None) -> None:
    rows = study.data.table.index

    def pick(number: int | None) -> None:
        if number is None:
            desk.explain(present_case(desk.source, study)[0])
        else:  # a row that has no label gives way to the next one
            desk.explain(None, int(rows[min(rows.searchsorted(number), len(rows) - 1)]))

    number = partial(st.number_input, value=None, min_value=1, max_value=int(rows[-1]), placeholder="number")
    with st.container(horizontal=True, wrap=False, vertical_alignment="bottom"):
        control(number, "Or pick a row", f"row-{desk.mark}-{rows[-1]}", row, pick)
        st.button("Any row", on_click=lambda: pick(int(random.choice(rows))))
