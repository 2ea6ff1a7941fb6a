"""Problems to test on: published ones with their sources, and random ones."""

import json
from fractions import Fraction
from pathlib import Path

import pytest
from hypothesis import strategies as st

from bayesviz import Model
from bayesviz.scenario.scenario import Scenario
from bayesviz.theorem.wording import Wording

PUBLISHED = [json.loads(line) for line in (Path(__file__).parent / "published.jsonl").read_text().splitlines()]
published = pytest.mark.parametrize("case", PUBLISHED, ids=[f"{case['id']} ({case['source']})" for case in PUBLISHED])
AWKWARD = [
    "<b>$x$ *y* 50%",
    "=1+1",
    "None",
    "6",
    "+",
    "a.b",
    "a,b",
    "a&b=c",
    "%2C",
    "$",
    "हिन्दी",
    "日本語",
    '"q"',
    "\\end{x}",
    "other",
    "prior",
    "v",
]


def scenario_of(case):
    return Scenario(Model(case["priors"], case["likelihoods"]), tuple(map(tuple, case["observed"])))


def fractions(shares):
    return {name: Fraction(value) for name, value in shares.items()}


names = st.sampled_from(AWKWARD) | st.text(st.characters(exclude_categories=["C", "Z"]), min_size=1, max_size=12)


@st.composite
def shares(draw, among):
    weights = draw(st.lists(st.integers(0, 30), min_size=len(among), max_size=len(among)).filter(any))
    return {name: Fraction(weight, sum(weights)) for name, weight in zip(among, weights, strict=True)}


@st.composite
def scenarios(draw):
    hypotheses, evidence = draw(st.lists(names, min_size=1, max_size=8, unique=True)), {}
    for variable in draw(st.lists(names, min_size=1, max_size=3, unique=True)):
        outcomes = draw(st.lists(names, min_size=2, max_size=3, unique=True))
        columns = {name: draw(shares(outcomes)) for name in hypotheses}
        evidence[variable] = {outcome: {name: columns[name][outcome] for name in hypotheses} for outcome in outcomes}
    possible = [(variable, outcome) for variable, table in evidence.items() for outcome in table]
    observed = draw(st.lists(st.sampled_from(possible), max_size=9))
    model, ask = Model(draw(shares(hypotheses)), evidence), draw(st.sampled_from(hypotheses))
    return Scenario(
        model, tuple(observed), ask, draw(names), draw(names) + "\n" + draw(names), wording=Wording(draw(names))
    )


updates = scenarios().map(Scenario.update)
possible_updates = updates.filter(lambda update: update.total > 0)
