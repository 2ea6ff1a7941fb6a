"""Answers the practice page's requests. Each brings the student's progress with it, so the server keeps none."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import lru_cache

from bayesviz.practice import Question, Tally, hints
from bayesviz.practice.generate import read_level
from bayesviz.scenarios.library import built_in
from bayesviz.scenarios.link import parse
from bayesviz.stage.practice.controls import tell
from bayesviz.stage.practice.feedback import Feedback, remarks
from bayesviz.stage.practice.handouts import FILES, Handout, usual_boxes
from bayesviz.stage.practice.layout import recorded
from bayesviz.stage.practice.link import NAMING, PracticeLink
from bayesviz.stage.practice.progress import Progress, marks
from bayesviz.stage.replies import Action, Reply, Request
from bayesviz.stage.requests import fulfil
from bayesviz.stage.sharing import Host, share_dialog

_recorded = lru_cache(maxsize=256)(recorded)
NEW_QUESTION = {"step": 0, "view": "areas", "notice": "", "trouble": "", "preview": "", "warning": ""}


class PracticePage:
    path = "practice"

    def reply(self, request: Request, host: Host) -> Reply:
        try:
            link = PracticeLink.read(request["query"])
            match request.get("want"):
                case None:
                    return _opening(link, carry_on=not NAMING & parse(request["query"]).keys())
                case "share":
                    shared = share_dialog(request["page"], link.start.query, request["address"], host)
                    return Reply(then=[["set", shared]])
                case "toml" if link.own:
                    return Reply(then=fulfil(request, link.problem, host, ""))
            return Student(link, Progress.read(request.get("tab")), Progress.read(request.get("device"))).reply(request)
        except ValueError as error:
            if request.get("have"):
                return Reply(then=[["set", {"notice": str(error)}]])
            opening = _opening(PracticeLink.at_random(), carry_on=False)
            return replace(
                opening, then=[["set", {"notice": f"{error} Here is another question instead."}], *opening.then]
            )


PRACTICE = PracticePage()


def _opening(link: PracticeLink, *, carry_on: bool) -> Reply:
    """The page of a student who has done nothing. If the browser has any progress, it asks again with that."""
    return replace(Student(link, Progress(), Progress()).page(moved=True), then=[tell("resume", carry_on)])


@dataclass
class Student:
    """Sets are kept on the device, to be finished later. Single questions last only as long as the tab."""

    link: PracticeLink
    tab: Progress
    device: Progress

    @property
    def progress(self) -> Progress:
        return self.device if self.link.length else self.tab

    def reply(self, request: Request) -> Reply:
        reply = self._hand_out(request) if "boxes" in request else self._act(request)
        self.tab.latest = self.link.query
        return replace(reply, then=[tell("keep", self.tab.written(), self.device.written()), *reply.then])

    def _act(self, request: Request) -> Reply:
        link, progress, want = self.link, self.progress, request["want"]
        answers = request.get("answers", ())
        if not link.finished and (
            want in ("check", "hint", "show") or any(answers) or progress.at(link.question).typed
        ):
            progress.type_in(link.question, answers or progress.at(link.question).typed)
        match want:
            case "check" if not link.finished:
                progress.check(link.question)
            case "hint" if not link.finished:
                progress.hint(link.question, len(hints(link.question)))
            case "show" if not link.finished:
                progress.show_answer(link.question)
            case "forget":
                for key in [one.key for one in link.questions] if link.length else list(progress.attempts):
                    progress.attempts.pop(key, None)
                return self._go(link.start)
            case "go":
                return self._go(PracticeLink.read(request["value"]) if not link.own else PracticeLink.at_random(None))
            case "level":
                self.link = replace(link, level=read_level(request["value"]))
                return self.page(moved=True)
            case "problem":
                self.link = PracticeLink.read(request["value"])
                return self.page(moved=True)
            case "resume" if request["value"] and self.tab.latest:
                self.link = PracticeLink.read(self.tab.latest)
                return self.page(moved=True)
            case _:
                return self.page()
        return replace(self.page(), then=[tell("attend", self._next_place(want))])

    def _go(self, link: PracticeLink, *then: Action) -> Reply:
        self.link = link
        return replace(self.page(moved=True), then=then or [["set", {"dialog": ""}], tell("attend", "heading")])

    def _next_place(self, want: str) -> str:
        """The key of the element that the keyboard goes to, or nothing to leave it where it is."""
        question = self.link.question
        marked = marks(question, self.progress.at(question).checked)
        if self.progress.tally([question]).knows(question):
            return "onward"
        waiting = next((place for place, one in enumerate(marked) if not one.done), None)
        return f"{question.key} {waiting}" if want == "check" else ""

    def _boxes(self) -> dict[str, str]:
        """What the teacher last typed for this page, over what it starts from."""
        usual = usual_boxes(self.link)
        typed = self.tab.handout if self.tab.handout_for == self.link.start.query else {}
        return {name: typed.get(name, text) for name, text in usual.items()}

    def _hand_out(self, request: Request) -> Reply:
        boxes = {name: str(request["boxes"].get(name, text)) for name, text in self._boxes().items()}
        self.tab.handout_for, self.tab.handout = self.link.start.query, boxes
        handout, want = Handout(self.link, request["handout"], boxes), request["want"]
        try:
            if want in ("start", "link"):
                return self._go(handout.link, *[["share"]] * (want == "link"))
            saving = [tell("save", *handout.file(want))] if want in FILES else []
            return Reply(values={"trouble": "", **handout.preview()}, then=saving)
        except ValueError as error:
            return Reply(values={"trouble": str(error), "preview": "", "warning": ""})

    def page(self, *, moved: bool = False) -> Reply:
        link, progress = self.link, self.progress
        tally = progress.tally(link.questions if link.length else None)
        values = _score(tally) | {f"box {name}": text for name, text in self._boxes().items()}
        if moved:
            values |= NEW_QUESTION | {"handout": "one" if link.own else "set"}
        if link.finished:
            return Reply(_recorded(link, Feedback()), link.params, values | _results(link.questions, progress))
        attempt = progress.at(link.question)
        marked = marks(link.question, attempt.checked)
        typed = {f"answer {n}": attempt.typed[n] if n < len(attempt.typed) else "" for n in range(len(marked))}
        feedback = Feedback.of(attempt, marked, known=tally.knows(link.question))
        return Reply(_recorded(link, feedback), link.params, {**values, **typed, **remarks(marked)})


def _score(tally: Tally) -> dict[str, object]:
    kind, lead = tally.commonest, "Your commonest mistake" if len(tally.slips) > 1 else "Your mistake"
    return {
        "score": tally.score,
        "begun": bool(tally.tried),
        "mistake": f"{lead}: {kind.label}." if kind else "",
        "lesson": kind.lesson if kind else "",
        "lesson title": built_in(kind.lesson).title if kind else "",
    }


def _results(questions: Sequence[Question], progress: Progress) -> dict[str, object]:
    tally = progress.tally(questions)
    inputs: dict[str, object] = {"total": f"You got {len(tally.solved)} of {len(questions)} right"}
    for number, question in enumerate(questions, 1):
        outcome = tally.outcome(question)
        if question.in_parts and not tally.knows(question):
            marked = marks(question, progress.at(question).checked)
            right = sum(one.done for one in marked)
            outcome = f"{right} of {len(marked)} parts right" if right else outcome
        inputs |= {f"outcome {number}": outcome, f"solved {number}": question.key in tally.solved}
    return inputs
