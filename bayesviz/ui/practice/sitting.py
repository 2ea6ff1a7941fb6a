"""One visitor's practice, and what each control does to it. It lives in the session and ends with it."""

from dataclasses import dataclass, field
from typing import Literal

import streamlit as st

from bayesviz.practice import Tally, Verdict, mark, mark_winner
from bayesviz.scenarios.link import parse
from bayesviz.ui.practice.place import Place

Target = Literal["", "question", "answer", "reply", "next"]
PARAMETERS = {"seed", "level", "length", "s", "from"}


@dataclass
class Attempt:
    """What has happened on the present question."""

    hints: int = 0
    verdict: Verdict | None = None  # this and the next two: only until the next hint or try
    winner: Verdict | None = None
    unreadable: str = ""


@dataclass
class Sitting:
    place: Place = field(default_factory=Place.anywhere)
    attempt: Attempt = field(default_factory=Attempt)
    tally: Tally = field(default_factory=Tally)
    bad_link: str = ""
    target: Target = ""  # where the visitor's attention goes next
    turn: int = 0  # so that it goes there once

    @property
    def known(self) -> bool:
        return self.tally.knows(self.place.question)

    def follow_address(self) -> None:
        """A bare address, as after a visit to a lesson, carries on where the visitor was."""
        params = st.query_params.to_dict()
        try:
            if PARAMETERS & params.keys() and (place := Place.read(params)) != self.place:
                self.place, self.attempt, self.bad_link = place, Attempt(), ""
        except ValueError as error:
            self.bad_link = f"{error} Here is another question instead."

    def go(self, place: Place) -> None:
        self.place, self.attempt, self.bad_link = place, Attempt(), ""
        st.query_params.from_dict(parse(place.query))
        self._attend("question")

    def answer(self, text: str, winner: str | None) -> None:
        question = self.place.question
        self.attempt = attempt = Attempt(self.attempt.hints, winner=mark_winner(question, winner) if winner else None)
        try:
            if text.strip() or not winner:
                attempt.verdict = mark(question, text)
                self.tally = self.tally.after(question, attempt.verdict)
        except ValueError as error:
            attempt.unreadable = str(error)
        self._attend("next" if attempt.verdict and attempt.verdict.right else "reply")

    def hint(self) -> None:
        most = len(self.place.hints)
        self.attempt = Attempt(min(self.attempt.hints + 1, most))
        self._attend("reply" if self.attempt.hints < most else "answer")

    def give_up(self) -> None:
        self.attempt, self.tally = Attempt(self.attempt.hints), self.tally.after_showing(self.place.question)
        self._attend("next")

    def _attend(self, target: Target) -> None:
        self.target, self.turn = target, self.turn + 1


def present_sitting() -> Sitting:
    return st.session_state.setdefault("practice", Sitting())
