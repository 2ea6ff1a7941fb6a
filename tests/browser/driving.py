"""What a visitor does to a stage, and what they can see on it."""

from itertools import combinations
from urllib.parse import urljoin, urlsplit

SCROLLER = "html, [data-testid=stMain]"
LABELS = """nodes => nodes
  .filter(node => node.textContent.trim() && node.checkVisibility())
  .map(node => ({text: node.textContent, size: parseFloat(getComputedStyle(node).fontSize),
                 box: node.getBoundingClientRect().toJSON(),
                 frame: node.ownerSVGElement.getBoundingClientRect().toJSON()}))"""
PICTURE = "[data-testid=stage] [role=img] svg"
ON_SHOW = f"""() => {{
  const root = document.querySelector("{PICTURE}")?.closest("[data-testid=stage]");
  const scroller = [...document.querySelectorAll("{SCROLLER}")].at(-1);
  return root && {{
    labels: ({LABELS})([...root.querySelectorAll("svg text")]),
    text: root.textContent,
    sideways: scroller.scrollWidth > scroller.clientWidth + 1,
  }};
}}"""
# Streamlit follows the Back button without loading anything, and drops the stage of the page that it leaves.
GO_WITHIN_THE_APP = """async address => {
  const old = document.querySelector("[data-testid=stage]");
  history.pushState({}, "", address);
  dispatchEvent(new PopStateEvent("popstate"));
  while (old.isConnected) await new Promise(requestAnimationFrame);
}"""


def stage(page):
    page.locator(PICTURE).first.wait_for()
    return page.get_by_test_id("stage").first


def reopen(page, path):
    """From one stage to a fresh one, such as "dice?step=2", in a fifth of the time of a visit. The session stays."""
    address = urljoin(page.url, path or ".")
    if "/go/" in address or "/go/" in page.url:
        page.goto(address)
        return page
    if urlsplit(address).path == urlsplit(page.url).path:
        reopen(page, "sweater" if path.startswith("covid") else "covid")
    stage(page)
    page.evaluate(GO_WITHIN_THE_APP, address)
    stage(page)
    return page


def answer(page):
    return stage(page).get_by_role("status")


def slider(page, title):
    return stage(page).get_by_role("slider", name=title, exact=True).first


def click(page, name):
    stage(page).get_by_role("button", name=name).first.click()


def open_more(page):
    """The list of the later views and their options."""
    stage(page).locator(".more-views > button").click()


def choose_view(page, title):
    """By its tab, or from under "More"."""
    button = stage(page).locator(".tabs").get_by_role("button", name=title, exact=True)
    stage(page).locator(".tabs").wait_for()
    if not button.count():
        open_more(page)
    button.click()


def cell(page, name):
    """A box of the editor, such as "prior 0"."""
    return stage(page).locator(f"[data-cell='{name}']")


def from_the_menu(page, group, title):
    page.get_by_test_id("stTopNavSection").filter(has_text=group).first.click()
    page.get_by_role("menuitem", name=title, exact=True).locator("visible=true").first.click()


def retype(box, text):
    """With real keys: `fill` would succeed in a box that swallows them."""
    box.press("ControlOrMeta+a")
    box.press("Backspace")
    box.press_sequentially(text)


def type_in(page, title, text):
    box = stage(page).get_by_label(f"{title}, typed", exact=True)
    retype(box, text)
    box.press("Enter")
    return box


def point_on(slider, part):
    box = slider.bounding_box()
    return box["x"] + 9 + (box["width"] - 18) * part, box["y"] + box["height"] / 2


def drag(page, title, to, *, release=True):
    """From the thumb to a part of the way along."""
    track = slider(page, title)
    track.scroll_into_view_if_needed()
    page.mouse.move(*point_on(track, int(track.input_value()) / 1000))
    page.mouse.down()
    page.mouse.move(*point_on(track, to), steps=6)
    if release:
        page.mouse.up()


def picture_text(page):
    texts = stage(page).locator("[data-name=main] svg text").all_text_contents()
    return [text for text in texts if text.strip()]


def _shared(a, b, low, high):
    return min(a["box"][high], b["box"][high]) - max(a["box"][low], b["box"][low])


def layout_faults(page):
    """Labels that collide, are cut off or are too small, numbers that are not numbers, and sideways scrolling."""
    seen, least = page.evaluate(ON_SHOW), 14 if page.viewport_size["width"] > 600 else 12
    if not seen:
        stage(page)
        return layout_faults(page)
    labels = seen["labels"]
    faults = [
        f"{a['text']} touches {b['text']}"
        for a, b in combinations(labels, 2)
        if _shared(a, b, "left", "right") > 1 and _shared(a, b, "top", "bottom") > 4
    ]
    for label in labels:
        box, frame = label["box"], label["frame"]
        across = max(frame["left"] - box["left"], box["right"] - frame["right"])
        if across > 1 or max(frame["top"] - box["top"], box["bottom"] - frame["bottom"]) > 3:
            faults.append(f"{label['text']} is cut off")
        if label["size"] < least:
            faults.append(f"{label['text']} is too small")
    faults += [word for word in ("NaN", "undefined", "Infinity", "[object") if word in seen["text"]]
    if seen["sideways"]:
        faults.append("the page scrolls sideways")
    return faults
