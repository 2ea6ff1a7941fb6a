"""Splitting a classifier gives what training afresh on the other rows gives."""

import numpy as np
import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st

from bayesviz import TableClassifier, TextClassifier
from bayesviz.learn.text_classifier import MODELS


def rows(*cells):
    """Each is its cells, a label and whether it is held out. The first two keep both classes in order."""
    more = st.lists(st.tuples(*cells, st.sampled_from("AB"), st.booleans()), min_size=1, max_size=12)
    return st.builds(lambda a, b, rest: [(*a, "A", False), (*b, "B", False), *rest], *[st.tuples(*cells)] * 2, more)


def assert_same(whole, afresh, held, cases):
    part, encoded = whole.split(held)
    assert part.prior == afresh.prior
    np.testing.assert_allclose(part.log_joints(encoded), afresh.log_joints(afresh.encode(cases)))
    np.testing.assert_allclose(part.log_joints(part.encode(cases)), part.log_joints(encoded))


@pytest.mark.parametrize("model", MODELS)
@given(rows(st.text("abcdef ", max_size=6)), st.sampled_from([0, 1]))
def test_messages(model, drawn, smoothing):
    texts, labels, held = map(np.array, zip(*drawn, strict=True))
    afresh = TextClassifier(texts[~held], labels[~held], model, smoothing)
    assert_same(TextClassifier(texts, labels, model, smoothing), afresh, held, texts[held])


@given(rows(st.sampled_from(["", *"pqrs"]), st.integers(0, 4), st.integers(0, 2), st.integers(0, 1)))
def test_categories_numbers_and_word_counts(drawn):
    table = pd.DataFrame(drawn, columns=["kind", "size", "win", "cash", "label", "held"])
    held = table.pop("held").to_numpy()
    whole, afresh = (TableClassifier(t, "label", ["size"], counts=["win", "cash"]) for t in (table, table[~held]))
    assert_same(whole, afresh, held, table[held])
