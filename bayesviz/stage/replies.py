"""What Python says to a stage. A reply depends on the request alone, so any server can give it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Protocol

from bayesviz.draw.elements import Action
from bayesviz.stage.requests import Request, Sent, Unreadable
from bayesviz.stage.script import Script, encoded_all
from bayesviz.stage.sharing import Host

ANY_HOST = Host()


@dataclass(frozen=True)
class Reply:
    """What it leaves out stays as it is in the browser."""

    script: Script | None = None
    params: Mapping[str, str] | None = None  # the parameters of the address that no input changes
    values: Mapping[str, object] = field(default_factory=dict)  # of the inputs
    then: Sequence[Action] = ()
    words: Sequence[object] = ()  # for the script's blanks


class Page(Protocol):
    """A page that is one stage."""

    @property
    def path(self) -> str: ...

    def reply(self, request: Request, host: Host) -> Reply: ...


def notice(text: str) -> Action:
    return ["set", {"notice": text}]


def reply_to(sent: Sent, page: Page, host: Host = ANY_HOST, *, plotly: bool = True) -> dict[str, object]:
    """A page's reply as JSON, without the script if the browser has it already. A light page has no `plotly`."""
    try:
        reply = page.reply(Request.read(sent), host)
    except Unreadable as error:
        reply = Reply(then=[notice(str(error))])
    digest = reply.script and reply.script.digest
    script = reply.script and (reply.script.packed if plotly else reply.script.text)
    return {
        "id": sent.get("id"),
        "query": sent.get("query"),
        "linked": True,
        "digest": digest,
        "script": script if digest != sent.get("have") else None,
        "params": reply.params and dict(reply.params),
        "values": encoded_all(reply.values),
        "words": list(reply.words),
        "then": list(reply.then),
    }
