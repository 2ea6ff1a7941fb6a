"""What Python says to a stage. A reply depends on the request alone, so any server can give it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Protocol, TypeAlias

from bayesviz.stage.script import Script, encoded_all
from bayesviz.stage.sharing import Host

Request: TypeAlias = Mapping[str, Any]  # JSON from web/visit.js: the `query`, and perhaps what it `want`s
Action: TypeAlias = Sequence[object]  # a name from web/actions.js, then its arguments
ANY_HOST = Host()


@dataclass(frozen=True)
class Reply:
    """What it leaves out stays as it is in the browser."""

    script: Script | None = None
    params: Mapping[str, str] | None = None  # the parameters of the address that no input changes
    values: Mapping[str, object] = field(default_factory=dict)  # of the inputs
    then: Sequence[Action] = ()


class Page(Protocol):
    """A page that is one stage."""

    @property
    def path(self) -> str: ...

    def reply(self, request: Request, host: Host) -> Reply: ...


def reply_to(request: Request, page: Page, host: Host = ANY_HOST, *, plotly: bool = True) -> dict[str, object]:
    """A page's reply as JSON, without the script if the browser has it already. A light page has no `plotly`."""
    reply = page.reply(request, host)
    digest = reply.script and reply.script.digest
    script = reply.script and (reply.script.packed if plotly else reply.script.text)
    return {
        "id": request.get("id"),
        "query": request["query"],
        "linked": True,
        "digest": digest,
        "script": script if digest != request.get("have") else None,
        "params": reply.params and dict(reply.params),
        "values": encoded_all(reply.values),
        "then": list(reply.then),
    }
