"""What Python says to a stage. A reply depends on the request alone, so any server can give it."""

from collections.abc import Callable, Mapping, Sequence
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


def reply_to(
    sent: Sent,
    page: Page,
    host: Host = ANY_HOST,
    *,
    plotly: bool = True,
    address_of: Callable[[Script], str | None] = lambda _script: None,
) -> dict[str, object]:
    """A page's reply as JSON, without the script if the browser has it already. A light page has no `plotly`.

    A script that has an address is only named. The host's runner may raise `StillWorking`.
    """
    try:
        reply = page.reply(Request.read({**sent, "plotly": plotly}), host)
    except Unreadable as error:
        reply = Reply(then=[notice(str(error))])
    digest = reply.script and reply.script.digest
    lacked = reply.script if digest != sent.get("have") else None
    address = address_of(lacked) if lacked and not sent.get("inline") else None
    return {
        "id": sent.get("id"),
        "query": sent.get("query"),
        "linked": True,
        "digest": digest,
        "script": None if address or not lacked else lacked.packed if plotly else lacked.text,
        "scriptAt": address,
        "params": reply.params and dict(reply.params),
        "values": encoded_all(reply.values),
        "words": list(reply.words),
        "then": list(reply.then),
    }


def working_reply(sent: Sent, progress: str) -> dict[str, object]:
    """The page shows the progress, and sends its request again."""
    return {name: sent.get(name) for name in ("id", "attempt", "query")} | {"linked": True, "working": progress}
