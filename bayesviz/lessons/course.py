"""Every page but the front one, in the groups that the navigation and the front page share.

The browser alone knows which lessons are done. `web/progress-marks.js` shows that in the elements made here.
"""

from collections.abc import Iterable
from functools import cache
from itertools import starmap
from typing import NamedTuple

from bayesviz.draw.elements import Content, Element, el
from bayesviz.lessons.built_in import LESSON_GROUPS, LESSONS, built_in
from bayesviz.live import Flag, named, same
from bayesviz.stage.layout.tools import Menu


class Entry(NamedTuple):
    path: str
    title: str
    summary: str
    scenario: str  # the built-in one that its card draws
    view: str


PRACTICE = Entry(
    "practice",
    "Practice",
    "Endless questions. A wrong answer is told which mistake would give it.",
    "cookies",
    "what-if",
)
OWN = (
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
        "lecture",
        "Your lecture",
        "Put your own numbers, text and questions in your own order, and give it by clicker.",
        "sweater",
        "flip",
    ),
)
TOOLS = PRACTICE, *OWN
FINISH = "./#finish"  # on the front page
# A lesson's card draws the view that it opens on, except where several cards would then look alike.
_CARD_VIEWS = {"disease": "people", "dice": "clues"}


def _lesson(name: str) -> Entry:
    lesson = built_in(name)
    return Entry(name, lesson.title, lesson.teaching.summary, name, _CARD_VIEWS.get(name, lesson.teaching.view))


@cache
def lesson_groups() -> dict[str, tuple[Entry, ...]]:
    return {group: tuple(map(_lesson, names)) for group, names in LESSON_GROUPS.items() if names}


def course() -> dict[str, tuple[Entry, ...]]:
    """The group with no name stands at the top level of a menu."""
    return {"": (PRACTICE,), **lesson_groups(), "Your own": OWN}


def following(lesson: str) -> Entry | None:
    later = LESSONS[LESSONS.index(lesson) + 1 :]
    return _lesson(later[0]) if later else None


def on_its_question(lesson: str) -> str:
    """The address that opens a lesson with its answer hidden."""
    return f"{lesson}?step=1"


def with_progress(kind: str, key: str, *content: Content, when: Flag = True, **attributes: object) -> Element:
    """An element whose ticks, counts and links follow the visitor's progress."""
    lessons = [[name, built_in(name).title, on_its_question(name)] for name in LESSONS]
    return el(kind, *content, when=when, key=key, widget={"kind": "progress", "lessons": lessons}, **attributes)


def tick(entry: Entry) -> Content:
    mark = el("span", "✓", aria_hidden="true"), el("span.unseen", " (done)")
    return el("span.done", mark, data_done=entry.path, hidden=True, when=entry.path in LESSONS)


def continue_link() -> Element:
    return el("a.button.main", data_says="Continue: {title} →", data_continues=True, data_while="begun", hidden=True)


def way_in() -> Content:
    """One of these links shows: to start, to continue, or to the finish."""
    return (
        el("a.button.main", "Start the course →", href=on_its_question(LESSONS[0]), data_while="fresh"),
        continue_link(),
        el("a.button.main", "Course finished: what next? →", href=FINISH, data_while="finished", hidden=True),
    )


def menu() -> Menu:
    def link(entry: Entry) -> Element:
        return el("a.button", entry.title, tick(entry), href=entry.path)

    def group(name: str, entries: Iterable[Entry]) -> Content:
        return el("h3", name), map(link, entries)

    top = way_in(), el("a.button", "Front page", href="./"), link(PRACTICE)
    finish = el("a.button", "The finish", el("span.note", data_says="{done} of {all} done"), href=FINISH)
    groups = starmap(group, lesson_groups().items()), finish, group("Your own", OWN)
    return Menu(with_progress("nav.menu", "menu", top, groups), _add_to_lecture())


def _add_to_lecture() -> Content:
    """Its action is in `lecture/web/waiting-slides.js`."""
    added = same(named("added"), named("shared"))
    told = el("p", "Added. ", el("a", "Open your lecture", href="lecture"), role="alert", when=added)
    return el("button", "Add to lecture", key="add to lecture", does=["addToLecture"]), told
