"""A thousand games at once, each a dot in the colour of the choice that would have won it."""

from bayesviz.draw.elements import Content, el
from bayesviz.draw.frame import Frame
from bayesviz.draw.marks import Area, Marks, Path
from bayesviz.lessons.monty.doors_view import CHOICES, score_row
from bayesviz.lessons.monty.game import Ending, games_as_dots, games_ending
from bayesviz.live import Number, Text, digits, minimum, rounded, where
from bayesviz.live.draws import LARGEST_SEED
from bayesviz.live.template import filled
from bayesviz.stage import choices

GAMES, ACROSS = 1000, 50


def endings(seed: Number, at_random: Number, games: Number = GAMES) -> list[Number]:
    return [games_ending(seed, games, at_random, int(ending)) for ending in Ending]


def thousand(at_random: Number, frame: Frame) -> Marks:
    games, leading, palette = rounded(frame.moved * GAMES), frame.leading, frame.palette
    below = leading * 6.2
    pitch = minimum((frame.width - 4) / ACROSS, (frame.height - below) / (GAMES / ACROSS))
    width, height = pitch * ACROSS, pitch * GAMES / ACROSS
    grid = Area((frame.width - width) / 2, (frame.height - below - height) / 2, width, height)
    for ending, colour in zip(Ending, (palette.hue(0), palette.hue(1), palette.tone("rule")), strict=True):
        dots = games_as_dots(frame.seed, games, at_random, int(ending), grid.x, grid.y, pitch, ACROSS)
        yield Path(dots, colour, pitch * 0.8)
    *won, spoiled = endings(frame.seed, at_random, games)
    for hue, title in enumerate(CHOICES.values()):
        row = Area(grid.x, grid.bottom + leading * (0.4 + 2.3 * hue), grid.width, leading * 2.3)
        yield from score_row(frame, row, title, hue, won[hue], games - spoiled)
    off = filled("Grey: the {count} in which he showed the car", count=digits.count(spoiled))
    note = where(spoiled > 0, off, "One dot is one game, played by the rules")
    yield frame.note(grid.centre, grid.bottom + leading * 5.4, note, frame.width)


def play_again() -> Content:
    does = ["setAndMove", {"seed": where(choices.seed < LARGEST_SEED, choices.seed + 1, 1)}]
    return el("div.chips", el("button", f"Play another {GAMES:,}", key="play again", does=does))


def description(seed: Number, at_random: Number) -> Text:
    stay, switch, spoiled = map(digits.count, endings(seed, at_random))
    template = "Of {games} games, staying won {stay} and switching won {switch}. The host showed the car in {spoiled}."
    return filled(template, games=f"{GAMES:,}", stay=stay, switch=switch, spoiled=spoiled)
