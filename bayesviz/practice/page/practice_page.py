"""The practice page. Each request brings the student's progress with it, so the server keeps none."""

from collections.abc import Sequence
from dataclasses import replace

from bayesviz.practice.page.controls import tell
from bayesviz.practice.page.practice_link import NAMING, PracticeLink
from bayesviz.practice.page.practice_requests import ANSWERS, CHANGES, OpenPractice
from bayesviz.practice.page.practice_visitor import Visitor
from bayesviz.practice.page.progress import Progress
from bayesviz.scenario.query import parse
from bayesviz.stage.replies import Reply, notice
from bayesviz.stage.requests import Request
from bayesviz.stage.sharing import Host


class PracticePage:
    path = "practice"

    def reply(self, request: Request, host: Host) -> Reply:
        try:
            return _reply(request, host)
        except ValueError as error:
            if request.have:
                return Reply(then=[notice(str(error))])
            told = notice(f"{error} Here is another question instead.")
            return Visitor(Progress(), Progress()).arrive(PracticeLink.at_random(), told, tell("resume", ""))


PRACTICE = PracticePage()


def _reply(request: Request, host: Host) -> Reply:
    link = PracticeLink.read(request.query)
    if not request.want:  # a first request has no progress, so a browser that has stored some asks again
        params = parse(request.query)
        unnamed = "latest" if not NAMING & params.keys() else "place" * ("question" not in params)
        return Visitor(Progress(), Progress()).arrive(link, notice(link.unknown_in(params)), tell("resume", unnamed))
    visitor = request.pass_to(_visitor, link)
    opened = OpenPractice(host, link, visitor)
    if request.want in ANSWERS:
        return Reply(then=request.handle(ANSWERS, opened))
    reply = request.handle(CHANGES, opened)
    return replace(reply, then=[tell("keep", visitor.tab.written(), visitor.device.written()), *reply.then])


def _visitor(
    link: PracticeLink, tab: object = None, device: object = None, answers: Sequence[str] | None = None
) -> Visitor:
    """From the stored progress, which may be damaged, and the `answers` that are in the boxes."""
    visitor = Visitor(Progress.read(tab), Progress.read(device))
    if answers is not None and not link.finished:
        visitor.progress_of(link).type_in(link.question, answers)
    return visitor
