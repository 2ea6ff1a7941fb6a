"""What the room sees in presenter mode."""

import re

import pytest
from playwright.sync_api import expect

from bayesviz.lessons.built_in import LESSONS
from tests.browser.driving import answer, click, layout_faults, picture_text, stage

STILL = {"reduced_motion": "reduce"}
SLIDE = """async root => {
  // A picture is drawn once it has been measured, and an exhibit's once it is in sight.
  for (let frames = 0; frames < 3; frames++) await new Promise(requestAnimationFrame);
  const seen = selector => [...root.querySelectorAll(selector)].filter(node => node.checkVisibility());
  const paper = getComputedStyle(root).backgroundColor;
  const shapes = seen("[data-name=main] svg :is(rect, path)")
    .filter(node => !node.closest("defs") && getComputedStyle(node).fill !== paper)
    .map(node => ({fill: getComputedStyle(node).fill, ...node.getBoundingClientRect().toJSON()}))
    .filter(({fill, width, height}) => (width || height) && !(fill.startsWith("rgba") && width > 1000));
  const texts = seen("*").filter(
    node => !node.closest(".unseen")
      && (node.matches("input:not([type])") || [...node.childNodes].some(part => part.nodeValue?.trim()))
  );
  return {
    place: root.querySelector(".stepper span")?.textContent,
    shapes,
    smallest: Math.min(...texts.map(node => parseFloat(getComputedStyle(node).fontSize))),
    outside: texts.filter(node => {
      const {left, top, right, bottom} = node.getBoundingClientRect();
      return Math.min(left, top, innerWidth - right, innerHeight - bottom) < -1;
    }).map(node => node.textContent),
    scrolls: seen(".exhibit, .scrolls, .told").some(
      node => node.scrollHeight > node.clientHeight + 2 || node.scrollWidth > node.clientWidth + 2
    ),
  };
}"""


def part_of_screen(page, shapes):
    """That the shapes span."""
    width = max(shape["right"] for shape in shapes) - min(shape["left"] for shape in shapes)
    height = max(shape["bottom"] for shape in shapes) - min(shape["top"] for shape in shapes)
    return width * height / (page.viewport_size["width"] * page.viewport_size["height"])


def slide_faults(page, slide):
    least = page.viewport_size["height"] / 36  # 20 px at 720
    faults = [*layout_faults(page), *(f"{text} is off the screen" for text in slide["outside"])]
    if slide["smallest"] < least:
        faults.append(f"text of {slide['smallest']} px")
    if slide["scrolls"]:
        faults.append("a part scrolls")
    if re.match(r"Step (?!1 )", slide["place"]) and (span := part_of_screen(page, slide["shapes"])) < 0.4:
        faults.append(f"the marks span {span:.1%}")
    return faults


def click_through(page):
    """To the lesson's last slide. Returns the faults of each slide that has some."""
    root, faults = stage(page), {}
    while True:
        slide = root.evaluate(SLIDE)
        assert slide["place"] not in faults
        faults[slide["place"]] = slide_faults(page, slide)
        if not root.get_by_role("button", name="Next →").count():
            assert len(faults) >= 4
            return {place: found for place, found in faults.items() if found}
        page.keyboard.press("PageDown")


def test_a_clicker_goes_through_the_course_and_every_slide_is_large_and_clean(visit):
    page, faults = visit(f"go/{LESSONS[0]}", **STILL), {}
    click(page, "Present")
    for name in LESSONS:
        page.wait_for_url(f"**/go/{name}?*")
        expect(stage(page)).to_contain_text("Step 1 of")
        expect(stage(page).locator(".formula")).to_have_count(0)
        faults[name] = click_through(page)
        page.keyboard.press("PageDown")
    assert {name: found for name, found in faults.items() if found} == {}


def test_plotly_slides_scale_to_a_large_screen(visit):
    page = visit("covid?present=1", viewport={"width": 1920, "height": 1080}, color_scheme="dark", **STILL)
    stage(page)
    page.evaluate("document.fonts.ready")
    assert click_through(page) == {}


@pytest.mark.parametrize("path", ["go/covid", "covid"])
def test_the_largest_shapes_are_as_80_to_999_and_large(visit, path):
    page = visit(path, **STILL)
    colours = [
        stage(page).locator(f".story .hue{hue}").first.evaluate("node => getComputedStyle(node).color") for hue in "01"
    ]

    def check():
        shapes = stage(page).evaluate(SLIDE)["shapes"]
        sick, healthy = (max(s["width"] * s["height"] for s in shapes if s["fill"] == colour) for colour in colours)
        assert sick / healthy == pytest.approx(80 / 999, rel=0.02)
        assert healthy >= 0.06 * 1280 * 720

    check()
    click(page, "Present")
    for _ in range(6):
        page.keyboard.press("PageDown")
    expect(answer(page)).to_contain_text("7.41%")
    check()


