"""The rows that were learned from, and the table of what was counted in them."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import groupby

from bayesviz.draw.elements import Content, Element, between, el
from bayesviz.exact import abridged
from bayesviz.learn.learned import columns_in
from bayesviz.learn.measurements import measurement
from bayesviz.learn.numeric import NumericColumn
from bayesviz.learn.page.layout.forms import box, class_name
from bayesviz.learn.page.layout.products import prior_fraction, smoothing_written_out
from bayesviz.learn.page.shown_counts import MOST_COLUMNS, PRIOR, Counting
from bayesviz.learn.text_classifier import TextClassifier
from bayesviz.learn.words import pieces
from bayesviz.live import Flag, Number, Text, has_word, no, same, some, where
from bayesviz.stage import choices
from bayesviz.stage.walk_through import WALKING

LONGEST_CELL = 200
MODEL_NAMES = {"multinomial": "Multinomial", "binary multinomial": "Binary"}


@dataclass(frozen=True)
class CountingProgress:
    """How far the walk-through has come."""

    lit: Text  # the names of the counts that are pointed at, or that the step is about
    sorted: Flag
    counted: Callable[[int], Flag]  # by the place of a line, or PRIOR
    totals: Flag
    smoothing: Number
    picked: Flag  # are the case's own lines marked?
    beside: Flag = True  # is the second model's table filled in?


def rows_table(counting: Counting, progress: CountingProgress) -> Element:
    numbers = counting.explanation.numbers
    data, learned = numbers.evaluation.data, counting.learned
    label, weights = data.roles.label, [data.roles.weights] if data.roles.weights else []

    def rank(row: int) -> int:
        return numbers.classes.index(data.label(row)) if row in learned else len(numbers.classes)

    def is_lit(row: int, places: Sequence[int]) -> Flag:
        return some(
            has_word(progress.lit, counting.light(place, data.label(row))) for place in places if row in learned
        )

    def cell(row: int, column: str, text: str, places: Sequence[int]) -> Element:
        shown: Content = abridged(text, LONGEST_CELL)
        editing: Flag = counting.is_whole and "\n" not in text and choices.online & no(WALKING)
        if column == data.roles.text:
            marks = ((piece, counting.places_in(column, word)) for piece, word in pieces(abridged(text, LONGEST_CELL)))
            shown = [el("span", piece, data_lit=is_lit(row, own)) if own else piece for piece, own in marks]
            editing = editing & same(progress.lit, "")
        editor = box(
            f"cell.{row}.{column}", text, aria_label=f"Row {row}, {column}", size="1", maxlength=str(LONGEST_CELL)
        )
        content = (
            el("span.text", shown, dir="auto", aria_hidden=where(editing, "true", False)),
            {**editor, "when": editing},
        )
        kind = "td.message" if column == data.roles.text else "td.label" if column == label else "td"
        return el(kind, content, data_lit=column != data.roles.text and is_lit(row, places), data_editing=editing)

    def note(row: int) -> str:
        if not (held := data.weight(row) - learned.get(row, 0)):
            return ""
        return f"{held:,} held out" if row in learned else "held out" if data.label(row) else "no label"

    def line(place: int, row: int) -> Element:
        cells = data.every_row.loc[row]
        places = {column: counting.places_in(column, cells[column]) for column in counting.columns} | {label: [PRIOR]}
        slide = where(progress.sorted, f"transform: translateY({100 * (order.index(row) - place)}%)", "")
        lit = [place for own in places.values() for place in own]
        return el(
            f"tr.hue{numbers.hues[data.label(row)]}" if row in learned else "tr.unused",
            el("th", f"{row:,}", scope="row"),
            (cell(row, column, cells[column], own) for column, own in places.items()),
            (cell(row, column, data.others.at[row, column], lit) for column in weights),
            el("td.note", note(row), when=noted),
            style=slide,
            data_lit=is_lit(row, lit),
        )

    noted = any(map(note, counting.rows))
    order = sorted(counting.rows, key=rank)
    heads = (el("th", el("bdi", abridged(name, 20)), scope="col") for name in (*counting.columns, label, *weights))
    sample = f"{len(counting.rows)} of the {len(learned):,} rows that were counted"
    return el(
        "table.rows",
        el("caption", sample, when=not counting.is_whole),
        el("thead", el("tr", el("td"), heads)),
        el("tbody", map(line, range(len(order)), counting.rows)),
        aria_label="The rows",
    )


def counts_table(models: Sequence[Counting], classes: Sequence[str], progress: CountingProgress) -> Element:
    """With a second model, its counts stand beside the first's."""
    counting, numbers = models[0], models[0].explanation.numbers
    explanation = counting.explanation
    own = {counting.place_of(clue) for clue in explanation.update.clues}

    def cells(write: Callable[[Counting, str], Content], shown: Flag, place: int | None = None) -> Content:
        def cell(model: Counting, name: str) -> Element:
            visible = shown & (model is counting or progress.beside)
            if place is None:
                return el(f"td.hue{numbers.hues[name]}", el("span", write(model, name), when=visible))
            light = counting.light(place, name)
            term = el("span.term", write(model, name), data_lights=light, tabindex="0", when=visible)
            return el(f"td.hue{numbers.hues[name]}", term, data_lit=visible & has_word(progress.lit, light))

        return [cell(model, name) for model in models for name in classes]

    def row(group: str, title: str, content: Content, picked: bool = False) -> Element:
        heading = el("th", el("bdi", abridged(title, 20)), scope="row")
        return el(
            "tr",
            el("th.variable", el("bdi", between(("_", el("wbr")), abridged(group, 20).split("_"))), when=grouped),
            heading,
            content,
            data_picked=picked and progress.picked,
        )

    def line(place: int, first: bool) -> Element:
        one = counting.lines[place]
        content = cells(
            lambda model, name: smoothing_written_out(model.count(one), name, progress.smoothing),
            progress.counted(place),
            place,
        )
        return row(one.variable * first, one.outcome if grouped else one.variable, content, place in own)

    def curve(column: NumericColumn) -> Element:
        def write(_: Counting, name: str) -> str:
            mean, deviation = (
                float(values[column.classes.index(name)]) for values in (column.means, column.deviations)
            )
            return f"{measurement(mean, deviation * 10)} ± {measurement(deviation, deviation * 10)}"

        picked = any(clue.variable == column.name for clue in explanation.update.clues)
        return el("tbody", row(column.name, "mean ± sd", cells(write, progress.counted(len(counting.lines))), picked))

    def total(model: Counting, name: str) -> str:
        return f"{model.count(counting.lines[0]).totals[name]:,}"

    counted = explanation.counted
    grouped = not isinstance(counted, TextClassifier)
    prior = cells(lambda model, name: prior_fraction(model.explanation, name), progress.counted(PRIOR), PRIOR)
    groups = groupby(range(len(counting.lines)), lambda place: grouped and counting.lines[place].variable)
    bodies = [el("tbody", (line(place, not n) for n, place in enumerate(places))) for _, places in groups]
    bodies += [curve(column) for column in columns_in(counted)[:MOST_COLUMNS] if isinstance(column, NumericColumn)]
    caption: Content = None
    if isinstance(counted, TextClassifier) and counting.lines:
        sums = row("", "all words" if counted.is_multinomial else "messages", cells(total, progress.totals))
        bodies.insert(0, el("tbody", sums))
        shown = f", of which {len(counting.lines)} are shown" * (len(counting.lines) < len(counted.vocabulary))
        caption = el("caption", f"The vocabulary has {len(counted.vocabulary):,} words{shown}.", when=progress.totals)
    corner = [el("td")] * (1 + grouped)
    titles = (el("th", title, colspan=str(len(classes)), scope="colgroup") for title in MODEL_NAMES.values())
    names = (el("th", class_name(name, numbers.hues[name]), scope="col") for _ in models for name in classes)
    head = el("thead", el("tr", corner, titles, when=len(models) > 1), el("tr", corner, names))
    first = el("tbody", row("", "prior", prior, picked=True))
    return el(
        "table.counts.both" if len(models) > 1 else "table.counts",
        caption,
        head,
        first,
        bodies,
        aria_label="The counts",
    )
