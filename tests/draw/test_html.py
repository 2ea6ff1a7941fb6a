from fractions import Fraction
from xml.etree import ElementTree

import pytest

from bayesviz.draw.elements import el
from bayesviz.draw.html import html
from bayesviz.live import named


def test_text_and_attributes_stay_text():
    hostile = "</p><script>\"'&]]>"
    parsed = ElementTree.fromstring(html(el("p", hostile + "\x00", title=hostile)))
    assert (parsed.text, parsed.attrib, len(parsed)) == (hostile + "\ufffd", {"title": hostile}, 0)


def test_svg_keeps_its_case_and_its_numbers():
    picture = el("svg", el("clipPath", el("rect", x=0, y=Fraction(1, 4), stroke_width=1.5)), viewBox="0 0 1 1")
    inside = '<clipPath><rect x="0" y="0.25" stroke-width="1.5"></rect></clipPath>'
    assert html(picture) == f'<svg viewBox="0 0 1 1">{inside}</svg>'


def test_void_tags_flags_and_conditions():
    content = [el("input", disabled=True, checked=False, key="box"), None, [el("p", when=False), el("td")]]
    assert html(content) == '<input disabled=""/><td></td>'


@pytest.mark.parametrize("element", [el("p", named("x")), el("p", id=named("x")), el("p", when=named("x"))])
def test_a_live_value_is_refused(element):
    with pytest.raises(TypeError):
        html(element)
