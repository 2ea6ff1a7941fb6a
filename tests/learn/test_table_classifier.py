from fractions import Fraction

import numpy as np
import pandas as pd
import pytest
from sklearn.naive_bayes import GaussianNB

from bayesviz.bayes import Impossible
from bayesviz.learn import TableClassifier, read_table
from bayesviz.learn.examples import EXAMPLES
from bayesviz.learn.learned import curves, indicators
from bayesviz.learn.logs import DEEPEST_LOG, posteriors, raise_tiny_logs

WEATHER, DAY = read_table(EXAMPLES["Weather"].data), EXAMPLES["Weather"].case


def numbers(smoothing=1, **by_class):
    rows = [(value, name) for name, values in by_class.items() for value in values]
    return TableClassifier(pd.DataFrame(rows, columns=["x", "y"]), "y", ["x"], smoothing)


def test_the_weather_table():
    """Mitchell, Machine Learning; with the outlook missing, Witten & Frank, Data Mining."""
    classifier = TableClassifier(WEATHER, "Play", smoothing=0)
    assert classifier.given(DAY).joint == {"No": Fraction(18, 875), "Yes": Fraction(1, 189)}
    assert classifier.given(DAY | {"Outlook": None}).joint == {"No": Fraction(6, 175), "Yes": Fraction(1, 42)}
    assert classifier.smoothed(1).given(DAY | {"Windy": True}).posterior["No"] == Fraction(3025, 4201)


def test_heights_and_weights():
    """Wikipedia, Naive Bayes classifier, person classification."""
    body = {
        "height": [6, 5.92, 5.58, 5.92, 5, 5.5, 5.42, 5.75],
        "weight": [180, 190, 170, 165, 100, 150, 130, 150],
        "foot": [12, 11, 12, 10, 6, 8, 7, 9],
    }
    classifier = TableClassifier(pd.DataFrame(body | {"sex": ["male"] * 4 + ["female"] * 4}), "sex", body)
    joint = classifier.given({"height": "6", "weight": 130, "foot": "8,0"}).joint
    assert list(map(float, joint.values())) == pytest.approx([6.19707184388e-09, 0.000537790918363], rel=1e-9, abs=0)


def test_a_penguin():
    """Johnson, Ott & Dogucu, Bayes Rules!, chapter 14."""
    penguin = {"bill_length_mm": "50", "flipper_length_mm": "195"}
    joint = TableClassifier(read_table(EXAMPLES["Penguins"].data), "species", penguin).given(penguin).joint
    right = [4.2760922178e-07, 5.94111142613e-06, 0.00123462950309]
    assert list(map(float, joint.values())) == pytest.approx(right, rel=1e-9, abs=0)


def test_zeros_under_every_class_are_named():
    table = pd.DataFrame({"colour": ["red", "blue"], "size": ["small", "big"], "y": ["A", "B"]})
    classifier, row = TableClassifier(table, "y", smoothing=0), {"colour": "red", "size": "big"}
    assert classifier.given(row).best == [] and classifier.predict(pd.DataFrame([row])) == [None]
    with pytest.raises(Impossible, match=r"size = big never happens under A.*colour = red never happens under B"):
        _ = classifier.given(row).posterior
    assert classifier.smoothed(1).given(row).posterior["A"] == Fraction(1, 2)


@pytest.mark.parametrize("cell", ["green", None, np.nan, pd.NA, "", "NA"])
def test_unseen_and_missing_values_are_skipped_and_named(cell):
    classifier = TableClassifier(pd.DataFrame({"colour": ["red", "red", "blue"], "y": list("AAB")}), "y")
    assert classifier.given({"colour": cell}).posterior["A"] == Fraction(2, 3)
    assert classifier.skipped({"colour": cell}) == ["colour"]


def test_classes_are_kept_as_typed():
    names = ["None", "NA", "null", "6", "+"]
    table = read_table("".join(["x,y\n", *(f"a{name},{name}\n" for name in names * 2)]).encode())
    assert TableClassifier(table, "y").predict(table) == names * 2


def test_a_class_with_no_values_has_equal_shares():
    table = pd.DataFrame({"x": ["red", "blue", "blue", None], "y": list("AAAB")})
    (clue,) = TableClassifier(table, "y", smoothing=0).given({"x": "red"}).clues
    assert clue.likelihood == {"A": Fraction(1, 3), "B": Fraction(1, 2)}


def test_many_values_share_one_outcome():
    table = pd.DataFrame({"x": range(100), "y": list("AB") * 50})
    (clue,) = TableClassifier(table, "y", [], smoothing=0).given({"x": 0}).clues
    assert clue.table == {"0": {"A": Fraction(1, 50), "B": 0}, "not 0": {"A": Fraction(49, 50), "B": 1}}


def test_zero_spread_states_its_floor():
    classifier = numbers(A=[5, 5], B=[4, 8])
    (warning,) = classifier.warnings
    assert "“A” has zero spread" in warning and "0.015" in warning
    assert [classifier.given({"x": x}).best for x in (5, 6)] == [["A"], ["B"]]


