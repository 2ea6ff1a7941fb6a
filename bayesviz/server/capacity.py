"""Sets the process up to serve a whole class's connections and uploads."""

import gc
import sys
from contextlib import suppress
from functools import cache

from bayesviz.server.internals import keep_uploads_in_memory

OPEN_FILES = 10_240  # the most that macOS is sure to grant
SWITCH_SECONDS = 0.0005  # how long a busy thread may keep the event loop waiting. Python's own is ten times that


@cache
def prepare_process() -> None:
    allow_open_files()
    keep_uploads_in_memory()
    # The garbage collector now skips the libraries' objects. Scanning them would pause every visitor's page.
    gc.freeze()
    sys.setswitchinterval(SWITCH_SECONDS)


def allow_open_files() -> None:
    """Raises the limit on open files. Streamlit uses four for each visitor, and macOS's usual limit is 256."""
    if sys.platform != "win32":
        import resource

        usual, most = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = OPEN_FILES if most == resource.RLIM_INFINITY else min(most, OPEN_FILES)
        if 0 <= usual < wanted:
            with suppress(ValueError, OSError):
                resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, most))
