"""What the server says to a poll's teacher and phones. Unlike other replies, these depend on what it has in memory."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import partial
from typing import Annotated

from pydantic import BaseModel, Field

from bayesviz.exact import require
from bayesviz.poll import phone
from bayesviz.poll.counted import MOST_GUESSES, Counted, Guess
from bayesviz.poll.invitation import PHONE_PATH
from bayesviz.poll.poll_question import Polled, PollQuestion
from bayesviz.poll.polls import TOO_OLD, Poll, Polls, is_too_old, seconds_left
from bayesviz.scenario.byte_cache import ByteCache
from bayesviz.scenario.query import parse
from bayesviz.stage.common_requests import OpenPage, typed
from bayesviz.stage.replies import Reply
from bayesviz.stage.requests import Request
from bayesviz.stage.scenario_page import LONGEST_SHORT, ScenarioPage
from bayesviz.stage.sharing import Host
from bayesviz.stage.slow_work import AT_ONCE, Runner, Sort, key_of

PHONES_A_SECOND = 150  # the larger a poll, the longer each phone waits before it calls again
PENDING_PAUSE = 0.4  # of the usual one, while a phone waits to hear that the teacher's browser has its guess

BYTES_A_NAME = 200
SECONDS_ONCE_REVEALED = 4  # between a phone's calls, while it waits for the next question
_Token = Annotated[str, Field(max_length=32)]
_Number = Annotated[int, Field(ge=0, lt=10**9)]


class Running(BaseModel):
    """What the teacher's page sends every second or so. It adds the rest when the server does not know the poll."""

    key: str = Field(max_length=60)
    next: str = Field("", pattern=r"^[a-z0-9]{0,12}$")  # the name of the teacher's next poll, which is then all it says
    phase: str = ""
    turn: int = 0
    source: str = ""  # the server's copy of the guesses that it last heard from
    seen: int = 0  # how many of that copy's changes it holds
    has_results: bool = False
    path: str | None = None
    query: str = ""
    guesses: dict[_Token, tuple[str, _Number]] = Field({}, max_length=MOST_GUESSES)


class Vote(BaseModel):
    """What a phone sends every few seconds. It always holds the guess, so a restarted server gets it again."""

    phone: str = Field(pattern=r"^\w{1,32}$")
    guess: str | None = None
    number: _Number = 0
    receipt: str | None = Field(None, pattern=r"^[0-9/]{1,40} [0-9]{1,9} [0-9a-f]{1,32}$")


@dataclass(frozen=True, eq=False)
class Room:
    """Also the light page that the phones open."""

    lessons: Mapping[str, ScenarioPage]
    others: Mapping[str, Callable[[str], Polled]] = field(default_factory=dict)  # by page: each poses its query
    polls: Polls[Polled] = field(default_factory=Polls)
    next_polls: ByteCache[str] = field(default_factory=lambda: ByteCache(10**6))  # where each poll's phones go on to
    path: str = PHONE_PATH

    def run(self, name: str, sent: Running, runner: Runner = AT_ONCE) -> dict[str, object]:
        """Gives the teacher's page the guesses that it lacks, and their results once the poll has closed."""
        poll = self.polls.own(name, sent.key)
        if sent.next:
            return {"next": self.next_polls.put(name, sent.next, BYTES_A_NAME)}
        if sent.path is not None:
            poll = self._restored(poll, sent, sent.path, runner)
        elif not poll or sent.source not in ("", poll.guesses.copy):
            return {"unknown": True}
        expired = is_too_old(sent.key)
        poll.move_to(sent.phase, sent.turn)
        poll.collected = seen = sent.seen if sent.source == poll.guesses.copy else 0
        poll.handed = changes = poll.guesses.changes  # read first, so that a guess that comes meanwhile is not missed
        news = {phone: (str(guess.value), guess.number) for phone, guess in poll.guesses.since(seen).items()}
        reply: dict[str, object] = {"source": poll.guesses.copy, "seen": changes, "guesses": news}
        if poll.turn > sent.turn:
            reply |= {"phase": poll.phase, "turn": poll.turn}
        if (expired or poll.phase != "open") and (news or not sent.has_results):
            values = [guess.value for guess in poll.guesses.since(0).values()]
            count = partial(poll.question.results, values)
            reply["results"] = runner.result(key_of(poll.key, values), count, Sort.LESSON, "Counting the guesses…")
        return reply | {"expired": TOO_OLD} if expired else reply

    def _restored(self, poll: Poll[Polled] | None, sent: Running, path: str, runner: Runner) -> Poll[Polled]:
        """With the guesses that the teacher's browser holds. A poll that is over takes no place in memory."""
        is_new = not poll
        if not poll:
            require(path, [*self.lessons, *self.others], "page")
            pose = partial(self.others.get(path) or partial(PollQuestion.of, self.lessons[path]), sent.query)
            sort = Sort.LONG if len(sent.query) > LONGEST_SHORT else Sort.LESSON
            question = runner.result(key_of(self.path, path, sent.query), pose, sort, "Opening the poll…")
            poll = Poll(sent.key, question, Counted(sent.key))
        held = {phone: Guess(poll.question.read(text), number) for phone, (text, number) in sent.guesses.items()}
        poll.guesses.restore(held)
        if is_new and not is_too_old(sent.key):
            poll = self.polls.add(poll, returning=bool(sent.source))
            poll.guesses.restore(held)  # another request may have added it first
        return poll

    def vote(self, name: str, sent: Vote) -> dict[str, object]:
        """A poll that is not open takes a guess only with the receipt that shows it was counted before."""
        onward = {"next": following} if (following := self.next_polls.get(name)) else {}
        if not (poll := self.polls.find(name)):
            return {"unknown": True, **onward}
        poll.visited, guesses = True, poll.guesses
        pause = max(2, len(guesses) / PHONES_A_SECOND)
        reply: dict[str, object] = {"phase": poll.phase, "pause": pause, "left": int(seconds_left(poll.key))}
        try:
            if sent.receipt:
                value, number, _ = sent.receipt.split()
                if guesses.has_signed(
                    sent.phone, earlier := Guess(poll.question.read(value), int(number)), sent.receipt
                ):
                    guesses.restore({sent.phone: earlier})
            if sent.guess is not None and poll.phase == "open":
                guesses.take(sent.phone, Guess(poll.question.read(sent.guess), sent.number))
        except ValueError as error:
            reply["fault"] = str(error)
        if counted := guesses.of(sent.phone):
            reply |= {"counted": str(counted.value), "receipt": guesses.receipt(sent.phone, counted)}
        if poll.is_about_to_hand_over(sent.phone):
            reply |= {"pending": True, "pause": pause * PENDING_PAUSE}
        if poll.phase == "revealed":
            reply |= poll.question.revealed(counted.value if counted else None)
            reply["pause"] = max(pause, SECONDS_ONCE_REVEALED)
        return reply | onward | ({"again": True} if poll.phase == "open" and poll.turn else {})

    def reply(self, request: Request, host: Host) -> Reply:
        if request.want:  # any process can read a number
            return Reply(then=request.handle({"typed": typed}, OpenPage(host)))
        name = parse(request.query).get("poll", "")
        poll = self.polls.find(name)
        return Reply(poll.question.script if poll else phone.missing_script(), {"poll": name}, phone.FRESH)
