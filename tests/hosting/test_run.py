"""./run, with stand-ins for Python that record how they were called."""

import os
import shutil
import subprocess

import pytest

from benchmarks.serving import ROOT

# `-c` is ./run's check of the version. `-m venv` copies the stand-in into .venv.
PYTHON = """#!/bin/sh
case "$1 $2" in
"-c "*) exit {too_old} ;;
"--version ") echo Python {version} ;;
"-m venv") rm -rf .venv; mkdir -p .venv/bin; cp "$0" .venv/bin/python; cp "$0" .venv/bin/pip ;;
*) echo "Python {version}: $*" ;;
esac
"""


@pytest.fixture
def run(tmp_path):
    for name in ("run", "requirements.txt", "pyproject.toml"):
        shutil.copy(ROOT / name, tmp_path)
    for name, version, too_old in (("old", "3.9.6", 1), ("new", "3.13.1", 0)):
        (tmp_path / name).write_text(PYTHON.format(version=version, too_old=too_old))
        (tmp_path / name).chmod(0o755)

    def ran(python, *arguments):
        settings = os.environ | {"PYTHON": str(tmp_path / python)}
        return subprocess.run([tmp_path / "run", *arguments], env=settings, capture_output=True, text=True)

    return ran


def test_too_old_a_python_is_refused_before_anything_is_made(run, tmp_path):
    refused = run("old")
    assert refused.returncode == 1
    assert "needs Python 3.11 or later" in refused.stderr and "is Python 3.9.6" in refused.stderr
    assert not (tmp_path / ".venv").exists()


def test_an_environment_made_by_an_old_python_is_replaced(run, tmp_path):
    subprocess.run([tmp_path / "old", "-m", "venv"], cwd=tmp_path, check=True)
    assert run("new", "--server.port", "80").stdout.endswith(
        "Python 3.13.1: -m streamlit run app.py --server.port 80\n"
    )
    assert "Installing" not in run("new").stdout


def test_the_quick_tests_leave_out_the_browser(run):
    assert run("new", "test", "quick", "-x").stdout.endswith("--ignore tests/browser -x\n")
