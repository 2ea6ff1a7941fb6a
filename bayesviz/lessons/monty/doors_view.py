"""The three doors, and the tally beside them."""

from collections.abc import Sequence

from bayesviz.draw.frame import Frame
from bayesviz.draw.marks import Area, Box, Label, Marks, Path, Point, Spot, circle, line, rounded_box, shown_if
from bayesviz.draw.placing import area_where
from bayesviz.lessons.monty.game import DOORS
from bayesviz.lessons.monty.kind import AT_RANDOM, HOSTS
from bayesviz.lessons.monty.playing import Playing, door_key
from bayesviz.live import Flag, Number, Text, digits, minimum, no, same, share, where
from bayesviz.live.template import filled
from bayesviz.live.text import clip, join
from bayesviz.theorem.views.strips import visible

# Outlines on a grid of 100 by 100.
GOAT = (
    "6,38 13,29 22,23 25,11 37,3 31,14 30,23 42,24 34,31 40,42 78,42 89,31 89,47 86,62 89,92 83,92 78,69 74,92 68,92 "
    "68,68 47,68 47,92 41,92 39,69 34,92 28,92 30,62 24,47 19,47 16,59 13,46 7,44"
)
CAR = "1,76 1,61 7,55 23,51 35,34 68,34 81,51 94,55 99,61 99,76"
WINDOWS = "30,51 38,39 50,39 50,51", "54,51 54,39 66,39 75,51"
WHEELS = (26, 77), (76, 77)
CHOICES = {"stay": "Staying", "switch": "Switching"}  # in the hues of Door 1 and Door 2
HOST_TITLES = dict(zip(HOSTS, ("When the host knew", "When he opened at random"), strict=True))


def _outline(corners: str, box: Area) -> Text:
    pairs = (map(int, corner.split(",")) for corner in corners.split())
    points: list[Point] = [(box.x + box.width * (x / 100), box.y + box.height * (y / 100)) for x, y in pairs]
    return join(line(*points), "Z")


def _car(frame: Frame, box: Area) -> Marks:
    colour, paper = frame.palette.hue(2), frame.palette.tone("paper")
    yield Path(_outline(CAR, box), colour, 1, fill=colour)
    yield from (Path(_outline(window, box), paper, 0, fill=paper) for window in WINDOWS)
    for x, y in WHEELS:
        wheel = Area.around(
            box.x + box.width * (x / 100), box.y + box.height * (y / 100), box.width / 4.4, box.width / 4.4
        )
        yield Path(circle(wheel), paper, 2, fill=frame.palette.tone("ink"))


def _door(frame: Frame, area: Area, number: int, is_open: Flag, has_car: Flag, note: Text, is_yours: Flag) -> Marks:
    tone, inside = frame.palette.tone, Area.around(area.centre, area.middle, area.width * 0.8, area.width * 0.8)
    yield Path(rounded_box(area, 6), tone("muted"), 2, fill=where(is_open, tone("paper"), tone("muted")))
    knob = Area.around(
        area.right - area.width * 0.14, area.middle + area.height * 0.08, area.width / 13, area.width / 13
    )
    yield Path(circle(knob), tone("paper"), 0, no(is_open), tone("paper"))
    yield Label(area.centre, area.y + area.height * 0.3, str(number), tone("paper"), area.width * 0.36, no(is_open))
    yield Path(_outline(GOAT, inside), tone("muted"), 1, is_open & no(has_car), tone("muted"))
    yield from shown_if(is_open & has_car, _car(frame, inside))
    yield Path(rounded_box(area.grown(5), 9), tone("evidence"), 3, is_yours)
    text = clip(note, frame.size, area.width * 1.2)
    yield Label(area.centre, area.bottom + frame.leading * 1.05, text, tone("ink"), frame.size, bold=True)


