"""What a build of the static site does to a folder, and what it says when it cannot be done."""

import subprocess
import sys

import pytest

from bayesviz.server.static import runtime
from bayesviz.server.static.__main__ import main
from bayesviz.server.static.folder import write_site
from bayesviz.server.static.own_files import own_pages


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.rglob("*") if path.is_file() and path.name[0] != "."}


def test_a_second_build_replaces_and_removes_only_its_own_files(tmp_path):
    (tmp_path / "notes.txt").write_bytes(b"mine")
    write_site(tmp_path, {"index.html": b"1", "files/old.js": b"1", "changed.html": b"1"})
    (tmp_path / "changed.html").write_bytes(b"mine too")
    write_site(tmp_path, {"index.html": b"2"})
    assert contents(tmp_path) == {"index.html": b"2", "notes.txt": b"mine", "changed.html": b"mine too"}


@pytest.mark.parametrize("built_before", [False, True])
def test_a_file_in_the_way_stops_the_build_before_anything_is_written(tmp_path, built_before):
    if built_before:
        write_site(tmp_path, {"index.html": b"1"})
    (tmp_path / "index.html").write_bytes(b"mine")
    with pytest.raises(ValueError, match=r"index\.html"):
        write_site(tmp_path, {"covid.html": b"2", "index.html": b"2"})
    assert contents(tmp_path) == {"index.html": b"mine"}


@pytest.mark.parametrize(
    ("name", "text", "cause"),
    [
        ("COVID.md", "# Mine", "already has"),
        ("a.toml", "prior = 3", "a.toml"),
        ("a.pdf", "", ".md"),
        ("a.md", "", "no slides"),
    ],
)
def test_a_file_that_cannot_be_a_page_is_named_at_once(tmp_path, name, text, cause):
    (tmp_path / name).write_text(text)
    with pytest.raises(SystemExit, match=cause):
        main([str(tmp_path / "site"), str(tmp_path / name)])
    assert not (tmp_path / "site").exists()


@pytest.mark.parametrize(
    ("npm", "cause"),
    [
        ("", "install Node.js"),
        ("echo no network >&2; exit 1", "needs npm and the internet"),
        (f"echo other > pyodide-{runtime.PYODIDE}.tgz", "not the one"),
    ],
)
def test_a_missing_client_or_network_or_a_wrong_copy_is_named(tmp_path, monkeypatch, npm, cause):
    if npm:
        (tmp_path / "npm").write_text(f"#!/bin/sh\n{npm}\n")
        (tmp_path / "npm").chmod(0o755)
    monkeypatch.setenv("PATH", str(tmp_path))
    with pytest.raises(SystemExit, match=cause):
        main([str(tmp_path / "site")])


def test_no_lesson_loads_a_package_that_the_browser_lacks():
    check = """
import sys
from bayesviz.lessons.built_in import LESSONS
from bayesviz.server.static.answering import answer
for page in LESSONS:
    assert '"download"' in answer(page, '{"query": "", "want": "csv"}')
assert not {"numpy", "pandas", "scipy", "regex", "psutil", "streamlit"} & set(sys.modules)
"""
    subprocess.run([sys.executable, "-c", check], check=True)


def test_a_slide_can_name_a_scenario_that_is_built_with_it(tmp_path):
    (tmp_path / "essays.toml").write_text("prior = { own = 3, copied = 1 }")
    (tmp_path / "week.md").write_text("essays?step=1")
    lecture, problem = own_pages([tmp_path / "week.md", tmp_path / "essays.toml"])
    assert lecture.sources == [f"build?u=1&{problem.implied}&step=1&v=1"]
