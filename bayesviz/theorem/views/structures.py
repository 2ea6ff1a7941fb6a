"""The tree as a nested list and the table as a real one, for a screen reader. They stand still during a drag."""

from collections.abc import Iterable
from typing import cast

from bayesviz.draw import elements
from bayesviz.draw.elements import Content, Element, el
from bayesviz.live import Text, digits, held
from bayesviz.live.template import filled
from bayesviz.live.text import join
from bayesviz.theorem.diagnosis import Diagnosis
from bayesviz.theorem.problem import Column, Problem
from bayesviz.theorem.views.clue_tree import counted_by_clue, forks, has_levels
from bayesviz.theorem.views.two_way import TwoWay


def _node(text: Text, *branches: Element) -> Element:
    return el("li", held(text), el("ul", branches, when=bool(branches)))


def tree(problem: Problem) -> Content:
    problem = counted_by_clue(problem) if has_levels(problem) else problem

    def by_hypothesis(column: Column) -> Element:
        count, prior = problem.count(column.prior), digits.percent(column.prior)
        rate, rest = digits.height(column.height, problem.relative), digits.percent(1 - column.height)
        leaves = [
            _node(filled("{fitting} ({share})", fitting=problem.fitting(column.area), share=rate)),
            _node(filled("{missing} ({share})", missing=problem.missing(column.prior - column.area), share=rest)),
        ]
        if has_levels(problem):
            leaves = []
            for clue, chance, *parts in reversed(list(forks(problem, column))):
                (fit, miss), (rate, rest) = map(problem.count, parts), map(digits.percent, (chance, 1 - chance))
                leaves = [
                    _node(filled("With {clue}: {count} ({share})", clue=clue, count=fit, share=rate), *leaves),
                    _node(filled("Without {clue}: {count} ({share})", clue=clue, count=miss, share=rest)),
                ]
        return _node(filled("{name}: {count} ({share})", name=column.name, count=count, share=prior), *leaves)

    def fitting(column: Column) -> Element:
        count, posterior = problem.count(column.area), problem.chance(column.posterior)
        return _node(filled("{name}: {count} ({share})", name=column.name, count=count, share=posterior))

    def missing(column: Column) -> Element:
        return _node(filled("{name}: {count}", name=column.name, count=problem.count(column.prior - column.area)))

    everyone, columns = join(problem.everyone, problem.caveat), problem.columns
    by_evidence = (
        _node(problem.fitting(problem.left), *map(fitting, columns)),
        _node(problem.missing(1 - problem.left), *map(missing, columns)),
    )
    return (
        el("ul", _node(everyone, *map(by_hypothesis, columns)), aria_label="The tree, by hypothesis"),
        el("ul", _node(everyone, *by_evidence), aria_label="The tree, by evidence"),
    )


def two_way(problem: Problem) -> Content:
    caption, heads, rows = TwoWay(problem).as_text
    return _table(caption, heads, [[held(cast("Text", text)) for text in row] for row in rows])


def _table(caption: Text, heads: Iterable[Text], rows: Iterable[elements.Row]) -> Content:
    """Without its scrolling frame, which would be a stop for the Tab key that nobody can see."""
    return elements.table(held(caption), heads, rows)["content"]


def table(problem: Problem) -> Content:
    """Of the first test."""
    diagnosis = Diagnosis(problem)
    totals = [sum(group) for group in zip(*diagnosis.counts, strict=True)]
    names = [*(result.outcome for result in diagnosis.results), "total"]
    rows = (
        (name, *(held(digits.count(count)) for count in (*counts, sum(counts))))
        for name, counts in zip(names, [*diagnosis.counts, totals], strict=True)
    )
    caption = join(diagnosis.first.headcount, diagnosis.first.caveat)
    return _table(caption, ("result", *diagnosis.groups, "total"), rows)
