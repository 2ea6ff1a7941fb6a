"""The routes of Ask the room. Each address has the poll's name in its query, which is how nginx picks the process."""

from functools import partial
from urllib.parse import quote

from anyio import CapacityLimiter, to_thread
from pydantic import ValidationError
from starlette.requests import Request
from starlette.responses import JSONResponse, RedirectResponse, Response
from starlette.routing import Route

from bayesviz.poll.room import Running, Vote
from bayesviz.server.host import this_host
from bayesviz.server.routes import read_json
from bayesviz.server.site_map import ROOM
from bayesviz.server.waiting import patiently
from bayesviz.stage.requests import UNREADABLE
from bayesviz.stage.slow_work import StillWorking

_TEACHERS = CapacityLimiter(4)  # opening and closing a poll take some work, which must not hold up the phones


def poll_routes(root: str = "") -> list[Route]:
    """`root` is the app's sub-path, such as "/bayes"."""
    return [
        Route(f"{root}/p/{{name}}", _short_link),
        Route(f"{root}/go/poll/run", _run, methods=["POST"]),
        Route(f"{root}/go/poll/vote", _vote, methods=["POST"]),
    ]


async def _short_link(request: Request) -> Response:
    return RedirectResponse(f"../go/{ROOM.path}?poll={quote(request.path_params['name'].lower())}")


async def _run(request: Request) -> Response:
    try:
        sent, name = Running.model_validate(await read_json(request)), request.query_params.get("poll", "")
        run = partial(to_thread.run_sync, ROOM.run, name, sent, this_host().runner, limiter=_TEACHERS)
        return JSONResponse(await patiently(run))
    except StillWorking as working:
        return JSONResponse({"working": str(working)})
    except ValueError as error:
        return _refusal(error)


async def _vote(request: Request) -> Response:
    try:
        sent = Vote.model_validate(await read_json(request))
    except ValueError as error:
        return _refusal(error)
    return JSONResponse(ROOM.vote(request.query_params.get("poll", ""), sent))


def _refusal(error: ValueError) -> Response:
    return JSONResponse({"fault": UNREADABLE if isinstance(error, ValidationError) else str(error)}, 400)
