"""What a teacher has chosen in their dialog, and the files that it gives."""

import base64
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace

from bayesviz.exact import as_percentage, at_most, typed_probability
from bayesviz.practice import Family, Question, answer_key, moodle_xml, qti, worksheet
from bayesviz.practice.generate import read_level, read_seed
from bayesviz.practice.marking import how_it_was_read
from bayesviz.practice.question import stated
from bayesviz.practice.sets import read_length
from bayesviz.present.wording import listed
from bayesviz.scenarios import limits
from bayesviz.stage.practice.link import PracticeLink

USUAL_LENGTH = 10
USUAL_VERSIONS = 10


@dataclass(frozen=True)
class File:
    label: str
    ending: str
    write: Callable[[Sequence[Question], str], str | bytes]  # from the questions and their title


FILES = {
    "worksheet": File("Worksheet", "html", worksheet),
    "answer-key": File("Answer key", "html", answer_key),
    "moodle": File("Moodle XML", "xml", moodle_xml),
    "canvas": File("Canvas QTI", "zip", qti),
}


def usual_boxes(link: PracticeLink) -> dict[str, str]:
    """The dialog starts from what is on the page."""
    boxes = {"level": link.level or "mixed", "length": link.length or USUAL_LENGTH, "seed": link.seed}
    boxes |= {"parts": int(link.in_parts), "versions": USUAL_VERSIONS, "draw": 1}
    with suppress(ValueError):  # the dialog says why a problem can have no versions
        for given in link.family.numbers if link.own else ():
            boxes |= dict(
                zip((f"from {given.letter}", f"to {given.letter}"), map(stated, given.usual_range), strict=True)
            )
    return {name: str(text) for name, text in boxes.items()} | {"story": link.family.story if link.own else ""}


@dataclass(frozen=True)
class Handout:
    page: PracticeLink  # what is behind the dialog
    tab: str
    boxes: Mapping[str, str]

    @property
    def link(self) -> PracticeLink:
        page, boxes, in_parts = self.page, self.boxes, self.boxes["parts"] == "1"
        if self.tab == "set":
            level, length = read_level(boxes["level"]), read_length(boxes["length"])
            return PracticeLink(read_seed(boxes["seed"]), level, length, in_parts=in_parts)
        if page.length:
            return PracticeLink(page.question.seed or 0, page.question.level, in_parts=in_parts)
        return replace(page, in_parts=in_parts)

    def file(self, name: str) -> tuple[str, str, str]:
        """Its name, its ending, and its content in base 64."""
        link, file = self.link, FILES[name]
        content = file.write(
            self._versions(self.boxes["versions"]) if self.tab == "versions" else link.questions, link.title
        )
        data = content.encode() if isinstance(content, str) else content
        return f"bayes {name} {link.title if link.own else link.seed}", file.ending, base64.b64encode(data).decode()

    def preview(self) -> dict[str, str]:
        """The inputs that show the first version's numbers, and its story if that has changed."""
        if not (self.link.own and self.tab == "versions"):
            return {"preview": "", "warning": ""}
        same = self._family.unchanged
        (first,) = self._versions("1")
        warnings = [f"Check that these can be the same in every version: {listed(same)}."] * bool(same)
        ends = (text for name, text in self.boxes.items() if name.startswith(("from ", "to ")) and text.strip())
        warnings += [how_it_was_read(text) for text in ends if as_percentage(text)]
        numbers = ", ".join(
            f"{one.letter} = {stated(one.value)}" for one in replace(self._family, question=first).numbers
        )
        story = "" if first.facts.startswith(self.boxes["story"]) else first.facts
        return {"preview": f"{numbers}. {story}", "warning": " ".join(warnings)}

    @property
    def _family(self) -> Family:
        at_most(limits.TEXT, self.boxes["story"], "characters in a story")
        return replace(self.link.family, story=self.boxes["story"])

    def _versions(self, count: str) -> list[Question]:
        """A number whose boxes are both empty keeps its value."""
        family, ranges = self._family, {}
        for given in family.numbers:
            ends = [self.boxes[f"{end} {given.letter}"].strip() for end in ("from", "to")]
            try:
                if any(ends) and not given.is_rest:
                    ranges[given.letter] = typed_probability(ends[0]), typed_probability(ends[1])
            except ValueError as error:
                raise ValueError(f"The range of {given.name}: {error}") from None
        return family.versions(ranges, count, self.boxes["draw"])
