"""Stand-ins for students' browsers. Each sends the requests and websocket frames that Chromium would."""

import asyncio
import gzip
import json
import random
import re
import time
from collections.abc import Coroutine, Iterable
from concurrent.futures import ThreadPoolExecutor
from fractions import Fraction

from streamlit.proto.BackMsg_pb2 import BackMsg
from streamlit.proto.Element_pb2 import Element
from streamlit.proto.ForwardMsg_pb2 import ForwardMsg
from streamlit.proto.WidgetStates_pb2 import WidgetState
from websockets.asyncio.client import ClientConnection, connect
from websockets.exceptions import WebSocketException
from websockets.typing import Origin, Subprotocol

from benchmarks.serving import HOST

PAGE = "computers"
# What a browser asks for even when it holds every asset. It tries two roots, and the first is not found.
UNCACHED = (f"/{PAGE}", *(f"{root}/_stcore/{name}" for root in (f"/{PAGE}", "") for name in ("health", "host-config")))
KEPT_FOR_RUNS = 2
FAILURES = (OSError, WebSocketException)  # a time-out is an OSError


async def fetch(port: int, path: str, posted: bytes = b"") -> tuple[int, bytes]:
    """The status and the body of a response. With something `posted`, the request is a POST."""
    reader, writer = await asyncio.open_connection(HOST, port, limit=2**20)
    try:
        headers = f"Host: {HOST}:{port}\r\nAccept-Encoding: gzip, deflate\r\nConnection: close"
        method, length = ("POST", f"\r\nContent-Length: {len(posted)}") if posted else ("GET", "")
        writer.write(f"{method} {path} HTTP/1.1\r\n{headers}{length}\r\n\r\n".encode() + posted)
        head, _, body = (await reader.read()).partition(b"\r\n\r\n")
        if not head:
            raise ConnectionError("The server hung up.")
        return int(head.split()[1]), body
    finally:
        writer.close()


class Student:
    """Opens the lesson and changes the prior of Mac. Any failure raises one of `FAILURES`."""

    def __init__(self, port: int, base: str = "") -> None:
        self.port, self.base, self.query = port, base, ""

    async def join(self) -> None:
        raise NotImplementedError

    async def change(self, prior: Fraction) -> None:
        raise NotImplementedError

    async def leave(self) -> None:
        pass

    def typing(self, prior: Fraction, digest: object) -> dict[str, object]:
        """The stage's request when a prior is typed in."""
        text, standing = f"{float(100 * prior):g}%", ["n0"] if self.query else []
        typed = {"want": "typed", "dial": "n0", "scale": "chance", "text": text, "standing": standing}
        sending = {"id": f"{time.time_ns() // 10**6}-{random.random()}", "attempt": 0}
        return {"query": self.query, "have": digest, **typed, **sending}

    def take_typed(self, prior: Fraction, request: dict[str, object], reply: dict[str, object]) -> None:
        if reply.get("id") != request["id"] or '["turn", ' not in json.dumps(reply["then"]):
            raise ConnectionError("The typed number was not taken.")
        priors = (prior, (1 - prior) * 2 / 3, (1 - prior) / 3)
        self.query = f"prior={','.join(map(_in_a_link, priors))}&v=1"


class LightTypist(Student):
    """Opens the light page with an empty cache, and types numbers into it."""

    async def join(self) -> None:
        page = _unzipped(await self._fetch(PAGE))
        script, digest = re.search(rb'src="([^"]+)"', page), re.search(rb'"digest":"([^"]+)"', page)
        if not (script and digest):
            raise ConnectionError("The page came without its picture.")
        self.digest = digest[1].decode()
        await self._fetch(script[1].decode())

    async def change(self, prior: Fraction) -> None:
        request = self.typing(prior, self.digest)
        reply = await self._fetch(PAGE, json.dumps(request, separators=(",", ":")).encode())
        self.take_typed(prior, request, json.loads(_unzipped(reply)))

    async def _fetch(self, name: str, posted: bytes = b"") -> bytes:
        status, body = await fetch(self.port, f"{self.base}/go/{name}", posted)
        if status != 200:
            raise ConnectionError(f"{name} was answered with {status}.")
        return body


def _unzipped(body: bytes) -> bytes:
    return gzip.decompress(body) if body.startswith(b"\x1f\x8b") else body


