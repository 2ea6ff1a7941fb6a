"""The lesson on Monty Hall. It stores the host's rule, the game in play and the tally of those before it."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from typing import cast

from bayesviz.bayes import Clue, Observation, Table, Update
from bayesviz.draw.elements import between
from bayesviz.exact import probability, quoted
from bayesviz.lessons.monty.game import DOORS
from bayesviz.live import N, Number, Text, digits, some, where
from bayesviz.live.draws import LARGEST_SEED
from bayesviz.live.text import join
from bayesviz.model import Model
from bayesviz.scenario.kind import Kind
from bayesviz.scenario.numbers import Numbers
from bayesviz.scenario.parameter import Parameter
from bayesviz.scenario.setting import Setting, Settings
from bayesviz.scenario.slider_scale import PERCENT
from bayesviz.theorem.whole_numbers import LARGEST_COUNT, whole_number

HOSTS = "knew", "guessed"
TALLIED = "stay won", "stay lost", "switch won", "switch lost", "car shown"
TALLY = {f"{host} {outcome}": LARGEST_COUNT for host in HOSTS for outcome in TALLIED}  # each with its largest value
GAME = {"deal": LARGEST_SEED, "pick": len(DOORS), "final": len(DOORS), "rule": 1}  # 0 is no door yet
HEADING = "The host"
AT_RANDOM = Setting("random", "Random", PERCENT, HEADING, title="How often the host opens a door at random")
NAMES = [f"Door {door}" for door in DOORS]


def _list_of(name: str, largest: dict[str, int]) -> Parameter[Settings]:
    """Several settings in one parameter, with commas between them."""

    def read(text: str) -> Settings:
        if len(parts := text.split(",")) != len(largest):
            raise ValueError(f"In this link, {quoted(name)} needs {len(largest)} numbers and has {len(parts)}.")
        return {
            key: probability(part) if key == "rule" else Fraction(whole_number(part, f"A number of “{name}”", 0, most))
            for (key, most), part in zip(largest.items(), parts, strict=True)
        }

    def write(now: Settings) -> Text:
        parts = cast("list[Text]", between(",", (digits.written(now[key]) for key in largest)))
        return where(some(now[key] > 0 for key in largest), join(*parts), "")

    return Parameter(name, {}, read, write, needs_version=True)


def _what_he_opens(at_random: Number) -> Table[Number]:
    """After a pick of Door 1. Opening at random, he shows the car half of the time that he could."""
    half, slips, never = Fraction(1, 2), at_random / 2, Fraction(0)
    rows = {
        "goat at 3": (half, 1 - slips, never),
        "goat at 2": (half, never, 1 - slips),
        "the car": (never, slips, slips),
    }
    return {outcome: dict(zip(NAMES, row, strict=True)) for outcome, row in rows.items()}


@dataclass(frozen=True)
class MontyHall(Kind):
    key = "monty"
    page = "bayesviz.lessons.monty.monty_page.MontyPage"
    exhibits = ("hosts",)
    own_views = ("play", "thousand", "areas", "tree", "table", "simulate")
    settings = (AT_RANDOM, *(Setting(name, "", PERCENT, slides=False) for name in (*GAME, *TALLY)))
    setting_parameters = (AT_RANDOM.parameter, _list_of("game", GAME), _list_of("tally", TALLY))
    observable = False
    has_table = False

    @cached_property
    def model(self) -> Model:
        return Model(dict.fromkeys(NAMES, 1), {"host": _what_he_opens(Fraction(0))})

    def update(self, observed: Sequence[Observation], numbers: Numbers[N]) -> Update[N]:
        clue = Clue("host", "goat at 3", _what_he_opens(numbers.settings[AT_RANDOM.name]))
        return cast("Update[N]", Update(self.model.prior, (clue,), check=False))


KIND = MontyHall
