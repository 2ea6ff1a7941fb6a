"""What each object shows as the last line of a cell."""

from collections.abc import Iterable, Iterator
from fractions import Fraction
from functools import singledispatch
from itertools import islice

from bayesviz.bayes import Shares, Update
from bayesviz.draw.elements import Content, Row, el, table
from bayesviz.exact import abridged
from bayesviz.learn.classifier import Classifier
from bayesviz.learn.learned import indicators
from bayesviz.learn.notes import counted
from bayesviz.learn.numeric import NumericColumn
from bayesviz.learn.scikit import FittedNaiveBayes
from bayesviz.learn.table_classifier import TableClassifier
from bayesviz.learn.text_classifier import TextClassifier
from bayesviz.live import Text, digits
from bayesviz.model import Model
from bayesviz.notebook.card import card
from bayesviz.scenario.scenario import Scenario
from bayesviz.theorem import sentences, working
from bayesviz.theorem.grouping import MOST_COLUMNS
from bayesviz.theorem.problem import Problem
from bayesviz.theorem.views.areas import areas
from bayesviz.theorem.views.ordered import is_ordered, ordered
from bayesviz.theorem.views.still import CELL_FRAME, still

MOST_ROWS = 16
WORDS_SHOWN = 10


def as_html(shown: object) -> str:
    return card(markup(shown))


@singledispatch
def markup(shown: object) -> Content:
    """An object of a lesson's folder brings its own."""
    return shown._markup() if hasattr(shown, "_markup") else el("p", repr(shown))


@markup.register(Update)
def _update(update: Update) -> Content:
    return _problem(Problem.of(update))


@markup.register(Scenario)
def _scenario(scenario: Scenario) -> Content:
    problem = Problem.of(scenario.update(), scenario.group or scenario.asked, scenario.wording)
    return el("p", el("b", scenario.title), " ", scenario.story, dir="auto"), _problem(problem)


def _problem(problem: Problem) -> Content:
    return (
        el("p.sentence", sentences.answer(problem)),
        still((ordered if is_ordered(problem) else areas)(problem, CELL_FRAME), CELL_FRAME),
        working.bayes_table(problem),
        el("p.note", note) if (note := working.folding(problem)) else None,
    )


@markup.register(Model)
def _model(model: Model) -> Content:
    rows = (
        (f"{variable} = {outcome}", _percents(row))
        for variable, outcomes in model.evidence.items()
        for outcome, row in outcomes.items()
    )
    hypotheses = "1 hypothesis" if len(model.prior) == 1 else f"{len(model.prior):,} hypotheses"
    sentence = f"A model of {hypotheses} and {counted(len(model.evidence), 'variable')}"
    return _by_hypothesis(
        sentence, model.prior, rows, "Under the prior is each outcome’s chance, given the hypothesis."
    )


@markup.register(TableClassifier)
def _table_classifier(classifier: TableClassifier) -> Content:
    def rows() -> Iterator[tuple[str, Iterable[Text]]]:
        for name, column in classifier.columns.items():
            if isinstance(column, NumericColumn):
                yield name, map("{:.4g} ± {:.3g}".format, column.means, column.deviations)
            else:
                clues = filter(None, (column.clue(value, classifier.smoothing) for value in column.values))
                yield from (
                    (f"{name} = {clue.outcome}", map(digits.percent, clue.likelihood.values())) for clue in clues
                )
        if classifier.words:
            yield from _telling_words(classifier.words.smoothed(classifier.smoothing))

    sentence = f"Naive Bayes that predicts “{classifier.label}”, {_learned_from(classifier, 'row')}"
    curves = any(isinstance(column, NumericColumn) for column in classifier.columns.values())
    caption = "Under the prior is each value’s chance, given the class."
    caption += " A column of numbers has its mean ± its standard deviation." * curves
    return _by_hypothesis(sentence, classifier.prior, rows(), caption)


@markup.register(TextClassifier)
def _text_classifier(classifier: TextClassifier) -> Content:
    sentence = f"{classifier.model.capitalize()} Naive Bayes, {_learned_from(classifier, 'message')}"
    caption = f"The most telling of {counted(len(classifier.vocabulary), 'word')}, with their chances in each class."
    return _by_hypothesis(sentence, classifier.prior, _telling_words(classifier), caption)


@markup.register(FittedNaiveBayes)
def _fitted(fitted: FittedNaiveBayes) -> Content:
    sentence = f"scikit-learn’s {fitted.kind}, fitted on {counted(len(fitted.features.names), 'feature')}"
    return _by_hypothesis(sentence, fitted.prior, (), "Explain one case with given(case).")


def _learned_from(classifier: Classifier, case: str) -> str:
    return f"from {counted(int(classifier.sizes.sum()), case)} with smoothing {digits.term(classifier.smoothing)}"


def _telling_words(classifier: TextClassifier) -> Iterator[tuple[str, Iterable[Text]]]:
    for best in indicators(classifier, max(1, WORDS_SHOWN // len(classifier.classes))).values():
        for word in (indicator.variable for indicator in best):
            yield word, _percents(classifier.given({word: 1}).clues[0].likelihood)


def _percents(row: Shares[Fraction]) -> Iterable[Text]:
    return map(digits.percent, row.values())


def _by_hypothesis(sentence: str, prior: Shares, rows: Iterable[tuple[str, Iterable[Text]]], caption: str) -> Content:
    """A table with a column for each hypothesis. Of a large one it is the top left corner."""

    def row(name: str, cells: Iterable[Text]) -> Row:
        return el("bdi", abridged(name, 60)), *islice(cells, MOST_COLUMNS)

    heads = (el(f"b.hue{hue}", el("bdi", abridged(name, 30))) for hue, name in enumerate(islice(prior, MOST_COLUMNS)))
    body = [row(*each) for each in islice(rows, MOST_ROWS + 1)]
    caption += f" Only the first {MOST_ROWS} are shown." * (len(body) > MOST_ROWS)
    caption += f" Only {MOST_COLUMNS} of {len(prior):,} columns are shown." * (len(prior) > MOST_COLUMNS)
    return el("p.sentence", sentence), table(caption, ["", *heads], [row("prior", _percents(prior)), *body[:MOST_ROWS]])
