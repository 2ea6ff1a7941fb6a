"""The picture that /independence opens on."""

from fractions import Fraction

import pytest

from bayesviz.draw.frame import Frame
from bayesviz.draw.marks import Box, Handle
from bayesviz.lessons.built_in import built_in
from bayesviz.scenario.link import Link
from bayesviz.stage.live_scenario import LiveScenario
from bayesviz.theorem.grouping import Grouping
from tests.exported import ask, file_of


def marks_of(query, frame):
    link = Link.read(query, built_in("independence"))
    still = LiveScenario(link.scenario, Grouping.of(link.update, "COVID"), fixed=link.numbers)
    return list(still.page.views()[0].draw(still.problem, frame))


@pytest.mark.parametrize("frame", [Frame(), Frame(366.0, 354.0)])
@pytest.mark.parametrize(("echo", "true"), [(0, 6400 / 7399), (0.5, 1600 / 12811), (1, 80 / 1079)])
def test_the_bright_areas_give_the_two_answers(frame, echo, true):
    marks = marks_of(f"echo={echo}&v=1", frame)
    sick, healthy = (
        [mark.area.width * mark.area.height for mark in marks if isinstance(mark, Box) and mark.fill == colour]
        for colour in map(frame.palette.hue, (0, 1))
    )
    # On each side, the column and then the bar.
    shares = [one / (one + other) for one, other in zip(sick, healthy, strict=True)]
    assert shares == pytest.approx([6400 / 7399] * 2 + [true] * 2)
    [handle] = (mark for mark in marks if isinstance(mark, Handle))
    assert (handle.y - handle.origin) / handle.span == pytest.approx(echo)


def test_its_counts_are_spoken_and_exported(replay):
    stage = replay(ask("independence", ""))
    assert [one["attributes"]["aria-label"] for one in stage.find(type="range")][:2] == [
        "Prior of COVID",
        "Repeats the first",
    ]
    stage.slide("Repeats the first", Fraction(1))
    said = stage.find(data_name="main")[0]["attributes"]["aria-label"]
    assert "64 of the 74 left, or 86.5%" in said and "80 of the 1,079 left, or 7.41%" in said
    assert "healthy,999,10,999" in file_of("independence", stage.query, "csv").replace('"', "")


def test_a_negative_result_is_told_as_one(replay):
    stage = replay(ask("independence", "seen=test.negative&view=twice&v=1"))
    assert "test negative the first time" in stage.find(data_name="main")[0]["attributes"]["aria-label"]
