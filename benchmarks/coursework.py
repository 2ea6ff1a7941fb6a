"""What a student does on a phone. Each step fails unless the reply holds what the student should then see."""

import asyncio
import json
from collections.abc import Awaitable, Iterator
from fractions import Fraction
from random import Random
from typing import TypeAlias

from bayesviz.practice import Question, parts
from benchmarks.own_links import OwnProblem, any_counts, any_rate, any_word, link
from benchmarks.student import Json, Phone, check

Steps: TypeAlias = Iterator[Awaitable[None]]  # each is awaited before the next is made
SPAM_WORDS = ("win", "free", "cash", "prize", "now", "lunch", "meeting", "today", "call", "me", "your", "see", "you")


async def open_problem(phone: Phone, problem: OwnProblem) -> None:
    await phone.open(problem.link)
    _check_shown(phone, problem)


async def open_study(phone: Phone, counts: dict[str, str]) -> None:
    await phone.open(link("diagnosis", **counts))
    check(counts.items() <= phone.reply["params"].items(), "The study is another.")


async def open_reveal(phone: Phone, address: str, guess: Fraction) -> None:
    await phone.open(address)
    check(phone.holds(guess), "The lesson came without the student's guess.")


def _check_shown(phone: Phone, problem: OwnProblem) -> None:
    rates = (Fraction(rate.rstrip("%")) / 100 for row in problem.rates.values() for rate in row)
    check(all(map(phone.says, (problem.title, problem.names[0]))), "The problem lacks its words.")
    check(all(map(phone.holds, (problem.first_prior, *rates))), "The problem lacks its numbers.")


def edit_a_problem(phone: Phone, random: Random) -> Steps:
    """A name, the title and two cells. One student in four then adds a hypothesis."""
    problem = OwnProblem.made_up(random)
    [rates] = problem.rates.values()
    yield open_problem(phone, problem)
    was = list(problem.names)
    problem.names[0] = any_word(random)
    yield send_draft(phone, problem, was)
    problem.title = any_word(random)
    yield send_draft(phone, problem, problem.names)
    for row in range(2):
        rates[row] = any_rate(random)
        yield send_draft(phone, problem, problem.names)
    if random.random() < 1 / 4:
        was = [*problem.names, ""]
        problem.names.append(any_word(random))
        problem.weights.append(random.randint(2, 60))
        rates.append(any_rate(random))
        yield send_draft(phone, problem, was)


async def send_draft(phone: Phone, problem: OwnProblem, was: list[str]) -> None:
    """`was` has the names of the hypotheses before this edit."""

    def named(name: str, **parts: object) -> Json:
        return {"name": name, "was": name, **parts}

    rows = zip(problem.names, was, problem.weights, strict=True)
    hypotheses = [{"name": name, "was": old, "prior": str(weight)} for name, old, weight in rows]
    rest = named("not yes", rates=[""] * len(was))
    clues = [named(clue, outcomes=[named("yes", rates=rates), rest]) for clue, rates in problem.rates.items()]
    words = {"title": problem.title, "story": problem.story, "population": "cases"}
    await phone.ask(want="draft", draft={"kind": "tables", **words, "hypotheses": hypotheses, "clues": clues})
    check(phone.told("edit", "replied")[0]["state"] == "sound", "The draft was refused.")
    _check_shown(phone, problem)


def type_a_study(phone: Phone, random: Random) -> Steps:
    async def type_count(name: str, count: str) -> None:
        await phone.ask(want="revise", field=name, text=count)
        check(phone.told("set")[0]["noted"] == "" and phone.reply["digest"], "The count was refused.")

    yield phone.open("/go/diagnosis")
    for name, count in any_counts(random).items():
        yield type_count(name, count)


def type_messages(phone: Phone, random: Random) -> Steps:
    async def type_message(message: str) -> None:
        phone.show_in_address(message=message)
        await phone.ask()
        check(phone.reply["params"] == {"message": message} and phone.says(message), "The message is another.")

    yield phone.open("/go/spam")
    for _ in range(2):
        yield type_message(" ".join([*random.sample(SPAM_WORDS, random.randint(2, 6)), any_word(random)]))


def practise(phone: Phone, question: Question) -> Steps:
    """A wrong answer, a hint, and the right answer. Optional boxes are left empty."""
    stored: Json = {"tab": None, "device": None}

    async def send(want: str, answer: str, score: str) -> None:
        await phone.ask(want=want, answers=[answer if part.main else "" for part in parts(question)], **stored)
        stored["tab"], stored["device"] = phone.told("tell", "practice", "keep")
        [attempt] = json.loads(stored["tab"])["attempts"].values()
        check(want != "hint" or attempt.get("hints"), "No hint came.")
        check(phone.reply["values"]["score"] == score, "The answer was marked wrongly.")

    right, wrong = str(question.answer), "97.3%" if question.answer < 1 / 2 else "2.7%"
    yield phone.open(link("practice", seed=question.seed, level=question.level))
    yield send("check", wrong, "0 of 1 right")
    yield send("hint", wrong, "0 of 1 right")
    yield send("check", right, "1 of 1 right")


class Voter:
    """A phone that calls the poll from its arrival until the reveal, and then opens the lesson."""

    def __init__(self, phone: Phone, guess: Fraction) -> None:
        self.phone, self.guess = phone, guess
        self.calling: asyncio.Task[None] | None = None

    async def arrive(self, address: str) -> None:
        await self.phone.open(address)
        self.calling = asyncio.create_task(self._call_until_revealed())

    async def vote(self) -> None:
        """The guess is typed, which costs the server more than a slide. Each later call sends it again."""
        await self.phone.type_number("guess", self.guess)
        self.phone.guess(self.guess)
        await self.phone.call_poll()

    async def _call_until_revealed(self) -> None:
        while "lesson" not in (reply := await self.phone.call_poll()):
            await asyncio.sleep(reply["pause"])
        await open_reveal(self.phone, reply["lesson"], self.guess)
