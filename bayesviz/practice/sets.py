"""A set of questions that a teacher can link to."""

from functools import cached_property

from bayesviz.live import digits
from bayesviz.practice.draw import Draw
from bayesviz.practice.generate import MIXED_LEVELS, generate, read_level, read_seed
from bayesviz.practice.question import LEVELS, Question
from bayesviz.theorem.whole_numbers import whole_number

LONGEST_SET = 30
SEEDS_PER_BLOCK = 10**6  # a set draws from its own seed's block, so raising the limit on seeds leaves it alone
CANDIDATES = 12


def read_length(length: int | str) -> int:
    return whole_number(length, "The length", 1, LONGEST_SET)


class QuestionSet:
    """A level (None is mixed, from easiest to hardest), a length and a seed: as numbers, or as the text of a link."""

    def __init__(self, level: int | str | None, length: int | str, seed: int | str) -> None:
        self.level = read_level(level)
        self.length = read_length(length)
        self.seed = read_seed(seed)

    @property
    def title(self) -> str:
        level = f"Level {self.level}: {LEVELS[self.level]}" if self.level else "Mixed levels"
        return f"{level} · set {self.seed} · {digits.count(self.length)} question{'s' * (self.length > 1)}"

    @cached_property
    def questions(self) -> tuple[Question, ...]:
        chosen: list[Question] = []
        for place in range(self.length):
            chosen.append(self._least_repeated(place, chosen))
        return tuple(chosen)

    def _least_repeated(self, place: int, chosen: list[Question]) -> Question:
        """The first candidate with a new story; failing that, a new question on the story told least."""
        told, keys = [question.story for question in chosen], {question.key for question in chosen}
        repeats = []
        for attempt in range(CANDIDATES):
            if (question := self._candidate(place, attempt)).story not in told:
                return question
            repeats.append(question)
        return min(
            repeats, key=lambda repeat: (repeat.key in keys, told.count(repeat.story), repeat.story in told[-1:])
        )

    def _candidate(self, place: int, attempt: int) -> Question:
        offset = Draw(str(self.seed)).of("set", place, attempt).number % SEEDS_PER_BLOCK
        level = self.level or MIXED_LEVELS[place * len(MIXED_LEVELS) // self.length]
        return generate(self.seed - self.seed % SEEDS_PER_BLOCK + offset, level)
