"""How a two-way table is filled in from a prior and two rates."""

from bayesviz.live import digits
from bayesviz.practice.question import Question, stated
from bayesviz.practice.working import WorkingStep


def table_working(question: Question) -> list[WorkingStep]:
    """The rows' totals, then each row, and then the columns' totals."""
    update, size, count = question.update, question.wording.size, digits.count
    table, groups = update.clues[0].table, {name: prior * size for name, prior in update.prior.items()}

    def row(name: str) -> WorkingStep:
        lines = (
            f"{outcome}: {stated(rates[name])} of {count(groups[name])} = {count(rates[name] * groups[name])}"
            for outcome, rates in table.items()
        )
        return WorkingStep(f"Split the row “{name}”. Each rate is a share of that row’s total.", tuple(lines))

    def column(outcome: str) -> str:
        cells = [rate * groups[name] for name, rate in table[outcome].items()]
        return f"{outcome}: {' + '.join(map(count, cells))} = {count(sum(cells))}"

    totals = (f"{name}: {stated(update.prior[name])} of {count(size)} = {count(all_)}" for name, all_ in groups.items())
    return [
        WorkingStep("Start with each row’s total.", tuple(totals)),
        *map(row, groups),
        WorkingStep("Add up each column.", tuple(map(column, table))),
    ]
