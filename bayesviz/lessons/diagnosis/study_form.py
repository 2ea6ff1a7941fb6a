"""The boxes and lists in which a diagnostic test is described, and what typing in one does to the link."""

from collections.abc import Sequence
from itertools import count
from typing import NamedTuple
from urllib.parse import parse_qsl

from bayesviz.draw.elements import Content, Element, between, el
from bayesviz.exact import quoted, require
from bayesviz.lessons.diagnosis import study_in_links as studies
from bayesviz.lessons.diagnosis.kind import AGAIN, ANOTHER, STARTS, second_tests
from bayesviz.lessons.diagnosis.pasted_study import is_a_table, pasted_study
from bayesviz.lessons.diagnosis.study import GROUPS, Study
from bayesviz.live import Flag, Number, Text, digits, named, no, same, some, where
from bayesviz.live.text import grouped, join
from bayesviz.paste.page_counts import counts_history
from bayesviz.paste.paste_question import Question, asking, paste_dialog
from bayesviz.stage.kind_page import Revision
from bayesviz.theorem.two_by_two import CELL_NAMES, CELLS

INDEPENDENCE = "This holds only if the two tests’ errors are independent. Repeats of one test seldom are."
_BAND_PARTS = ("name", *GROUPS)
_FIRST_RESULT = {"result": "", "then": ""}
noted, note, remark = map(named, ("noted", "note", "remark"))


class StudyForm(NamedTuple):
    start: str
    study: Study
    results: Sequence[str]
    result: str
    then: str


def _band_fields(study: Study) -> dict[str, tuple[int, int]]:
    """Each box's field, with its row and column."""
    return {
        f"{part} {row + 1}": (row, place) for row in range(len(study.rows)) for place, part in enumerate(_BAND_PARTS)
    }


def revision(form: StudyForm, field: str, text: str) -> Revision:
    if field == "start":
        return Revision({"start": text, **_FIRST_RESULT})
    if field == "result":
        return Revision({"result": text})
    if field == "then":
        return Revision({"then": text, "view": "fagan"} if text else {"then": ""})
    if field == "prevalence":
        return Revision({"prior": ","})  # blanks stand for the study's own
    if field == "study":  # the answer to a question about a paste
        return Revision(dict(parse_qsl(text, keep_blank_values=True)))
    if field == "paste" or is_a_table(text, in_a_name=field.startswith("name")):
        if isinstance(read := pasted_study(text), Question):
            return Revision({}, actions=asking(read))
        return Revision({**read, **_FIRST_RESULT}, "Read by its labels TP, FP, FN and TN.")
    if form.start == "bands":
        return _revised_bands(form, field, text)
    require(field, CELLS, "box")
    study = studies.counts_in(studies.written_counts(form.study) | {field: text})
    return Revision({} if study == form.study else studies.parameters_of(study))


def _revised_bands(form: StudyForm, field: str, text: str) -> Revision:
    bands, fields = [list(map(str, band)) for band in studies.bands_of(form.study)], _band_fields(form.study)
    require(field, [*fields, "add", "remove"], "box")
    told = ""
    if field == "add":
        bands.append([next(name for n in count(len(bands) + 1) if (name := f"band {n}") not in form.results), "0", "0"])
    elif field == "remove":
        bands.pop()
    else:
        row, place = fields[field]
        bands[row][place] = text
        told = _make_way(bands, row)
    study = studies.banded([(name, sick, healthy) for name, sick, healthy in bands])
    now = dict(zip(form.results, study.rows, strict=False))
    again = now.get(form.then.removeprefix(AGAIN))
    then = form.then if form.then in ("", ANOTHER) else AGAIN + again if again else ""
    return Revision({**studies.parameters_of(study), "result": now.get(form.result, ""), "then": then}, told)


def _make_way(bands: list[list[str]], typed: int) -> str:
    """A name that was just typed stands. Another band that has it gets a number, until it too is typed over."""
    names = [" ".join(name.split()) for name, *_ in bands]
    name = names[typed]
    for row in (row for row, same_name in enumerate(names) if same_name == name and row != typed):
        stem = name[: studies.LONGEST_NAME - len(" (2)")].strip()
        bands[row][0] = next(free for n in count(2) if (free := f"{stem} ({n})") not in names)
        return f"Band {row + 1} had that name too, and is now {quoted(bands[row][0])}."
    return ""


