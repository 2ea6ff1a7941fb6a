"""Firefox and WebKit, driven by Selenium: each opens a lesson, drags a slider and types a number."""

import os
import shutil
import subprocess
from contextlib import contextmanager
from pathlib import Path

import pytest
from selenium import webdriver
from selenium.webdriver import ActionChains, Keys
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

from benchmarks.serving import ROOT

PRIOR = "Prior of COVID"
ANSWER_AND_PICTURE = """return ["[role=status]", "[data-name=main]"]
  .map(selector => document.querySelector(`[data-testid=stage] ${selector}`)?.textContent ?? "")"""


@contextmanager
def firefox(require):
    options = webdriver.FirefoxOptions()
    options.binary_location = require(shutil.which("firefox-esr") or shutil.which("firefox"), "Firefox")
    options.add_argument("-headless")
    path = f"{os.environ['PATH']}{os.pathsep}{ROOT / '.tools/bin'}"
    service = webdriver.FirefoxService(require(shutil.which("geckodriver", path=path), "geckodriver"))
    with webdriver.Firefox(options, service) as driver:
        yield driver


@contextmanager
def virtual_screen(require):
    """The name of a new X display."""
    command = [require(shutil.which("Xvfb"), "Xvfb"), "-displayfd", "1", "-screen", "0", "1400x1000x24"]
    with subprocess.Popen([*command, "-nolisten", "tcp"], stdout=subprocess.PIPE, text=True) as screen:
        try:
            yield f":{screen.stdout.readline().strip()}"
        finally:
            screen.terminate()


@contextmanager
def webkit(require):
    options = webdriver.WebKitGTKOptions()
    options.binary_location = str(require(next(Path("/usr/lib").glob("*/webkit2gtk-*/MiniBrowser"), None), "WebKit"))
    options.add_argument("--automation")
    program = require(shutil.which("WebKitWebDriver"), "WebKitWebDriver")
    with virtual_screen(require) as display:
        settings = os.environ | {"DISPLAY": display, "WEBKIT_DISABLE_COMPOSITING_MODE": "1", "NO_AT_BRIDGE": "1"}
        with webdriver.WebKitGTK(options, webdriver.WebKitGTKService(program, env=settings)) as driver:
            yield driver


@pytest.mark.filterwarnings("ignore:setting remote_server_addr")  # Selenium's own driver for WebKit does
@pytest.mark.parametrize("engine", [firefox, webkit])
def test_a_lesson_opens_drags_and_takes_a_typed_number(engine, require, server):
    with engine(require) as driver:
        driver.set_page_load_timeout(60)
        driver.set_window_size(1280, 900)

        def until(holds):
            WebDriverWait(driver, 60, poll_frequency=0.1).until(lambda _: holds())

        def shows(answer):
            until(lambda: all(answer in text for text in driver.execute_script(ANSWER_AND_PICTURE)))

        for path in ("go/covid", "covid"):
            driver.get(f"{server.url}/{path}")
            shows("7.41%")
            slider = driver.find_element(By.CSS_SELECTOR, f"[type=range][aria-label='{PRIOR}']")
            beyond_the_end = slider.size["width"] // 2 + 5
            ActionChains(driver).click_and_hold(slider).move_by_offset(beyond_the_end, 0).perform()
            shows("100%")
            ActionChains(driver).release().perform()
            until(lambda: f"/{path}?u=1&prior=1,0" in driver.current_url)  # noqa: B023 (called at once)
            box = driver.find_element(By.CSS_SELECTOR, f"[aria-label='{PRIOR}, typed']")
            box.send_keys(Keys.END, Keys.BACKSPACE * 4, "1 in 2", Keys.ENTER)
            shows("98.8%")
