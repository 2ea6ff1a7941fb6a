"""Strips that are too thin to judge: the close-up, and the blocks that they are poured into."""

from fractions import Fraction
from itertools import pairwise

import pytest

import bayesviz as bv
from bayesviz.draw.frame import Frame
from bayesviz.draw.marks import Box, Label
from bayesviz.theorem.problem import Problem
from bayesviz.theorem.views.areas import areas

CLOSE_UP = 5  # the step


def positive_test(prior):
    model = bv.Model({"sick": prior, "healthy": 1 - prior}, {"test": {"positive": {"sick": "80%", "healthy": "1%"}}})
    return Problem.of(model.given(test="positive"))


def largest_solid(problem, frame):
    """Each hypothesis's largest box in its full colour. A strip under a pixel thick is drawn paler."""
    boxes = [mark for mark in areas(problem, frame) if isinstance(mark, Box) and mark.shown]
    boxes = [box for box in boxes if min(box.area.width, box.area.height) >= 1]
    own = ([box.area for box in boxes if box.fill == frame.bright(column)] for column in problem.columns)
    return [max(found, key=lambda area: area.width * area.height) for found in own]


def words(problem, frame):
    return " ".join(mark.text for mark in areas(problem, frame) if isinstance(mark, Label) and mark.shown)


@pytest.mark.parametrize("one_in", [100, 1000, 10**6])
def test_the_largest_shapes_are_in_the_ratio_of_the_joints_and_say_that_they_are_enlarged(one_in):
    problem = positive_test(Fraction(1, one_in))
    sick, healthy = (area.width * area.height for area in largest_solid(problem, Frame()))
    assert sick / healthy == pytest.approx(80 / (one_in - 1))
    assert "enlarged" in words(problem, Frame())


@pytest.mark.parametrize("one_in", [1000, 10**6])
def test_the_close_up_gives_each_strip_a_thickness(one_in):
    problem, frame = positive_test(Fraction(1, one_in)), Frame(step=CLOSE_UP)
    assert all(min(area.width, area.height) >= 2.99 for area in largest_solid(problem, frame))
    assert "the marked spot, enlarged" in words(problem, frame)


def test_the_square_gives_way_to_the_blocks_without_a_jump():
    def side_of_the_square(prior):
        likelihood = {"test": {"positive": {"sick": "80%", "healthy": "30%"}}}
        problem = Problem.of(bv.Model({"sick": prior, "healthy": 1 - prior}, likelihood).given(test="positive"))
        dim = Frame().dim(problem.columns[1])
        return next(mark.area.height for mark in areas(problem, Frame()) if isinstance(mark, Box) and mark.fill == dim)

    sides = [side_of_the_square(Fraction(thousandths, 1000)) for thousandths in range(6, 58, 2)]
    assert sides[-1] > 1.5 * sides[0]
    assert all(0 <= later - earlier < sides[-1] / 20 for earlier, later in pairwise(sides))


def test_on_the_broken_computers_no_name_lies_on_another_block():
    problem, frame = Problem.of(bv.load("computers").given(state="broken")), Frame(width=700.0, height=330.0)
    names = [mark for mark in areas(problem, frame) if isinstance(mark, Label) and mark.shown and ": " in mark.text]
    assert names
    for block in largest_solid(problem, frame):
        assert [one.text for one in names if block.x < one.x < block.right and block.y < one.y < block.bottom] == []
