"""Chromium without the features that an iPhone lacked before iOS 16.4."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.driving import answer, drag, stage, type_in

REMOVE_NEWER_FEATURES = """
for (const name of Object.getOwnPropertyNames(Iterator.prototype)) delete Iterator.prototype[name];
delete window.Iterator;
delete window.DecompressionStream;
delete Intl.Segmenter;
"""


@pytest.fixture
def old(visit):
    page = visit("data:,", phone=True)
    page.add_init_script(REMOVE_NEWER_FEATURES)
    return page


def test_a_lesson_opens_as_its_light_page_and_works(visit, old):
    old.goto(visit.url("covid?prior=0.5,0.5&v=1"), wait_until="commit")
    expect(old).to_have_url(visit.url("go/covid?u=1&prior=0.5,0.5&v=1"))
    expect(answer(old)).to_contain_text("98.8%")
    drag(old, "Prior of COVID", 0)
    expect(answer(old)).to_contain_text(re.compile(r"\b0%"))
    type_in(old, "Prior of COVID", "1 in 1000")
    expect(answer(old)).to_contain_text("7.41%")


def test_a_page_with_no_light_one_says_what_it_needs(visit, old):
    old.goto(visit.url("classify"), wait_until="commit")
    expect(old.get_by_text("needs Safari 18.4, Firefox 131, Chrome 122")).to_be_in_viewport()
    old.get_by_role("link", name="Open the lessons").click()
    expect(stage(old)).to_be_visible()
