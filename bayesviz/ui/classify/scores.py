"""The tab of how good the classifier is, on rows that it did not learn from."""

from fractions import Fraction
from functools import partial

import streamlit as st

from bayesviz.learn.notes import counted
from bayesviz.learn.scoring import Score
from bayesviz.learn.study import Study
from bayesviz.live import digits
from bayesviz.present.markup import Element, el, table
from bayesviz.stage.script import Script, script
from bayesviz.ui.classify.chart_bars import Bar
from bayesviz.ui.classify.chart_scores import by_smoothing, calibration, sureness
from bayesviz.ui.classify.controls import control, literal
from bayesviz.ui.classify.desk import Desk
from bayesviz.ui.classify.figures import bar_figure, figure, hues_of, section
from bayesviz.ui.classify.matrix import confusion_matrix
from bayesviz.ui.classify.work import Work
from bayesviz.ui.component import show_script

FEW_ROWS = 30
LARGEST_SEED = 999_999


def choose_split(desk: Desk) -> None:
    def save_share(percent: int) -> None:
        desk.change_plan(share=percent / 100)

    def save_seed(seed: int) -> None:
        desk.change_plan(seed=seed)

    shares = {"min_value": 10, "max_value": 50, "step": 5, "format": "%d%%"}
    control(st.slider, "Held out from each class", "share", round(desk.plan.share * 100), save_share, **shares)
    seeds = {"min_value": 0, "max_value": LARGEST_SEED}
    control(st.number_input, "Seed of the random split", "seed", desk.plan.seed, save_seed, **seeds)


def how_good_it_is(work: Work, study: Study) -> None:
    if not (score := work.score()):
        st.info(literal(f"{study.untested} Add rows, or hold out a larger share."))
        return
    desk = work.desk
    show_script(f"classify-accuracy-{desk.mark}", work.kept("Accuracy", (), partial(_accuracy, score)))
    confusion_matrix(desk, study.data, work.kept("Confusion", (), lambda: score.confusion))
    details = work.kept("Details", (), partial(_details, study, score, desk.smoothing))
    show_script(f"classify-details-{desk.mark}", details)


def _accuracy(score: Score) -> Script:
    rows = len(score.rows)
    bars = [
        Bar(name, float(share), digits.percent(share), f"{int(share * rows):,} of {rows:,}", None)
        for name, share in (("Naive Bayes", score.accuracy), (f"always “{score.commonest}”", score.baseline))
    ]
    held = f" of the {counted(rows, 'row')} held out: "
    sentence = el("p.sentence", f"Right on {score.correct:,}", held, el("b", digits.percent(score.accuracy)), ".")
    caution = el("p.note", "So few rows say little: try another seed.", when=rows < FEW_ROWS)
    return script([sentence, caution, bar_figure("accuracy", None, bars)])


def _details(study: Study, score: Score, smoothing: Fraction) -> Script:
    pictures = el("div.figures", _smoothing(study, score, smoothing), _confidence(score))
    return script([_precision(study.data.classes, score), pictures])


def _precision(classes: list[str], score: Score) -> Element:
    hues, precision, recall = hues_of(classes), score.precision, score.recall

    def told(share: Fraction | None, among: int, otherwise: str) -> object:
        if share is None:
            return el("span.note", otherwise)
        return el("b", digits.percent(share)), el("span.note.among", f" {int(share * among):,} of {among:,}")

    def row(name: str) -> tuple[object, ...]:
        called, are = (int((places == score.classes.index(name)).sum()) for places in (score.guess, score.truth))
        shares = told(precision[name], called, "never called"), told(recall[name], are, "none held out")
        return el(f"b.hue{hues[name]}", name), *shares

    caption = "Precision: of the rows called this, how many are. Recall: of the rows that are, how many were found."
    return el("section.part", table(caption, ["class", "precision", "recall"], map(row, classes)))


def _smoothing(study: Study, score: Score, smoothing: Fraction) -> Element:
    accuracies = study.accuracies
    says = "; ".join(f"{digits.percent(accuracy)} at {stop:g}" for stop, accuracy in accuracies.items())
    flat = len({*accuracies.values()}) == 1
    note = (
        "On these rows, smoothing makes no difference to the accuracy."
        if flat
        else "With none, one unseen pairing rules a class out. With too much, the counts are drowned."
    )
    draw = partial(by_smoothing, accuracies, (smoothing, score.accuracy))
    return section("Accuracy against smoothing", note, figure("smoothing", None, draw, says, 300))


def _confidence(score: Score) -> Element | None:
    if not (bands := score.calibration):
        return None
    expected = Fraction(sum(band.rows * (1 - sureness(band)) for band in bands))
    answers = sum(band.rows for band in bands)
    made = sum(int(band.rows * (1 - band.accuracy)) for band in bands)
    note = [
        f"By its own confidence, {digits.count(expected)} of its {counted(answers, 'answer')} should be wrong; "
        f"the real count is {made:,}. Bars are how often it was right; marks, how sure it was.",
        " Clues that overlap are counted twice, which makes Naive Bayes too sure." * (made > expected * 3 / 2 + 1),
    ]
    says = "; ".join(f"{digits.percent(sureness(band))} sure, {digits.percent(band.accuracy)} right" for band in bands)
    drawn = figure("confidence", None, partial(calibration, bands), says, 56 * len(bands))
    return section("How sure, and how often right", note, drawn)
