"""The empty table or tree of a question. Its cells come in the order of `cell_parts.py`."""

from collections.abc import Iterable

from bayesviz.draw.elements import Content, Element, el, table
from bayesviz.live import digits
from bayesviz.practice.question import Question


def figure_to_fill(question: Question, cells: Iterable[Content]) -> Element:
    update, cell = question.update, iter(cells).__next__
    (clue,) = update.clues
    if question.to_fill == "table":
        rows = [[name, cell(), cell(), cell()] for name in update.prior]
        totals = "total", cell(), cell(), digits.count(question.wording.size)
        return el("div.to-fill", table(None, ("", *clue.table, "total"), [*rows, totals]))

    def branch(label: str) -> Element:
        return el("div.branch", el("span", label), " ", cell())

    def group(name: str) -> Element:
        first, seen, path = branch(name), branch(clue.outcome), branch("whole path")
        others = [el("li", branch(outcome)) for outcome in clue.table if outcome != clue.outcome]
        return el("li", first, el("ul", el("li", seen, el("div.path", path)), others))

    return el("div.to-fill", el("p", f"All {question.wording.population}"), el("ul.tree", map(group, update.prior)))
