import math
import random
import warnings
from fractions import Fraction

import pytest
from sklearn.metrics import roc_auc_score
from statsmodels.stats.proportion import confint_proportions_2indep, proportion_confint

import bayesviz as bv
from bayesviz.lessons.diagnosis.study import Row, Study

FERRITIN = bv.DiagnosticTest(tp=731, fp=270, fn=78, tn=1500)  # Oxford Centre for Evidence-Based Medicine


@pytest.mark.parametrize(
    ("name", "places", "published"),
    [
        ("sensitivity", 4, (0.9036, 0.8813, 0.9221)),
        ("specificity", 4, (0.8475, 0.8300, 0.8635)),
        ("ppv", 4, (0.7303, 0.7019, 0.7568)),
        ("npv", 4, (0.9506, 0.9387, 0.9602)),
        ("lr_positive", 2, (5.92, 5.30, 6.63)),
        ("lr_negative", 3, (0.114, 0.092, 0.141)),
    ],
)
def test_the_ferritin_study(name, places, published):
    value = getattr(FERRITIN, name)
    assert isinstance(value, Fraction)
    assert tuple(round(float(figure), places) for figure in (value, *FERRITIN.interval(name))) == published


def test_at_the_studys_prevalence_the_posteriors_are_the_predictive_values():
    model = FERRITIN.at(FERRITIN.prevalence)
    assert model.given(test="positive").posterior["sick"] == FERRITIN.ppv
    assert model.given(test="negative").posterior["healthy"] == FERRITIN.npv


@pytest.mark.parametrize(("prevalence", "chance"), [("5%", "41/231"), (0, "0"), (1, "1"), ("1:19", "41/231")])
def test_a_likelihood_ratio_of_four_point_one(prevalence, chance):
    test = bv.DiagnosticTest(82, 20, 18, 80)
    assert test.at(prevalence).given(test="positive").posterior["sick"] == Fraction(chance)


def random_tables():
    chance = random.Random(15)
    tables = [
        [chance.choice([0, 1, chance.randrange(30), chance.randrange(10**5)]) for _ in "abcd"] for _ in range(200)
    ]
    return [(*table, chance.choice([0.8, 0.95, 0.999])) for table in tables if any(table)]


def test_shares_intervals_agree_with_statsmodels():
    for tp, fp, fn, tn, level in random_tables():
        test = bv.DiagnosticTest(tp, fp, fn, tn)
        shares = {"sensitivity": (tp, fn), "specificity": (tn, fp), "ppv": (tp, fp), "npv": (tn, fn)}
        for name, (part, rest) in shares.items():
            if part + rest:
                theirs = proportion_confint(part, part + rest, 1 - level, "wilson")
                assert test.interval(name, level) == pytest.approx(theirs, rel=1e-9, abs=1e-15)
            else:
                with pytest.raises(ValueError, match="Nobody in the study"):
                    test.interval(name, level)


def test_ratios_intervals_agree_with_statsmodels_or_say_why_there_is_none():
    for tp, fp, fn, tn, level in random_tables():
        test = bv.DiagnosticTest(tp, fp, fn, tn)
        for name, (sick, healthy) in {"lr_positive": (tp, fp), "lr_negative": (fn, tn)}.items():
            if sick and healthy:
                with warnings.catch_warnings(action="error"):
                    theirs = confint_proportions_2indep(sick, tp + fn, healthy, fp + tn, "log", "ratio", 1 - level)
                assert test.interval(name, level) == pytest.approx(tuple(theirs), rel=1e-8)
            else:
                with pytest.raises(ValueError, match=r"Nobody in the study|the log method gives it no interval"):
                    test.interval(name, level)


def test_a_zero_cell_is_not_corrected():
    test = bv.DiagnosticTest(tp=20, fp=0, fn=0, tn=30)
    assert (test.lr_positive, test.lr_negative, test.interval("sensitivity").high) == (math.inf, 0, 1)
    with pytest.raises(ValueError, match="Nobody in the study tested positive"):
        _ = bv.DiagnosticTest(tp=0, fp=0, fn=5, tn=5).ppv


@pytest.mark.parametrize("count", [-1, 2.5, "1.500", "lots", "", None, math.nan, "100%", 10**9 + 1, True])
def test_a_bad_count_is_named(count):
    with pytest.raises(ValueError, match=r"The false negatives \(fn\) (must be a whole number|is “1.500”)"):
        bv.DiagnosticTest(1, 2, count, 4)


def test_counts_as_people_type_them():
    assert bv.DiagnosticTest(731.0, " 270", Fraction(78), "1,500") == FERRITIN


@pytest.mark.parametrize(
    ("mistake", "message"),
    [
        (lambda: bv.DiagnosticTest(0, 0, 0, 0), "Every count is 0"),
        (lambda: FERRITIN.interval("accuracy"), "sensitivity, specificity"),
        (lambda: FERRITIN.interval("ppv", level=95), "Did you mean 95%"),
        (lambda: FERRITIN.interval("ppv", level=1), "between 0% and 100%"),
        (lambda: FERRITIN.at(5), "Did you mean 5%"),
    ],
)
def test_other_mistakes_are_told_plainly(mistake, message):
    with pytest.raises(ValueError, match=message):
        mistake()


@pytest.mark.parametrize("order", [list, reversed])
def test_guyatts_ferritin_bands(order):
    study = Study(dict(order([("low", Row(70, 15)), ("middle", Row(7, 27)), ("high", Row(8, 108))])))
    assert [f"{float(study.ratio(band)):.3g}" for band in ("low", "middle", "high")] == ["8.24", "0.458", "0.131"]
    assert study.roc_area == Fraction(1501, 1700)
    theirs = roc_auc_score([1, 1, 1, 0, 0, 0], [3, 2, 1] * 2, sample_weight=[70, 7, 8, 15, 27, 108])
    assert study.roc_area == pytest.approx(theirs)
