"""The part “How good it is”: how the classifier does on the rows that it is tested on."""

from dataclasses import replace
from fractions import Fraction
from functools import partial

from bayesviz.draw.elements import Content, between, el
from bayesviz.exact import abridged, quoted
from bayesviz.learn.notes import counted
from bayesviz.learn.page.analysis import Analysis
from bayesviz.learn.page.layout.confusion_matrix import matrix, mistakes, score_tables
from bayesviz.learn.page.layout.forms import asks, box, field, select, upload_button
from bayesviz.learn.page.layout.part import PagePart, Tab, message, tabbed
from bayesviz.learn.page.layout.read_part import pane_of_test_file, tab_of_test_file
from bayesviz.learn.page.layout.threshold_view import CELL, Thresholding
from bayesviz.learn.page.score_charts import by_smoothing, calibration
from bayesviz.learn.page.session import TEST
from bayesviz.learn.page.tab_files import figure_files
from bayesviz.learn.page.tuning_sliders import THRESHOLD, LiveTuning
from bayesviz.learn.ranking import Ranking
from bayesviz.learn.scoring import Score
from bayesviz.learn.splits import MOST_FOLDS, MOST_ONE_BY_ONE
from bayesviz.learn.tuning import EVEN
from bayesviz.live import Number, digits, share
from bayesviz.live.text import join
from bayesviz.stage import choices
from bayesviz.stage.sliders import slider_row
from bayesviz.theorem.exports.report import Table
from bayesviz.theorem.two_by_two import CELL_NAMES

METHODS = {
    "share": "A share held out",
    "folds": "Cross-validation",
    "each": "Leaving one out",
    "training": "The training rows (flattering)",
    "column": "Rows marked in a column",
    "file": "A test file of your own",
}
TESTED = {
    "share": "the {} held out",
    "folds": "the {}, each held out once",
    "each": "the {}, each left out in turn",
    "training": "the {} that it learned from, which flatters it",
    "column": "the {} marked for testing",
    "file": "the test file’s {}",
}
FEW_ROWS = 30
SUREST = 1 - Fraction(1, 10**12)  # a float rounds what is nearly sure up to 1


def scores(analysis: Analysis, numbers: LiveTuning) -> PagePart:
    evaluation, test = numbers.evaluation, analysis.test
    lacks_rows = evaluation.plan.method == "file" and not evaluation.test_rows
    controls = _testing(analysis, numbers), None if lacks_rows else _download("button")
    if not evaluation.trials:
        advice = " Add rows, or test it in another way." * (evaluation.plan.method in ("share", "folds", "each"))
        download = el("p", _download("button.main"), when=bool(evaluation.test_rows))
        said = el("span.alarm", test.error) if test.error else evaluation.untested + advice
        return replace(message(said, download, pane_of_test_file(analysis) if test.name else None), controls=controls)
    score = evaluation.score(numbers.tuning)
    sentence, notes = _accuracy(numbers, score, score.correct), _notes(numbers, score)
    files = figure_files(sentence, score_tables(numbers, score), f"{notes} {_threshold_used(numbers)}".strip())
    wrong = Tab("mistakes", "Mistakes", [sentence], pane=mistakes(numbers, score), outdated=numbers.moved, files=files)
    says = "; ".join(
        f"{count:,} of {truth} called {call or 'nothing'}"
        for truth, calls in score.counts.items()
        for call, count in calls.items()
        if count
    )
    first = _threshold(numbers, score, notes) or Tab(
        "matrix",
        "Confusion matrix",
        [sentence],
        partial(matrix, numbers, score),
        says=f"The confusion matrix. {says}",
        footer=el("p.note", "Columns are the true classes. ", notes),
        files=files,
        outdated=numbers.moved,
    )
    others = [wrong, _smoothing(numbers, score), *_confidence(numbers, score)]
    if numbers.tuning.threshold != EVEN:
        others = [replace(tab, footer=(tab.footer, _threshold_note(numbers))) for tab in others]
    return tabbed([first, *others, *([tab_of_test_file(analysis)] if test.name else [])], controls)