class StreamlitStudent(Student):
    """Opens a Streamlit page whose files are in the cache. A subclass knows the page's widget."""

    picture: str

    def __init__(self, port: int, base: str = "") -> None:
        super().__init__(port, base)
        self.page_hash, self.runs = "", 0
        self.cached: dict[str, tuple[int, Element]] = {}
        self.shown: dict[str, Element] = {}
        self.socket: ClientConnection | None = None

    async def join(self) -> None:
        await asyncio.gather(*(fetch(self.port, self.base + path) for path in UNCACHED))
        self.socket = await connect(
            f"ws://{HOST}:{self.port}{self.base}/_stcore/stream",
            origin=Origin(f"http://{HOST}:{self.port}"),
            subprotocols=[Subprotocol("streamlit"), Subprotocol("PLACEHOLDER_AUTH_TOKEN")],
            proxy=None,
            open_timeout=None,
            ping_interval=None,
            close_timeout=1,
        )
        await self.rerun()

    async def leave(self) -> None:
        if self.socket:
            await self.socket.close()

    def frame(self, widgets: Iterable[WidgetState]) -> BackMsg:
        message = BackMsg()
        state = message.rerun_script
        state.query_string = self.query
        state.widget_states.widgets.extend(widgets)
        state.page_script_hash, state.page_name = self.page_hash, "" if self.page_hash else PAGE
        state.cached_message_hashes.extend(self.cached)
        context = state.context_info
        context.timezone, context.timezone_offset, context.locale, context.color_scheme = "UTC", 0, "en-US", "light"
        context.url, context.is_embedded = f"http://{HOST}:{self.port}{self.base}/{PAGE}", False
        return message

    async def rerun(self, *widgets: WidgetState) -> None:
        assert self.socket
        await self.socket.send(self.frame(widgets).SerializeToString())
        self.shown = {}
        while not self.take(ForwardMsg.FromString(await self.socket.recv(decode=False))):
            pass
        self.runs += 1
        self.cached = {name: kept for name, kept in self.cached.items() if self.runs - kept[0] <= KEPT_FOR_RUNS}
        if self.picture not in self.shown:
            raise ConnectionError("The page came without its picture.")

    def take(self, message: ForwardMsg) -> bool:
        """Whether the run has ended."""
        kind = message.WhichOneof("type")
        if kind in ("new_session", "navigation"):
            self.page_hash = getattr(message, kind).page_script_hash
        if kind == "ref_hash" or message.delta.HasField("new_element"):
            element = self.cached[message.ref_hash][1] if kind == "ref_hash" else message.delta.new_element
            self.shown[element.WhichOneof("type") or ""] = element
            if kind == "ref_hash" or message.metadata.cacheable:
                self.cached[message.ref_hash or message.hash] = (self.runs, element)
        return kind == "script_finished" and message.script_finished != ForwardMsg.FINISHED_EARLY_FOR_RERUN


class PlainStudent(StreamlitStudent):
    """Lets go of `st.slider`."""

    picture = "plotly_chart"

    async def change(self, prior: Fraction) -> None:
        widget = WidgetState(id=self.shown["slider"].slider.id)
        widget.double_array_value.data.append(float(prior))
        await self.rerun(widget)


class Dragger(StreamlitStudent):
    """Drags a slider of the stage, which sends nothing."""

    picture = "bidi_component"

    async def change(self, prior: Fraction) -> None:
        pass


class Typist(Dragger):
    """Types a number into the stage, which Python reads."""

    @property
    def reply(self) -> dict[str, object]:
        stage = self.shown[self.picture].bidi_component
        return json.loads(stage.json or stage.mixed.json)

    async def change(self, prior: Fraction) -> None:
        request, stage = self.typing(prior, self.reply["digest"]), self.shown[self.picture].bidi_component
        await self.rerun(WidgetState(id=stage.id, json_value=json.dumps({"request": request}, separators=(",", ":"))))
        self.take_typed(prior, request, self.reply)


def _in_a_link(number: Fraction) -> str:
    return f"{float(number):.10g}" if 10**10 % number.denominator == 0 else str(number)


def any_prior() -> Fraction:
    """One of a million, so that no cache can hold the answer."""
    return Fraction(random.randrange(10_000, 990_000), 10**6)


def run_aside(work: Coroutine[None, None, None]) -> None:
    """`asyncio.run` in another thread, since Playwright may be using this one's event loop."""
    with ThreadPoolExecutor() as aside:
        aside.submit(asyncio.run, work).result()