def _places(frame: Frame, room: Area) -> Sequence[Area]:
    height = minimum(room.height - frame.leading * 1.8 - 8, room.width * 0.44)
    width = minimum(room.width * 0.27, height * 0.68)
    y = room.middle - (height + frame.leading * 1.3) / 2 + 2
    return [Area(room.centre + width * (1.22 * (door - 2) - 0.5), y, width, height) for door in DOORS]


def as_asked(frame: Frame) -> Marks:
    """The doors as the question has them."""
    notes = "your pick", "switch?", "opened"
    for door, area, note in zip(DOORS, _places(frame, Area(0.0, 0.0, frame.width, frame.height)), notes, strict=True):
        yield from _door(frame, area, door, door == 3, False, note, door == 1)


def in_play(playing: Playing, frame: Frame) -> Marks:
    """On a phone the tally lies under the doors."""
    width, height, now = frame.width, frame.height, playing.now
    doors = area_where(frame.narrow, Area(0.0, 0.0, width, height * 0.5), Area(0.0, 0.0, width * 0.58, height))
    beside = Area(width * 0.61, 0.0, width * 0.38, height)
    for door, area in zip(DOORS, _places(frame, doors), strict=True):
        opened, first = same(playing.opened, door), same(now["pick"], door)
        yours = where(now["final"] > 0, same(now["final"], door), first)
        note = where(yours, "yours", where(opened, "opened", where(first, "first pick", "")))
        yield from _door(frame, area, door, opened | playing.is_over, same(playing.car, door), note, yours)
        yield Spot(area, presses=door_key(door))
    yield from _tally(playing, frame, area_where(frame.narrow, Area(4.0, height / 2, width - 8, height / 2), beside))


def score_row(frame: Frame, row: Area, title: str, hue: int, won: Number, played: Number) -> Marks:
    """The wins as words, over a bar."""
    colour, counts = frame.palette.hue(hue), {"won": digits.count(won), "played": digits.count(played)}
    score = filled("won {won} of {played} ({share})", **counts, share=digits.percent(share(won, played)))
    y, ink = row.y + frame.leading / 2, frame.palette.tone("ink")
    yield Label(row.x, y, title, colour, frame.size, bold=True, anchor="start")
    yield Label(row.right, y, where(played > 0, score, "no games yet"), ink, frame.size, bold=True, anchor="end")
    track = Area(row.x, row.y + frame.leading, row.width, (row.height - frame.leading) * 0.62)
    yield Box(track, frame.palette.hue(hue, 0.16))
    yield Box(Area(track.x, track.y, visible(share(won, played), track.width), track.height), colour)


def _tally(playing: Playing, frame: Frame, room: Area) -> Marks:
    """A host who has not been played against is left out, unless he is the next to be."""
    at_random = playing.now[AT_RANDOM.name]
    games = [sum(count for name, count in playing.tally.items() if name.startswith(host)) for host in HOSTS]
    shown = (games[0] > 0) | (at_random < 1), (games[1] > 0) | (at_random > 0)
    both = shown[0] & shown[1]
    tall = minimum(room.height / where(both, 2, 1), frame.leading * 7.6)
    top, row = room.middle - where(both, tall, tall / 2), (tall - frame.leading * 1.25) / 2
    for place, host in enumerate(HOSTS):
        y, spoiled = top + where(both, tall * place, 0.0), playing.tally[f"{host} car shown"]
        title = where(
            spoiled > 0, filled("At random; car shown: {count}", count=digits.count(spoiled)), HOST_TITLES[host]
        )
        muted = frame.palette.tone("muted")
        yield Label(room.x, y + frame.leading * 0.55, title, muted, frame.size, shown[place], anchor="start")
        for hue, (choice, name) in enumerate(CHOICES.items()):
            area = Area(room.x, y + frame.leading * 1.15 + row * hue, room.width, row)
            yield from shown_if(shown[place], score_row(frame, area, name, hue, *playing.score(host, choice)))
