"""Stand-ins for students' browsers. Each sends the requests and websocket frames that Chromium would."""

import asyncio
import gzip
import json
import random
import re
import sys
import time
from collections.abc import Coroutine, Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from fractions import Fraction
from http import HTTPStatus
from itertools import count
from typing import Any, NamedTuple, TypeAlias
from urllib.parse import parse_qsl, quote, urlencode, urljoin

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
REPEAT_S, WORKING_S, CALL_PATIENCE_S, CALL_AGAIN_S = 2.5, 0.05, 6, 2  # as in wire.js, calling.js and vote.page.js

Json: TypeAlias = dict[str, Any]


class Response(NamedTuple):
    status: int
    headers: dict[str, str]  # by their names in lower case
    body: bytes


async def fetch(port: int, path: str, posted: bytes = b"") -> Response:
    """With something `posted`, the request is a POST."""
    reader, writer = await asyncio.open_connection(HOST, port, limit=2**20)
    try:
        headers = f"Host: {HOST}:{port}\r\nAccept-Encoding: gzip, deflate\r\nConnection: close"
        method, length = ("POST", f"\r\nContent-Length: {len(posted)}") if posted else ("GET", "")
        writer.write(f"{method} {path} HTTP/1.1\r\n{headers}{length}\r\n\r\n".encode() + posted)
        head, _, body = (await reader.read()).partition(b"\r\n\r\n")
        if not head:
            raise ConnectionError("The server hung up.")
        status, *lines = head.decode().splitlines()
        named = (line.partition(": ") for line in lines)
        return Response(int(status.split()[1]), {name.lower(): value for name, _, value in named}, body)
    finally:
        writer.close()


def check(holds: object, fault: str) -> None:
    """A wrong reply is as much a failure as none."""
    if not holds:
        raise ConnectionError(fault)


def _request_id() -> str:
    return f"{time.time_ns() // 10**6}-{random.random()}"


