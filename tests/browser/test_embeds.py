"""A page in another page's frame."""

from pathlib import Path

import pytest
from playwright.sync_api import expect

from bayesviz.lessons.built_in import LESSONS
from tests.browser.driving import answer, layout_faults, stage
from tests.browser.lecturing import press

REVEAL = Path(__file__).parents[2] / "node_modules/reveal.js/dist"
OVERFLOW = """() => [...document.querySelectorAll("[role=status], [role=img], [type=range]")].filter(node => {
  const box = node.getBoundingClientRect();
  return box.right > innerWidth + 1 || box.bottom > innerHeight + 1 || box.top < 0;
}).length + (document.documentElement.scrollHeight > innerHeight)"""


def embedded(visit, path):
    """With the sensitivity's slider left out."""
    page = visit(path)
    press(page, "Share")
    press(page, "Embed it in a page or a slide")
    page.get_by_role("checkbox", name="Sensitivity").uncheck()
    expect(stage(page)).not_to_have_attribute("data-asking-python", "")
    return page


def test_every_lesson_fits_the_smallest_frame_with_no_menu(visit):
    page = visit("data:,", viewport={"width": 480, "height": 400})
    for name in ("", "build", *LESSONS):
        page.goto(visit.url(f"go/{name}?embed=1"))
        expect(answer(page)).to_be_visible()
        assert (name, page.evaluate(OVERFLOW), layout_faults(page)) == (name, 0, [])
        expect(page.get_by_role("button", name="Lessons")).to_have_count(0)


def test_an_embed_gives_the_clicker_back_to_reveal_js(visit, require, tmp_path):
    require(REVEAL.is_dir(), "reveal.js, from npm ci")
    frame = embedded(visit, "go/covid").get_by_label("The embed’s HTML").input_value()
    (deck := tmp_path / "deck.html").write_text(
        f"""<link rel="stylesheet" href="{(REVEAL / "reveal.css").as_uri()}"><div class="reveal"><div class="slides">
        <section>{frame}</section><section>Two</section><section>Three</section></div></div>
        <script src="{(REVEAL / "reveal.js").as_uri()}"></script><script>Reveal.initialize()</script>"""
    )
    page = visit(deck.as_uri())
    inside = page.frame_locator("iframe")
    expect(inside.get_by_role("slider")).to_have_count(2)
    inside.get_by_role("slider").first.click()
    expect(inside.get_by_role("status")).not_to_contain_text("7.41%")
    page.keyboard.press("PageDown")
    expect(page.locator("section.present")).to_have_text("Two")
    page.keyboard.press("PageDown")
    expect(page.locator("section.present")).to_have_text("Three")


@pytest.mark.parametrize("as_a_file", [False, True])
def test_an_embed_works_in_a_sandboxed_frame(visit, tmp_path, as_a_file):
    page = embedded(visit, "go/covid?prior=0.02,0.98&v=1")
    frame = page.get_by_label("The embed’s HTML").input_value()
    if as_a_file:
        with page.expect_download() as saving:
            press(page, "Save as a single file")
        saving.value.save_as(tmp_path / "embed.html")
        frame = '<iframe src="embed.html" width="480" height="400"></iframe>'
    (outer := tmp_path / "outer.html").write_text(frame.replace("<iframe", '<iframe sandbox="allow-scripts"'))
    inside = visit(outer.as_uri()).frame_locator("iframe")
    expect(inside.get_by_role("status")).to_contain_text("62%")
    expect(inside.get_by_role("slider")).to_have_count(2)
    inside.get_by_role("slider").first.press("End")
    expect(inside.get_by_role("status")).to_contain_text("100%")
