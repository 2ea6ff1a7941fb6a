import gc
import os
import shutil
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

from tests.replay import Node

settings.register_profile(
    "seeded", derandomize=True, max_examples=60, deadline=None, database=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")
gc.set_threshold(100_000)  # recording a page makes many small objects, and the usual 700 scans them again and again


def pytest_collection_finish():
    """As in the server, the garbage collector skips all that has been imported."""
    gc.freeze()


@pytest.fixture(scope="session")
def require():
    """`require(found, what)` returns `found`. If it is missing, the test fails in CI and is skipped elsewhere."""

    def required(found, what):
        return found or (pytest.fail if os.environ.get("CI") else pytest.skip)(f"This test needs {what}.")

    return required


@pytest.fixture(scope="session")
def data(require):
    """The folder of public data files, which lies beside the checkout."""
    folder = Path(__file__).resolve().parents[2] / "shared" / "data"
    require(folder.is_dir(), "the public data files in ../shared/data")
    return folder


@pytest.fixture(scope="session")
def replay(require):
    """`replay(reply)` runs a stage's script in Node, with no browser. See replay.py."""
    with Node(require(shutil.which("node"), "Node.js")) as node:
        yield node.open
