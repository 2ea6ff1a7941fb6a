"""Answers the practice page's requests. Each brings the student's progress with it, so the server keeps none."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from urllib.parse import parse_qsl

from bayesviz.practice import Question
from bayesviz.practice.generate import read_level
from bayesviz.practice.page.controls import tell
from bayesviz.practice.page.dialog_boxes import Box, meaning_boxes, usual_boxes
from bayesviz.practice.page.feedback import Feedback, remarks
from bayesviz.practice.page.handouts import FILES, NO_PREVIEW, Handout
from bayesviz.practice.page.practice_link import NAMING, PracticeLink
from bayesviz.practice.page.progress import Progress, marks
from bayesviz.practice.page.question_layout import answer_input, recorded
from bayesviz.practice.page.score_line import results, score
from bayesviz.scenario import limits
from bayesviz.scenario.link import parse
from bayesviz.stage.exporting import file_of
from bayesviz.stage.replies import Action, Reply, Request
from bayesviz.stage.sharing import Host, share_dialog

ON_ARRIVAL = {"step": 0, "view": "areas", "notice": "", "trouble": "", **NO_PREVIEW}
CLOSING: Action = ["set", {"dialog": ""}]
TO_THE_TOP: list[Action] = [CLOSING, tell("attend", "heading")]
LONGEST_BOX = 4 * limits.TEXT  # so that a story which is too long can be shortened
LEAVING = ("go", "problem", "level")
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
            return _visitor({}).arrive(PracticeLink.at_random(), notice, tell("resume", ""))


PRACTICE = PracticePage()


def _reply(request: Request, host: Host) -> Reply:
    link = PracticeLink.read(request["query"])
    match request.get("want"):
        case None:  # a first request has no progress, so a browser that has stored some asks again
            params = parse(request["query"])
            unnamed = "latest" if not NAMING & params.keys() else "place" * ("question" not in params)
            return _visitor({}).arrive(link, ["set", {"notice": link.unknown_in(params)}], tell("resume", unnamed))
        case "share":
            return Reply(then=[["set", share_dialog(request["page"], link.start.query, request["address"], host)]])
        case "toml" if link.own:
            return Reply(then=[["download", "toml", file_of(link.problem.link, "toml")]])
    visitor = _visitor(request)
    if "answers" in request and not link.finished:
        visitor.progress_of(link).type_in(link.question, request["answers"])
    reply = visitor.hand_out(link, request) if "handout" in request else visitor.act(link, request)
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
        progress, want, value = self.progress_of(link), request["want"], request.get("value", "")
        if not link.finished:
            if want in ACTS:
                ACTS[want](progress, link.question)
            if want in ACTS or (want in LEAVING and not progress.check_if_typed(link.question)):
                focus = self._next_focus(link, checking=want not in ("hint", "show"))
                return self._page(link, *[CLOSING] * (want in LEAVING), tell("attend", focus))
        match want:
            case "note":
                return Reply()
            case "go":
                return self.arrive(PracticeLink.read(value), *TO_THE_TOP)
            case "problem":
                return self.arrive(PracticeLink.read(value))
            case "level":
                return self.arrive(replace(link, level=read_level(value)))
            case "forget":
                progress.start_again(*_cleared_together(link))
                return self.arrive(link.start, *TO_THE_TOP)
            case "undo":
                progress.bring_back(*_cleared_together(link))
                return self.arrive(self._where_last(link), *TO_THE_TOP)
            case "resume" if value == "latest" and self.tab.latest:
                return self._page(latest := PracticeLink.read(self.tab.latest), ["set", _first_tab(latest)])
            case "resume" if value == "place":
                return self._page(self._where_last(link))
        return self._page(link)

    def hand_out(self, link: PracticeLink, request: Request) -> Reply:
        """What the teacher's dialog asks for. A request may bring the new text of some `boxes`."""
        for key, text in request.get("boxes", {}).items():
            self.tab.boxes.pop(key, None)
            self.tab.boxes[key] = str(text)[:LONGEST_BOX]
        want, boxes = request["want"], self._boxes(link)
        handout = Handout(link, request["handout"], {name: box.text for name, box in boxes.items()})
        try:
            if want in ("start", "link"):
                if not link.finished:
                    self.progress_of(link).check_if_typed(link.question)
                return self.arrive(handout.link, *(TO_THE_TOP if want == "start" else [["share"]]))
            saving = [tell("save", *handout.file(want))] if want in FILES else []
            return self._page(link, *saving, trouble="", **handout.preview())
        except ValueError as error:
            return self._page(link, trouble=str(error), **NO_PREVIEW)

    def arrive(self, link: PracticeLink, *then: Action) -> Reply:
        """The page of another question, with nothing left over from the last."""
        return self._page(link, *then, **ON_ARRIVAL, **_first_tab(link))

    def _page(self, link: PracticeLink, *then: Action, **inputs: object) -> Reply:
        self.tab.latest = link.query
        progress, boxes = self.progress_of(link), self._boxes(link)
        if link.length:
            progress.stand_at(link.start.query, link.number)
        of, questions = _cleared_together(link)
        tally, story = progress.tally(questions), boxes["story"].text if link.own else ""
        values = inputs | score(tally) | {box.key: box.text for box in boxes.values()}
        values["cleared"] = progress.can_bring_back(of)
        if link.finished:
            values |= results(link.questions, progress)
            return Reply(_recorded(link, Feedback(), story), link.params, values, then)
        attempt = progress.at(link.question)
        marked = marks(link.question, attempt.checked)
        for place in range(len(marked)):
            values[answer_input(link.question, place)] = attempt.typed[place] if place < len(attempt.typed) else ""
        feedback = Feedback.of(attempt, marked, known=tally.knows(link.question))
        return Reply(_recorded(link, feedback, story), link.params, {**values, **remarks(marked)}, then)

    def progress_of(self, link: PracticeLink) -> Progress:
        return self.device if link.length else self.tab

    def _where_last(self, link: PracticeLink) -> PracticeLink:
        return replace(link, number=self.device.place_in(link.start.query, link.questions)) if link.length else link

    def _next_focus(self, link: PracticeLink, *, checking: bool) -> str:
        """The key of the element that the keyboard goes to, or nothing to leave it where it is."""
        question, progress = link.question, self.progress_of(link)
        if progress.tally([question]).knows(question):
            return "onward"
        waiting = (place for place, one in enumerate(marks(question, progress.at(question).checked)) if not one.done)
        return answer_input(question, next(waiting)) if checking else ""

    def _boxes(self, link: PracticeLink) -> dict[str, Box]:
        """What the teacher has typed, over what the dialog starts from."""
        by_name = self.tab.handout if _parameters(self.tab.handout_for) == link.start.params else {}

        def typed(boxes: dict[str, Box]) -> dict[str, Box]:
            return {
                name: Box(box.key, self.tab.boxes.get(box.key, by_name.get(name, box.text)))
                for name, box in boxes.items()
            }

        boxes = typed(usual_boxes(link))
        return boxes | typed(meaning_boxes(link, boxes["story"].text)) if link.own else boxes


def _parameters(query: str) -> dict[str, str]:
    return {name: text for name, text in parse_qsl(query) if name != "v"}


def _first_tab(link: PracticeLink) -> dict[str, object]:
    """Of the teacher's dialog."""
    return {"handout": "one" if link.own else "set"}


def _cleared_together(link: PracticeLink) -> tuple[str, Sequence[Question] | None]:
    """A set's query and its questions. Single questions share one score, which has no query."""
    return (link.start.query, link.questions) if link.length else ("", None)
