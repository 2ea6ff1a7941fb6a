"""Answers the practice page's requests. Each brings the student's progress with it, so the server keeps none."""

from dataclasses import dataclass, replace
from functools import lru_cache

from bayesviz.practice.generate import read_level
from bayesviz.scenarios.link import parse
from bayesviz.stage.practice.controls import tell
from bayesviz.stage.practice.feedback import Feedback, remarks
from bayesviz.stage.practice.handouts import FILES, Handout, usual_boxes
from bayesviz.stage.practice.layout import recorded
from bayesviz.stage.practice.link import NAMING, PracticeLink
from bayesviz.stage.practice.progress import Progress, marks
from bayesviz.stage.practice.scores import results, score
from bayesviz.stage.replies import Action, Reply, Request
from bayesviz.stage.requests import fulfil
from bayesviz.stage.sharing import Host, share_dialog

ON_ARRIVAL = {"step": 0, "view": "areas", "notice": "", "trouble": "", "preview": "", "warning": ""}
TO_THE_TOP: list[Action] = [["set", {"dialog": ""}], tell("attend", "heading")]
ACTS = {"check": Progress.check, "hint": Progress.hint, "show": Progress.show_answer}

_recorded = lru_cache(maxsize=256)(recorded)


class PracticePage:
    path = "practice"

    def reply(self, request: Request, host: Host) -> Reply:
        try:
            return _reply(request, host)
        except ValueError as error:
            if request.get("have"):
                return Reply(then=[["set", {"notice": str(error)}]])
            notice = ["set", {"notice": f"{error} Here is another question instead."}]
            return _visitor({}).arrive(PracticeLink.at_random(), notice, tell("resume", False))


PRACTICE = PracticePage()


def _reply(request: Request, host: Host) -> Reply:
    link = PracticeLink.read(request["query"])
    match request.get("want"):
        case None:  # a first request has no progress, so a browser that has stored some asks again
            bare = not NAMING & parse(request["query"]).keys()
            return _visitor({}).arrive(link, tell("resume", bare))
        case "share":
            return Reply(then=[["set", share_dialog(request["page"], link.start.query, request["address"], host)]])
        case "toml" if link.own:
            return Reply(then=fulfil(request, link.problem, host, ""))
    visitor = _visitor(request)
    reply = visitor.hand_out(link, request) if "boxes" in request else visitor.act(link, request)
    return replace(reply, then=[tell("keep", visitor.tab.written(), visitor.device.written()), *reply.then])


def _visitor(request: Request) -> "Visitor":
    return Visitor(Progress.read(request.get("tab")), Progress.read(request.get("device")))


@dataclass(frozen=True)
class Visitor:
    """Sets are kept on the device, to be finished later. All else lasts only as long as the tab."""

    tab: Progress
    device: Progress

    def act(self, link: PracticeLink, request: Request) -> Reply:
        """What a student's controls ask for."""
        progress, want, value = self._progress(link), request["want"], request.get("value", "")
        if not link.finished:
            if "answers" in request:
                progress.type_in(link.question, request["answers"])
            if want in ACTS:
                ACTS[want](progress, link.question)
                return self._page(link, tell("attend", self._next_focus(link, checking=want == "check")))
        match want:
            case "go":
                return self.arrive(PracticeLink.read(value), *TO_THE_TOP)
            case "problem":
                return self.arrive(PracticeLink.read(value))
            case "level":
                return self.arrive(replace(link, level=read_level(value)))
            case "forget":
                progress.forget(link.questions if link.length else None)
                return self.arrive(link.start, *TO_THE_TOP)
            case "resume" if value and self.tab.latest:
                return self.arrive(PracticeLink.read(self.tab.latest))
        return self._page(link)

    def hand_out(self, link: PracticeLink, request: Request) -> Reply:
        """What the teacher's dialog asks for."""
        boxes = {name: request["boxes"].get(name, text) for name, text in self._boxes(link).items()}
        self.tab.handout_for, self.tab.handout = link.start.query, boxes
        handout, want = Handout(link, request["handout"], boxes), request["want"]
        try:
            if want in ("start", "link"):
                return self.arrive(handout.link, *(TO_THE_TOP if want == "start" else [["share"]]))
            saving = [tell("save", *handout.file(want))] if want in FILES else []
            return Reply(values={"trouble": "", **handout.preview()}, then=saving)
        except ValueError as error:
            return Reply(values={"trouble": str(error), "preview": "", "warning": ""})

    def arrive(self, link: PracticeLink, *then: Action) -> Reply:
        """The page of another question, with nothing left over from the last."""
        page = self._page(link, *then)
        return replace(page, values={**page.values, **ON_ARRIVAL, "handout": "one" if link.own else "set"})

    def _page(self, link: PracticeLink, *then: Action) -> Reply:
        self.tab.latest = link.query
        progress = self._progress(link)
        tally = progress.tally(link.questions if link.length else None)
        values = score(tally) | {f"box {name}": text for name, text in self._boxes(link).items()}
        if link.finished:
            return Reply(_recorded(link, Feedback()), link.params, values | results(link.questions, progress), then)
        attempt = progress.at(link.question)
        marked = marks(link.question, attempt.checked)
        typed = {f"answer {n}": attempt.typed[n] if n < len(attempt.typed) else "" for n in range(len(marked))}
        feedback = Feedback.of(attempt, marked, known=tally.knows(link.question))
        return Reply(_recorded(link, feedback), link.params, {**values, **typed, **remarks(marked)}, then)

    def _progress(self, link: PracticeLink) -> Progress:
        return self.device if link.length else self.tab

    def _next_focus(self, link: PracticeLink, *, checking: bool) -> str:
        """The key of the element that the keyboard goes to, or nothing to leave it where it is."""
        question, progress = link.question, self._progress(link)
        if progress.tally([question]).knows(question):
            return "onward"
        waiting = (place for place, one in enumerate(marks(question, progress.at(question).checked)) if not one.done)
        return f"{question.key} {next(waiting)}" if checking else ""

    def _boxes(self, link: PracticeLink) -> dict[str, str]:
        """What the teacher last typed on this page, over what the dialog starts from."""
        typed = self.tab.handout if self.tab.handout_for == link.start.query else {}
        return {name: typed.get(name, text) for name, text in usual_boxes(link).items()}
