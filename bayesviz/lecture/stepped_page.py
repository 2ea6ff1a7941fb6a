"""A slide that has steps but no numbers to move, such as a question for the room."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import partial

from bayesviz.draw.elements import Element, el
from bayesviz.scenario.parameter import Params
from bayesviz.scenario.query import parse
from bayesviz.stage import choices
from bayesviz.stage.common_requests import OpenPage
from bayesviz.stage.layout.tools import page_notice
from bayesviz.stage.replies import Reply, notice
from bayesviz.stage.requests import Answers, Request
from bayesviz.stage.script import NO_INPUTS, Script, script
from bayesviz.stage.sharing import Host
from bayesviz.stage.slow_work import Sort, key_of


@dataclass(frozen=True)
class SteppedPage:
    path: str
    record: Callable[[Params], Script]
    answers: Answers[OpenPage] = field(default_factory=dict)

    @staticmethod
    def script(theatre: Element, steps: int, title: str, inputs: Mapping[str, object] = NO_INPUTS) -> Script:
        page = el("div.screen.stepped", theatre), page_notice()
        return script(page, link=choices.write_choices("areas"), steps=steps, title=title, inputs=inputs)

    def reply(self, request: Request, host: Host) -> Reply:
        try:
            if request.want:
                return Reply(then=request.handle(self.answers, OpenPage(host)))
            params = parse(request.query)
            own = {name: text for name, text in params.items() if name not in (*choices.VIEWING, "v")}
            recorded = host.runner.result(key_of(self.path, own), partial(self.record, own), Sort.LESSON, "Drawing…")
            chosen = choices.read_choices({"step": "1", **params}, "areas", recorded.steps)
        except ValueError as error:
            return Reply(None if request.have else script(page_notice()), then=[notice(str(error))])
        return Reply(recorded, own, chosen)