def test_the_controls_come_when_called_and_handles_drag_without_them(visit):
    page = visit("go/computers?present=1&step=7", **STILL)
    rate = stage(page).locator(".panel").get_by_role("slider", name="Chance of broken if Linux", exact=True)
    expect(rate).to_be_hidden()
    page.keyboard.press("c")
    expect(rate).to_be_in_viewport(ratio=1)
    page.keyboard.press("Escape")
    expect(rate).to_be_hidden()
    page.mouse.move(3, 300)
    expect(rate).to_be_in_viewport(ratio=1)
    page.mouse.move(900, 300)
    expect(rate).to_be_hidden()
    stage(page).evaluate(SLIDE)
    handle = stage(page).locator("[data-name=main] .handle[data-axis=y]").first
    box = handle.bounding_box()
    handle.hover()
    page.mouse.down()
    page.mouse.move(box["x"], box["y"] - 100, steps=3)
    page.mouse.up()
    expect(answer(page)).not_to_contain_text("41.2%")
    page.keyboard.press("Escape")
    expect(stage(page).get_by_role("heading", name="The working")).to_be_visible()


def test_a_die_is_rolled_again_on_its_slide(visit):
    page = visit("go/dice?present=1&step=7&exhibit=1", **STILL)
    slide = page.locator("[data-slide]")
    slide.get_by_role("button", name="+ 3").click()
    expect(slide).to_contain_text("27.3%")
    slide.get_by_role("button", name="Undo").click()
    expect(slide).not_to_contain_text("27.3%")
    page.keyboard.press("PageUp")
    expect(stage(page)).to_contain_text("Step 7 of 7")


FIVE_ROLLS = "seen=roll.3,roll.4,roll.2,roll.3,roll.5"
TWO_TESTS = "seen=test.positive,test.positive"
WORDS = ["win", "money", "now", "easy", "cash", "make", "cheap", "reply", "how", "grandma"]


@pytest.mark.parametrize(
    "query",
    [
        f"dice?{FIVE_ROLLS}&exhibit=1",
        f"dice?{FIVE_ROLLS},roll.4,roll.3&exhibit=1",
        f"covid?{TWO_TESTS},test.negative,test.positive,test.negative&exhibit=2",
        *(f"spam?message={'+'.join(WORDS[:count])}&smoothing=1&exhibit=1" for count in (2, 3, 5, 6, 10)),
    ],
)
def test_an_exhibit_with_many_rows_fits_its_slide(visit, query):
    page = visit(f"go/{query}&present=1&v=1", **STILL)
    expect(page.locator("[data-slide] table").first).to_be_visible()
    slide = page.get_by_test_id("stage").evaluate(SLIDE)
    assert (slide["outside"], slide["scrolls"]) == ([], False)
    assert slide["smallest"] >= 20


@pytest.mark.parametrize(
    "query",
    [
        f"covid?{TWO_TESTS}&view=flip",
        "covid?seen=test.positive,test.negative&view=flip",
        "minesweeper?view=flip",
        *(f"spam?message={'+'.join(WORDS[:count])}&smoothing=1&view=messages" for count in (5, 10)),
    ],
)
def test_no_label_is_cut_short_when_there_are_several_clues(visit, query):
    page = visit(f"go/{query}&present=1&v=1", **STILL)
    for _ in ("alone", "beside the controls"):
        stage(page).evaluate(SLIDE)
        assert [text for text in picture_text(page) if "…" in text] == []
        assert layout_faults(page) == []
        page.keyboard.press("c")


@pytest.mark.parametrize(
    ("query", "button", "place"),
    [
        (f"covid?{TWO_TESTS}&step=7", "Reset", "Step 6 of 7"),
        (f"covid?{TWO_TESTS}&step=8", "Undo", "Step 6 of 7"),
        (f"covid?{TWO_TESTS}&step=3", "Undo", "Step 3 of 7"),
        (f"covid?{TWO_TESTS}&step=9", "Undo", "Step 7 of 7"),
        ("dice?seen=roll.3,roll.3,roll.4&step=10", "Undo", "Step 8 of 9"),
    ],
)
def test_a_shorter_walk_through_shows_its_answer_only_if_it_was_reached(visit, query, button, place):
    page = visit(f"go/{query}&present=1&v=1", **STILL)
    stage(page)
    page.keyboard.press("c")
    click(page, button)
    expect(stage(page)).to_contain_text(place)
    page.wait_for_url(f"**step={place.split()[1]}&*")
