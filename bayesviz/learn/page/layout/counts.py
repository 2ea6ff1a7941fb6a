"""The view "Counts": a walk-through from the rows, by way of the counts, to the answer for one case."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from fractions import Fraction
from functools import partial

from bayesviz.bayes import Clue
from bayesviz.draw.elements import Content, between, el
from bayesviz.exact import abridged, quoted
from bayesviz.learn.notes import counted
from bayesviz.learn.page.case import Explanation
from bayesviz.learn.page.layout.case_form import case_form
from bayesviz.learn.page.layout.count_tables import MODEL_NAMES, CountingProgress, counts_table, rows_table
from bayesviz.learn.page.layout.factors import factor_table
from bayesviz.learn.page.layout.forms import asks, class_name
from bayesviz.learn.page.layout.part import Tab
from bayesviz.learn.page.layout.products import MOST_LINES, joint, leading_columns, products
from bayesviz.learn.page.page_settings import BOTH
from bayesviz.learn.page.shown_counts import PRIOR, Counting
from bayesviz.learn.page.tab_files import case_files
from bayesviz.learn.page.tuning_sliders import SMOOTHING
from bayesviz.learn.text_classifier import TextClassifier
from bayesviz.live import Flag, Number, digits, no, where
from bayesviz.stage import choices
from bayesviz.stage.walk_through import WALKING, WalkThrough
from bayesviz.theorem import sentences
from bayesviz.theorem.exports.report import Table, tables_in
from bayesviz.theorem.grouping import MOST_COLUMNS
from bayesviz.theorem.problem import Column
from bayesviz.theorem.terms import hued
from bayesviz.theorem.walk import Step

MOST_WORKED = 4  # values that the walk-through counts one by one


def counts(explanation: Explanation) -> Tab:
    models = [Counting(explanation), *map(Counting, _binary_beside(explanation))]
    counting, numbers = models[0], explanation.numbers
    worked = _worked_lines(counting)
    steps = [*_counting_steps(counting, worked), *_answering_steps(models)]
    walk = WalkThrough(steps)

    def reached(name: str) -> Flag:
        return name not in walk.names or walk.reached(name)

    def is_counted(place: int) -> Flag:
        return reached("prior" if place == PRIOR else f"line {place}" if place in worked else "rest")

    def lights(column: Column, clue: Clue[Number] | None) -> str:
        place = counting.place_of(clue) if clue else PRIOR
        return "" if place is None else counting.light(place, column.name)

    progress = CountingProgress(
        lit=walk.lit,
        sorted=WALKING & reached("sort"),
        counted=is_counted,
        totals=reached("totals"),
        smoothing=where(reached("smoothing"), SMOOTHING.value, Fraction(0)),
        picked=reached("case"),
        beside=reached("binary"),
    )
    classes = (
        numbers.classes if len(numbers.classes) <= MOST_COLUMNS else [c.name for c in explanation.problem.own_columns]
    )
    lines = [reached(f"product {place}") for place in range(MOST_LINES)]
    workings = [products(explanation, lights, lines, reached("answer"))]
    if len(models) > 1:
        workings.append(
            products(models[1].explanation, lights, [reached("binary products")] * MOST_LINES, reached("both"))
        )
        shown = lines[0], reached("binary products")
        titled = zip(MODEL_NAMES.values(), workings, shown, strict=True)
        workings = [el("div.beside", (el("div", el("h3", title), one, when=flag) for title, one, flag in titled))]
    edited = bool(numbers.settings.only("cell"))
    undo = el("button", "Undo my edits", does=asks("forget", text="cell"), when=edited & choices.online)
    editable = el("span", " Click a cell to change it.", when=counting.is_whole and choices.online)
    hint = el("p.note", "Point at a count to light its rows.", editable)
    tables = rows_table(counting, progress), counts_table(models, classes, progress)
    return Tab(
        "counts",
        "Counts",
        [step.sentence for step in steps],
        pane=el("div.counting", tables, data_counted=reached("prior")),
        footer=el("div.workings", workings, style=f"--lines: {len(leading_columns(explanation)) + len(models) - 1}"),
        controls=(case_form(explanation), undo if edited else hint),
        sliders=[SMOOTHING],
        outdated=explanation.outdated,
        files=case_files(lambda: explanation, partial(_tables, classes)),
    )


def _tables(classes: Sequence[str], explanation: Explanation) -> list[Table]:
    """Each model's counts and factors, as they stand at the end of the walk-through."""
    finished = CountingProgress("", False, lambda _: True, True, explanation.smoothing, False)
    models = [explanation, *_binary_beside(explanation)]
    return [
        table._replace(caption=f"{name}. {table.caption}") if len(models) > 1 else table
        for name, model in zip(MODEL_NAMES.values(), models, strict=False)
        for table in tables_in((counts_table([Counting(model)], classes, finished), factor_table(model)))
    ]


def _binary_beside(explanation: Explanation) -> list[Explanation]:
    """The same case under the binary multinomial model, learned from the same rows, if both models are wanted."""
    evaluation = explanation.numbers.evaluation
    if explanation.numbers.settings.model != BOTH or not explanation.is_text:
        return []
    binary = evaluation.data.only(evaluation.weights_learned(explanation.counted)).train("binary multinomial")
    return [replace(explanation, counted=binary, asking=explanation.plain_problem.asked_name)]


