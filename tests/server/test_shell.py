import re
import runpy
import shutil

import pytest
import streamlit as st
from streamlit.testing.v1 import AppTest

from bayesviz.lessons.built_in import LESSONS
from bayesviz.lessons.course import TOOLS
from bayesviz.server import shell
from bayesviz.server import streamlit_page as lesson
from bayesviz.stage.assets import assets


def opened(**query):
    app = AppTest.from_file(shell.SITE / "app.py", default_timeout=60)
    app.query_params.update(query)
    return app.run()


def fail(*_, **__):
    raise KeyError("the secret")


def test_every_page_file_is_in_the_menu():
    assert {path.stem for path in (shell.SITE / "pages").glob("*.py")} == {
        "home",
        *LESSONS,
        *(tool.path for tool in TOOLS),
    }


def test_the_front_page_opens_on_a_stage():
    app = opened()
    assert app.get("bidi_component")
    assert not app.exception and not app.error


@pytest.mark.parametrize(
    ("module", "name"),
    [(lesson, "reply_to"), (st, "navigation"), (st, "set_page_config"), (shell, "_menu")],
)
def test_an_unforeseen_error_is_plain_on_the_page_and_whole_in_the_log(monkeypatch, caplog, module, name):
    monkeypatch.setattr(module, name, fail)
    app = opened()
    assert not app.exception
    assert [error.value for error in app.error] == [shell.WENT_WRONG]
    assert "Traceback" in caplog.text and "KeyError: 'the secret'" in caplog.text


def test_starting_afresh_forgets_what_caused_the_error(monkeypatch):
    sound = lesson.reply_to
    monkeypatch.setattr(
        lesson, "reply_to", lambda request, *rest: fail() if request["query"] else sound(request, *rest)
    )
    app = opened(step="2")
    app.session_state["kept"] = 1
    app.button[0].click().run()
    assert app.get("bidi_component")
    assert not app.error and not app.query_params and "kept" not in app.session_state


def test_an_error_outside_the_shell_is_also_kept_from_the_page():
    """Callbacks run before the page does, so only the setting in .streamlit/config.toml covers them."""
    app = AppTest.from_string("import streamlit as st\nst.button('Fail', on_click=lambda: {}['the secret'])").run()
    [shown] = app.button[0].click().run().exception
    assert not re.search("the secret|KeyError|line", str(shown.proto))


@pytest.mark.parametrize("file", sorted((shell.SITE / "pages").glob("*.py")), ids=lambda file: file.stem)
def test_a_page_file_that_is_run_alone_goes_through_the_navigation(monkeypatch, file):
    calls = []
    monkeypatch.setattr(shell, "navigate", lambda: calls.append("navigate"))
    runpy.run_path(file)
    assert calls == ["navigate"]


def test_the_stages_files_come_back_after_the_temporary_folder_is_swept():
    folder, names = assets()
    contents = [(folder / name).read_bytes() for name in names]
    shutil.rmtree(folder)
    folder, _ = assets()
    assert [(folder / name).read_bytes() for name in names] == contents
