"""The requests on /classify that change its settings, and so open another page."""

import random
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass

from pydantic import PositiveInt

from bayesviz.learn.learned import columns_in
from bayesviz.learn.numeric import NumericColumn
from bayesviz.learn.page.case import as_printed
from bayesviz.learn.page.jobs import StillWorking
from bayesviz.learn.page.page_settings import (
    CASE,
    PASTED,
    READING,
    ROLES,
    Settings,
    family,
)
from bayesviz.learn.page.session import TEST, Session
from bayesviz.learn.page.session_analyst import SessionAnalyst
from bayesviz.learn.page.work import Upload
from bayesviz.stage.requests import Handlers


@dataclass(frozen=True)
class Before:
    """What a change starts from."""

    settings: Settings
    session: Session
    analyst: SessionAnalyst


def _change(before: Before, name: str, text: str = "") -> Settings:
    if name == "data":
        return before.session.switched(before.settings, Settings({"data": text}).source)
    if name == "rows":
        pasted = Upload.of("What you pasted", text.encode(errors="replace")) if text.strip() else None
        return before.session.given(before.settings, PASTED, pasted)
    return _with_change(before.analyst, before.settings, name, text)


def _with_change(analyst: SessionAnalyst, settings: Settings, name: str, text: str) -> Settings:
    """A change to a cell or a choice is refused if it leaves nothing to learn from. One to the reading is not."""
    with suppress(StillWorking):
        if evaluation := analyst.analyse(settings).evaluation:
            column = name.split(".", 1 if family(name) == "case" else 2)[-1]
            for known in columns_in(evaluation.classifier):
                if isinstance(known, NumericColumn) and "." in name and known.name == column:
                    text = as_printed(text, known)
            if family(name) not in (*READING, *ROLES) and (
                error := analyst.analyse(settings.changed(name, text)).error
            ):
                raise ValueError(error)
    return settings.changed(name, text)


def _remove_file(before: Before, name: str = "") -> Settings:
    session, settings = before.session, before.settings
    return session.given_test(settings, None) if name == TEST else session.given(settings, settings.source, None)


def _undo_or_redo(before: Before, want: str) -> Settings:
    return before.session.stepped(before.settings, back=want == "undo")


def _forget(before: Before, text: str) -> Settings:
    return before.settings.without(*text.split())


def _explain_row(before: Before, text: str, name: str = "row") -> Settings:
    return before.settings.changed(name, text).changed("part", "why")


def _any_row(before: Before, rows: PositiveInt) -> Settings:
    return before.settings.changed("row", str(random.randint(1, rows)))


def _explain_point(before: Before, cells: Sequence[tuple[str, str]]) -> Settings:
    case = {f"case.{column}": cell for column, cell in cells}
    return before.settings.without(*CASE).changed("part", "why").with_texts({"blank": "1", **case})


CHANGES: Handlers[Before, Settings] = {
    "change": _change,
    "remove": _remove_file,
    "undo": _undo_or_redo,
    "redo": _undo_or_redo,
    "forget": _forget,
    "explain": _explain_row,
    "any row": _any_row,
    "explain point": _explain_point,
}
