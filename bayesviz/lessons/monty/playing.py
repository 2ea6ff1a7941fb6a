"""The game that a visitor is playing, their tally, and the buttons for the three doors."""

from collections.abc import Mapping
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property

from bayesviz.draw.elements import Content, Element, el
from bayesviz.lessons.monty.game import DOORS, in_one_game
from bayesviz.lessons.monty.kind import AT_RANDOM, GAME, HOSTS, TALLY
from bayesviz.live import Flag, Number, Text, digits, no, same, some, where
from bayesviz.live.draws import LARGEST_SEED
from bayesviz.live.template import filled
from bayesviz.scenario.setting import Settings


def door_key(door: int) -> str:
    return f"door {door}"


@dataclass(frozen=True)
class Playing:
    now: Settings

    def _dealt(self, part: int) -> Number:
        return in_one_game(self.now["deal"], self.now["pick"], self.now["rule"], part)

    @cached_property
    def car(self) -> Number:
        return self._dealt(0)

    @cached_property
    def opened(self) -> Number:
        """0 before a door has been picked."""
        return where(self.now["pick"] > 0, self._dealt(1), 0)

    @cached_property
    def car_shown(self) -> Flag:
        return same(self.opened, self.car)

    @cached_property
    def is_over(self) -> Flag:
        return self.car_shown | ((self.now["pick"] > 0) & (self.now["final"] > 0))

    @cached_property
    def is_deciding(self) -> Flag:
        return (self.now["pick"] > 0) & no(self.is_over)

    @cached_property
    def tally(self) -> dict[str, Number]:
        """Each game counts under what the host did in it. The one on show counts as soon as it is over."""
        stayed, won = same(self.now["final"], self.now["pick"]), same(self.now["final"], self.car)
        decided = self.is_over & no(self.car_shown)
        outcomes = {
            "stay won": decided & stayed & won,
            "stay lost": decided & stayed & no(won),
            "switch won": decided & no(stayed) & won,
            "switch lost": decided & no(stayed) & no(won),
            "car shown": self.car_shown,
        }
        return {
            f"{host} {outcome}": self.now[f"{host} {outcome}"] + where(happened & same(self._dealt(2), guessed), 1, 0)
            for guessed, host in enumerate(HOSTS)
            for outcome, happened in outcomes.items()
        }

    def score(self, host: str, choice: str) -> tuple[Number, Number]:
        """The games won and the games played, by "stay" or by "switch"."""
        won = self.tally[f"{host} {choice} won"]
        return won, won + self.tally[f"{host} {choice} lost"]

    @property
    def told(self) -> Text:
        doors = {name: digits.written(door) for name, door in (("opened", self.opened), ("car", self.car))}
        stayed, won = same(self.now["final"], self.now["pick"]), same(self.now["final"], self.car)
        ending = where(
            stayed,
            where(won, "You stayed, and won the car. Pick again.", "You stayed, and got a goat. Pick again."),
            where(won, "You switched, and won the car. Pick again.", "You switched, and got a goat. Pick again."),
        )
        spoiled = filled("The host shows the car at Door {car}, so this game is off. Pick again.", **doors)
        asking = filled("The host shows a goat at Door {opened}. Stay or switch?", **doors)
        begun = where(self.car_shown, spoiled, where(self.is_over, ending, asking))
        return where(self.now["pick"] > 0, begun, "A car is behind one door, and goats are behind two. Pick one.")

    def _button(self, door: int, keys: Mapping[str, str]) -> Element:
        """It ends the game that is under way, or else begins one."""
        deciding, is_open = self.is_deciding, self.is_deciding & same(self.opened, door)
        values = {
            "pick": where(deciding, self.now["pick"], Fraction(door)),
            "final": where(deciding & no(is_open), Fraction(door), Fraction(0)),
            "rule": where(deciding, self.now["rule"], self.now[AT_RANDOM.name]),
            **self.tally,
        }
        choice = where(same(self.now["pick"], door), f"Stay with {door}", f"Switch to {door}")
        inputs = {keys[name]: value for name, value in values.items()}
        return el(
            "button",
            where(deciding, where(is_open, f"{door} is open", choice), f"Pick Door {door}"),
            key=door_key(door),
            aria_disabled=where(is_open, "true", "false"),
            does=["pressDoor", inputs, where(deciding, "", keys["deal"]), LARGEST_SEED],
            style="min-width: 6.6em",
        )

    def controls(self, keys: Mapping[str, str]) -> Content:
        """`keys` has the stage's name for each setting."""
        return el("p", self.told, aria_live="polite"), el("div.chips", (self._button(door, keys) for door in DOORS))

    def clear_button(self, keys: Mapping[str, str]) -> Element:
        does = ["set", {keys[name]: Fraction(0) for name in (*GAME, *TALLY)}]
        played = some(count > 0 for count in self.tally.values())
        return el("button.link.unfold", "Clear the tally", key="clear tally", does=does, when=played)
