"""The figures in the usual views' pictures, as tables for a report."""

from fractions import Fraction

from bayesviz.live import digits, plain
from bayesviz.live.text import join
from bayesviz.theorem import ordered_sentences as ordered
from bayesviz.theorem.exports.report import Entry, Table, tables_in
from bayesviz.theorem.problem import Problem, chance_of
from bayesviz.theorem.views.odds import odds_updates
from bayesviz.theorem.views.regions import overlaps_of
from bayesviz.theorem.views.what_if import parameters_of, varied

WHAT_IF_STEPS = 10


def count_table(problem: Problem) -> Table:
    parts = [(column.name, column.prior, column.area, column.posterior) for column in problem.columns]
    rows = [
        (
            name,
            digits.percent(everyone),
            *map(problem.count, (everyone, fitting, everyone - fitting)),
            problem.chance(posterior),
        )
        for name, everyone, fitting, posterior in [*parts, ("total", Fraction(1), problem.left, Fraction(1))]
    ]
    caption = join("Of ", problem.everyone, problem.caveat, ".")
    return Table(
        caption, ("hypothesis", "share", "in all", "fit the evidence", "do not", "share of those that fit"), rows
    )


def clue_by_clue(problem: Problem) -> Table:
    chances = [problem.chance_among(after) for after in (problem.update.prior, *(cut.after for cut in problem.cuts))]
    rows: list[list[Entry]] = []
    for place, (update, chance) in enumerate(zip(odds_updates(problem), chances, strict=True)):
        ratio = [update.factor, update.weight] if plain(update.moves) else [update.instead, ""]
        logged = digits.logarithm(update.log_odds) if plain(update.part + update.rest) else "0/0"
        rows.append([update.name, *(ratio if place else ["", ""]), update.odds, logged, chance])
    heads = "after", "ratio", "its log", "odds", "their log", "chance"
    return Table(f"{problem.asked_name} against all the rest. The logs are natural.", heads, rows)


def _regions(problem: Problem) -> Table:
    rows = [(overlap.name, *map(digits.percent, overlap.parts)) for overlap in overlaps_of(problem)]
    heads = "hypothesis", "both", "first only", "second only", "neither"
    return Table("How often each group gives the two clues.", heads, rows)


def _what_if(problem: Problem, axis: int) -> Table:
    parameters = parameters_of(problem)
    parameter = parameters[int(plain(varied(axis, len(parameters))))]
    values = sorted({plain(parameter.value), *(Fraction(step, WHAT_IF_STEPS) for step in range(WHAT_IF_STEPS + 1))})
    rows = [(digits.percent(value), chance_of(problem.asked_name, parameter.update_at(value))) for value in values]
    return Table(f"The posterior of {problem.asked_name}, as one number varies.", (parameter.name, "posterior"), rows)


def tab_tables(problem: Problem, view: str, axis: int = 0) -> list[Table]:
    """What a view shows that the Bayes table does not."""
    match view:
        case "areas" | "people" | "tree" | "flip":
            return [count_table(problem)]
        case "clues" | "fagan":
            return [clue_by_clue(problem)]
        case "ordered":
            return tables_in(ordered.summary(problem))
        case "regions":
            return [_regions(problem)]
        case "what-if":
            return [_what_if(problem, axis)]
    return []
