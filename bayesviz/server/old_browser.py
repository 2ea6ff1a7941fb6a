"""Takes a browser that is too old for Streamlit to the light page, or tells it what it needs."""

from pathlib import Path

from starlette.datastructures import MutableHeaders
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from bayesviz.server.internals import APP_ROOT
from bayesviz.server.site_map import PAGES

NEEDS = "This page needs Safari 18.4, Firefox 131, Chrome 122 or later."
_SCRIPT = Path(__file__).with_suffix(".js").read_text(encoding="utf-8")


def _notice(name: str) -> bytes:
    """The hidden notice for the page of this name, and the script that acts on it."""
    light = f"go/{name}" if name in PAGES or not name else ""
    return f"""<p id="old-browser" data-light="{light}" style="margin: 2em; font: 20px sans-serif" hidden>{NEEDS}
<a href="go/">Open the lessons</a>, which work in older ones.</p><script>{_SCRIPT}</script>""".encode()


class OldBrowserCheck:
    """Middleware that puts the notice into Streamlit's HTML page. `base` is the app's sub-path, such as "/bayes"."""

    def __init__(self, app: ASGIApp, base: str) -> None:
        self.app, self.base = app, base

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        folder, _, name = scope.get("path", "").rpartition("/")
        if scope.get("method") == "GET" and folder == self.base and "." not in name:
            await self._send_page(name, scope, receive, send)
        else:
            await self.app(scope, receive, send)

    async def _send_page(self, name: str, scope: Scope, receive: Receive, send: Send) -> None:
        sent: list[Message] = []

        async def keep(message: Message) -> None:
            sent.append(message)

        # Without the visitor's other headers, the page comes whole and uncompressed.
        headers = [pair for pair in scope["headers"] if pair[0] == b"host"]
        await self.app({**scope, "headers": headers, "extensions": {}}, receive, keep)
        start, body = sent[0], b"".join(message.get("body", b"") for message in sent)
        body = body.replace(APP_ROOT, _notice(name.lower()) + APP_ROOT, 1)
        MutableHeaders(scope=start)["Content-Length"] = str(len(body))
        await send(start)
        await send({"type": "http.response.body", "body": body})
