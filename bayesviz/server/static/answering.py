"""What the worker in the browser calls. `web/python.js` is its other half."""

import json
import logging

from bayesviz.server.site_map import PAGES
from bayesviz.stage.replies import notice, reply_to
from bayesviz.stage.sharing import Host

FAILED = "Something went wrong with that. The browser’s console has the cause."


def answer(page: str, request: str, implied: str = "") -> str:
    """The request and its reply are JSON."""
    try:
        reply = reply_to(json.loads(request), PAGES[page], Host("127.0.0.1", implied=implied), plotly=False)
    except ModuleNotFoundError:  # the worker then fetches the packages that few requests need, and asks again
        raise
    except Exception:
        logging.getLogger(__name__).exception("A page failed")
        reply = {"linked": True, "then": [notice(FAILED)]}
    return json.dumps(reply, separators=(",", ":"))
