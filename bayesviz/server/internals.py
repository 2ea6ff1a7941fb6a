"""All that the app assumes of Streamlit's and Starlette's insides, where they offer no public way.

- shell.css styles Streamlit's frame by its test ids.
- connection.js closes the "Connection error" dialog, and wraps `WebSocket.send` to notice a dead socket.
- old_browser.py puts its notice before `APP_ROOT` in Streamlit's HTML page.
- `keep_uploads_in_memory` sets an attribute of Starlette's form parser.

tests/server/test_internals.py and tests/browser/test_faults.py fail when a new version changes one of these.
"""

from functools import cache
from pathlib import Path

from starlette.formparsers import MultiPartParser

from bayesviz.learn.data_limits import MOST_BYTES

APP_ROOT = b'<div id="root">'


@cache
def frame_html() -> str:
    """The styles and the script that go on every Streamlit page."""
    styles, script = (Path(__file__).with_name(name).read_text("utf-8") for name in ("shell.css", "connection.js"))
    return f'<div class="bayesviz-frame"><style>{styles}</style><script>{{{script}}}</script></div>'


def keep_uploads_in_memory() -> None:
    """Starlette would put any upload over 1 MB in a temporary file on its way in."""
    MultiPartParser.spool_max_size = 2 * MOST_BYTES
