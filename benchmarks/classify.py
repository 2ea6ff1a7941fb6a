"""The classifiers' speed beside scikit-learn's, and how time and memory grow."""

import argparse
import random
import time
import tracemalloc
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from statistics import median

from sklearn.feature_extraction.text import CountVectorizer
from sklearn.naive_bayes import BernoulliNB, MultinomialNB
from sklearn.pipeline import make_pipeline

from bayesviz.learn import TextClassifier, read_table
from bayesviz.learn.dataset import Dataset
from bayesviz.learn.evaluation import Evaluation, Plan
from bayesviz.learn.roles import Roles
from bayesviz.learn.text_classifier import MODELS
from bayesviz.learn.tuning import Tuning
from bayesviz.theorem.grouping import Grouping
from benchmarks.report import Line, judge

REPEATS = 5
MOST_RATIO, MOST_FOR_FOLDS, MOST_GROWTH, INSTANT_MS = 0.5, 3, 12, 100

Job = Callable[[], object]


def seconds(job: Job) -> float:
    """Processor time, which other programs on the machine disturb far less than time by the clock."""
    start = time.process_time()
    job()
    return time.process_time() - start


def time_ratio(job: Job, other: Job) -> float:
    """The two take turns, so that a slow spell falls on both."""
    return median(seconds(job) / seconds(other) for _ in range(REPEATS))


def peak_bytes(job: Job) -> int:
    """Python's and NumPy's allocations."""
    tracemalloc.start()
    job()
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return peak


def ours(texts: list[str], labels: list[str], model: str) -> object:
    return TextClassifier(texts, labels, model).predict(texts)


def theirs(texts: list[str], labels: list[str], kind: type) -> object:
    return make_pipeline(CountVectorizer(token_pattern=r"\w+"), kind()).fit(texts, labels).predict(texts)


def speed(texts: list[str], labels: list[str]) -> Iterator[Line]:
    for model, kind in (("multinomial", MultinomialNB), ("bernoulli", BernoulliNB)):
        ratio = time_ratio(partial(ours, texts, labels, model), partial(theirs, texts, labels, kind))
        yield Line(f"{model}: train and predict, over scikit-learn's time", ratio, MOST_RATIO)


def explain(classifier: TextClassifier, message: str) -> object:
    update = classifier.given(message)
    return update.posterior, Grouping.of(update, update.best[0]).apply(update).posterior


def explaining(texts: list[str], labels: list[str]) -> Iterator[Line]:
    for model in MODELS:
        job = partial(explain, TextClassifier(texts, labels, model), max(texts, key=len))
        slowest = max(seconds(job) for _ in range(REPEATS))
        yield Line(f"{model}: explain the longest message, ms", 1000 * slowest, INSTANT_MS)


def folding(corpus: bytes) -> Line:
    table = read_table(corpus)
    roles = Roles.guess(table)

    def score(plan: Plan) -> object:
        return Evaluation.of(table, roles, plan).score(Tuning()).accuracy

    ratio = time_ratio(partial(score, Plan(method="folds", folds=10)), partial(score, Plan()))
    return Line("ten folds, over one split's time", ratio, MOST_FOR_FOLDS)


def classify(data: bytes) -> object:
    table = read_table(data)
    dataset = Dataset.of(table, Roles.guess(table))
    return dataset.train().predict(dataset.cases)


def growth(name: str, small: bytes, large: bytes) -> Iterator[Line]:
    once, tenfold = partial(classify, small), partial(classify, large)
    yield Line(f"{name}: time at ten times the rows", time_ratio(tenfold, once), MOST_GROWTH)
    yield Line(f"{name}: memory at ten times the rows", peak_bytes(tenfold) / peak_bytes(once), MOST_GROWTH)


def mixed_table(rows: int) -> bytes:
    draw = random.Random(0)
    lines = (
        f"{draw.gauss(row % 3, 1):.4f},{draw.randrange(5000)},{draw.choice('nesw')},{'abc'[row % 3]}\n"
        for row in range(rows)
    )
    return "".join(["length,weight,side,label\n", *lines]).encode()


def results(corpus: bytes) -> Iterator[Line]:
    labels, texts = (column.tolist() for _, column in read_table(corpus).items())
    yield from speed(texts, labels)
    yield folding(corpus)
    yield from explaining(texts, labels)
    yield from growth("messages", corpus, corpus * 10)
    yield from growth("table", mixed_table(10_000), mixed_table(100_000))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("corpus", type=Path, help="the SMS Spam Collection (doi:10.24432/C5CC84)")
    judge(results(parser.parse_args().corpus.read_bytes()))


if __name__ == "__main__":
    main()
