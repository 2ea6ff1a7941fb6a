"""The classifiers' speed beside scikit-learn's, and how time and memory grow. Exits 1 if a target is missed.

python benchmarks/classify.py [path to SMSSpamCollection]
"""

import random
import sys
import time
import tracemalloc
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from statistics import median
from typing import NamedTuple

from sklearn.feature_extraction.text import CountVectorizer
from sklearn.naive_bayes import BernoulliNB, MultinomialNB
from sklearn.pipeline import make_pipeline

ROOT = Path(__file__).resolve().parents[1]
sys.path.insert(0, str(ROOT))

from bayesviz.fold import Fold  # noqa: E402
from bayesviz.learn import TextClassifier, read_table  # noqa: E402
from bayesviz.learn.dataset import Dataset  # noqa: E402
from bayesviz.learn.roles import Roles  # noqa: E402
from bayesviz.learn.text import MODELS  # noqa: E402

REPEATS = 5
MOST_RATIO, MOST_GROWTH, INSTANT_MS = 1.2, 12, 100

Job = Callable[[], object]


class Result(NamedTuple):
    name: str
    value: float
    limit: float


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


def speed(texts: list[str], labels: list[str]) -> Iterator[Result]:
    for model, kind in (("multinomial", MultinomialNB), ("bernoulli", BernoulliNB)):
        ratio = time_ratio(partial(ours, texts, labels, model), partial(theirs, texts, labels, kind))
        yield Result(f"{model}: train and predict, over scikit-learn's time", ratio, MOST_RATIO)


def explain(classifier: TextClassifier, message: str) -> object:
    update = classifier.given(message)
    return update.posterior, Fold.of(update, update.best[0]).apply(update).posterior


def explaining(texts: list[str], labels: list[str]) -> Iterator[Result]:
    for model in MODELS:
        job = partial(explain, TextClassifier(texts, labels, model), max(texts, key=len))
        slowest = max(seconds(job) for _ in range(REPEATS))
        yield Result(f"{model}: explain the longest message, ms", 1000 * slowest, INSTANT_MS)


def classify(data: bytes) -> object:
    table = read_table(data)
    dataset = Dataset.of(table, Roles.guess(table))
    return dataset.train().predict(dataset.cases)


def growth(name: str, small: bytes, large: bytes) -> Iterator[Result]:
    once, tenfold = partial(classify, small), partial(classify, large)
    yield Result(f"{name}: time at ten times the rows", time_ratio(tenfold, once), MOST_GROWTH)
    yield Result(f"{name}: memory at ten times the rows", peak_bytes(tenfold) / peak_bytes(once), MOST_GROWTH)


def mixed_table(rows: int) -> bytes:
    draw = random.Random(0)
    lines = (
        f"{draw.gauss(row % 3, 1):.4f},{draw.randrange(5000)},{draw.choice('nesw')},{'abc'[row % 3]}\n"
        for row in range(rows)
    )
    return "".join(["length,weight,side,label\n", *lines]).encode()


def results(corpus: bytes) -> Iterator[Result]:
    labels, texts = (column.tolist() for _, column in read_table(corpus).items())
    yield from speed(texts, labels)
    yield from explaining(texts, labels)
    yield from growth("messages", corpus, corpus * 10)
    yield from growth("table", mixed_table(10_000), mixed_table(100_000))


def main() -> int:
    path = Path(sys.argv[1]) if sys.argv[1:] else ROOT.parent / "shared" / "data" / "SMSSpamCollection"
    if not path.is_file():
        sys.exit("Give the path of SMSSpamCollection (doi:10.24432/C5CC84).")
    missed = False
    for name, value, limit in results(path.read_bytes()):
        print(f"{name:<58}{value:>7.2f}   at most {limit:<5g}{'MISSED' if value > limit else 'ok'}", flush=True)
        missed |= value > limit
    return int(missed)


if __name__ == "__main__":
    sys.exit(main())