class Phone:
    """A browser on the light pages, whose cache starts empty. Any failure raises one of `FAILURES`."""

    def __init__(self, port: int) -> None:
        self.port, self.cache = port, dict[str, str]()
        self.path = self.query = self.digest = self.script = ""
        self.reply: Json = {}  # the latest
        self.ballot: Json = {"phone": f"{random.getrandbits(64):x}"}

    async def open(self, address: str) -> None:
        """`address` is a path and a query, and may be relative to the page on show."""
        address = urljoin(self.path, address)
        while (response := await fetch(self.port, address)).status == HTTPStatus.TEMPORARY_REDIRECT:
            address = urljoin(address, response.headers["location"])
        page = _text_of(response)
        self.path, _, self.query = address.partition("?")
        self.digest = ""
        code = re.search(r'<script[^>]* src="([^"]+)"', page)
        check(code and await self._file(code[1]), "The page came without its code.")
        first = re.search(r'id="first-reply">([^<]+)', page)
        reply, request = json.loads(first[1]) if first else {}, {"query": self.query, "fresh": True}
        await (self._send(request) if "working" in reply else self._take(reply, request))
        check(self.digest, "The page came without its picture.")

    async def ask(self, **want: object) -> None:
        await self._send({"query": self.query, "have": self.digest, **want})
        if self.reply.get("params") is not None:
            self.show_in_address(**self.reply["params"])

    def show_in_address(self, **params: str) -> None:
        self.query = urlencode({"u": 1, **params, "v": 1}, safe=",/", quote_via=quote) if params else ""

    async def type_number(self, dial: str, chance: Fraction) -> None:
        await self.ask(want="typed", dial=dial, scale="chance", text=f"{float(100 * chance):g}%", standing=[])
        check(["turn", dial, _exact(chance)] in self.reply["then"], "The typed number was not taken.")

    def guess(self, chance: Fraction) -> None:
        self.ballot |= {"guess": str(chance), "number": self.ballot.get("number", 0) + 1}

    async def call_poll(self) -> Json:
        """As `vote.page.js` does, it gives up on a slow call and makes another."""
        route = urljoin(self.path, f"poll/vote?poll={dict(parse_qsl(self.query))['poll']}")
        while True:
            ballot = dict(self.ballot)
            try:
                reply = await asyncio.wait_for(self._post(route, ballot), CALL_PATIENCE_S)
            except TimeoutError:
                await asyncio.sleep(CALL_AGAIN_S)
                continue
            check("phase" in reply, "The poll is unknown.")
            check("guess" not in ballot or reply.get("counted") == ballot["guess"], "A guess was not counted.")
            self.ballot |= {"receipt": reply["receipt"]} if "receipt" in reply else {}
            return reply

    def holds(self, number: Fraction) -> bool:
        """Did the latest reply give this value to an input?"""
        return _exact(number) in self.reply["values"].values()

    def says(self, word: str) -> bool:
        return word in str(self.reply.get("words")) or word in self.script

    def told(self, *action: str) -> list[Any]:
        """The arguments of the latest reply's action that starts in this way."""
        found = [one[len(action) :] for one in self.reply["then"] if tuple(one[: len(action)]) == action]
        check(found, f"The reply has no {action}.")
        return found[0]

    async def _send(self, request: Json) -> None:
        """Asks again for as long as the server says that it is working."""
        request = {**request, "id": _request_id()}
        attempts = ({**request, "attempt": attempt} for attempt in count())
        while "working" in (reply := await self._first_reply(attempts)):
            await asyncio.sleep(WORKING_S)
        check(reply.get("id") == request["id"], "The reply is to another request.")
        await self._take(reply, request)

    async def _first_reply(self, attempts: Iterator[Json]) -> Json:
        """Repeats an unanswered request, as `wire.js` does."""
        sent: list[asyncio.Task[Json]] = []
        try:
            while not any(one.done() for one in sent):
                sent.append(asyncio.create_task(self._post(self.path, next(attempts))))
                await asyncio.wait(sent, timeout=REPEAT_S * min(len(sent), 3), return_when=asyncio.FIRST_COMPLETED)
            return next(one for one in sent if one.done()).result()
        finally:
            for one in sent:
                one.cancel()

    async def _take(self, reply: Json, request: Json) -> None:
        notices = [one[1].get("notice") for one in reply.get("then", ()) if one[0] == "set"]
        check(not any(notices), f"The page gave a notice: {notices}")
        self.reply = reply
        if reply.get("digest") in (None, self.digest):
            return
        if script := reply.get("script") or await self._file(reply["scriptAt"]):
            self.digest, self.script = reply["digest"], script
        else:
            await self._send({**request, "inline": True})

    async def _file(self, relative: str) -> str:
        """Its text, or nothing if the server does not have it."""
        address = urljoin(self.path, relative)
        if address in self.cache:
            return self.cache[address]
        if (response := await fetch(self.port, address)).status != HTTPStatus.OK:
            return ""
        text = sys.intern(_text_of(response))  # so that all the phones share one copy
        if "immutable" in response.headers.get("cache-control", ""):
            self.cache[address] = text
        return text

    async def _post(self, path: str, request: Json) -> Json:
        return json.loads(_text_of(await fetch(self.port, path, json.dumps(request, separators=(",", ":")).encode())))


def _text_of(response: Response) -> str:
    check(response.status == HTTPStatus.OK, f"A request was answered with {response.status}.")
    packed = response.headers.get("content-encoding") == "gzip"
    return (gzip.decompress(response.body) if packed else response.body).decode()


def _exact(number: Fraction) -> Json:
    return {"exact": f"{number.numerator:x}/{number.denominator:x}"}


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
        sending = {"id": _request_id(), "attempt": 0}
        return {"query": self.query, "have": digest, **typed, **sending}

    def take_typed(self, prior: Fraction, request: dict[str, object], reply: dict[str, object]) -> None:
        if reply.get("id") != request["id"] or '["turn", ' not in json.dumps(reply["then"]):
            raise ConnectionError("The typed number was not taken.")
        priors = (prior, (1 - prior) * 2 / 3, (1 - prior) / 3)
        self.query = f"u=1&prior={','.join(map(_in_a_link, priors))}&v=1"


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

    held: object = None  # the digest of its script, which only the first reply names

    @property
    def reply(self) -> dict[str, object]:
        stage = self.shown[self.picture].bidi_component
        return json.loads(stage.json or stage.mixed.json)

    async def change(self, prior: Fraction) -> None:
        self.held = self.held or self.reply["digest"]
        request, stage = self.typing(prior, self.held), self.shown[self.picture].bidi_component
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
