"""The confusion matrix, and the view that lists the rows in each of its cells."""

import math
from collections.abc import Sequence
from fractions import Fraction

from bayesviz.draw.elements import Content, Element, el, table
from bayesviz.draw.frame import Frame
from bayesviz.draw.marks import Area, Marks
from bayesviz.exact import abridged
from bayesviz.learn.notes import counted
from bayesviz.learn.page.layout.forms import asks, change_button, class_name, field, select
from bayesviz.learn.page.tuning_sliders import NO_HUE, LiveTuning
from bayesviz.learn.scoring import Score
from bayesviz.live import digits, minimum, no
from bayesviz.live.text import join
from bayesviz.stage import choices
from bayesviz.theorem.exports.report import Table, tables_in
from bayesviz.theorem.views.cross_table import CrossTable, cross_table

MOST_DRAWN = 12  # classes in the matrix
MOST_OFFERED = 5
PAGE = 20


def matrix(numbers: LiveTuning, score: Score, frame: Frame) -> Marks:
    """Of very many classes, those with the fewest rows are drawn as one."""
    sizes = {name: score.actual[name] for name in numbers.classes}
    largest = sorted(sizes, key=lambda name: -sizes[name])[: MOST_DRAWN - (len(sizes) > MOST_DRAWN)]
    groups = [(name, [name]) for name in numbers.classes if name in largest]
    if rest := [name for name in numbers.classes if name not in largest]:
        groups.append((f"{len(rest)} others", rest))
    impossible = [("nothing", [None])] if None in score.confusion[largest[0]] else []
    calls: list[tuple[str, Sequence[str | None]]] = [*groups, *impossible]
    counts = [[sum(score.counts[a][b] for a in truths for b in called) for _, truths in groups] for _, called in calls]
    hues = [numbers.hues[names[0]] if len(names) == 1 else NO_HUE for _, names in groups]
    rows = [join(frame.either("called ", "→ "), title) for title, _ in calls]
    width = minimum(frame.width, frame.size * (10 + 9 * len(groups)))
    room = Area((frame.width - width) / 2, 4.0, width, frame.height - 8)
    return cross_table(CrossTable([title for title, _ in groups], rows, counts, None, hues), frame, room)


def mistakes(numbers: LiveTuning, score: Score) -> Content:
    """Real messages can be coarse, so no row is listed until a cell is chosen."""
    cells = {
        f"{down}-{across}": (truth, call)
        for down, truth in enumerate(numbers.classes)
        for across, call in enumerate([*numbers.classes, None])
        if score.confusion[truth].get(call)
    }

    def rows(key: str) -> list[int]:
        return score.confusion[cells[key][0]][cells[key][1]]

    def size(key: str) -> int:
        return score.counts[cells[key][0]][cells[key][1]]

    def title(key: str) -> str:
        truth, call = cells[key]
        called = "impossible under every class" if call is None else f"called “{abridged(call, 30)}”"
        return f"{counted(size(key), numbers.evaluation.data.unit)} of “{abridged(truth, 30)}”, {called}"

    ordered = sorted(cells, key=lambda key: (cells[key][0] == cells[key][1], -size(key)))
    wrong = [key for key in ordered if cells[key][0] != cells[key][1]]
    chosen = numbers.settings.get("listed") if numbers.settings.get("listed") in cells else ""
    choice = field(
        "List the rows of a cell", select("listed", chosen, {"": "Choose…"} | {key: title(key) for key in ordered})
    )
    offers = el(
        "div.offers",
        el("h3", "Its commonest mistakes" if wrong else "It made no mistakes on these rows."),
        (change_button(title(key), "listed", key) for key in wrong[:MOST_OFFERED]),
    )
    listing = _listing(numbers, rows(chosen)) if chosen else offers
    return el("div.mistakes", el("div.group", choice, listing), _by_class(numbers, score))


def score_tables(numbers: LiveTuning, score: Score) -> list[Table]:
    """The confusion matrix, and each class's precision and recall."""
    calls = [*numbers.classes, *([None] if None in score.counts[numbers.classes[0]] else [])]
    rows = [
        [f"called {call or 'nothing'}", *(f"{score.counts[truth][call]:,}" for truth in numbers.classes)]
        for call in calls
    ]
    return [Table("Columns are the true classes.", ["", *numbers.classes], rows), *tables_in(_by_class(numbers, score))]


def _listing(numbers: LiveTuning, rows: list[int]) -> Content:
    evaluation, pages = numbers.evaluation, math.ceil(len(rows) / PAGE)
    page = min(numbers.settings.whole_number("page", 1, 1, 10**6), pages)

    def line(row: int) -> Element:
        case = evaluation.data.case(row)
        text = abridged(case if isinstance(case, str) else ", ".join(case.values()), 90)
        test_row = row - evaluation.own_rows
        does = asks("explain", name="testrow", text=str(test_row)) if test_row > 0 else asks("explain", text=str(row))
        return el("li", el("button", evaluation.row_name(row), does=does, disabled=no(choices.online)), el("bdi", text))

    turns = (
        change_button(label, "page", str(to))
        for label, to in (("← Earlier", page - 1), ("Later →", page + 1))
        if 1 <= to <= pages
    )
    return (
        el("p.note", "Open one to see why.", f" Page {page:,} of {pages:,}." * (pages > 1)),
        el("ul.listed", map(line, rows[(page - 1) * PAGE : page * PAGE])),
        el("div.line", turns),
    )


def _by_class(numbers: LiveTuning, score: Score) -> Element:
    precision, recall = score.precision, score.recall

    def told(value: Fraction | None, among: int, otherwise: str) -> Content:
        if value is None:
            return el("span.note", otherwise)
        return el("b", digits.percent(value)), el("span.note.among", f" {int(value * among):,} of {among:,}")

    def row(name: str) -> list[Content]:
        called, are = score.called[name], score.actual[name]
        return [
            class_name(name, numbers.hues[name]),
            told(precision[name], called, "never called"),
            told(recall[name], are, "none tested"),
        ]

    caption = "Precision: of the rows called this, how many are. Recall: of the rows that are, how many were found."
    return table(caption, ["class", "precision", "recall"], map(row, numbers.classes))
