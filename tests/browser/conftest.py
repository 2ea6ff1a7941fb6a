import os

import pytest
from playwright.sync_api import expect

from benchmarks.serving import HOST, Server, chromium, find_chromium

expect.set_options(timeout=20_000)


@pytest.fixture(scope="session")
def browser():
    if not find_chromium():
        (pytest.fail if os.environ.get("CI") else pytest.skip)("there is no Chromium on PATH")
    with chromium() as launched:
        yield launched


@pytest.fixture(scope="session")
def server(browser):
    with Server() as running:
        yield running


@pytest.fixture
def visit(browser, server):
    """Opens a path, or a whole address, as a new visitor. A script error or an outside request fails the test."""
    contexts, faults = [], []

    def opened(path, *, phone=False, **options):
        screen = {"viewport": {"width": 390, "height": 844}, "has_touch": True, "is_mobile": True}
        contexts.append(browser.new_context(**(screen if phone else {}) | options))
        page = contexts[-1].new_page()
        page.on("pageerror", lambda error: faults.append(error.stack))
        inside = (f"http://{HOST}:", f"blob:http://{HOST}:", "file:", "data:")
        page.on("request", lambda request: request.url.startswith(inside) or faults.append(request.url))
        page.goto(path if "://" in path else f"{server.url}/{path}")
        return page

    yield opened
    for context in contexts:
        context.close()
    assert not faults
