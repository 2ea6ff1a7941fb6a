"""The confusion matrix. A cell lists its rows, and a row opens in "Why this one"."""

import math
from functools import partial

import streamlit as st

from bayesviz.exact import abridged
from bayesviz.learn.dataset import Dataset
from bayesviz.learn.notes import counted
from bayesviz.present.grouping import MOST_COLUMNS
from bayesviz.present.markup import Content, Element, el, table
from bayesviz.ui.classify.controls import control, literal
from bayesviz.ui.classify.desk import Desk
from bayesviz.ui.component import show

Cell = tuple[str, str | None]  # what the rows are, and what they were called
Cells = dict[Cell, list[int]]
PAGE = 20
MOST_OFFERED = 5
IMPOSSIBLE = "(impossible)"


def confusion_matrix(desk: Desk, data: Dataset, confusion: dict[str, dict[str | None, list[int]]]) -> None:
    calls = [name for name in (*data.classes, None) if name in confusion[data.classes[0]]]
    cells = {(truth, call): confusion[truth][call] for truth in data.classes for call in calls}
    chosen = desk.source.cell if desk.source.cell and cells.get(desk.source.cell) else None
    if many := len(data.classes) > MOST_COLUMNS:
        show(f"classify-table-{desk.mark}", _table(data.classes, calls, cells))
    with st.container(key="classify-confusion"):
        with st.container(gap="xsmall"):
            if many:
                _choose_cell(desk, cells, chosen)
            else:
                _buttons(desk, data.classes, calls, cells, chosen)
        with st.container(gap="xsmall"):
            if chosen:
                _list_rows(desk, data, chosen, cells[chosen])
            else:  # real messages can be coarse, so none reaches a projector unasked
                _offer_mistakes(desk, cells)


def _offer_mistakes(desk: Desk, cells: Cells) -> None:
    mistakes = sorted(
        (cell for cell in cells if cells[cell] and cell[0] != cell[1]), key=lambda cell: -len(cells[cell])
    )
    st.markdown("**Its commonest mistakes**" if mistakes else "**It made no mistakes on these rows.**")
    for place, cell in enumerate(mistakes[:MOST_OFFERED]):
        choose = partial(setattr, desk.source, "cell", cell)
        st.button(literal(_title(cell, cells[cell])), f"classify-mistake-{place}", on_click=choose, width="stretch")


def _title(cell: Cell, rows: list[int]) -> str:
    truth, call = cell
    called = "impossible under every class" if call is None else f"called “{abridged(call, 30)}”"
    return f"{counted(len(rows), 'row')} of “{abridged(truth, 30)}”, {called}"


def _buttons(desk: Desk, classes: list[str], calls: list[str | None], cells: Cells, chosen: Cell | None) -> None:
    st.markdown("**The confusion matrix.** Choose a cell to list its rows.")
    styles = [f".st-key-classify-matrix {{ --calls: {len(calls)}; }}"]
    with st.container(key="classify-matrix"):
        st.text("is ↓ called →")
        for place, call in enumerate(calls):
            hue = "less" if call is None else place
            st.container(key=f"classify-hue{hue}-call").text(IMPOSSIBLE if call is None else abridged(call, 30))
        for down, truth in enumerate(classes):
            st.container(key=f"classify-hue{down}-truth").text(abridged(truth, 30))
            for across, call in enumerate(calls):
                rows, key = cells[truth, call], f"classify-cell-{down}-{across}"
                choose = partial(setattr, desk.source, "cell", (truth, call))
                st.button(f"{len(rows):,}", key, on_click=choose, disabled=not rows, width="stretch")
                depth, ring = _depth(cells, (truth, call), calls), 3 * ((truth, call) == chosen)
                styles.append(
                    f".st-key-{key} {{ --hue: var(--class{down}); --depth: {depth:.0f}%; --ring: {ring}px; }}"
                )
    st.html(f"<style>{' '.join(styles)}</style>")


def _table(classes: list[str], calls: list[str | None], cells: Cells) -> Element:
    """Too many classes for buttons, or for names across the top."""

    def row(place: int, truth: str) -> Content:
        tints = (f"--depth: {_depth(cells, (truth, call), calls):.0f}%" for call in calls)
        counts = (f"{len(cells[truth, call]):,}" for call in calls)
        return f"{place}. {abridged(truth, 30)}", *(el("div", n, style=t) for n, t in zip(counts, tints, strict=True))

    heads = (IMPOSSIBLE if call is None else str(place) for place, call in enumerate(calls, 1))
    rows = (row(*numbered) for numbered in enumerate(classes, 1))
    return el("div.matrix", table("The confusion matrix.", ["is ↓ called →", *heads], rows))


def _depth(cells: Cells, cell: Cell, calls: list[str | None]) -> float:
    """How deep a cell is in its class's hue, by its share of that class's rows."""
    share = len(cells[cell]) / max(1, sum(len(cells[cell[0], call]) for call in calls))
    return 8 * bool(share) + 42 * math.sqrt(share)


def _choose_cell(desk: Desk, cells: Cells, chosen: Cell | None) -> None:
    filled = sorted(filter(cells.get, cells), key=lambda cell: (cell[0] == cell[1], -len(cells[cell])))
    titles = {cell: _title(cell, cells[cell]) for cell in filled}
    key, save = f"cell-{hash((*titles.values(),))}", partial(setattr, desk.source, "cell")
    control(
        st.selectbox, "List the rows of a cell", key, chosen, save, options=filled, format_func=titles.get, index=None
    )


def _list_rows(desk: Desk, data: Dataset, cell: Cell, rows: list[int]) -> None:
    st.markdown(f"**{literal(_title(cell, rows))}.** Open one to see why.")
    pages, page = math.ceil(len(rows) / PAGE), 1
    with st.container(height=280, key="classify-rows", gap="xsmall"):
        listing = st.container(gap="xsmall")
        if pages > 1:
            page = st.number_input(f"Page, of {pages:,}", 1, pages, key=f"classify-page-{hash((cell, pages))}")
    for row in rows[(page - 1) * PAGE : page * PAGE]:
        case = data.case(row)
        with listing.container(horizontal=True, wrap=False, vertical_alignment="center"):
            st.button(f"Row {row:,}", f"classify-open-{row}", on_click=desk.explain, args=(None, row))
            st.text(abridged(case if isinstance(case, str) else ", ".join(case.values()), 90), width="stretch")
