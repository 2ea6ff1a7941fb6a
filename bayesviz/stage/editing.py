"""Requests that replace the scenario on /build: an edited draft, or a file."""

import base64
from dataclasses import replace

from bayesviz.exact import at_most
from bayesviz.scenarios import limits
from bayesviz.scenarios.file import read_scenario
from bayesviz.scenarios.link import carrying, parse
from bayesviz.scenarios.revise import remarks, revised
from bayesviz.scenarios.scenario import Teaching
from bayesviz.stage.layout.pages import Page
from bayesviz.stage.requests import Actions, Request

_KEPT = ("view", "step", "widen", "scale", "present")


def replacement(request: Request, kind: Page) -> tuple[str, Actions]:
    """The query to open in place of the request's own, and what the editor should then do."""
    match request.get("want"):
        case "open":
            at_most(limits.FILE_BYTES, request["size"], "bytes in a scenario file")
            return carrying(read_scenario(base64.b64decode(request["file"]))), [["edit", "load"]]
        case "draft":
            params = parse(request["query"])
            before = kind.read(params).as_it_stands
            # A built-in lesson's prose is about its own story; a visitor's is theirs to keep.
            after = revised(before if "s" in params else replace(before, teaching=Teaching()), request["draft"])
            kept = {key: params[key] for key in _KEPT if key in params}
            return carrying(after, **kept), [["edit", "accepted", remarks(request["draft"])]]
    return request["query"], [["edit", "load"]] if kind.open_to_any and request.get("fresh") else []
