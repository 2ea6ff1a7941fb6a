"""A host like Streamlit Community Cloud: it runs the app as a script, with no routes, in a frame under /~/+/."""

import re
import shutil
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from benchmarks.serving import ROOT, Server
from tests.browser.driving import answer, drag, stage, type_in

MAC = "Prior of Mac"
# Typing 13% raises an error that no code of ours expects.
APP = """
from bayesviz.stage import replies
from bayesviz.server import shell, streamlit_page

def reply_to(request, *rest):
    if request.get("text") == "13%":
        raise KeyError("the secret")
    return replies.reply_to(request, *rest)

streamlit_page.reply_to = reply_to
shell.navigate()
"""


@pytest.fixture
def host(browser, tmp_path, monkeypatch):
    (tmp_path / "app.py").write_text(APP)
    for folder in (".streamlit", "pages"):
        shutil.copytree(ROOT / folder, tmp_path / folder)
    monkeypatch.setenv("PYTHONPATH", str(ROOT))
    with Server(app=tmp_path / "app.py", base="~/+") as running:
        yield running


def framed(route):
    outer = urlsplit(route.request.url)
    inner = f"/~/+{outer.path}?{outer.query}".removesuffix("?")
    sandbox = "allow-forms allow-modals allow-popups allow-same-origin allow-scripts allow-downloads"
    style = "position: fixed; inset: 0; width: 100%; height: 100%; border: 0"
    route.fulfill(content_type="text/html", body=f'<iframe src="{inner}" sandbox="{sandbox}" style="{style}"></iframe>')


class Frame:
    """A page's frame, for the functions of driving.py."""

    def __init__(self, page):
        self.mouse, self.inside = page.mouse, page.frame_locator("iframe")

    def __getattr__(self, name):
        return getattr(self.inside, name)


def test_a_deep_link_the_address_bar_share_and_an_unforeseen_error(visit, host):
    page, outer = visit("data:,"), f"{host.url.removesuffix('/~/+')}/computers"
    page.route(re.compile(f"^{re.escape(outer)}"), framed)
    page.goto(outer)
    frame = Frame(page)
    expect(answer(frame)).to_contain_text("41.2%")
    expect(frame.get_by_test_id("stSidebarNav")).to_have_count(0)
    expect(frame.get_by_test_id("stTopNavSection").first).to_be_attached()

    drag(frame, MAC, 0.9)
    expect(page).to_have_url(re.compile(f"^{re.escape(outer)}\\?u=1&prior="))
    moved, address = answer(frame).text_content(), page.url
    page.reload()
    expect(answer(frame)).to_have_text(moved)
    stage(frame).get_by_role("button", name="Share").click()
    expect(frame.get_by_alt_text("QR code")).to_be_visible()
    expect(frame.get_by_label("Link", exact=True)).to_have_value(address)
    page.keyboard.press("Escape")

    type_in(frame, MAC, "13%")
    expect(frame.get_by_text("Something went wrong")).to_be_visible()
    assert not re.search("the secret|KeyError|Traceback", page.frames[1].content())
    assert "KeyError: 'the secret'" in host.log
    frame.get_by_role("button", name="Start this page afresh").click()
    expect(answer(frame)).to_contain_text("41.2%")
    expect(page).to_have_url(outer)
