"""The widget in a real JupyterLab."""

import os
import secrets
import subprocess
import sys
from fractions import Fraction

import nbformat
import pytest
from playwright.sync_api import expect

from benchmarks.serving import HOST, ROOT, free_port, wait_for

CELLS = (
    "import bayesviz as bv\ncovid = bv.load('covid').given(test='positive')\nfirst = bv.widget(covid)\nfirst",
    "second = bv.widget(bv.load('computers'), view='tree')\nsecond",
    "print('numbers', *first.update.prior.values(), len(first.update.clues), second.update.posterior['Mac'], 'end')",
)
QUIET = {"news_url": "", "check_for_updates_class": "jupyterlab.NeverCheckForUpdate", "extension_manager": "readonly"}
STYLE = """() => ["body", ".jp-Toolbar button, .jp-Toolbar jp-button", ".cm-content"].map((selector) => {
  const style = getComputedStyle(document.querySelector(selector));
  return [style.font, style.color, style.background, style.margin, style.padding];
})"""


@pytest.fixture
def lab(browser, tmp_path):
    """A page with the notebook open. It must ask nothing of any other host, and raise no error of ours."""
    kernel = {"kernelspec": {"name": "python3", "display_name": "Python 3"}}
    cells = list(map(nbformat.v4.new_code_cell, CELLS))
    nbformat.write(nbformat.v4.new_notebook(cells=cells, metadata=kernel), tmp_path / "story.ipynb")
    port, token = free_port(), secrets.token_hex()
    folders = {f"JUPYTER_{kind}_DIR": str(tmp_path / kind) for kind in ("CONFIG", "DATA", "RUNTIME")}
    environment = {**os.environ, **folders, "JUPYTER_TOKEN": token, "PYTHONPATH": str(ROOT)}
    options = [f"--ip={HOST}", f"--port={port}", "--no-browser", "--allow-root", "--expose-app-in-browser"]
    command = [sys.executable, "-m", "jupyterlab", *options, *(f"--LabApp.{k}={v}" for k, v in QUIET.items())]
    with subprocess.Popen(command, cwd=tmp_path, env=environment) as server:
        try:
            wait_for(port, "/api", server)
            with browser.new_context(viewport={"width": 1280, "height": 720}) as context:
                page, faults, home = context.new_page(), [], f"http://{HOST}:{port}/"
                page.route(lambda url: not url.startswith(home), lambda route: (faults.append(route), route.abort()))
                page.on("pageerror", lambda error: "blob:" in error.stack and faults.append(error))
                page.goto(f"{home}lab/tree/story.ipynb?token={token}")
                expect(page.get_by_text("| Idle")).to_be_visible(timeout=90_000)
                yield page
                assert faults == []
        finally:
            server.terminate()


def run(page, cell):
    page.evaluate(
        "cell => { jupyterapp.shell.currentWidget.content.activeCellIndex = cell;"
        " return jupyterapp.commands.execute('notebook:run-cell').then(() => {}) }",
        cell,
    )


def in_python(page):
    run(page, 2)
    printed = page.locator(".jp-Cell").nth(2).locator(".jp-OutputArea-output")
    printed.scroll_into_view_if_needed()
    return [Fraction(word) for word in printed.text_content().split()[1:-1]]


def test_a_drag_reaches_python_and_disturbs_nothing_else(lab):
    address, style = lab.url, lab.evaluate(STYLE)
    first, second = (lab.locator(".jp-Cell").nth(cell).get_by_test_id("stage") for cell in (0, 1))
    run(lab, 0)
    expect(first.get_by_role("status")).to_contain_text("7.41%")
    run(lab, 1)
    expect(second.get_by_role("status")).to_contain_text("41.2%")

    slider = first.locator("input[type=range]").first
    slider.hover()
    lab.mouse.down()
    box = slider.bounding_box()
    lab.mouse.move(box["x"] + box["width"] * 0.7, box["y"] + box["height"] / 2, steps=5)
    lab.mouse.up()
    shown = Fraction(first.locator("input.box").first.input_value().removesuffix("%")) / 100
    assert shown > Fraction(1, 2)
    assert in_python(lab) == [shown, 1 - shown, 1, Fraction(7, 17)]

    first.locator("input.box").first.fill("1/3")
    lab.keyboard.press("Enter")
    first.get_by_role("button", name="+ positive").click()
    expect(first.get_by_role("status")).to_contain_text("99.97%")
    assert in_python(lab) == [Fraction(1, 3), Fraction(2, 3), 2, Fraction(7, 17)]

    for stage in (first, second):
        stage.get_by_role("button", name="Walk through it").click()
    lab.keyboard.press("ArrowRight")
    expect(second).to_have_attribute("data-step", "2")
    expect(first).to_have_attribute("data-step", "1")
    assert (lab.url.partition("?")[0], lab.evaluate(STYLE)) == (address.partition("?")[0], style)
    assert "prior" not in lab.url

    lab.evaluate("jupyterapp.commands.execute('apputils:change-theme', {theme: 'JupyterLab Dark'})")
    expect(second).to_have_css("background-color", "rgb(15, 18, 24)")
