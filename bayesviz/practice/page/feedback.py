"""What the page says back: verdicts, a hint or the answer, with a picture and the steps so far."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from bayesviz.draw.elements import Content, Element, el
from bayesviz.live import named, no, same
from bayesviz.practice.hints import hints
from bayesviz.practice.markup import answer_of, worked
from bayesviz.practice.mistake import Mistake
from bayesviz.practice.page.pictures import hinted_square, mistake_pictures, whole_square
from bayesviz.practice.page.progress import Attempt, Marked
from bayesviz.practice.part import Part
from bayesviz.practice.parts import parts, solution
from bayesviz.practice.question import Question
from bayesviz.stage.display import Display
from bayesviz.stage.walk_through import walk_button

MOST_MISTAKES = 3  # that are told and drawn
INVITATION = "Work it out on paper, or take a hint to fill in this square one step at a time."
UNREADABLE = "That did not count as a try."


@dataclass(frozen=True)
class PartFeedback:
    """A part's verdict without the student's own words, so that a class shares few recorded pages."""

    right: bool | None  # None if the answer could not be read, or needs more digits
    message: str = ""
    mistakes: tuple[int, ...] = ()  # their places in the part's list

    @classmethod
    def of(cls, marked: Marked) -> "PartFeedback | None":
        if not (verdict := marked.verdict):
            return cls(None) if marked.fault else None
        if verdict.needs_digits:
            return cls(None)
        return cls(verdict.right, verdict.message, tuple(map(marked.part.mistakes.index, verdict.mistakes)))

    def made(self, part: Part) -> list[Mistake]:
        return [part.mistakes[place] for place in self.mistakes]


@dataclass(frozen=True)
class Feedback:
    """All of an attempt that shapes the page. The rest is in inputs."""

    said: tuple[PartFeedback | None, ...] = ()  # for each part
    hints: int = 0
    hinting: bool = False
    known: bool = False  # the answer was earned or asked for

    @classmethod
    def of(cls, attempt: Attempt, marked: Sequence[Marked], *, known: bool) -> "Feedback":
        said = tuple(map(PartFeedback.of, marked))
        return cls(said, known=True) if known else cls(said, attempt.hints, attempt.hinting and attempt.hints > 0)


def remarks(marked: Sequence[Marked]) -> dict[str, str]:
    """The inputs that quote the student: how an answer was read, or why it could not be."""

    def remark(one: Marked) -> str:
        if not one.verdict:
            return one.fault
        return one.verdict.message if one.verdict.needs_digits else one.verdict.reading

    said = list(map(remark, marked))
    is_new = [not one.verdict or one.verdict.needs_digits or said[n] not in said[:n] for n, one in enumerate(marked)]
    return {f"remark {n}": text if is_new[n] else "" for n, text in enumerate(said)}


def response(question: Question, feedback: Feedback) -> Element:
    asked, taken = parts(question), hints(question)[: feedback.hints]
    hues = {column.name: column.hue for column in question.problem.columns}
    if feedback.hinting:
        count = el("p.note", f"Hint {len(taken)} of {len(hints(question))}")
        said: list[Element] = [el("div.said", count, worked(taken[-1:], hues))]
    else:
        said = list(_verdicts(asked, feedback))
    if not said:
        answers = (el("p", el("b", answer_of(part))) for part in asked)
        said = [el("div.said", answers) if feedback.known else el("p.note.invitation", INVITATION)]
    return el("div.response", el("div", said, key="said", aria_live="polite"), _picture(question, asked, feedback))


def steps(question: Question, feedback: Feedback) -> Element:
    """The working, or the hints that are no longer on top."""
    hues = {column.name: column.hue for column in question.problem.columns}
    told = solution(question) if feedback.known else hints(question)[: feedback.hints - feedback.hinting]
    heading = el("h2", "Step by step" if feedback.known else "Hints so far")
    listed = el("ol", (el("li", step) for step in worked(told, hues)), tabindex="0")
    return el("section.steps", heading, listed, when=bool(told))


def _verdicts(asked: Sequence[Part], feedback: Feedback) -> Iterator[Element]:
    """Wrong ones first, since a right one is also ticked beside its box."""
    found = [
        (place, said)
        for place, said in enumerate(feedback.said)
        if said and not (said.right and asked[place].is_a_cell)
    ]
    last_unread = max((place for place, said in found if said.right is None), default=None)
    for place, said in sorted(found, key=lambda one: bool(one[1].right)):
        label, remark = f"{asked[place].label}: " * (len(asked) > 1), named(f"remark {place}")
        if said.right is None:
            yield el("div.said", el("p", label, remark), el("p.note", UNREADABLE, when=place == last_unread))
        else:
            told = _told(el("span", label, el("b", said.message)), said.made(asked[place]))
            reading = el("p.note", remark, when=no(same(remark, "")))
            yield el(f"div.said.{'right' if said.right else 'wrong'}", told, reading)


def _told(lead: Element, made: Sequence[Mistake]) -> Content:
    sentences = [mistake.sentence for mistake in made[:MOST_MISTAKES]]
    if len(sentences) < 2:
        return el("p", lead, " ", sentences)
    others = dict.fromkeys(mistake.kind.label for mistake in made[MOST_MISTAKES:])
    rest = el("p.note", f"It also fits: {'; '.join(others)}.", when=bool(others))
    return el("p", lead), el("ol", (el("li", sentence) for sentence in sentences)), rest


def _picture(question: Question, asked: Sequence[Part], feedback: Feedback) -> Content:
    if feedback.known and question.finds != "posterior":
        return whole_square(question)
    if feedback.known:
        display = Display.of(question.problem, guessing=False)
        return el("div.screen.alone", display.theatre()), el("div.onward", walk_button())
    for part, said in zip(asked, feedback.said, strict=False):
        if said and not feedback.hinting and (pictures := mistake_pictures(part, said.made(part)[:MOST_MISTAKES])):
            return pictures
    return hinted_square(question, hints(question)[: feedback.hints])
