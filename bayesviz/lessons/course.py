"""Every page but the front one, in the groups that the navigation and the front page share."""

from functools import cache
from typing import NamedTuple

from bayesviz.lessons.built_in import LESSON_GROUPS, LESSONS, built_in
from bayesviz.stage.layout.tools import Menu


class Entry(NamedTuple):
    path: str
    title: str
    summary: str
    scenario: str  # the built-in one that its card draws
    view: str


TOOLS = (
    Entry(
        "build",
        "Your problem",
        "Type in tonight’s homework or a classic, then share it by link or QR code.",
        "cab",
        "tree",
    ),
    Entry(
        "classify",
        "Your data",
        "Train Naive Bayes on a file, and see why each row got its label.",
        "minesweeper",
        "clues",
    ),
    Entry(
        "practice",
        "Practice",
        "Endless questions. A wrong answer is told which mistake would give it.",
        "cookies",
        "what-if",
    ),
)
# A lesson's card draws the view that it opens on, except where several cards would then look alike.
_CARD_VIEWS = {"disease": "people", "sweater": "flip", "dice": "clues"}


def _lesson(name: str) -> Entry:
    lesson = built_in(name)
    return Entry(name, lesson.title, lesson.teaching.summary, name, _CARD_VIEWS.get(name, lesson.teaching.view))


@cache
def course() -> dict[str, tuple[Entry, ...]]:
    return {**{group: tuple(map(_lesson, names)) for group, names in LESSON_GROUPS.items()}, "Your own": TOOLS}


def menu() -> Menu:
    return {group: {entry.path: entry.title for entry in entries} for group, entries in course().items()}


def following(lesson: str) -> Entry:
    """The page after a lesson. Practice follows the last one."""
    later = LESSONS[LESSONS.index(lesson) + 1 :]
    return _lesson(later[0]) if later else TOOLS[-1]
