import pytest

from bayesviz.model import Model
from bayesviz.practice import Question, generate


@pytest.fixture(scope="session")
def thousand():
    return [generate(seed) for seed in range(1000)]


@pytest.fixture(scope="session")
def diagnostic():
    return [generate(seed, level) for level in (6, 7) for seed in range(100)]


@pytest.fixture
def covid():
    model = Model({"covid": "1 in 1,000", "healthy": "99.9%"}, {"test": {"positive": {"covid": 0.8, "healthy": "1%"}}})
    return Question.of(model.given(test="positive"), "covid")


@pytest.fixture
def computers():
    return Model(
        {"Mac": "70%", "Windows": "20%", "Linux": "10%"},
        {
            "state": {"broken": {"Mac": 0.1, "Windows": 0.4, "Linux": 0.2}},
            "game": {"Minesweeper": {"Mac": 0.01, "Windows": 0.5, "Linux": 0.02}},
        },
    )
