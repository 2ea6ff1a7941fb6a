"""Text pasted into the editor. Of a table, the visitor says where the hypotheses are. Other cells go in as they lie."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial
from typing import NamedTuple, TypeVar

from bayesviz.draw.elements import Action
from bayesviz.editor.draft import Draft, Hypothesis, Named, Offer, Outcome, Variable
from bayesviz.editor.pasted_cells import Cursor, emptied, laid_out, names_a_prior, prior_column
from bayesviz.editor.pasted_numbers import (
    are_whole,
    column_name,
    could_be_counts,
    has_percent_heading,
    in_percent,
    is_called_a_size,
    less_sizes,
    prior_columns,
    rows_total,
    size_column,
    whole_of,
    with_column_first,
)
from bayesviz.exact import at_most, is_whole, quoted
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
from bayesviz.paste.pasted_text import SPACES, Row, count_in, plain_lines, split, splittings
from bayesviz.scenario import limits
from bayesviz.scenario.as_typed import TEST_HYPOTHESES, TEST_OUTCOMES, TEST_VARIABLE, Form
from bayesviz.theorem.two_by_two import CELLS

Part = TypeVar("Part", bound=Named)
COUNTS, PRIORS_AND_RATES, RATES = "Counts", "A prior and a rate", "Rates under each hypothesis"
PRIOR_IN, SIZES_IN = "A prior and a rate: {name} is the prior", "{name} is the size of each group"
WHAT_NUMBERS = "What are each hypothesis’s numbers?"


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


def _needs_a_question(table: CountTable, cursor: Cursor | None, *, has_prior: bool) -> bool:
    """Chances need none where they are bare cells for the grid, or rows that each begin with a prior."""
    counts, named = table.counts, bool(table.rows or table.columns)
    if could_be_counts(table) and max(map(max, counts)) >= 1:
        return True
    if table.possible_total is not None and table.swapped().possible_total is not None:
        return True
    if any(map(names_a_prior, table.rows)):  # the hypotheses may run across
        return True
    if has_prior or (not named and cursor and cursor.row >= 0 and cursor.column > 0):
        return False
    if any(prior_columns(table)):  # a column after the first
        return True
    if whole_of(table) > 1:
        return named and bool(prior_columns(table.swapped())) and sum(line[0] for line in counts) not in (1, 100)
    first = [line[0] for line in counts]
    like_priors = sum(first) == 1 or all(map(is_whole, first))
    across = (
        rows_total(table, 1)
        or rows_total(table.swapped(), 1)
        or (bool(table.columns) and any(sum(line) == 1 for line in counts))
    )
    return not like_priors or (named and across)


def _taking(draft: Draft, message: str = "", offers: Sequence[Offer] = ()) -> Action:
    return ["edit", "take", Offer(label="", draft=draft, message=message, offers=list(offers)).model_dump()]


class _Reading(NamedTuple):
    label: str
    draft: Draft
    is_remote: bool = False  # an ordinary 2×2 table of counts often fits it too, so it is only offered afterwards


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
            if rows_total(with_side_as_rows(table, side), 100)
        ]
        sides = list(map(choice, SIDES))
        doubtful = any(isinstance(one.then, Question) and one.then.prompt == WHAT_NUMBERS for one in sides)
        note = "Its numbers can be read in more than one way. That is asked next if need be." * doubtful
        return Question(table, "Press any heading of the hypotheses.", [*sides, *percentages], note=note)

    def _what_are_the_numbers(self, table: CountTable, shown: CountTable, side: Side) -> Next:
        first, *others = readings = list(self._readings(with_side_as_rows(table, side)))
        if not all(one.is_remote for one in others):
            return Question(shown, WHAT_NUMBERS, [Choice(_taking(one.draft), label=one.label) for one in readings])
        offers = [Offer(label=one.label, draft=one.draft) for one in others]
        return _taking(first.draft, "Each number is read as the count of one outcome." * bool(offers), offers)

    def _readings(self, table: CountTable) -> Iterator[_Reading]:
        """What the numbers can be, where each row is a hypothesis."""
        counted, priors, in_percents = could_be_counts(table), prior_columns(table), has_percent_heading(table)
        is_ordinary = counted and are_whole(table) and len(table.cells) == len(table.cells[0]) == 2 and not in_percents
        called_priors = [at for at in priors if names_a_prior(column_name(table, at))]
        if counted:
            yield _Reading(COUNTS, _with_table(self.start, table, "counts"))
        for at in called_priors or priors:
            label = PRIOR_IN.format(name=quoted(column_name(table, at))) if at else PRIORS_AND_RATES
            is_remote = is_ordinary and at > 0 and not called_priors
            yield _Reading(label, self._with_priors(with_column_first(table, at)), is_remote)
        if counted and (size := size_column(table)) is not None:
            draft = _with_table(self.start, less_sizes(table, size), "counts")
            is_remote = is_ordinary and not is_called_a_size(table, size)
            yield _Reading(SIZES_IN.format(name=quoted(column_name(table, size))), draft, is_remote)
        has_priors = called_priors or (priors and max(map(sum, in_percent(table).counts)) > 1)
        if not (counted or has_priors) or (in_percents and rows_total(table, 100)):
            yield _Reading(RATES, self._with_rates(table))

    def _with_rates(self, table: CountTable) -> Draft:
        own_rows = set(table.rows) <= {row.name for row in self.draft.hypotheses}
        return _with_table(self.draft if own_rows else self.start, in_percent(table), "tables")

    def _with_priors(self, table: CountTable) -> Draft:
        """Its first column holds them."""
        table = in_percent(table, 0 if sum(line[0] for line in table.counts) == 100 else 1)
        names = _names(table.rows, len(table.cells), _awaiting_numbers(self.start).hypotheses, "hypothesis")
        outcomes = _names(table.columns[1:], len(table.cells[0]) - 1, (), "outcome")
        outcomes = [name.replace("(%)", "").strip(" %") or name for name in outcomes]
        rows = [("", "prior", *outcomes), *((name, *line) for name, line in zip(names, table.cells, strict=True))]
        return laid_out(self.start, self.start, rows, Cursor(0, 0))


def _awaiting_numbers(draft: Draft) -> Draft:
    """The draft if the visitor has typed names and no numbers yet. Any other names say nothing of a new table."""
    has_numbers = any(any(outcome.rates) for clue in draft.clues for outcome in clue.outcomes)
    return emptied(draft) if has_numbers or tuple(row.name for row in draft.hypotheses) == TEST_HYPOTHESES else draft


def _names(pasted: Row, size: int, present: Sequence[Named], kind: str) -> Sequence[str]:
    """The paste's own names, or else the draft's if they fit, or else neutral ones."""
    named = [part.name for part in present if part.tidy_name]
    fitting = (names for names in (pasted, named) if len(names) == size)
    return next(fitting, [f"{kind} {place + 1}" for place in range(size)])


def _namesake(name: str, parts: Sequence[Part], new: Part) -> Part:
    return next((part for part in parts if part.name == name), new).model_copy(update={"name": name})


def _with_table(draft: Draft, table: CountTable, kind: Form) -> Draft:
    """The draft with the table as its first clue. Its other clues stay if they still fit."""
    at_most(limits.CELLS, len(table.cells) * len(table.cells[0]), "likelihoods")
    old, *others = draft.clues or [Variable(outcomes=[])]
    named = draft if kind == "tables" else _awaiting_numbers(draft)  # rates go beside the priors that are there
    rows = _names(table.rows, len(table.cells), named.hypotheses, "hypothesis")
    columns = _names(table.columns, len(table.cells[0]), named.clues[0].outcomes if named.clues else (), "outcome")
    outcomes = [
        _namesake(name, old.outcomes, Outcome(rates=[])).model_copy(update={"rates": list(rates)})
        for name, rates in zip(columns, zip(*table.cells, strict=True), strict=True)
    ]
    usual = TEST_VARIABLE if tuple(columns) == TEST_OUTCOMES else "result"
    title = table.column_title if table.row_title else ""  # a title that stands alone may be the whole table's
    own = old.name if named.clues or list(columns) == [outcome.name for outcome in old.outcomes] else ""
    clue = Variable(name=title or own or usual, was=old.was, outcomes=outcomes)
    fitting = kind == "tables" and list(rows) == [row.name for row in draft.hypotheses]
    hypotheses = [_namesake(name, draft.hypotheses, Hypothesis()) for name in rows]
    changes = {"kind": kind, "hypotheses": hypotheses, "clues": [clue, *others] if fitting else [clue]}
    return draft.model_copy(update={**changes, "typed_prior": None})
