import math
import re
from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

import bayesviz as bv
from bayesviz.draw.frame import Frame
from bayesviz.draw.marks import Area, Box, Handle, Label, Path
from bayesviz.lessons.diagnosis.decision import Thresholds
from bayesviz.lessons.diagnosis.decision_view import decision
from bayesviz.theorem.diagnosis import Diagnosis
from bayesviz.theorem.problem import Problem
from bayesviz.theorem.views.fagan import Additions, Nomogram
from bayesviz.theorem.views.table_and_square import square_of_cells, table_and_square
from bayesviz.theorem.views.threshold import Distribution, Threshold, threshold_over

TEST = bv.DiagnosticTest(tp=90, fp=45, fn=10, tn=855)
percents = st.integers(1, 99).map(lambda percent: Fraction(percent, 100))


def at(prevalence, test=TEST):
    return Diagnosis(Problem.of(test.at(prevalence).given(test="positive")))


def shown(marks, kind):
    return [mark for mark in marks if isinstance(mark, kind) and mark.shown]


def texts(marks):
    return [label.text for label in shown(marks, Label)]


def corners(path):
    numbers = [float(number) for number in re.findall(r"-?[\d.]+", path.outline)]
    return list(zip(numbers[::2], numbers[1::2], strict=True))


def enclosed(path):
    points = corners(path)
    return abs(sum(x * b - a * y for (x, y), (a, b) in zip(points, points[1:] + points[:1], strict=True))) / 2


def test_the_table_has_its_margins():
    assert {"90", "45", "10", "855", "135", "865", "100", "900", "1,000"} <= set(
        texts(table_and_square(at("10%"), Frame()))
    )


@pytest.mark.parametrize(
    ("name", "cell", "part", "whole"),
    [("sensitivity", 0, 90, 100), ("specificity", 3, 855, 900), ("ppv", 0, 90, 135), ("npv", 3, 855, 865)],
)
def test_a_share_lights_its_numerator_and_outlines_its_denominator(name, cell, part, whole):
    frame = Frame(lit=name)
    square = list(square_of_cells(at("10%"), frame, Area(0.0, 0.0, 900.0, 470.0)))
    areas = [box.area.width * box.area.height for box in shown(square, Box)]
    [outline] = [path for path in shown(square, Path) if path.width == 3]
    assert (areas[cell] / sum(areas), enclosed(outline) / sum(areas)) == pytest.approx(
        (part / 1000, whole / 1000), 1e-3
    )

    both = list(table_and_square(at("10%"), frame))
    full = [box.fill in map(frame.palette.hue, (0, 1)) for box in shown(both, Box)]
    assert full == [place == cell for place in range(4)] * 2
    assert any(f"= {part} ÷ {whole} =" in text for text in texts(both))


@given(percents, percents, percents, st.sampled_from(["sick", "well"]))
def test_the_nomograms_line_is_straight_and_its_ends_drag_the_prior(prior, one, other, asked):
    update = bv.Model({"sick": prior, "well": 1 - prior}, {"test": {"positive": {"sick": one, "well": other}}})
    nomogram = Nomogram(Problem.of(update.given(test="positive"), asked), Frame(), Additions())
    (_, left), (_, middle), (_, right) = nomogram.points(nomogram.rulings[0])
    assert middle == pytest.approx((left + right) / 2)
    held = [1 / (1 + math.exp((end.origin - end.y) / end.span)) for end in shown(nomogram.marks(), Handle)]
    assert held == pytest.approx([prior, prior])


def test_the_nomograms_labels_stand_where_its_line_ends():
    # Odds of 1 to 99, times 11, are 1 to 9.
    model = bv.Model({"sick": 1, "well": 99}, {"test": {"positive": {"sick": "99%", "well": "9%"}}})
    nomogram = Nomogram(Problem.of(model.given(test="positive")), Frame(), Additions())
    start, _, end = nomogram.points(nomogram.rulings[0])
    labels = [label for label in nomogram.marks() if isinstance(label, Label) and not label.bold]
    ticks = {(label.anchor, label.text): label.y for label in labels}
    assert (start[1], end[1]) == pytest.approx((ticks["end", "1%"], ticks["start", "10%"]))


@pytest.mark.parametrize(
    ("pre_test", "said"),
    [
        ("30%", {"A result could change the decision.", "positive 88.5%: treat", "negative 4.32%: rule out"}),
        ("0.1%", {"No result would change the decision.", "positive 1.77%: no change"}),
        ("99%", {"No result would change the decision.", "negative 91.2%: no change"}),
    ],
)
def test_whether_a_result_would_change_the_decision(pre_test, said):
    thresholds = Thresholds(Fraction(1, 10), Fraction(3, 5), (("test",), ("treat",)))
    assert {*said, "For teaching, not for the care of patients."} <= set(
        texts(decision(at(pre_test), thresholds, Frame()))
    )


def test_a_threshold_cuts_each_histogram_in_true_proportion():
    groups = Distribution.histogram("a", 0, [0, 1, 2], [1, 3]), Distribution.histogram("b", 1, [0, 1, 2], [3, 1])
    marks = threshold_over(*groups, Threshold(1.5, "", (), 0, 2, []), Frame(), Area(0.0, 0.0, 900.0, 470.0))
    tp, tn, fn, fp = (enclosed(path) for path in shown(marks, Path) if path.stroke.startswith("rgba"))
    assert (tp / (tp + fn), tn / (tn + fp)) == pytest.approx((1.5 / 4, 3.5 / 4), 1e-3)
