"""The page of Monty Hall: play first, then a thousand games, and only then the square."""

from collections.abc import Sequence
from dataclasses import replace
from fractions import Fraction
from functools import cached_property, partial

from bayesviz.draw.elements import Content, Element, el, phrase, table
from bayesviz.draw.frame import Frame
from bayesviz.draw.marks import Marks
from bayesviz.lessons.monty import thousand_view
from bayesviz.lessons.monty.doors_view import CHOICES, HOST_TITLES, as_asked, in_play
from bayesviz.lessons.monty.kind import AT_RANDOM, HEADING, NAMES
from bayesviz.lessons.monty.playing import Playing
from bayesviz.live import Number, Text, digits, maximum, plain, same, share, where
from bayesviz.live.template import filled
from bayesviz.live.text import join
from bayesviz.stage.kind_page import Controls, KindPage
from bayesviz.theorem.exports.report import Entry, Report, Table
from bayesviz.theorem.problem import Problem, chance_of
from bayesviz.theorem.terms import hued
from bayesviz.theorem.views.registry import VIEWS, View
from bayesviz.theorem.walk import Step

RULES = {"He knows": Fraction(0), "He opens at random": Fraction(1)}
ANSWER = "Once a goat is shown, the chance {word} {claim} is {chance}"
HOST_SLIDER = ("setting", AT_RANDOM.name)
GAME_STEPS = (
    Step("play", "Play it before you work it out. Try staying and try switching, several times each.", "play"),
    Step(
        "thousand",
        "A few games prove little. Here are a thousand, and who would have won each.",
        "thousand",
        HOST_SLIDER,
    ),
)


def _square(problem: Problem, frame: Frame) -> Marks:
    """The usual one, whose steps here come after those of the game."""
    return VIEWS["areas"].draw(problem, replace(frame, step=maximum(frame.step - len(GAME_STEPS), 0)))


def _score(won: Number, played: Number) -> list[Text]:
    return [digits.count(won), digits.count(played), where(played > 0, digits.percent(share(won, played)), "")]


class MontyPage(KindPage):
    askable = False

    @cached_property
    def _playing(self) -> Playing:
        return Playing(self.numbers.settings)

    @property
    def _at_random(self) -> Number:
        return self.numbers.settings[AT_RANDOM.name]

    def _tally_rows(self) -> list[list[Text]]:
        return [
            [f"{title}: {name.lower()}", *_score(*self._playing.score(host, choice))]
            for host, title in HOST_TITLES.items()
            for choice, name in CHOICES.items()
        ]

    def views(self) -> Sequence[View]:
        rows = (
            filled(" {title} won {won} of {of}.", title=row[0], won=row[1], of=row[2]) for row in self._tally_rows()
        )
        tally = join("Three doors, and your tally.", *rows)
        play = View.of_frame("play", "Play", partial(in_play, self._playing))
        thousand = View.of_frame("thousand", "1,000 games", partial(thousand_view.thousand, self._at_random))
        return (
            replace(play, says=lambda _: tally, under=lambda _: self._playing.controls(self.keys)),
            replace(
                thousand,
                says=lambda _: thousand_view.description(self.seed, self._at_random),
                under=lambda _: thousand_view.play_again(),
            ),
            replace(VIEWS["areas"], draw=_square),
            *(VIEWS[name] for name in ("tree", "table", "simulate")),
            View.of_frame("doors", "", as_asked),
        )

    def steps(self) -> Sequence[Step]:
        question, *usual, _ = super().steps()
        asked, (word, claim) = self.problem.asked, self.problem.wording.claim(self.problem.asked_name)
        chance = hued(asked, self.problem.chance(asked.posterior))
        told = phrase(ANSWER, word=word, claim=hued(asked, claim), chance=chance)
        sliding = (replace(step, sliders=HOST_SLIDER if step.name == "likelihood" else ()) for step in usual)
        return [replace(question, view="doors"), *GAME_STEPS, *sliding, Step("answer", told, "areas", HOST_SLIDER)]

    def marks(self) -> dict[str, Text]:
        mixed = filled(
            "opens one of the other two at random in {share} of games, and otherwise avoids the car",
            share=digits.percent(self._at_random),
        )
        knows, guesses = "knows where it is, and opens another with a goat", "opens one of the other two at random"
        is_free = self.numbers.settings["pick"] > 0  # a game is in play, with any door
        return {
            "rule": where(self._at_random > 0, where(self._at_random < 1, mixed, guesses), knows),
            "pick": where(is_free, "You pick one.", "You pick Door 1."),
            "sight": where(is_free, "Say that he shows a goat.", "He shows a goat at Door 3."),
        }

    def controls(self) -> Controls:
        def case(name: str, value: Fraction) -> Element:
            chosen, does = (
                where(same(self._at_random, value), "true", "false"),
                ["set", {self.keys[AT_RANDOM.name]: value}],
            )
            return el("button", name, aria_pressed=chosen, key=f"case {name}", does=does)

        cases = el("div.switch", (case(*rule) for rule in RULES.items()), role="group", aria_label="The host’s rule")
        return Controls(cases, {HEADING: self._playing.clear_button(self.keys)})

    def exhibit(self, name: str) -> Content:
        def row(rule: str, at_random: Fraction) -> list[Content]:
            update = self.kind.update((), replace(self.numbers, settings={AT_RANDOM.name: at_random}))
            return [rule, *map(digits.ratio, update.likelihood.values()), chance_of(NAMES[1], update)]

        heads = "the host", *(f"car at {door}" for door in NAMES), "switching wins"
        return table("The chance that he shows a goat at Door 3.", heads, (row(*rule) for rule in RULES.items()))

    def report(self, usual: Report) -> Report:
        heads = "choice", "won", "out of", "share"
        *won, spoiled = thousand_view.endings(self.seed, self._at_random)
        played: list[list[Entry]] = [
            [name, *_score(count, thousand_view.GAMES - spoiled)]
            for name, count in zip(CHOICES.values(), won, strict=True)
        ]
        own = {
            "play": [Table("Your own games.", heads, self._tally_rows())],
            "thousand": [Table(thousand_view.description(self.seed, self._at_random), heads, played)],
        }
        return replace(usual, tables=[*own.get(plain(self.tab), []), *usual.tables])
