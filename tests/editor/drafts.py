"""The editor's requests, made as its JavaScript makes them."""

from urllib.parse import urlencode

from bayesviz.editor.draft import Draft
from bayesviz.editor.editing import EDITS
from bayesviz.lessons.built_in import LIBRARY, built_in
from bayesviz.scenario.link import Link
from bayesviz.stage.exporting import file_of
from bayesviz.stage.requests import Request
from bayesviz.stage.scenario_requests import OpenScenario
from bayesviz.stage.sharing import Host


def draft(rows, outcomes=("says Blue", "says Green"), clue="witness", **changes):
    """Each row is a name, a prior and a cell for each outcome."""
    columns = [{"name": name, "rates": [row[2 + place] for row in rows]} for place, name in enumerate(outcomes)]
    hypotheses = [{"name": row[0], "prior": row[1]} for row in rows]
    return Draft(hypotheses=hypotheses, clues=[{"name": clue, "outcomes": columns}], **changes)


def diagnostic_test(prevalence, sensitivity, specificity):
    rows = [("sick", prevalence, sensitivity, ""), ("healthy", "", "", specificity)]
    return draft(rows, ("positive", "negative"), "test", kind="test")


def accepted(typed):
    """The draft once the editor has had it back: each name is also what it `was`."""
    typed = typed.model_copy(deep=True)
    for part in (*typed.hypotheses, *typed.clues, *(outcome for clue in typed.clues for outcome in clue.outcomes)):
        part.was = part.tidy_name
    return typed


def link_to(query="", **more):
    return Link.read(f"{query}&{urlencode(more)}", built_in("cab"), LIBRARY)


def edited(sent, link):
    """The link to open in place of this one, and what the editor is told."""
    return Request.read({"query": "", **sent}).handle(
        EDITS, OpenScenario(Host(), link, built_in("cab"), "cab", file_of)
    )


def send(typed, link=None, want="draft", **more):
    """The link that the page then has, and Python's verdict."""
    typed = typed if isinstance(typed, dict) else typed.model_dump()
    link, [(*_, verdict)] = edited({"want": want, "draft": typed, **more}, link or link_to())
    return link, verdict


def answer(typed):
    link, verdict = send(typed)
    assert verdict["state"] == "sound", verdict["message"]
    return link.update.posterior[link.scenario.asked]


def offered(verdict, label):
    return next(offer for offer in verdict["offers"] if offer["label"] == label)["draft"]
