"""A multiple-choice question: the teacher's slide, the phones' page, and what the room's answers come to."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from string import ascii_uppercase
from typing import ClassVar

from bayesviz.draw.elements import Content, Element, el
from bayesviz.draw.markdown import markdown, plain_text
from bayesviz.exact import abridged
from bayesviz.lecture.lecture_file import MOST_OPTIONS, QuestionSlide, question_in
from bayesviz.lecture.stepped_page import SteppedPage
from bayesviz.live import Flag, Number, Text, digits, maximum, named, no, pick, real, rounded, same, share, where
from bayesviz.live.template import filled
from bayesviz.live.text import join
from bayesviz.poll import phone
from bayesviz.poll.teachers_poll import HAS_TWO_VOTES, TeachersPoll
from bayesviz.scenario.parameter import Params
from bayesviz.scenario.query import parse
from bayesviz.stage import choices
from bayesviz.stage.presenter import Slides
from bayesviz.stage.script import Script, encoded_all, script
from bayesviz.stage.theatre import main_sentence
from bayesviz.theorem.whole_numbers import whole_number
from bayesviz.theorem.wording import listed

STEPS = 2  # the question, and its answer
LETTERS = ascii_uppercase[:MOST_OPTIONS]
WRONG_SIZE = f"A question for the room needs 2 to {MOST_OPTIONS} options."


class _ChoicePoll(TeachersPoll):
    opens_by_itself: ClassVar[Flag] = choices.slide
    can_hide = False


def _letter(choice: Number) -> Text:
    return pick(maximum(choice - 1, 0), LETTERS)


@dataclass(frozen=True)
class ChoiceQuestion:
    """A guess is the place of an option, from 1."""

    slide: QuestionSlide

    @classmethod
    def of(cls, params: Params) -> "ChoiceQuestion":
        if not (slide := question_in(params.get("q", ""))) or not 2 <= len(slide.options) <= MOST_OPTIONS:
            raise ValueError(WRONG_SIZE)
        return cls(slide)

    @property
    def title(self) -> str:
        return abridged(plain_text(self.slide.text).partition("\n")[0], 80) or "A question"

    @property
    def verdict(self) -> str:
        right = listed([LETTERS[place] for place in self.slide.right])
        return ("The answer is {right}." if len(right) == 1 else "The answers are {right}.").format(right=right) * bool(
            right
        )

    def read(self, text: str) -> Fraction:
        return Fraction(whole_number(text, "A choice", 1, len(self.slide.options)))

    def revealed(self, guess: Fraction | None) -> dict[str, str]:
        return {"verdict": self.verdict}

    def results(self, guesses: Sequence[Fraction]) -> dict[str, object]:
        counts = Counter(guesses)
        inputs = {f"poll stack {place}": counts[Fraction(place + 1)] for place in range(len(self.slide.options))}
        return {"inputs": encoded_all(inputs), "step": str(STEPS)}

    @cached_property
    def script(self) -> Script:
        def button(place: int, option: str) -> Element:
            chosen = where(same(choices.guess, place), "true", "false")
            does = ["set", {"guess": where(phone.IS_OPEN, Fraction(place), choices.guess)}]
            return el(
                "button",
                el("b", LETTERS[place - 1]),
                markdown(option),
                key=f"choice {place}",
                aria_pressed=chosen,
                aria_disabled=where(phone.IS_OPEN, "false", "true"),
                does=does,
            )

        options = el("div.choices", (button(*one) for one in enumerate(self.slide.options, 1)))
        page = el(
            "div.voting",
            el("div.told", markdown(self.slide.text)),
            options,
            phone.receipt(_letter, "Press your answer."),
        )
        return script(page, title=self.title)

    def _bars(self, place: int, shown: Flag) -> Content:
        def bar(vote: str, label: Text, when: Flag) -> Element:
            counts = [named(f"{vote}poll stack {one}") for one in range(len(self.slide.options))]
            part = share(counts[place], sum(counts))
            told = filled(
                "{label}{share}% ({count})",
                label=label,
                share=digits.count(rounded(100 * part)),
                count=digits.count(counts[place]),
            )
            return el(
                "div.votes",
                el("span", style=join("width: ", real(100 * part), "%")),
                el("b", told),
                when=when,
                data_first=bool(vote),
            )

        return bar("first ", "First: ", shown & HAS_TWO_VOTES), bar("", where(HAS_TWO_VOTES, "Second: ", ""), shown)

    def for_the_teacher(self) -> Script:
        asking, answering = same(choices.step, 1), no(same(choices.step, 1))
        poll = _ChoicePoll(asking, answering, 0)
        options = (
            el(
                "li",
                el("b", LETTERS[place], el("span", " ✓", when=answering & (place in self.slide.right))),
                el("div", markdown(option), self._bars(place, poll.has_plot)),
                data_right=answering & (place in self.slide.right),
            )
            for place, option in enumerate(self.slide.options)
        )
        closed = where(poll.has_plot & no(HAS_TWO_VOTES), "Talk it over. Back opens a second vote.", "")
        sentence = main_sentence(where(asking, closed, self.verdict))
        middle = (
            el("ol.options", options),
            sentence,
            poll.under_picture(),
            el("div.guessing", poll.beside_guess(), when=asking),
        )
        theatre = el(
            "div.theatre.choice",
            el("div.told", markdown(self.slide.text)),
            middle,
            Slides(STEPS).stepper(),
            data_asking=asking,
            **poll.states,
        )
        return SteppedPage.script(theatre, STEPS, self.title, poll.inputs)


def polled(query: str) -> ChoiceQuestion:
    question = ChoiceQuestion.of(parse(query))
    _ = question.script  # recorded here, in the worker
    return question


def _teachers_script(params: Params) -> Script:
    return ChoiceQuestion.of(params).for_the_teacher()


QUESTION = SteppedPage("question", _teachers_script, TeachersPoll.answers)
