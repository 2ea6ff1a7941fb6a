"""The editor's requests on /build. `web/editing.js` sends them, and gets a verdict on each."""

from collections.abc import Sequence
from dataclasses import replace

from pydantic import Base64Bytes

from bayesviz.draw.elements import Action
from bayesviz.editor.draft import Draft, Fault, Offer
from bayesviz.editor.pasted_cells import Cursor
from bayesviz.editor.pasting import pasted
from bayesviz.editor.revise import balanced, remarks, revised
from bayesviz.editor.story_remarks import story_remarks
from bayesviz.editor.true_story import with_true_story
from bayesviz.exact import at_most
from bayesviz.lessons.built_in import KINDS, LIBRARY
from bayesviz.paste.paste_question import Question, asking
from bayesviz.scenario import limits
from bayesviz.scenario.file import read_scenario
from bayesviz.scenario.link import Link
from bayesviz.scenario.scenario import Teaching
from bayesviz.stage.choices import PARAMETERS
from bayesviz.stage.requests import Handlers
from bayesviz.stage.scenario_requests import Change, OpenScenario


def _paste(opened: OpenScenario, draft: object, text: str, cursor: Cursor | None = None) -> Change:
    typed, link = Draft.read(draft), opened.link
    words = (typed.title, typed.story) == (link.scenario.title, link.scenario.story)
    reading = pasted(typed, text, cursor, borrowed=words and "s" not in link.params)
    return link, [*_reply(), *asking(reading)] if isinstance(reading, Question) else _reply(offers=[reading])


def _open_file(_opened: OpenScenario, size: int, file: Base64Bytes) -> Change:
    """The browser leaves out the content of a file that is too large."""
    at_most(limits.FILE_BYTES, size, "bytes in a scenario file")
    link = with_true_story(Link.carrying(read_scenario(file, KINDS), LIBRARY))
    return link, _reply()


def _show(opened: OpenScenario) -> Change:
    return opened.link, _reply()


def _check_draft(opened: OpenScenario, draft: object) -> Change:
    return _checked(Draft.read(draft), opened.link)


EDITS: Handlers[OpenScenario, Change] = {"draft": _check_draft, "paste": _paste, "open": _open_file, "show": _show}


def _checked(typed: Draft, link: Link) -> Change:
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
    of_the_story, corrections = story_remarks(draft, link.scenario)
    changed = (now for now, was in zip(draft.hypotheses, typed.hypotheses, strict=True) if now.prior != was.prior)
    balancing = [f"The prior of {row.tidy_name} is now {row.prior}, so that the two total 100%." for row in changed]
    message = " ".join([*of_the_story, *balancing, *told])
    return with_true_story(link), _reply(message=message, offers=[*corrections, *offers], priors=priors)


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
