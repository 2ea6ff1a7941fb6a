"""A table pasted on /diagnosis: the visitor points at those who have the condition, then at the positive result."""

import re
from functools import partial
from urllib.parse import urlencode

from bayesviz.draw.elements import Action
from bayesviz.exact import abridged
from bayesviz.lessons.diagnosis import study_in_links as studies
from bayesviz.paste.count_table import CountTable
from bayesviz.paste.labelled_counts import labelled_counts
from bayesviz.paste.page_counts import read_small_table
from bayesviz.paste.paste_question import (
    SIDES,
    Choice,
    Next,
    Question,
    Side,
    first_question,
    heading,
    other,
    settling_total,
    with_side_as_rows,
)
from bayesviz.paste.pasted_text import count_in
from bayesviz.theorem.two_by_two import CELLS
from bayesviz.theorem.whole_numbers import whole_number


def is_a_table(text: str, *, in_a_name: bool = False) -> bool:
    """Does it hold more numbers than one count does, even one written as 1 000 000? A name may be 0.5–1.5."""
    if len(re.findall(r"\d+", text)) < len(CELLS) or re.fullmatch(r"1([, ]000){3}", text.strip()):
        return False
    return not in_a_name or len(text) > studies.LONGEST_NAME or any(mark in text.strip() for mark in ("\t", "\n", "[["))


def pasted_study(text: str) -> dict[str, str] | Question:
    """The parameters of the link, if the counts are labelled. Any other table is asked about."""
    if counts := labelled_counts(text):
        return studies.parameters_of(studies.counts_in(counts))
    return first_question(read_small_table(text), _who_is_sick)


def _who_is_sick(table: CountTable) -> Question:
    choices, faults = list[Choice](), list[ValueError]()
    for side in SIDES:
        groups = with_side_as_rows(table, side)
        places = list(range(len(groups.cells)))
        if len(places) == 3 and (total := groups.possible_total) is not None:  # there cannot be a third group
            groups = groups.without_row(total)
            places.remove(total)
        for sick, place in enumerate(places if len(places) == 2 else ()):
            then = partial(_which_result, shown=table, side=side, sick=sick)
            try:
                following = settling_total(with_side_as_rows(groups, side), other(side), then)
            except ValueError as fault:
                faults.append(fault)
                following = ["set", {"noted": "paste", "note": str(fault)}]
            choices.append(Choice(following, [heading(side, place)]))
    if len(faults) == len(choices):
        size = f"{len(table.cells)} by {len(table.cells[0])}"
        raise (
            faults[0] if faults else ValueError(f"A study has two groups, sick and healthy, and this table is {size}.")
        )
    return Question(table, "Press the heading of those who have the condition.", choices)


def _which_result(table: CountTable, shown: CountTable, side: Side, sick: int) -> Next:
    """`table` is the one that is `shown`, less any total. The sick are in one row or column of its `side`."""
    results = with_side_as_rows(table, other(side))
    pairs = [(row[sick], row[1 - sick]) for row in results.cells]
    if len(pairs) > 2:
        names = [abridged(name, studies.LONGEST_NAME) for name in results.rows]
        if len(set(names)) < len(pairs):
            names = [f"band {place + 1}" for place in range(len(pairs))]
        bands = [(name, *pair) for name, pair in zip(names, pairs, strict=True)]
        return _taking(studies.parameters_of(studies.banded(bands)))
    all_results = with_side_as_rows(shown, other(side))
    skipped = len(all_results.cells) > 2 and all_results.possible_total == 0
    choices = [
        Choice(_two_by_two(shown, *pairs[positive], *pairs[1 - positive]), [heading(other(side), positive + skipped)])
        for positive in (0, 1)
    ]
    return Question(shown, "Now press the heading of the positive result.", choices)


def _two_by_two(shown: CountTable, *cells: str) -> Next:
    """Where each group totals 100%, its numbers are rates. Where it totals 100 under a % sign, they may be."""
    tp, fp, fn, tn = (count_in(cell) or 0 for cell in cells)
    words = "".join([*shown.rows, *shown.columns, shown.row_title, shown.column_title])
    whole = tp + fn if tp + fn == fp + tn else 0
    rates = _taking({"start": "rates", "sensitivity": str(tp / whole), "specificity": str(tn / whole)}) if whole else []
    if whole in (1, 100) and any(count.denominator > 1 for count in (tp, fp)):
        return rates
    for cell in cells:
        whole_number(cell, "Each count in the pasted table")
    counts = _taking(studies.parameters_of(studies.counts_in(dict(zip(CELLS, cells, strict=True)))))
    if whole != 100 or "%" not in words:
        return counts
    choices = [Choice(counts, label="Counts of people"), Choice(rates, label="Percentages of each group")]
    return Question(shown, "Are these numbers counts or percentages?", choices)


def _taking(parameters: dict[str, str]) -> Action:
    return ["revise", "study", urlencode({**parameters, "result": "", "then": ""})]
