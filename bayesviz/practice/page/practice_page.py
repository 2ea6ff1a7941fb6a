"""The practice page. Each request brings the student's progress with it, so the server keeps none."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from urllib.parse import parse_qs

from bayesviz.lessons.built_in import LESSONS, LIBRARY, built_in
from bayesviz.practice.page.controls import tell
from bayesviz.practice.page.handouts import FILES
from bayesviz.practice.page.practice_link import NAMING, SEED, PracticeLink
from bayesviz.practice.page.practice_requests import ANSWERS, CHANGES, OpenPractice
from bayesviz.practice.page.practice_visitor import Visitor
from bayesviz.practice.page.progress import Progress
from bayesviz.scenario.link import FROM, PACKED, Link
from bayesviz.scenario.query import parse
from bayesviz.stage.replies import Reply, notice
from bayesviz.stage.requests import Request
from bayesviz.stage.scenario_page import LONGEST_SHORT, is_large
from bayesviz.stage.sharing import Host
from bayesviz.stage.slow_work import AT_ONCE, Sort, key_of


class PracticePage:
    path = "practice"

    def reply(self, request: Request, host: Host) -> Reply:
        sort = Sort.LONG if _is_long(request) else Sort.PRACTICE
        key = key_of(self.path, request.substance, request.id if _may_draw_a_seed(request) else None)
        work = partial(_reply_or_refusal, request, replace(host, runner=AT_ONCE))
        try:
            return host.runner.result(key, work, sort, "Writing the file…" if request.want in FILES else "Working…")
        except ValueError as error:
            return _refusal(request, error)


PRACTICE = PracticePage()


def _is_long(request: Request) -> bool:
    """Is it for a teacher's file or versions, or about a large problem?"""
    if request.want in FILES or request.sent.get("handout") == "versions":
        return True
    return any(len(query) > LONGEST_SHORT or _has_large_problem(query) for query in _queries(request))


def _has_large_problem(query: str) -> bool:
    try:
        is_own = {PACKED.name, FROM.name} & parse(query).keys()
        return bool(is_own) and is_large(Link.read(query, built_in(LESSONS[0]), LIBRARY))
    except ValueError:  # the reply will say why
        return False


def _may_draw_a_seed(request: Request) -> bool:
    """If so, two students who ask the same must not share the reply."""
    naming = {SEED.name, PACKED.name, FROM.name}
    return any(not naming & parse_qs(query).keys() for query in _queries(request))


def _queries(request: Request) -> list[str]:
    """That of the page, and that of any page which the request leads to."""
    return [request.query, *([str(request.sent.get("value", ""))] if request.want in ("go", "problem") else [])]


def _reply_or_refusal(request: Request, host: Host) -> Reply:
    try:
        return _reply(request, host)
    except ValueError as error:
        return _refusal(request, error)


def _refusal(request: Request, error: ValueError) -> Reply:
    if request.have:
        return Reply(then=[notice(str(error))])
    told = notice(f"{error} Here is another question instead.")
    return Visitor(Progress(), Progress(), request.plotly).arrive(PracticeLink.at_random(), told, tell("resume", ""))


def _reply(request: Request, host: Host) -> Reply:
    link = PracticeLink.read(request.query)
    if not request.want:  # a first request has no progress, so a browser that has stored some asks again
        params = parse(request.query)
        unnamed = "latest" if not NAMING & params.keys() else "place" * ("question" not in params)
        visitor = Visitor(Progress(), Progress(), request.plotly)
        return visitor.arrive(link, notice(link.unknown_in(params)), tell("resume", unnamed))
    visitor = request.pass_to(_visitor, link)
    opened = OpenPractice(host, link, visitor)
    if request.want in ANSWERS:
        return Reply(then=request.handle(ANSWERS, opened))
    reply = request.handle(CHANGES, opened)
    return replace(reply, then=[tell("keep", visitor.tab.written(), visitor.device.written()), *reply.then])


def _visitor(
    link: PracticeLink,
    plotly: bool = True,
    tab: object = None,
    device: object = None,
    answers: Sequence[str] | None = None,
    student: str = "",
) -> Visitor:
    """From the stored progress, which may be damaged, and the `answers` that are in the boxes."""
    visitor = Visitor(Progress.read(tab), Progress.read(device), plotly, student)
    if answers is not None and not link.finished:
        visitor.progress_of(link).type_in(link.question, answers)
    return visitor