def _worked_lines(counting: Counting) -> list[int]:
    """The first word; or the values of the column that has the fewest, and of several such the last."""
    places = range(len(counting.lines))
    if counting.explanation.is_text:
        return list(places[:1])
    columns = {
        line.variable: [n for n in places if counting.lines[n].variable == line.variable] for line in counting.lines
    }
    return min(reversed(columns.values()), key=len, default=[])[:MOST_WORKED]


def _each(counting: Counting, say: Callable[[str], Content]) -> Content:
    """Something about each class, or about the first few."""
    classes = counting.explanation.numbers.classes
    return between(", ", map(say, classes[:MOST_LINES])), ", and so on" * (len(classes) > MOST_LINES)


def _counting_steps(counting: Counting, worked: Sequence[int]) -> Iterator[Step]:
    explanation = counting.explanation
    numbers, classifier = explanation.numbers, explanation.counted
    sizes, label = classifier.by_class(classifier.sizes.tolist()), quoted(numbers.evaluation.data.roles.label)
    things = "messages" if explanation.is_text else "cases" if numbers.evaluation.data.roles.weights else "rows"
    size = sum(sizes.values())
    uses = isinstance(classifier, TextClassifier) and classifier.is_multinomial

    def named(name: str) -> Content:
        return class_name(name, numbers.hues[name])

    def number(value: int, name: str) -> Content:
        return el(f"b.hue{numbers.hues[name]}", f"{value:,}")

    def out_of(place: int, name: str) -> Content:
        count = counting.count(counting.lines[place])
        return (
            number(count.counts[name], name),
            f" of the {count.totals[name]:,} ",
            "words in " * uses,
            named(name),
            f" {things}" * (not uses),
        )

    yield Step("rows", f"Here are {size:,} {things} whose {label} is known. All the learning is counting.")
    yield Step("sort", ["Sort them by class: ", _each(counting, named), "."])
    shares = _each(counting, lambda name: [number(sizes[name], name), f" of {size:,} are ", named(name)])
    own = ". Those shares are the priors." if numbers.settings.priors == "data" else ". You have set other priors."
    yield Step("prior", ["Count each class: ", shares, own], lights=counting.lights([PRIOR]))
    if uses and counting.lines:
        count = counting.count(counting.lines[0])
        totals = _each(counting, lambda name: [number(count.totals[name], name), " in ", named(name)])
        yield Step("totals", ["Count the words: ", totals, f". The vocabulary has {counted(count.outcomes, 'word')}."])
    for place in worked:
        variable, outcome = counting.lines[place]
        what = (
            quoted(variable)
            if explanation.is_text
            else el("b", el("bdi", abridged(variable, 30)), " = ", el("bdi", abridged(outcome, 30)))
        )
        yield Step(
            f"line {place}",
            ["Count ", what, ": ", _each(counting, partial(out_of, place)), "."],
            lights=counting.lights([place]),
        )
    curves = len(counting.columns) > len({line.variable for line in counting.lines}) and not explanation.is_text
    rest = f"Count every {'word' if explanation.is_text else 'column'} in the same way." * bool(worked)
    yield Step(
        "rest",
        [rest, " A column of numbers gets a mean and a standard deviation." * curves, " That is the whole model."],
    )
    added = (
        "Smoothing adds ",
        el("b", digits.term(SMOOTHING.value)),
        " to every count, so that no fraction is 0. Each total grows to match.",
    )
    none = "There is no smoothing here, so a count of 0 would rule its class out."
    if counting.lines:
        yield Step(
            "smoothing", [el("span", added, when=SMOOTHING.value > 0), el("span", none, when=no(SMOOTHING.value > 0))]
        )


def _answering_steps(models: Sequence[Counting]) -> Iterator[Step]:
    counting, explanation = models[0], models[0].explanation
    problem, content = explanation.problem, explanation.case.content
    places = [PRIOR, *(place for place in map(counting.place_of, explanation.update.clues) if place is not None)]
    if isinstance(content, str):
        case = abridged(content, 60)
    else:
        case = abridged(
            ", ".join(clue.variable if explanation.is_text else clue.outcome for clue in explanation.update.clues), 60
        )
    yield Step("case", ["Now a case to judge: “", el("bdi", case), "”. Find its lines in the table."])
    for place, column in enumerate(leading_columns(explanation)):
        told = (
            "Multiply the prior of ",
            hued(column, el("bdi", column.name)),
            " by its fraction on each line: ",
            hued(column, joint(column.joint)),
            ".",
        )
        yield Step(f"product {place}", told, lights=counting.lights(places, [column.name]))
    yield Step("answer", sentences.answer(problem))
    if len(models) > 1:
        other = models[1].explanation.problem
        yield Step("binary", "Binary multinomial counts a word at most once in each message. Count again.")
        yield Step("binary products", "The new message’s words count once each, too. Multiply as before.")
        first, second = (hued(one.asked, one.chance(one.asked.posterior)) for one in (problem, other))
        asked = hued(problem.asked, el("bdi", problem.asked_name))
        yield Step(
            "both", ["The chance of ", asked, " is ", first, " by multinomial, and ", second, " by binary multinomial."]
        )
