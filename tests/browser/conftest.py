import pytest
from playwright.sync_api import expect

from benchmarks.serving import Server, chromium, find_chromium
from tests.browser.visitors import Visitors

expect.set_options(timeout=20_000)


@pytest.fixture(scope="session")
def browser(require):
    """The headless shell, where it is installed, opens a page in half the time of the whole browser."""
    program = require(find_chromium("chromium-headless-shell"), "Chromium")
    with chromium(program, "--process-per-site", "--disable-gpu") as launched:
        yield launched


@pytest.fixture(scope="session")
def server(browser):
    with Server() as running:
        yield running


@pytest.fixture(scope="session")
def visitors(browser, server):
    return Visitors(browser, server)


@pytest.fixture
def visit(visitors, server):
    """Opens a path, or a whole address, as a new visitor. A script error or an outside request fails the test.

    It takes `phone=True` and Playwright's options for a context. The context will serve later tests, so put routes
    and init scripts on the page, or pass `cold=True` for a context of its own, with an empty cache.
    To set these up before anything loads, visit "data:," and then go to `visit.url(path)`.
    """

    def opened(path, **options):
        page = visitors.new_page(**options)
        page.goto(path if ":" in path.partition("?")[0] else f"{server.url}/{path}")
        return page

    opened.url = lambda path: f"{server.url}/{path}"
    yield opened
    assert visitors.leave() == []
