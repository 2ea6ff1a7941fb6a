"""What a class's hand-in codes come to: for each question, how many were right and which mistakes were made."""

from collections import Counter
from collections.abc import Iterator, Sequence

from bayesviz.draw.elements import Element, el, table
from bayesviz.exact import at_most
from bayesviz.practice.hand_in import OUTCOMES, HandIn, SetName, codes_in
from bayesviz.practice.question import LEVELS
from bayesviz.theorem.exports.csv_text import csv_text

LONGEST_TEXT, MOST_SETS = 500_000, 50
NO_CODES = "There is no code in this text. A code begins with BV1-."
DAMAGED = "Damaged, and not counted ({count}): {codes}"
REPEATED = "Handed in more than once, and counted once ({count}): {codes}"
MOST_NAMED = 10  # codes in such a note


def _title(of: SetName) -> str:
    level = LEVELS.get(of.level, "Mixed levels")
    return " · ".join(
        [f"Set {of.seed}", level, *["in parts"] * of.in_parts, *["with your own problems"] * bool(of.own)]
    )


def _questions(handed: Sequence[HandIn]) -> Iterator[tuple[int, list[int], str]]:
    """Each question's number, how many had each outcome, and its mistakes with the commonest first."""
    for number, answers in enumerate(zip(*(one.answers for one in handed), strict=True), 1):
        outcomes = Counter(answer.outcome for answer in answers)
        mistakes = Counter(kind.label for answer in answers for kind in answer.mistakes).most_common()
        yield (
            number,
            [outcomes[name] for name in OUTCOMES],
            "; ".join(f"{label} ({count})" for label, count in mistakes),
        )


class HandedIn:
    def __init__(self, text: str) -> None:
        at_most(LONGEST_TEXT, text, "characters of handed-in text")
        found = list(codes_in(text))
        self.damaged = [code for code, handed in found if not handed]
        self.times = Counter(handed for _, handed in found if handed)
        self.sets: dict[SetName, list[HandIn]] = {}
        for handed in self.times:
            self.sets.setdefault(handed.of, []).append(handed)
        at_most(MOST_SETS, self.sets, "different sets among the codes")

    def shown(self) -> Element:
        def of_one_set(of: SetName, handed: Sequence[HandIn]) -> Element:
            rows = (
                (str(n), f"{first + later} of {len(handed)}", str(first), mistakes)
                for n, (first, later, *_), mistakes in _questions(handed)
            )
            return el(
                "div", el("h3", _title(of)), table(None, ("Question", "Right", "At the first try", "Mistakes"), rows)
            )

        notes = {DAMAGED: self.damaged, REPEATED: [handed.code for handed, times in self.times.items() if times > 1]}
        return el(
            "div",
            el("p.note", NO_CODES, when=not (self.sets or self.damaged)),
            (
                el("p.alarm", note.format(count=len(codes), codes=", ".join(codes[:MOST_NAMED])), when=bool(codes))
                for note, codes in notes.items()
            ),
            (of_one_set(*one) for one in self.sets.items()),
        )

    def csv(self) -> str:
        if not self.sets:
            raise ValueError(NO_CODES)
        rows = (
            [_title(of), *map(str, (number, len(handed), *outcomes)), mistakes]
            for of, handed in self.sets.items()
            for number, outcomes, mistakes in _questions(handed)
        )
        return csv_text([["set", "question", "students", *OUTCOMES, "mistakes"], *rows])
