"""Teachers link to seeds, so each must always give the same question. These digests are never edited."""

from hashlib import sha256

import pytest

from bayesviz.practice import QuestionSet, generate

SEEDS = [*range(150), *range(1_000, 1_000_000, 19_997), 999_999]
SETS = [(1, 0), (5, 7), (10, 7), (10, 2026), (13, 999_999), (30, 41)]  # length, seed


def digest(questions):
    told = [(one.level, one.story, one.facts, one.table, one.ask, one.asked, str(one.answer)) for one in questions]
    return sha256(repr(told).encode()).hexdigest()[:16]


@pytest.mark.parametrize(
    ("level", "expected"),
    [
        (None, "200a298bb93b2fbb"),
        (1, "9e791e5fddb95ec7"),
        (2, "18938fae01b3c6b5"),
        (3, "18bde4ec5ae3c887"),
        (4, "c167ac4f4177a275"),
        (5, "f9192765e48959b5"),
        (6, "d7cefe29b9277496"),
        (7, "d8aab31b1c64974a"),
    ],
)
def test_seeds(level, expected):
    assert digest(generate(seed, level) for seed in SEEDS) == expected


@pytest.mark.parametrize(
    ("level", "expected"),
    [
        (None, "9e9743f06a5a865d"),
        (1, "9f288585f262b895"),
        (2, "5a8b648ab4c852a9"),
        (3, "061914a563136da0"),
        (4, "874026fa1fecaa0b"),
        (5, "7243acc3c035c9eb"),
        (6, "21483fb623dcb87e"),
        (7, "80cfc026e9b1cf70"),
    ],
)
def test_sets(level, expected):
    sets = (QuestionSet(level, length, seed) for length, seed in SETS)
    assert digest(question for one in sets for question in one.questions) == expected
