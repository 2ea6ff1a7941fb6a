"""The server's own routes, beside Streamlit's: /go/NAME serves a light page and answers its requests."""

import gzip
import json
import logging
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from functools import lru_cache

import streamlit as st
from anyio import CapacityLimiter, to_thread
from starlette.requests import ClientDisconnect, Request
from starlette.responses import PlainTextResponse, RedirectResponse, Response
from starlette.routing import Route

from bayesviz.lessons.course import course
from bayesviz.server.capacity import prepare_process
from bayesviz.server.host import ROUTES_SERVED, sub_path, this_host
from bayesviz.server.light import document, stage_script
from bayesviz.server.site_map import PAGES
from bayesviz.stage.assets import assets
from bayesviz.stage.replies import notice, reply_to
from bayesviz.stage.requests import UNREADABLE, Sent

REQUEST_BYTES = 1_000_000
TOO_LARGE = f"That is more than the server takes in one request ({REQUEST_BYTES:,} bytes)."
FAILED = "Something went wrong with that. It has been logged on the server."
# Each page has threads of its own, so large problems on /build cannot use up those of a lesson.
_THREADS = {path: CapacityLimiter(8) for path in PAGES}


def routes() -> list[Route]:
    base = f"{sub_path()}/go".lstrip("/")
    return [
        Route(f"/{base}/stage-{{digest}}.js", _script),
        Route(f"/{base}/{{name}}", _page, methods=["GET", "POST"]),
        Route(f"/{base}/", _page, methods=["GET", "POST"]),
        Route(f"/{base}/{{name}}/", _without_slash),
        Route(f"/{base}", _with_slash),
    ]


@asynccontextmanager
async def warm_start(_app: st.App) -> AsyncIterator[None]:
    """Records every lesson before the first visitor is let in."""
    assets()
    for path, page in PAGES.items():
        stage_script(path)
        reply_to({"query": "", "fresh": True}, page, this_host())
    prepare_process()
    ROUTES_SERVED.set()
    yield


async def _page(request: Request) -> Response:
    name = request.path_params.get("name", "home").lower()
    if name not in PAGES:
        if any(entry.path == name for group in course().values() for entry in group):
            return _redirect(request, f"../{name}")
        return PlainTextResponse(f"There is no such page. The pages here are: {', '.join(PAGES)}.", 404)
    if request.method != "POST":
        reply = await _reply(name, {"query": request.url.query, "fresh": True})
        return _text(request, document(name, reply, stage_script(name)[0]), "text/html")
    try:
        asked = await read_json(request)
    except ValueError as error:
        return _text(request, json.dumps(_notice(str(error))), "application/json", 400)
    return _text(request, json.dumps(await _reply(name, asked), separators=(",", ":")), "application/json")


async def read_json(request: Request) -> dict[str, object]:
    """The body of a request, which is refused as soon as it passes the limit."""
    body = bytearray()
    try:
        async for chunk in request.stream():
            body += chunk
            if len(body) > REQUEST_BYTES:
                raise ValueError(TOO_LARGE)
        asked = json.loads(body.decode(errors="replace"))
    except (json.JSONDecodeError, RecursionError, ClientDisconnect):
        raise ValueError(UNREADABLE) from None
    if not isinstance(asked, dict):
        raise ValueError(UNREADABLE)
    return asked


async def _reply(name: str, asked: Sent) -> dict[str, object]:
    try:
        return await to_thread.run_sync(
            lambda: reply_to(asked, PAGES[name], this_host(), plotly=False), limiter=_THREADS[name]
        )
    except Exception:
        logging.getLogger(__name__).exception("A light page failed")
        if "have" in asked or not asked.get("query"):
            return _notice(FAILED)
        return await _reply(name, {"query": "", "fresh": True}) | _notice(FAILED) | {"query": asked["query"]}


def _notice(text: str) -> dict[str, object]:
    return {"linked": True, "then": [notice(text)]}


@lru_cache(maxsize=32)
def _compressed(data: bytes) -> bytes:
    """A class that opens one link costs one compression."""
    return gzip.compress(data, mtime=0)


def _text(request: Request, text: str, kind: str, status: int = 200) -> Response:
    data, headers = text.encode(), {"Cache-Control": "no-cache", "Vary": "Accept-Encoding"}
    if len(data) > 1000 and _takes_gzip(request):
        data, headers = _compressed(data), headers | {"Content-Encoding": "gzip"}
    return Response(data, status, headers, kind)


def _takes_gzip(request: Request) -> bool:
    return "gzip" in request.headers.get("Accept-Encoding", "")


async def _script(request: Request) -> Response:
    data = dict(map(stage_script, PAGES)).get(f"stage-{request.path_params['digest']}.js")
    if data is None:
        return PlainTextResponse("This script belongs to another version. Reload the page.", 404)
    headers = {"Cache-Control": "public, max-age=31536000, immutable", "Vary": "Accept-Encoding"}
    if _takes_gzip(request):
        return Response(data, 200, headers | {"Content-Encoding": "gzip"}, "text/javascript")
    return Response(gzip.decompress(data), 200, headers, "text/javascript")


async def _without_slash(request: Request) -> Response:
    name = request.path_params["name"]
    return _redirect(request, f"../{name if name in PAGES else ''}")


async def _with_slash(request: Request) -> Response:
    return _redirect(request, "go/")


def _redirect(request: Request, relative: str) -> Response:
    """The address is relative, so that it holds behind any proxy."""
    return RedirectResponse(f"{relative}?{request.url.query}".removesuffix("?"))
