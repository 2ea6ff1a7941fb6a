import json
import re
from fractions import Fraction

import pytest
from hypothesis import assume, given

import bayesviz as bv
from bayesviz.draw.frame import Frame
from bayesviz.draw.marks import Area
from bayesviz.draw.palette import DIM, HUES, TONES, Palette
from bayesviz.live import digits
from bayesviz.theorem.problem import Problem
from bayesviz.theorem.views.odds import logs, odds
from bayesviz.theorem.views.registry import views_of
from bayesviz.theorem.views.square import Square
from bayesviz.theorem.views.strips import FAINTEST
from bayesviz.theorem.views.what_if import parameters_of
from tests.problems import possible_updates, published, scenario_of, updates


def views(update):
    return [view.name for view in views_of(Problem.of(update))]


def words(figure):
    return " ".join(figure.data[1].text)


@published
def test_every_view_of_a_published_problem_shows_the_same_digits(case):
    update = scenario_of(case).update()
    answer = digits.percent(Fraction(next(iter(case["exact"].values()))))
    assert [view for view in views(update) if answer not in words(bv.figure(update, view))] == []


@given(updates)
def test_any_update_draws_in_every_view(update):
    for view in views(update):
        drawn = json.loads(bv.figure(update, view).to_json())
        assert not re.search(r"\bnull\b", json.dumps(drawn))  # Plotly's word for a NaN or an infinity


@given(possible_updates)
def test_drawn_area_is_proportional_to_joint_probability(update):
    problem = Problem.of(update)
    cells = Square(problem, Frame(), Area(0.0, 0.0, 1e9, 1e9)).strips
    assume(all(min(strip.fits.width, strip.fits.height) > FAINTEST for column, strip in cells if column.joint))
    drawn = [strip.fits.width * strip.fits.height for _, strip in cells]
    assert [area / sum(drawn) for area in drawn] == pytest.approx([float(column.posterior) for column, _ in cells])


def test_a_rare_group_keeps_a_hairline_and_a_whole_count():
    problem = Problem.of(bv.load("disease").given(test="positive"))
    (_, sick), _ = Square(problem, Frame(), Area(0.0, 0.0, 360.0, 360.0)).strips
    assert sick.fits.width == FAINTEST
    assert [problem.count(part) for part in (1, problem.left, problem.asked.area)] == ["1,000,000", "10,098", "99"]
    assert problem.caveat == ""


def test_counts_that_no_population_makes_whole_say_so():
    assert "rounded" in words(bv.figure(bv.load("three-tests").update(), "areas"))


def test_a_density_is_drawn_relative():
    table = bv.read_table(b"x,kind\n1.00,a\n1.01,a\n1.02,b\n1.05,b\n")
    update = bv.TableClassifier(table, label="kind", numeric=["x"]).given({"x": 1.01})
    assert max(update.likelihood.values()) > 1
    assert max(column.height for column in Problem.of(update).columns) == 1
    assert "relative" in words(bv.figure(update, "areas"))


@pytest.mark.parametrize("view", ["areas", "people", "tree"])
def test_relative_heights_are_not_told_as_chances_or_head_counts(view):
    said = words(bv.figure(bv.load("dice").given(roll=["3", "3", "4", "2", "5"]), view))
    assert "1,000 parts" in said and "475 are left" in said
    assert "100%" not in said and "fit the evidence" not in said


@given(possible_updates)
def test_every_curve_passes_through_the_present_point(update):
    problem = Problem.of(update)
    assume(len(update.prior) > 1)
    assert {one.update_at(one.value).posterior[problem.asked_name] for one in parameters_of(problem)} == {
        problem.asked.posterior
    }


MARKED_UP = bv.Model({"<b>$x$": 1, "other": 1}).given()


@pytest.mark.parametrize("view", views(MARKED_UP))
def test_names_stay_text(view):
    figure = bv.figure(MARKED_UP, view)
    assert "&lt;b&gt;&#36;x&#36;" in words(figure)
    assert "<" not in words(figure)


def test_an_unknown_view_lists_the_choices():
    with pytest.raises(ValueError, match="areas, bars, people, tree, clues, what-if, flip"):
        bv.figure(bv.load("covid").given(), "pie")


def contrast(*colours):
    def luminance(colour):
        levels = [level / 255 for level in bytes.fromhex(colour[1:])]
        linear = [level / 12.92 if level <= 0.04045 else ((level + 0.055) / 1.055) ** 2.4 for level in levels]
        return sum(weight * level for weight, level in zip((0.2126, 0.7152, 0.0722), linear, strict=True))

    dim, bright = sorted(map(luminance, colours))
    return (bright + 0.05) / (dim + 0.05)


@pytest.mark.parametrize("dark", [False, True])
def test_text_colours_meet_wcag_aa(dark):
    palette = Palette(dark)
    inks = [
        *map(palette.hue, range(len(HUES))),
        *(palette.tone(name) for name in TONES.keys() - {"paper", "panel", "rule"}),
    ]
    pairs = [(ink, palette.tone(ground)) for ink in inks for ground in ("paper", "panel")]
    pairs += [(palette.tone("ink"), palette.hue(hue, strength)) for hue in range(len(HUES)) for strength in (DIM, 0.45)]
    assert min(contrast(*pair) for pair in pairs) >= 4.5


def test_logs_and_odds_stop_at_impossible_evidence():
    update = bv.Model({"a": 1, "b": 1}, {"t": {"x": {"a": 0, "b": 0.5}, "y": {"a": 0.5, "b": 0}}}).given(t=list("xxy"))
    said = {
        view: [mark.text for mark in view(Problem.of(update), Frame()) if getattr(mark, "anchor", "") == "end"]
        for view in (logs, odds)
    }
    assert said[logs][:5] == ["0", "−∞", "already settled", "0/0", "0/0"]
    assert said[odds][-5:] == ["1 : 1", "× 0  →  0 : 1", "0 : 1", "0/0", "0/0"]


def test_the_curve_does_not_underflow():
    def curve(a, b):
        update = bv.Model({"a": 1, "b": 1}, {"t": {"x": {"a": a, "b": b}}}).given(t=["x"] * 18)
        return [shape.path for shape in bv.figure(update, "what-if").layout.shapes if shape.line.width == 3.5]

    assert curve("3e-20", "2e-20") == curve("0.3", "0.2") != curve("0.2", "0.2")


def test_clues_with_the_same_outcome_are_told_apart():
    rates = {"vhigh": {"bad": "80%", "good": "10%"}}
    model = bv.Model({"bad": 1, "good": 1}, {"price": rates, "upkeep": rates, "vote": {"y": rates["vhigh"]}})
    drawn = bv.figure(model.given(price="vhigh", upkeep="vhigh", vote="y"), "clues").to_json()
    assert all(name in drawn for name in ("price = vhigh", "upkeep = vhigh", "vote = y"))
