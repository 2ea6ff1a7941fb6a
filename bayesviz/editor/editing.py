"""The editor's requests on /build. `web/editing.js` sends them, and gets a verdict on each."""

import base64
from collections.abc import Sequence
from dataclasses import replace

from bayesviz.editor.draft import Draft, Fault, Offer
from bayesviz.editor.pasted_cells import Cursor
from bayesviz.editor.pasting import pasted
from bayesviz.editor.revise import balanced, remarks, revised
from bayesviz.exact import at_most
from bayesviz.lessons.built_in import KINDS, LIBRARY
from bayesviz.paste.paste_question import Question, asking
from bayesviz.scenario import limits
from bayesviz.scenario.file import read_scenario
from bayesviz.scenario.link import Link
from bayesviz.scenario.scenario import Teaching
from bayesviz.stage.choices import PARAMETERS
from bayesviz.stage.replies import Action, Request


def edited(request: Request, link: Link) -> tuple[Link, list[Action]]:
    """The link to open in place of the request's own, and what to tell the editor."""
    match request.get("want"):
        case "draft":
            return _checked(Draft.read(request["draft"]), link)
        case "paste":
            draft, cursor = Draft.read(request["draft"]), request.get("cursor")
            words = (draft.title, draft.story) == (link.scenario.title, link.scenario.story)
            borrowed = words and "s" not in link.params
            reading = pasted(draft, request["text"], Cursor(*cursor) if cursor else None, borrowed=borrowed)
            return link, [*_reply(), *asking(reading)] if isinstance(reading, Question) else _reply(offers=[reading])
        case "open":
            at_most(limits.FILE_BYTES, request["size"], "bytes in a scenario file")
            return Link.carrying(read_scenario(base64.b64decode(request["file"]), KINDS), LIBRARY), _reply()
        case "show":
            return link, _reply()
    return link, []


def _checked(typed: Draft, link: Link) -> tuple[Link, list[Action]]:
    """A draft with a fault leaves the link as it was."""
    draft, before = balanced(typed), link.scenario.with_numbers(link.numbers)
    priors = [row.prior for row in draft.hypotheses]
    if "s" not in link.params:  # a built-in lesson's prose is about its own story; a visitor's is theirs to keep
        before = replace(before, teaching=Teaching(view=before.teaching.view))
    try:
        link = Link.carrying(
            revised(before, draft), LIBRARY, **{key: link.params[key] for key in PARAMETERS if key in link.params}
        )
    except ValueError as error:
        fault = error if isinstance(error, Fault) else Fault(str(error))
        return link, _reply(
            "unfinished" if fault.unfinished else "faulty", str(fault), fault.cells, fault.offers, priors
        )
    told, offers = remarks(draft, link.scenario)
    changed = (now for now, was in zip(draft.hypotheses, typed.hypotheses, strict=True) if now.prior != was.prior)
    balancing = [f"The prior of {row.tidy_name} is now {row.prior}, so that the two total 100%." for row in changed]
    return link, _reply(message=" ".join([*balancing, *told]), offers=offers, priors=priors)


def _reply(
    state: str = "sound",
    message: str = "",
    cells: Sequence[str] = (),
    offers: Sequence[Offer] = (),
    priors: list[str] | None = None,
) -> list[Action]:
    offered = [offer.model_dump() for offer in offers]
    verdict = {"state": state, "message": message, "cells": cells, "offers": offered, "priors": priors}
    return [["edit", "replied", verdict]]