def _threshold_note(numbers: LiveTuning) -> Content:
    """For the tabs that follow the threshold and do not show its slider."""
    back = el("button.link", "Go back to 50%", does=["turn", THRESHOLD.key, EVEN], when=choices.online)
    return el("p.note", _threshold_used(numbers), " ", back)


def _threshold_used(numbers: LiveTuning) -> str:
    threshold = numbers.tuning.threshold
    return f"With your threshold of {digits.percent(threshold)} for {quoted(numbers.positive)}." * (threshold != EVEN)


def _download(kind: str) -> Content:
    return el(kind, "Download the predictions", does=["want", "predictions"], when=choices.online)


def _accuracy(numbers: LiveTuning, score: Score, correct: Number) -> Content:
    rows = TESTED[numbers.evaluation.plan.method].format(counted(score.size, numbers.evaluation.data.unit))
    return "Right on ", digits.count(correct), f" of {rows}: ", el("b", digits.percent(share(correct, score.size)))


def _notes(numbers: LiveTuning, score: Score) -> str:
    evaluation, impossible = numbers.evaluation, int(score.weights[score.guess < 0].sum())
    notes = [f"Always saying {quoted(score.commonest)} gets {digits.percent(score.baseline)}."]
    if evaluation.plan.method == "folds":
        each = [trial.score(numbers.tuning).accuracy for trial in evaluation.trials]
        threshold = f" at {digits.percent(numbers.tuning.threshold)}" * (len(numbers.classes) == 2)
        notes += [
            f"The {len(each)} folds{threshold} run from {digits.percent(min(each))} to {digits.percent(max(each))}."
        ]
    notes += [f"No class is possible for {counted(impossible, evaluation.data.unit)}, counted as wrong."] * bool(
        impossible
    )
    return " ".join(notes + ["So few rows say little."] * (score.size < FEW_ROWS))


def _threshold(numbers: LiveTuning, score: Score, notes: str) -> Tab | None:
    """Only for two classes that both have rows to score."""
    ranking = Ranking.of(score, numbers.tuning) if len(numbers.classes) == 2 else None
    if not (ranking and len(ranking.positives) and len(ranking.negatives)):
        return None
    live, slider = Thresholding(numbers, ranking), replace(THRESHOLD, hue=numbers.hues[numbers.positive])
    counts = live.counts
    says = join(*(join(digits.count(getattr(counts, cell)), f" {name}, ") for cell, name in CELL_NAMES.items()))
    axis = f"The axis is the odds of {quoted(numbers.positive)}; its end bars hold all that lies beyond. "
    positive = select(
        "positive", str(numbers.classes.index(numbers.positive)), dict(zip("01", numbers.classes, strict=True))
    )
    return Tab(
        "threshold",
        "Threshold",
        [_accuracy(numbers, score, counts.tp + counts.tn)],
        live.draw,
        says=join(says, "and an area of ", digits.decimal(ranking.area), " under the ROC curve."),
        footer=(live.measures(), el("p.note", axis, notes)),
        controls=(field("The positive class", positive, "label.beside"), slider_row(slider)),
        sliders=[slider],
        outdated=numbers.smoothing_moved | numbers.prior_moved | live.between_stops,
        handles={CELL: THRESHOLD.key},
        files=figure_files(_accuracy(numbers, score, score.correct), live.tables(), notes),
    )


