import random

import pandas as pd
import pytest

from bayesviz import TableClassifier, TextClassifier, Update
from bayesviz.learn.evidence import STRONGEST, Evidence


def posterior(classifier, case):
    evidence = Evidence.of(classifier, case)
    assert evidence.merged and len(evidence.clues) <= STRONGEST + 1
    return list(map(float, Update(classifier.prior, evidence.clues).posterior.values()))


@pytest.mark.parametrize("model", ["multinomial", "bernoulli"])
def test_a_long_message_keeps_its_answer_in_a_few_clues(model):
    draw, words = random.Random(0), [f"w{number}" for number in range(400)]
    classifier = TextClassifier([" ".join(draw.choices(words, k=300)) for _ in range(9)], list("abc" * 3), model, 30)
    message = " ".join(draw.choices(words, k=500))
    exact = list(map(float, classifier.given(message).posterior.values()))
    assert 0.001 < max(exact) < 0.999
    assert posterior(classifier, message) == pytest.approx(exact, rel=1e-9)


def test_a_class_that_one_word_rules_out_stays_ruled_out():
    classifier = TextClassifier(["a b", "a b c", "a c"], list("xyz"), smoothing=0)
    assert posterior(classifier, "a b " * 200 + "c") == [0, 1, 0]


def test_a_wide_row_keeps_its_answer():
    draw = random.Random(0)
    table = pd.DataFrame([[*draw.choices("pq", k=320), label] for label in "ab" * 4]).add_prefix("c")
    classifier, row = TableClassifier(table, "c320", smoothing=20), {f"c{number}": "p" for number in range(320)}
    assert posterior(classifier, row) == pytest.approx(list(map(float, classifier.given(row).posterior.values())))
