"""A visitor's progress, and the page that it leaves them on."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from urllib.parse import parse_qsl

from bayesviz.draw.elements import Action
from bayesviz.practice import Question
from bayesviz.practice.page.dialog_boxes import Box, meaning_boxes, usual_boxes
from bayesviz.practice.page.feedback import Feedback, remarks
from bayesviz.practice.page.handouts import NO_PREVIEW
from bayesviz.practice.page.practice_link import PracticeLink
from bayesviz.practice.page.progress import Progress, marks
from bayesviz.practice.page.question_layout import answer_input, recorded
from bayesviz.practice.page.score_line import hand_in_code, results, score
from bayesviz.scenario.byte_cache import cached
from bayesviz.stage.replies import Reply

ON_ARRIVAL = {"step": 0, "view": "areas", "notice": "", "trouble": "", **NO_PREVIEW}
_recorded = cached(16 * 10**6, lambda made, link, _, story, _plotly: made.size + link.size + 4 * len(story))(recorded)


@dataclass(frozen=True)
class Visitor:
    """Sets are kept on the device, to be finished later. All else lasts only as long as the tab."""

    tab: Progress
    device: Progress
    plotly: bool = True  # does their page draw with it?
    student: str = ""  # a random text that their browser made up

    def arrive(self, link: PracticeLink, *then: Action) -> Reply:
        """The page of another question, with nothing left over from the last."""
        return self.page(link, *then, **ON_ARRIVAL, **first_tab(link))

    def page(self, link: PracticeLink, *then: Action, **inputs: object) -> Reply:
        self.tab.latest = link.query
        progress, boxes = self.progress_of(link), self.boxes(link)
        if link.length:
            progress.stand_at(link.start.query, link.number)
        of, questions = cleared_together(link)
        tally, story = progress.tally(questions), boxes["story"].text if link.own else ""
        values = inputs | score(tally) | {box.key: box.text for box in boxes.values()}
        values["cleared"] = progress.can_bring_back(of)
        if link.finished:
            values |= results(link.questions, progress) | {"hand-in code": hand_in_code(link, progress, self.student)}
            return Reply(_recorded(link, Feedback(), story, self.plotly), link.params, values, then)
        attempt = progress.at(link.question)
        marked = marks(link.question, attempt.checked)
        for place in range(len(marked)):
            values[answer_input(link.question, place)] = attempt.typed[place] if place < len(attempt.typed) else ""
        feedback = Feedback.of(attempt, marked, known=tally.knows(link.question))
        return Reply(_recorded(link, feedback, story, self.plotly), link.params, {**values, **remarks(marked)}, then)

    def progress_of(self, link: PracticeLink) -> Progress:
        return self.device if link.length else self.tab

    def where_last(self, link: PracticeLink) -> PracticeLink:
        return replace(link, number=self.device.place_in(link.start.query, link.questions)) if link.length else link

    def next_focus(self, link: PracticeLink, *, checking: bool) -> str:
        """The key of the element that the keyboard goes to, or nothing to leave it where it is."""
        question, progress = link.question, self.progress_of(link)
        if progress.tally([question]).knows(question):
            return "onward"
        waiting = (place for place, one in enumerate(marks(question, progress.at(question).checked)) if not one.done)
        return answer_input(question, next(waiting)) if checking else ""

    def boxes(self, link: PracticeLink) -> dict[str, Box]:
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


def first_tab(link: PracticeLink) -> dict[str, str]:
    """Of the teacher's dialog."""
    return {"handout": "one" if link.own else "set"}


def cleared_together(link: PracticeLink) -> tuple[str, Sequence[Question] | None]:
    """A set's query and its questions. Single questions share one score, which has no query."""
    return (link.start.query, link.questions) if link.length else ("", None)
