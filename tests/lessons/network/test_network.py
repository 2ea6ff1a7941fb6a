"""The library's networks, against published answers and pyAgrum."""

from fractions import Fraction
from itertools import combinations, product
from random import Random

import pandas as pd
import pyagrum
import pytest

import bayesviz as bv
from bayesviz.lessons.network.cases import CASES
from bayesviz.lessons.network.inference import naive
from bayesviz.lessons.network.network import NetworkUpdate

RAIN = {"yes": "20%", "no": "80%"}
WET = {"yes": {"yes": 0.9, "no": 0.1}, "no": {"yes": 0.1, "no": 0.9}}


def chance(case, node, **seen):
    return NetworkUpdate.of(CASES[case].question.nodes, node, ()).given(**seen).posterior["yes"]


def test_russell_and_norvigs_burglar():
    assert chance("burglary", "Burglary", John="yes", Mary="yes") == Fraction(592242590, 2084100239)
    assert round(float(chance("burglary", "Burglary", Mary="yes", John="yes")), 6) == 0.284172
    question = CASES["burglary"].question
    assert round(float(naive(question.nodes, "Burglary", question.seen).posterior["yes"]), 3) == 0.496


def test_murphys_sprinkler():
    assert chance("sprinkler", "Sprinkler", Wet="yes") == Fraction(309, 719)
    assert chance("sprinkler", "Rain", Wet="yes") == Fraction(509, 719)
    assert chance("sprinkler", "Sprinkler", Wet="yes", Rain="yes") == Fraction(99, 509)


def test_charigs_kidney_stones():
    rates = [
        chance("kidney-stones", "Success", Surgery=surgery, Stone=stone)
        for surgery in ("open", "keyhole")
        for stone in ("small", "large", None)
    ]
    assert rates == [*map(Fraction, ["81/87", "192/263", "273/350", "234/270", "55/80", "289/350"])]


def random_network(random):
    """Ours and pyAgrum's. The nodes are listed in no particular order, and some chances are 0."""
    values, tables, parents, theirs = {}, {}, {}, pyagrum.BayesNet()
    for name in "ABCDEFGH"[: random.randint(2, 8)]:
        parents[name] = random.sample(list(values), random.randint(0, min(2, len(values))))
        values[name] = list("xyz"[: random.randint(2, 3)])
        theirs.add(pyagrum.LabelizedVariable(name, name, values[name]))
        for parent in parents[name]:
            theirs.addArc(parent, name)
        rows = {}
        for condition in product(*(values[parent] for parent in parents[name])):
            weights = [random.randint(1, 9), *(random.randint(0, 9) for _ in values[name][1:])]
            rows[condition] = {value: Fraction(w, sum(weights)) for value, w in zip(values[name], weights, strict=True)}
            theirs.cpt(name)[dict(zip(parents[name], condition, strict=True))] = [w / sum(weights) for w in weights]
        tables[name] = rows.get((), rows)
    return bv.Network(dict(random.sample(list(tables.items()), len(tables))), parents), theirs


@pytest.mark.parametrize("seed", range(40))
def test_posteriors_and_independence_are_pyagrums(seed):
    ours, theirs = random_network(random := Random(seed))
    names = random.sample(list(ours.nodes), random.randint(0, len(ours.nodes) - 1))
    seen = {name: random.choice(ours.nodes[name].values) for name in names}
    if not ours.about("A").given(**seen).total:
        seen = dict.fromkeys(seen, "x")
    inference = pyagrum.LazyPropagation(theirs)
    inference.setEvidence(seen)
    for name in ours.nodes:
        update = ours.about(name).given(**seen)
        assert [*map(float, update.posterior.values())] == pytest.approx(inference.posterior(name).tolist(), abs=1e-12)
        assert float(update.total) == pytest.approx(inference.evidenceProbability(), abs=1e-12)
    for one, other in combinations((name for name in ours.nodes if name not in seen), 2):
        assert ours.independent(one, other, seen) == theirs.isIndependent([one], [other], list(seen))


def test_more_evidence_and_less_are_both_by_the_chain_rule():
    about = NetworkUpdate.of(CASES["burglary"].question.nodes, "Burglary", ())
    both = about.given(John="yes").given(Mary="yes", John="yes")
    assert both == about.given(John="yes", Mary="yes")
    assert both.without(0) == about.given(Mary="yes")


def test_dataframes_give_the_network_that_dictionaries_do():
    wet = pd.DataFrame.from_dict(WET, orient="index").rename_axis("Rain")
    made = bv.Network({"Rain": pd.Series(RAIN), "Wet": wet})
    assert made.nodes == bv.Network({"Rain": RAIN, "Wet": WET}, {"Wet": "Rain"}).nodes
    assert "<svg" in made._repr_html_()
    assert "Wet" in bv.svg(made)
    assert "69.2%" in made.about("Rain").given(Wet="yes")._repr_html_()


@pytest.mark.parametrize(
    ("tables", "parents", "cause"),
    [
        ({"Rain": WET, "Wet": WET}, {"Rain": "Wet", "Wet": "Rain"}, "cycle: Rain → Wet → Rain"),
        ({"Rain": RAIN, "Wet": WET | {"no": {"yes": 0.1, "no": 0.8}}}, {"Wet": "Rain"}, "Wet if Rain = no total 90%"),
        ({"Rain": RAIN, "Wet": {"yes": WET["yes"]}}, {"Wet": "Rain"}, "no row for Wet if Rain = no"),
        ({"Rain": RAIN, "Wet": WET}, {}, "Wet has rows"),
        ({"Rain": RAIN, "Wet": WET}, {"Wet": "Snow"}, "Snow"),
        ({f"N{n}": RAIN for n in range(9)}, {}, "limit is 8.*pgmpy"),
    ],
)
def test_a_fault_names_its_node(tables, parents, cause):
    with pytest.raises(ValueError, match=cause):
        bv.Network(tables, parents)


def test_impossible_evidence_names_its_node():
    with pytest.raises(bv.Impossible, match="Wet = yes never happens with Sprinkler = no, Rain = no"):
        chance("sprinkler", "Cloudy", Sprinkler="no", Rain="no", Wet="yes")