def _box(field: str, label: str, value: Text, online: Flag, *, counting: bool = True) -> Element:
    return el(
        "input.box",
        value=value,
        aria_label=label,
        aria_invalid=where(same(noted, field), "true", "false"),
        inputmode="numeric" if counting else "text",
        autocomplete="off",
        readonly=no(online),
        key=f"box {field}",
        does=["revise", field],
    )


def _link_button(text: Content, field: str, shown: Flag = True) -> Element:
    return el("button.link", text, key=f"revise {field}", does=["revise", field, ""], when=shown)


def _count_rows(study: Study, online: Flag) -> Content:
    counts = [count for row in study.rows.values() for count in row]
    boxes = [
        _box(cell, name.capitalize(), grouped(n), online)
        for (cell, name), n in zip(CELL_NAMES.items(), counts, strict=True)
    ]
    return [(el("span", result), boxes[2 * row : 2 * row + 2]) for row, result in enumerate(study.rows)]


def _band_rows(study: Study, online: Flag) -> Content:
    texts = [(name, *map(grouped, row)) for name, row in study.rows.items()]
    return [
        _box(field, f"Band {row + 1}: {_BAND_PARTS[place]}", texts[row][place], online, counting=bool(place))
        for field, (row, place) in _band_fields(study).items()
    ]


def study_boxes(form: StudyForm, online: Flag) -> Content:
    """The choice of a start and, where it has counts, a box for each."""
    starts = (
        el(
            "button",
            title,
            aria_pressed=str(start == form.start).lower(),
            key=f"start {start}",
            does=["revise", "start", start],
        )
        for start, title in STARTS.items()
    )
    switch = el("div.switch", starts, role="group", aria_label="Start from", when=online)
    counted = form.start in ("counts", "bands")
    history = counts_history([*CELLS, "bands"], "bayesviz studies 1", ".study")
    if not counted:
        refusal = el("p.hint.alarm", note, role="alert", when=same(noted, "paste"))
        return switch, refusal, el("div", history, hidden=True, when=online), paste_dialog()
    banded, size = form.start == "bands", len(form.study.rows)
    heads = el("h2", "The study"), (el(f"b.hue{hue}", group) for hue, group in enumerate(GROUPS))
    grid = el(
        "div.study",
        heads,
        (_band_rows if banded else _count_rows)(form.study, online),
        role="group",
        aria_label="The study’s counts",
    )
    faulty = some(same(noted, field) for field in (*(_band_fields(form.study) if banded else CELLS), "paste"))
    links = (
        _link_button("Add a band", "add", banded and size < studies.MOST_BANDS),
        _link_button("Remove the last", "remove", size > studies.FEWEST_BANDS),
    )
    told = where(faulty, "", where(same(remark, ""), "Paste a table into any box.", remark))
    hint = el("p.hint", between(" ", (told, *links, history)), when=online)
    return switch, el("div", grid, el("p.hint.alarm", note, role="alert", when=faulty), hint), paste_dialog()


def _list(label: str, field: str, options: dict[str, str], chosen: str) -> Element:
    listed = (el("option", text, value=value) for value, text in options.items())
    return el("label.asking", label, el("select", listed, value=chosen, key=field, does=["revise", field]))


def patient_choices(form: StudyForm, pre_test: Number) -> Content:
    prevalence = form.study.prevalence
    same_as_study = el("span", "As in the study. Move it to your patient’s.", when=same(pre_test, prevalence))
    back = _link_button(
        join("Back to the study’s ", digits.percent(prevalence)), "prevalence", no(same(pre_test, prevalence))
    )
    hint = el("p.hint", same_as_study, back, when=form.start in ("counts", "bands"))
    results = {"" if not place else result: result for place, result in enumerate(form.results)}
    result = _list("Result", "result", results, form.result if form.result in results else "") if results else None
    return el("div.patient", hint, result, _list("Then", "then", second_tests(form.results), form.then))
