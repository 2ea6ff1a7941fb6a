"""The boxes of the teacher's dialog. Each is stored under what it is about, so it outlasts other changes."""

from collections import Counter
from contextlib import suppress
from dataclasses import dataclass
from hashlib import sha256

from bayesviz.exact import at_most
from bayesviz.practice.family import Family
from bayesviz.practice.mentions import Mention
from bayesviz.practice.page.practice_link import PracticeLink
from bayesviz.practice.question import stated
from bayesviz.practice.story_numbers import StoryNumbers
from bayesviz.scenario import limits
from bayesviz.scenario.byte_cache import cached

USUAL_LENGTH = 10
USUAL_VERSIONS = 10
CONTEXT = 24  # characters of the story to either side of a number
STAYS = "stays"  # what is chosen for a number of the story that is none of the table's


@dataclass(frozen=True)
class Box:
    key: str  # of its element, its input and its stored text
    text: str


def _box(name: str, usual: object, *about: object) -> Box:
    return Box(f"box {name} {sha256(repr(about).encode()).hexdigest()[:12]}", str(usual))


@cached(4 * 10**6, lambda boxes, link: link.size + sum(300 + 4 * len(box.text) for box in boxes.values()))
def usual_boxes(link: PracticeLink) -> dict[str, Box]:
    """By name. The dialog starts from what is on the page."""
    of_set = {"level": link.level or "mixed", "length": link.length or USUAL_LENGTH, "seed": link.seed}
    names = list(link.question.update.prior) if link.own else link.start.query
    others = {"parts": int(link.in_parts), "versions": USUAL_VERSIONS, "draw": 1}
    boxes = {name: _box(name, usual, names, usual) for name, usual in (of_set | others).items()}
    own = "\n".join(f"practice?{one.query}" for one in link.own_links)
    boxes["own"] = _box("own", own, own)
    if not link.own:
        return boxes
    story = link.checked or link.problem.story
    about = story or names
    boxes |= {"story": _box("story", story, about), "untold": _box("untold", int(link.checked == ""), about)}
    with suppress(ValueError):  # the dialog says why a problem can have no versions
        for given in Family(link.question, "").numbers:
            for end, usual in zip(("from", "to"), given.usual_range, strict=True):
                boxes[f"{end} {given.letter}"] = _box(end, stated(usual), given.name, given.value)
    return boxes


@cached(8 * 10**6, lambda _, link, story: link.problem.size + 300 * len(story))
def story_numbers(link: PracticeLink, story: str) -> StoryNumbers:
    at_most(limits.TEXT, story, "characters in a story")
    return StoryNumbers(story, link.problem.update)


def words_around(story: str, mention: Mention) -> tuple[str, str]:
    """The few words before a number, and those after it."""
    before, after = story[max(mention.start - CONTEXT, 0) : mention.start], story[mention.end : mention.end + CONTEXT]
    if mention.start > CONTEXT:
        before = "…" + before.split(" ", 1)[-1]
    if mention.end + CONTEXT < len(story):
        after = after.rsplit(" ", 1)[0].rstrip(".,;:") + "…"
    return before, after


def meaning_boxes(link: PracticeLink, story: str) -> dict[str, Box]:
    """A list for each number of the story. Its choice is kept while the words round that number stay the same."""
    boxes, seen = {}, Counter[object]()
    with suppress(ValueError):  # the preview says why
        for place, mention in enumerate(story_numbers(link, story).meanings if link.own else (), 1):
            about = mention.text, words_around(story, mention), tuple(link.problem.update.prior)
            seen[about] += 1
            boxes[f"meaning {place}"] = _box("meaning", "", about, seen[about])
    return boxes
