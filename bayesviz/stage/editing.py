"""Requests that replace the scenario on /build: an edited draft, or a file."""

import base64
from dataclasses import replace

from bayesviz.exact import at_most
from bayesviz.scenarios import limits
from bayesviz.scenarios.file import read_scenario
from bayesviz.scenarios.link import Link
from bayesviz.scenarios.revise import remarks, revised
from bayesviz.scenarios.scenario import Teaching
from bayesviz.stage.replies import Action, Request

_KEPT = ("view", "step", "widen", "scale", "present")


def edited(request: Request, link: Link) -> tuple[Link, list[Action]]:
    """The link to open in place of the request's own, and what the editor should then do."""
    match request.get("want"):
        case "open":
            at_most(limits.FILE_BYTES, request["size"], "bytes in a scenario file")
            return Link.carrying(read_scenario(base64.b64decode(request["file"]))), [["edit", "load"]]
        case "draft":
            before = link.as_it_stands
            # A built-in lesson's prose is about its own story; a visitor's is theirs to keep.
            after = revised(before if "s" in link.params else replace(before, teaching=Teaching()), request["draft"])
            kept = {key: link.params[key] for key in _KEPT if key in link.params}
            return Link.carrying(after, **kept), [["edit", "accepted", remarks(request["draft"])]]
    return link, [["edit", "load"]] if request.get("fresh") else []
