"""What a teacher has chosen in their dialog, and the files that it gives."""

import base64
from collections.abc import Hashable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from typing import Protocol

from bayesviz.exact import as_percentage, quoted, typed_probability
from bayesviz.practice import Family, Question, answer_key, moodle_xml, qti, worksheet
from bayesviz.practice.blanks import Blank
from bayesviz.practice.generate import read_level, read_seed
from bayesviz.practice.lettered_numbers import lettered_numbers
from bayesviz.practice.marking import how_it_was_read
from bayesviz.practice.mentions import Mention
from bayesviz.practice.page.dialog_boxes import STAYS, story_numbers
from bayesviz.practice.page.practice_link import PracticeLink, own_problem_in
from bayesviz.practice.question import stated
from bayesviz.practice.reporting import Report
from bayesviz.practice.retelling import Retelling
from bayesviz.practice.sets import read_length
from bayesviz.scenario.packing import pack_text
from bayesviz.theorem.wording import listed

NO_PREVIEW = {"preview": "", "warning": ""}


class Writer(Protocol):
    def __call__(self, questions: Sequence[Question], title: str, /, *, progress: Report | None) -> str | bytes: ...


@dataclass(frozen=True)
class File:
    label: str
    ending: str
    write: Writer


FILES = {
    "worksheet": File("Worksheet", "html", worksheet),
    "answer-key": File("Answer key", "html", answer_key),
    "moodle": File("Moodle XML", "xml", moodle_xml),
    "canvas": File("Canvas QTI", "zip", qti),
}


@dataclass(frozen=True)
class Handout:
    page: PracticeLink  # what is behind the dialog
    tab: str
    boxes: Mapping[str, str]
    progress: Report | None = None  # for versions, the search is the first half and the file is the second

    @property
    def link(self) -> PracticeLink:
        page, boxes, in_parts = self.page, self.boxes, self.boxes["parts"] == "1"
        if self.tab == "set":
            level, length = read_level(boxes["level"]), read_length(boxes["length"])
            own = list(dict.fromkeys(map(own_problem_in, boxes["own"].split())))
            mine, length = pack_text("\n".join(own)) if own else "", read_length(max(length, len(own)))
            return PracticeLink(read_seed(boxes["seed"]), level, length, in_parts=in_parts, mine=mine)
        if page.number <= len(page.own_links):
            return replace(page.own_links[page.number - 1], in_parts=in_parts)
        if page.length:
            return PracticeLink(page.question.seed or 0, page.question.level, in_parts=in_parts)
        if self.tab == "one" and page.own and page.problem.in_doubt:
            return replace(page, in_parts=in_parts, checked=self._checked_story)
        return replace(page, in_parts=in_parts)

    def file(self, name: str) -> tuple[str, str, str]:
        """Its name, its ending, and its content in base 64."""
        link, file = self.link, FILES[name]
        if self.tab == "versions":
            content = file.write(self._versions, link.title, progress=self._half(1))
        else:
            content = file.write(link.questions, link.title, progress=self.progress)
        data = content.encode() if isinstance(content, str) else content
        return f"bayes {name} {link.title if link.own else link.seed}", file.ending, base64.b64encode(data).decode()

    def preview(self) -> dict[str, str]:
        """The inputs that show what would be handed out: each version's numbers and story."""
        if self.tab == "set":
            for link in self.boxes["own"].split():
                own_problem_in(link)  # a bad link is named at once
        if not self.page.own or self.tab in ("set", "codes"):
            return NO_PREVIEW
        if self.tab == "one":
            return NO_PREVIEW | {"preview": self.link.question.facts}
        ends = (text for name, text in self.boxes.items() if name.startswith(("from ", "to ")) and text.strip())
        shown = (self._shown(number, version) for number, version in enumerate(self._versions, 1))
        warnings = [*self._limits_set_by_the_story(), *(how_it_was_read(text) for text in ends if as_percentage(text))]
        return {"preview": "\n\n".join(shown), "warning": " ".join(warnings)}

    def _half(self, halves_done: int) -> Report:
        return lambda done, of: self.progress and self.progress(halves_done * of + done, 2 * of)

    def _shown(self, number: int, version: Question) -> str:
        values = {given.letter: given.value for given in lettered_numbers(version.update)}
        numbers = ", ".join(f"{letter} = {stated(value)}" for letter, value in values.items())
        return f"Version {number}: {numbers}\n{self._family.retelling.told(values)}".strip()

    def _limits_set_by_the_story(self) -> list[str]:
        retelling = self._family.retelling
        numbers = retelling.numbers
        held = [given.name for letter, given in numbers.givens.items() if letter in retelling.held]
        return [f"The story may give {listed(held)}, so every version has the same."] * bool(held) + [
            f"One number of the story may give both {numbers.described(blank)} and {numbers.described(rival)}, "
            "so they stay equal."
            for rival, blank in retelling.ties
        ]

    @property
    def _story(self) -> str:
        return "" if self.boxes["untold"] == "1" else self.boxes["story"]

    @cached_property
    def _meanings(self) -> dict[Mention, Blank | None]:
        """Nothing is handed out until the teacher has chosen one for each number of the story."""
        chosen: dict[Mention, Blank | None] = {}
        numbers = story_numbers(self.page, self._story)
        for place, mention in enumerate(numbers.meanings, 1):
            options = {STAYS: None, **{str(blank): blank for blank in numbers.choices(mention)}}
            if (choice := self.boxes[f"meaning {place}"]) not in options:
                raise ValueError(f"Say what {quoted(mention.text)} stands for in the story, or give the table alone.")
            chosen[mention] = options[choice]
        return chosen

    @property
    def _checked_story(self) -> str:
        if self._story == self.page.checked:
            return self._story
        retelling = Retelling(story_numbers(self.page, self._story), self._meanings)
        retelling.check()
        return retelling.corrected

    @cached_property
    def _family(self) -> Family:
        if not self.page.own:
            raise ValueError("Open a problem first, to make versions of it.")
        return Family(self.link.question, self.page.problem.link.scenario.title, self._story, self._meanings)

    @cached_property
    def _versions(self) -> list[Question]:
        """A number whose boxes are both empty keeps its value."""
        ranges = {}
        for given in self._family.numbers:
            ends = [self.boxes[f"{end} {given.letter}"].strip() for end in ("from", "to")]
            try:
                if any(ends) and not given.is_rest:
                    ranges[given.letter] = typed_probability(ends[0]), typed_probability(ends[1])
            except ValueError as error:
                raise ValueError(f"The range of {given.name}: {error}") from None
        count, seed = self.boxes["versions"], self.boxes["draw"]
        found = _found_for(self.link, self._story, tuple(self._meanings.items()), tuple(ranges.items()), count, seed)
        if not found:
            found[:] = self._family.versions(ranges, count, seed, progress=self._half(0))
        return found


@lru_cache(maxsize=4)
def _found_for(*_choices: Hashable) -> list[Question]:
    """Where the versions for these choices are kept, so that a preview and its files share one search."""
    return []
