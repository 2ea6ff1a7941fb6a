"""The server's own routes, beside Streamlit's: /go/NAME serves a light page and answers its requests."""

import gzip
import json
import logging
import re
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from functools import partial

import streamlit as st
from anyio import CapacityLimiter, to_thread
from starlette.requests import ClientDisconnect, Request
from starlette.responses import PlainTextResponse, RedirectResponse, Response
from starlette.routing import Route

from bayesviz.lessons.course import course
from bayesviz.server.capacity import prepare_process
from bayesviz.server.host import ROUTES_SERVED, sub_path, this_host
from bayesviz.server.light import address_of, document, named_scripts, stage_script
from bayesviz.server.page_workers import WORKERS, collect_garbage_seldom
from bayesviz.server.site_map import PAGES
from bayesviz.server.waiting import patiently, with_id
from bayesviz.stage.assets import assets
from bayesviz.stage.replies import notice, reply_to, working_reply
from bayesviz.stage.requests import UNREADABLE, Sent
from bayesviz.stage.slow_work import FAILED, StillWorking

REQUEST_BYTES = 1_000_000
TOO_LARGE = f"That is more than the server takes in one request ({REQUEST_BYTES:,} bytes)."
LARGEST_AT_ONCE = 8000  # bytes that are compressed on the event loop
_PLAIN_QUERY = re.compile(r"(?!.*\b(s|from|seen)=)[^%]{0,400}")  # it brings no problem, and no list of observations
# Each page has threads of its own, so large problems on /build cannot use up those of a lesson.
_THREADS = {path: CapacityLimiter(8) for path in PAGES}


def routes() -> list[Route]:
    base = f"{sub_path()}/go".lstrip("/")
    return [
        Route(f"/{base}/stage-{{digest}}.js", _stage_script),
        Route(f"/{base}/script-{{digest}}.json", _named_script),
        Route(f"/{base}/{{name}}", _page, methods=["GET", "POST"]),
        Route(f"/{base}/", _page, methods=["GET", "POST"]),
        Route(f"/{base}/{{name}}/", _without_slash),
        Route(f"/{base}", _with_slash),
    ]


@asynccontextmanager
async def warm_start(_app: st.App) -> AsyncIterator[None]:
    """Records every lesson before the first visitor is let in."""
    WORKERS.short.keep_one_ready()  # it starts up meanwhile, on another core
    collect_garbage_seldom()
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
        is_embed = "embed" in request.query_params  # a sandboxed frame may not fetch its script
        reply = await _reply(name, {"query": request.url.query, "fresh": True, "inline": is_embed})
        return await _text(request, document(name, reply, stage_script(name)[0]), "text/html")
    try:
        asked = await read_json(request)
    except ValueError as error:
        return await _text(request, json.dumps(_notice(str(error))), "application/json", 400)
    return await _text(request, json.dumps(await _reply(name, asked), separators=(",", ":")), "application/json")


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
    reply = partial(reply_to, with_id(asked), PAGES[name], this_host(), plotly=False, address_of=address_of)

    async def attempt() -> dict[str, object]:
        return reply() if _is_quick(asked) else await to_thread.run_sync(reply, limiter=_THREADS[name])

    try:
        return await patiently(attempt) | {"id": asked.get("id")}
    except StillWorking as working:
        return working_reply(asked, str(working))
    except Exception:
        logging.getLogger(__name__).exception("A light page failed")
        if "have" in asked or not asked.get("query"):
            return _notice(FAILED)
        return await _reply(name, {"query": "", "fresh": True}) | _notice(FAILED) | {"query": asked["query"]}


def _is_quick(asked: Sent) -> bool:
    """Opening a lesson and reading a typed number take about as long as handing them to a thread would."""
    is_plain = asked.get("want", "") in ("", "typed") and not asked.get("inline")
    return is_plain and bool(_PLAIN_QUERY.fullmatch(str(asked.get("query"))))


def _notice(text: str) -> dict[str, object]:
    return {"linked": True, "then": [notice(text)]}


async def _text(request: Request, text: str, kind: str, status: int = 200) -> Response:
    data, headers = text.encode(), {"Cache-Control": "no-cache", "Vary": "Accept-Encoding"}
    if len(data) > 500 and _takes_gzip(request):
        compress = partial(gzip.compress, data, 4, mtime=0)
        data = compress() if len(data) <= LARGEST_AT_ONCE else await to_thread.run_sync(compress)
        headers["Content-Encoding"] = "gzip"
    return Response(data, status, headers, kind)


def _takes_gzip(request: Request) -> bool:
    return "gzip" in request.headers.get("Accept-Encoding", "")


async def _stage_script(request: Request) -> Response:
    data = dict(map(stage_script, PAGES)).get(f"stage-{request.path_params['digest']}.js")
    if data is None:
        return PlainTextResponse("This script belongs to another version. Reload the page.", 404)
    return await _lasting(request, data, "text/javascript", "public")


async def _named_script(request: Request) -> Response:
    """A script may hold a visitor's own problem, so only their browser may keep it."""
    data = named_scripts.get(request.path_params["digest"])
    if data is None:
        return PlainTextResponse("This process does not have that script.", 404, {"Cache-Control": "no-store"})
    return await _lasting(request, data, "application/json", "private")


async def _lasting(request: Request, compressed: bytes, kind: str, kept_by: str) -> Response:
    """A file that is named by its content."""
    headers = {"Cache-Control": f"{kept_by}, max-age=31536000, immutable", "Vary": "Accept-Encoding"}
    if _takes_gzip(request):
        return Response(compressed, 200, headers | {"Content-Encoding": "gzip"}, kind)
    return Response(await to_thread.run_sync(gzip.decompress, compressed), 200, headers, kind)


async def _without_slash(request: Request) -> Response:
    name = request.path_params["name"]
    return _redirect(request, f"../{name if name in PAGES else ''}")


async def _with_slash(request: Request) -> Response:
    return _redirect(request, "go/")


def _redirect(request: Request, relative: str) -> Response:
    """The address is relative, so that it holds behind any proxy."""
    return RedirectResponse(f"{relative}?{request.url.query}".removesuffix("?"))
