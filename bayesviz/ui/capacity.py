"""What a process needs before it can hold a whole class's connections and uploads."""

import gc
import sys
from contextlib import suppress
from functools import cache

from starlette.formparsers import MultiPartParser

from bayesviz.learn.limits import MOST_BYTES

OPEN_FILES = 10_240  # the most that macOS is sure to grant


@cache
def make_room() -> None:
    allow_open_files()
    # Starlette would put any upload over 1 MB in a temporary file on its way in.
    MultiPartParser.spool_max_size = 2 * MOST_BYTES
    # The libraries' objects never die. Left in, they make each full collection a pause that every visitor feels.
    gc.freeze()


def allow_open_files() -> None:
    """Streamlit holds four for each visitor, so macOS's usual 256 end at 60 visitors, and Linux's 1,024 at 250."""
    if sys.platform != "win32":
        import resource

        usual, most = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = OPEN_FILES if most == resource.RLIM_INFINITY else min(most, OPEN_FILES)
        if 0 <= usual < wanted:
            with suppress(ValueError, OSError):
                resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, most))
