"""Text pasted into the editor. Of a table, the visitor says where the hypotheses are. Other cells go in as they lie."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial
from typing import TypeVar

from bayesviz.draw.elements import Action
from bayesviz.editor.draft import Draft, Hypothesis, Named, Offer, Outcome, Variable
from bayesviz.editor.pasted_cells import Cursor, emptied, laid_out, prior_column
from bayesviz.exact import at_most, is_bare, is_whole
from bayesviz.paste.count_table import NOT_A_TABLE, CountTable, read_counts
from bayesviz.paste.labelled_counts import labelled_counts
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
from bayesviz.paste.pasted_text import DASHES, SPACES, Row, count_in, plain_lines, split, splittings
from bayesviz.scenario import limits
from bayesviz.scenario.as_typed import TEST_HYPOTHESES, TEST_OUTCOMES, TEST_VARIABLE, Form
from bayesviz.theorem.two_by_two import CELLS

Part = TypeVar("Part", bound=Named)
COUNTS, PRIORS_AND_RATES, RATES = "Counts", "A prior and a rate", "Rates under each hypothesis"


def pasted(draft: Draft, text: str, cursor: Cursor | None, *, borrowed: bool = False) -> Offer | Question:
    """The draft with the paste in it or, where the paste could be read in two ways, a question.

    A draft is `borrowed` if it is still a built-in problem. A whole new table then replaces its story too.
    """
    table, fault, start = None, ValueError(NOT_A_TABLE), Draft(hypotheses=[], clues=[]) if borrowed else draft
    if counts := labelled_counts(text):
        tp, fp, fn, tn = (counts[cell] for cell in CELLS)
        study = CountTable(((tp, fn), (fp, tn)), TEST_HYPOTHESES, TEST_OUTCOMES)
        return Offer(
            label="", draft=_with_table(start, study, "counts"), message="Read by its labels TP, FP, FN and TN."
        )
    try:
        table = read_counts(text)
    except ValueError as error:
        fault = error
    rows = _cells(text, table)
    numbers = [number for row in rows for cell in row if (number := count_in(cell)) is not None]
    has_prior = prior_column(rows) is not None
    in_the_grid = cursor if draft.kind == "tables" else None
    chances_alone = all(len(row) == 1 for row in rows) and all(number <= 1 for number in numbers)  # 0,15 over 0,85
    if table and not chances_alone and _needs_a_question(table, in_the_grid, has_prior=has_prior):
        question = first_question(table, _Pasting(draft, start).where_are_the_hypotheses)
        with suppress(ValueError):
            if in_the_grid:
                cells = Choice(_taking(laid_out(draft, start, rows, in_the_grid)), label="Paste as plain cells")
                return replace(question, choices=[*question.choices, cells])
        return question
    spoilt_counts = not table and str(fault) != NOT_A_TABLE and not has_prior and all(map(is_whole, numbers))
    if spoilt_counts or not rows or not (cursor or table):
        raise fault
    if not cursor or (table and draft.kind != "tables"):
        draft, cursor = emptied(start), Cursor(0, 0)
    return Offer(label="", draft=laid_out(draft, start, rows, cursor))


def _cells(text: str, table: CountTable | None) -> list[Row]:
    """Spaces part the cells only in a table of numbers: "1 in 5" and "Door 1" are one cell each."""
    lines = plain_lines(text)
    filled = [line.strip() for line in lines if line.strip()]
    if any("\t" in line for line in lines):
        return [line.cells for line in split(lines, "\t")]
    if all(count_in(line) is not None for line in filled):
        return [(line,) for line in filled]
    for separator, parted in splittings(lines):
        ends = {line.cells[-1] for line in parted}
        is_it = 2 * sum(len(line.cells) > 1 for line in parted) > len(parted)
        if separator != SPACES and is_it and (not table or table.cells[0][-1] in ends):
            return [line.cells for line in parted]
    if not table:
        return [(line,) for line in filled]
    named = [(name, *line) for name, line in zip(table.rows, table.cells, strict=False)] or list(table.cells)
    return [("",) * bool(table.rows) + table.columns, *named] if table.columns else named


def _could_be_counts(table: CountTable) -> bool:
    """Plain numbers could, and so could shares of everyone."""
    plain = all(cell in DASHES or is_bare(cell) or is_whole(cell) for line in table.cells for cell in line)
    is_whole_numbers = all(count.denominator == 1 for line in table.counts for count in line)
    return (plain and (is_whole_numbers or max(map(max, table.counts)) > 1)) or sum(map(sum, table.counts)) == 1


def _rows_total(table: CountTable, whole: int) -> bool:
    return all(sum(line) == whole for line in table.counts)


def _needs_a_question(table: CountTable, cursor: Cursor | None, *, has_prior: bool) -> bool:
    """Chances need none where they are bare cells for the grid, or rows that each begin with a prior."""
    counts, named = table.counts, bool(table.rows or table.columns)
    if _could_be_counts(table) and max(map(max, counts)) >= 1:
        return True
    if table.possible_total is not None and table.swapped().possible_total is not None:
        return True
    if has_prior or max(map(max, counts)) > 1 or (not named and cursor and cursor.row >= 0 and cursor.column > 0):
        return False
    first = [line[0] for line in counts]
    like_priors = sum(first) == 1 or all(map(is_whole, first))
    return not like_priors or (named and (_rows_total(table, 1) or _rows_total(table.swapped(), 1)))


def _taking(draft: Draft) -> Action:
    return ["edit", "take", Offer(label="", draft=draft).model_dump()]


def _in_percent(table: CountTable, first: int = 0) -> CountTable:
    """With a % sign on its plain numbers from one column on, if they are out of 100."""
    if max(map(max, table.counts)) <= 1:
        return table
    cells = (
        tuple(f"{cell}%" if at >= first and is_bare(cell) else cell for at, cell in enumerate(line))
        for line in table.cells
    )
    return replace(table, cells=tuple(cells))


@dataclass(frozen=True)
class _Pasting:
    draft: Draft
    start: Draft  # what a whole new table is put into

    def where_are_the_hypotheses(self, table: CountTable) -> Question:
        def choice(side: Side) -> Choice:
            meaning = partial(self._what_are_the_numbers, shown=table, side=side)
            then = settling_total(table, side, partial(settling_total, side=other(side), then=meaning))
            return Choice(then, [heading(side, place) for place in range(len(with_side_as_rows(table, side).cells))])

        percentages = [
            Choice(
                _taking(self._with_rates(with_side_as_rows(table, side))),
                label=f"Each {side} is a hypothesis’s percentages",
            )
            for side in SIDES
            if _rows_total(with_side_as_rows(table, side), 100)
        ]
        doubtful = any(len(dict(self._readings(with_side_as_rows(table, side)))) > 1 for side in SIDES)
        note = "Its numbers may be counts, or a prior and a rate. That is asked next if need be." * doubtful
        return Question(table, "Press any heading of the hypotheses.", [*map(choice, SIDES), *percentages], note=note)

    def _what_are_the_numbers(self, table: CountTable, shown: CountTable, side: Side) -> Next:
        choices = [
            Choice(_taking(draft), label=label) for label, draft in self._readings(with_side_as_rows(table, side))
        ]
        return Question(shown, "What are each hypothesis’s numbers?", choices) if choices[1:] else choices[0].then

    def _readings(self, table: CountTable) -> Iterator[tuple[str, Draft]]:
        """What the numbers can be, where each row is a hypothesis."""
        counts, counted = table.counts, _could_be_counts(table)
        has_percent_sign = "%" in "".join([*table.columns, table.column_title])
        whole = 100 if max(map(max, counts)) > 1 else 1
        first_totals_all = sum(line[0] for line in counts) == whole
        is_called_prior = prior_column([("", *table.columns)]) == 1
        fractional = whole == 100 and any(count.denominator > 1 for line in counts for count in line)
        like_priors = first_totals_all or is_called_prior or fractional or (has_percent_sign and whole == 100)
        if counted:
            yield COUNTS, _with_table(self.start, table, "counts")
        if with_priors := like_priors and all(max(line[1:]) <= whole for line in counts):
            yield PRIORS_AND_RATES, self._with_priors(_in_percent(table, 0 if first_totals_all else 1))
        if not (counted or (with_priors and max(map(sum, counts)) > whole)) or (
            has_percent_sign and _rows_total(table, 100)
        ):
            yield RATES, self._with_rates(table)

    def _with_rates(self, table: CountTable) -> Draft:
        own_rows = set(table.rows) <= {row.name for row in self.draft.hypotheses}
        return _with_table(self.draft if own_rows else self.start, _in_percent(table), "tables")

    def _with_priors(self, table: CountTable) -> Draft:
        names = _names(table.rows, len(table.cells), self.start.hypotheses, (), "hypothesis")
        outcomes = _names(table.columns[1:], len(table.cells[0]) - 1, (), (), "outcome")
        outcomes = [name.replace("(%)", "").strip(" %") or name for name in outcomes]
        rows = [("", "prior", *outcomes), *((name, *line) for name, line in zip(names, table.cells, strict=True))]
        return laid_out(self.start, self.start, rows, Cursor(0, 0))


def _names(pasted: Row, size: int, present: Sequence[Named], usual: Sequence[str], kind: str) -> Sequence[str]:
    """The paste's own names, or else the draft's if they fit, or else made-up ones."""
    named = [part.name for part in present if part.tidy_name]
    fitting = (names for names in (pasted, named, usual) if len(names) == size)
    return next(fitting, [f"{kind} {place + 1}" for place in range(size)])


def _namesake(name: str, parts: Sequence[Part], new: Part) -> Part:
    return next((part for part in parts if part.name == name), new).model_copy(update={"name": name})


def _with_table(draft: Draft, table: CountTable, kind: Form) -> Draft:
    """The draft with the table as its first clue. Its other clues stay if they still fit."""
    at_most(limits.CELLS, len(table.cells) * len(table.cells[0]), "likelihoods")
    old, *others = draft.clues or [Variable(outcomes=[])]
    rows = _names(table.rows, len(table.cells), draft.hypotheses, TEST_HYPOTHESES, "hypothesis")
    columns = _names(table.columns, len(table.cells[0]), old.outcomes, TEST_OUTCOMES, "outcome")
    outcomes = [
        _namesake(name, old.outcomes, Outcome(rates=[])).model_copy(update={"rates": list(rates)})
        for name, rates in zip(columns, zip(*table.cells, strict=True), strict=True)
    ]
    usual = TEST_VARIABLE if tuple(columns) == TEST_OUTCOMES else "result"
    title = table.column_title if table.row_title else ""  # a title that stands alone may be the whole table's
    clue = Variable(name=title or old.name or usual, was=old.was, outcomes=outcomes)
    fitting = kind == "tables" and list(rows) == [row.name for row in draft.hypotheses]
    hypotheses = [_namesake(name, draft.hypotheses, Hypothesis()) for name in rows]
    changes = {"kind": kind, "hypotheses": hypotheses, "clues": [clue, *others] if fitting else [clue]}
    return draft.model_copy(update={**changes, "typed_prior": None})