def test_a_constant_column_and_a_class_without_numbers_say_nothing():
    for classifier in (numbers(A=[0.1] * 3, B=[0.1]), numbers(A=[1, 2, 4], B=[None])):
        assert classifier.given({"x": 3}).posterior == classifier.prior


def test_a_far_value_still_has_a_winner():
    classifier = numbers(A=[1, 2], B=[1, 9])
    assert classifier.given({"x": 1e90}).best == classifier.predict(pd.DataFrame({"x": [1e90]})) == ["B"]


def test_overwhelming_evidence_outweighs_strong_evidence():
    table = pd.DataFrame({"a": [-0.01, 0.01, 9.99, 10.01], "b": [-0.01, 0.01, 1.99, 2.01], "y": list("AABB")})
    classifier, row = TableClassifier(table, "y", ["a", "b"], ddof=0), pd.DataFrame({"a": [10], "b": [0]})
    theirs = GaussianNB(var_smoothing=0).fit(table[["a", "b"]], table["y"]).predict(row).tolist()
    assert classifier.given(row.iloc[0]).best == classifier.predict(row) == theirs == ["B"]


@pytest.mark.parametrize("seed", range(20))
def test_raising_deep_densities_moves_no_posterior(seed):
    draw = np.random.default_rng(seed)
    logs = -(10 ** draw.uniform(-1, 7, (8, 4)))
    logs[:, 1] = draw.permutation(logs[:, 0])  # a close rival, however deep both lie
    logs[:, 2] *= 10**seed
    rest = np.array([*np.log(draw.uniform(size=3)), -np.inf])
    raised = raise_tiny_logs(logs, rest)
    before, after = (posteriors(table.sum(axis=0)[None] + rest) for table in (logs, raised))
    assert after == pytest.approx(before, abs=1e-6)
    assert raised.sum(axis=0).min() > -3 * DEEPEST_LOG
    assert (raised == logs)[logs > -1000].all()


@pytest.mark.parametrize("options", [{"numeric": 0}, {"missing": None}, {"missing": "NA"}])
def test_what_should_be_a_list_is_told_so(options):
    with pytest.raises(ValueError, match="Give a list"):
        TableClassifier(WEATHER, "Play", **options)


def test_curves_and_histograms_are_densities():
    curve = curves(numbers(A=[1, 2, 3], B=[4, 8]).columns["x"])["A"]
    assert (curve.mean, curve.deviation, sum(curve.counts)) == (2, 1, 3)
    assert np.trapezoid(curve.y, curve.x) == pytest.approx(1, abs=1e-3)
    assert np.diff(curve.edges) @ curve.bars == pytest.approx(1)


def test_the_most_telling_value():
    assert indicators(TableClassifier(WEATHER, "Play"))["Yes"][0][:2] == ("Outlook", "Overcast")


@pytest.mark.parametrize(
    ("attempt", "cause"),
    [
        (lambda: TableClassifier(WEATHER, "Rain"), "not a known column"),
        (lambda: TableClassifier(WEATHER, "Play", ["Outlook"]), "“Sunny” in “Outlook” is not a plain number"),
        (lambda: TableClassifier(WEATHER, "Play", ddof=2), "ddof"),
        (lambda: TableClassifier(WEATHER, "Play").given({"Outlok": "Sunny"}), "not a known column"),
        (lambda: TableClassifier(WEATHER, "Play").predict(pd.DataFrame({"x": [1]})), "none of the columns"),
        (lambda: numbers(A=[1, 2], B=[3, 5]).given({"x": "3,750"}), "3750 or 3.75"),
        (lambda: numbers(A=[None], B=[None]), "no numbers"),
    ],
)
def test_bad_input_names_its_cause(attempt, cause):
    with pytest.raises(ValueError, match=cause):
        attempt()


@pytest.mark.parametrize(
    ("settings", "joints"),
    [
        ({}, (9 / 14 * 3 / 12 * 4 / 12 * 4 / 11 * 4 / 11, 5 / 14 * 4 / 8 * 2 / 8 * 5 / 7 * 4 / 7, 0.720)),
        ({"smoothing": 0}, (9 / 14 * 2 / 9 * 3 / 9 * 3 / 9 * 3 / 9, 5 / 14 * 3 / 5 * 1 / 5 * 4 / 5 * 3 / 5, 0.795)),
        ({"prior": {"Yes": 10, "No": 6}}, (10 / 16 * 12 / 144 * 16 / 121, 6 / 16 * 8 / 64 * 20 / 49, 0.735)),
    ],
    ids=["scikit-learn", "e1071", "Weka"],
)
def test_the_settings_that_give_other_programs_answers(settings, joints):
    weather = EXAMPLES["Weather"]
    update = TableClassifier(read_table(weather.data), label="Play", **settings).given(weather.case)
    assert (update.joint["Yes"], update.joint["No"], round(float(update.posterior["No"]), 3)) == pytest.approx(joints)
