"""What the server says to a poll's teacher and phones. Unlike other replies, these depend on what it has in memory."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from fractions import Fraction

from pydantic import BaseModel, Field

from bayesviz.exact import probability, require
from bayesviz.scenarios.link import parse
from bayesviz.stage.poll import phone
from bayesviz.stage.poll.invitation import PHONE_PATH
from bayesviz.stage.poll.polls import MOST_GUESSES, Poll, Polls, seconds_left
from bayesviz.stage.poll.question import Asked
from bayesviz.stage.replies import Reply, Request
from bayesviz.stage.requests import FINEST_TYPED, typed
from bayesviz.stage.scenario_page import ScenarioPage
from bayesviz.stage.sharing import Host

PHONES_A_SECOND = 150  # the larger a poll, the longer each phone waits before it calls again


class Running(BaseModel):
    """What the teacher's page sends every second or so. It adds the rest when the server does not know the poll."""

    key: str = Field(max_length=60)
    phase: str
    turn: int = 0
    plotted: int | None = None  # how many guesses are in the results that it has
    path: str | None = None
    query: str = ""
    guesses: list[str] | None = Field(None, max_length=MOST_GUESSES)


class Vote(BaseModel):
    """What a phone sends every few seconds. It always holds the guess, so a restarted server gets it again."""

    phone: str = Field(pattern=r"^\w{1,32}$")
    guess: str | None = None
    counted: bool = False  # has a guess from this phone been counted before?


def _read_guess(text: str) -> Fraction:
    if (guess := probability(text)).denominator > FINEST_TYPED:
        raise ValueError("A guess may have at most 18 decimal places.")
    return guess


@dataclass(frozen=True, eq=False)
class Room:
    """Also the light page that the phones open."""

    lessons: Mapping[str, ScenarioPage]
    polls: Polls[Asked] = field(default_factory=Polls)
    path: str = PHONE_PATH

    def run(self, name: str, sent: Running) -> dict[str, object]:
        """While a poll is open, even its teacher gets only the count."""
        poll = self.polls.own(name, sent.key)
        if not poll:
            if sent.path is None:
                return {"unknown": True}
            require(sent.path, self.lessons, "page")
            poll = Poll(sent.key, Asked.of(self.lessons[sent.path], sent.query), "closed")
            if sent.guesses is not None:
                poll.restore([_read_guess(text) for text in sent.guesses])
            poll = self.polls.add(poll)
        poll.move_to(sent.phase, sent.turn)
        guesses = list(poll.guesses.values())
        if poll.phase in ("open", "ended") or sent.plotted == len(guesses):
            return {"count": len(guesses)}
        return {"count": len(guesses), "results": poll.question.results(guesses)}

    def vote(self, name: str, sent: Vote) -> dict[str, object]:
        if not (poll := self.polls.find(name)):
            return {"unknown": True}
        pause = max(2, len(poll.guesses) / PHONES_A_SECOND)
        reply: dict[str, object] = {"phase": poll.phase, "pause": pause, "left": int(seconds_left(poll.key))}
        try:
            if sent.guess is not None:
                poll.take(sent.phone, _read_guess(sent.guess), counted_before=sent.counted)
        except ValueError as error:
            reply["fault"] = str(error)
        if sent.phone in poll.guesses:
            reply["counted"] = str(poll.guesses[sent.phone])
        return reply | {"lesson": poll.question.lesson} if poll.phase == "revealed" else reply

    def reply(self, request: Request, host: Host) -> Reply:
        if request.get("want") == "typed":  # any process can read a number
            return Reply(then=typed("guess", "percent", request["text"]))
        name = parse(request["query"]).get("poll", "")
        poll = self.polls.find(name)
        return Reply(poll.question.script if poll else phone.missing_script(), {"poll": name}, phone.FRESH)