def _smoothing(numbers: LiveTuning, score: Score) -> Tab:
    accuracies = numbers.evaluation.accuracies(numbers.tuning)
    sentence = (
        "On these rows, smoothing makes no difference to the accuracy."
        if len({*accuracies.values()}) == 1
        else "With no smoothing, one unseen pairing rules a class out. With too much, the counts are drowned."
    )
    rows = [[f"{stop:g}", digits.percent(accuracy)] for stop, accuracy in accuracies.items()]
    chosen = f"At the smoothing that is set, {digits.term(numbers.tuning.smoothing)}: {digits.percent(score.accuracy)}."
    figures = Table(chosen, ["smoothing", "accuracy"], rows)
    return Tab(
        "smoothing",
        "Smoothing",
        [sentence],
        partial(by_smoothing, accuracies, (numbers.tuning.smoothing, score.accuracy)),
        says="Accuracy: "
        + "; ".join(f"{digits.percent(accuracy)} at {stop:g}" for stop, accuracy in accuracies.items()),
        outdated=numbers.moved,
        files=figure_files(sentence, [figures], _threshold_used(numbers)),
    )


def _confidence(numbers: LiveTuning, score: Score) -> list[Tab]:
    bands = [(min(Fraction(band.confidence), SUREST), band.accuracy, band.rows) for band in score.calibration]
    expected, made = (sum(band[2] * (1 - band[side]) for band in bands) for side in (0, 1))
    answers = counted(sum(rows for *_, rows in bands), "answer")
    real = f"The real count is {digits.count(made)}."
    note = "Bars are how often it was right; marks, how sure it was."
    note += " Clues that overlap are counted twice, which makes Naive Bayes too sure." * (made > expected * 3 / 2 + 1)
    sentence = f"By its own confidence, {digits.count(expected)} of its {answers} should be wrong. {real}"
    unit = numbers.evaluation.data.unit
    figures = [[digits.percent(sure), digits.percent(right), counted(rows, unit)] for sure, right, rows in bands]
    table = Table("Its answers, grouped by confidence.", ["how sure", "how often right", "of"], figures)
    tab = Tab(
        "confidence",
        "Confidence",
        [sentence],
        partial(calibration, [(sure, right, counted(rows, unit)) for sure, right, rows in bands]),
        says="; ".join(f"{digits.percent(sure)} sure, {digits.percent(right)} right" for sure, right, _ in bands),
        footer=el("p.note", note),
        files=figure_files(sentence, [table], _threshold_used(numbers)),
        outdated=numbers.moved,
    )
    return [tab] if bands else []


def _testing(analysis: Analysis, numbers: LiveTuning) -> Content:
    plan = numbers.evaluation.plan
    seed = field("Seed", box("seed", str(plan.seed), inputmode="numeric"))
    details: Content = None
    match plan.method:
        case "share":
            shares = {str(part): f"{part}%" for part in sorted({*range(10, 51, 5), round(100 * plan.share)})}
            details = el(
                "div.fields", field("Of each class", select("share", str(round(100 * plan.share)), shares)), seed
            )
        case "folds":
            folds = {str(count): str(count) for count in range(2, MOST_FOLDS + 1)}
            details = el("div.fields", field("Folds", select("folds", str(plan.folds), folds)), seed)
        case "column":
            columns = field(
                "Column", select("column", plan.column, {"": "Choose…"} | {name: name for name in analysis.markers})
            )
            values = {"": "Choose…"} | {value: value for value in analysis.markers.get(plan.column, ())}
            details = el("div.fields", columns, field("Test rows have", select("value", plan.value, values)))
        case "file":
            test = analysis.test
            remove = el("button", "Remove", does=asks("remove", name=TEST), when=bool(test.name) & choices.online)
            read = test.first_rows.notes if test.first_rows and numbers.evaluation.trials else ()
            notes = el(
                "p.note",
                between(". ", [el("bdi", abridged(test.name, 60)), *([" ".join(read)] if read else [])]),
                when=bool(test.name),
            )
            details = el("div.line", upload_button("Upload a test file", TEST), remove), notes
    is_small = numbers.evaluation.data.row_weights.sum() <= MOST_ONE_BY_ONE
    methods = {name: title for name, title in METHODS.items() if is_small or name != "each" or name == plan.method}
    return field("Test it on", select("test", plan.method, methods)), details
