"""The SVG picture against the Plotly figure, which must have the same geometry."""

import html
import re
from xml.etree import ElementTree

import pytest
from hypothesis import given, settings

import bayesviz as bv
from bayesviz.draw.plot import BLANK
from bayesviz.lessons.built_in import GALLERY
from bayesviz.theorem.problem import Problem
from bayesviz.theorem.views.registry import views_of
from tests.problems import updates

ANCHORS = {"middle right": "start", "middle center": "middle", "middle left": "end"}


def numbers(element, *names):
    return [float(element.get(name)) for name in names]


def assert_same_geometry(update, view):
    figure, svg = bv.figure(update, view), ElementTree.fromstring(bv.svg(update, view))
    bars, labels = figure.data[:2]
    assert numbers(svg, "width", "height") == [figure.layout.width, figure.layout.height]

    boxes = zip(bars.x, bars.base, bars.width, bars.y, bars.marker.color, bars.marker.opacity, strict=True)
    shown = [([x - width / 2, y, width, max(height, 0)], fill) for x, y, width, height, fill, on in boxes if on]
    _paper, *rectangles = svg.findall("{*}rect")
    assert [(numbers(box, "x", "y", "width", "height"), box.get("fill")) for box in rectangles] == [
        (pytest.approx(sides, abs=0.01), fill) for sides, fill in shown
    ]

    assert [(path.get("d"), path.get("stroke"), *numbers(path, "stroke-width")) for path in svg.findall("{*}path")] == [
        (shape.path, shape.line.color, pytest.approx(shape.line.width))
        for shape in figure.layout.shapes
        if shape.opacity
    ]

    font = labels.textfont
    written = zip(labels.text, labels.x, labels.y, font.size, font.color, labels.textposition, strict=True)
    assert [
        (text.text, numbers(text, "x", "y", "font-size"), text.get("fill"), text.get("text-anchor"))
        for text in svg.findall("{*}text")
        if text.text
    ] == [
        (html.unescape(text), pytest.approx([x, y + size / 4, size], abs=0.01), colour, ANCHORS[position])
        for text, x, y, size, colour, position in written
        if text != BLANK
    ]

    assert [(*numbers(tile, "width"), tile[0].get("d")) for tile in svg.findall("{*}pattern")] == [
        (pytest.approx(mask.marker.pattern.size), mask.marker.pattern.path) for mask in figure.data[2:]
    ]


@pytest.mark.parametrize("name", ["covid", "minesweeper", GALLERY[0]])
def test_every_view_has_the_geometry_of_its_plotly_figure(name):
    update = bv.load(name).update()
    for view in views_of(Problem.of(update)):
        assert_same_geometry(update, view.name)


@settings(max_examples=10)
@given(updates)
def test_any_square_has_the_geometry_of_its_plotly_figure(update):
    assert_same_geometry(update, "areas")


def test_ask_chooses_the_hypothesis_in_question():
    update = bv.load("computers").update()
    assert "47.1%" in bv.svg(update, "what-if", ask="Windows") and "47.1%" not in bv.svg(update, "what-if")
    assert "47.1%" in "".join(bv.figure(update, "what-if", ask="Windows").data[1].text)
    with pytest.raises(ValueError, match="Mac, Windows, Linux"):
        bv.svg(update, ask="Amiga")


def test_names_stay_text():
    svg = ElementTree.fromstring(bv.svg(bv.Model({"<script>&": 1, "other": 1}).given()))
    assert "<script>&" in svg.itertext() and not svg.findall(".//{*}script")


@pytest.mark.parametrize("name", ["חולה", "مريض جدا", "\u202eabc"])
def test_a_right_to_left_name_is_isolated_in_both_pictures(name):
    update = bv.Model({name: 1, "other": 3}, {"t": {"x": {name: 0.5, "other": 0.5}}}).given(t="x")
    for texts in (ElementTree.fromstring(bv.svg(update, "tree")).itertext(), bv.figure(update, "tree").data[1].text):
        said = "".join(texts)
        assert name[0] in said and name[0] not in re.sub("\u2068.*?\u2069", "", said)
