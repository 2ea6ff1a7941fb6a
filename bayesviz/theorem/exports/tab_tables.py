"""The figures in the usual views' pictures, as tables for a report."""

from fractions import Fraction

from bayesviz.draw.frame import Frame
from bayesviz.live import digits, plain
from bayesviz.live.template import filled
from bayesviz.live.text import join
from bayesviz.theorem import ordered_sentences as ordered
from bayesviz.theorem.diagnosis import Diagnosis
from bayesviz.theorem.exports.report import Entry, Table, tables_in
from bayesviz.theorem.problem import Problem, chance_of
from bayesviz.theorem.simulation import Simulation
from bayesviz.theorem.views.clue_tree import counted_by_clue, forks, has_levels
from bayesviz.theorem.views.odds import odds_updates
from bayesviz.theorem.views.regions import overlaps_of
from bayesviz.theorem.views.table_and_square import SHARE_NAMES
from bayesviz.theorem.views.tree import share_of_the_rest
from bayesviz.theorem.views.two_way import TwoWay, can_be_counted
from bayesviz.theorem.views.what_if import parameters_of, varied
from bayesviz.theorem.working import bayes_table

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
    heads = "after", "Bayes factor", "its log", "odds", "their log", "chance"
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


def _branches(problem: Problem) -> list[Table]:
    rest = [(one.name, digits.percent(1 - one.height), share_of_the_rest(problem, one)) for one in problem.columns]
    rest.append(("all", digits.percent(1 - problem.left), "100%"))
    tables = [Table("Those that do not fit.", ("hypothesis", "share of its own", "share of all those"), rest)]
    if has_levels(problem):
        counted = counted_by_clue(problem)
        rows = [
            (
                one.name,
                fork.clue,
                digits.percent(fork.rate),
                *map(counted.count, (fork.fitting + fork.missing, *fork[2:])),
            )
            for one in counted.columns
            for fork in forks(counted, one)
        ]
        caption = filled(
            "Of {all}{caveat}, {fitting}.",
            all=counted.everyone,
            caveat=counted.caveat,
            fitting=counted.fitting(counted.left),
        )
        tables.append(Table(caption, ("hypothesis", "clue", "rate", "before", "fit", "do not"), rows))
    return tables


def _measures(problem: Problem) -> Table:
    rows = [(label, Diagnosis(problem).share_text(name)) for name, label in SHARE_NAMES.items()]
    return Table("Of the test.", ("measure", "value"), rows)


def _simulated(problem: Problem, frame: Frame) -> Table:
    run = Simulation(problem.unscaled, frame.seed, frame.draws)
    rows = [*((name, digits.count(count)) for name, count in run.counts.items()), ("total", digits.count(run.kept))]
    caption = filled(
        "Draws: {draws}, with seed {seed}. The share of {name} among those that fit: {share}.",
        draws=digits.count(run.draws),
        seed=digits.written(run.seed),
        name=problem.asked_name,
        share=run.share_text,
    )
    return Table(caption, ("hypothesis", "draws that fit"), rows)


def tab_tables(problem: Problem, view: str, frame: Frame) -> list[Table]:
    """What a view shows that the Bayes table does not."""
    match view:
        case "areas" | "people" | "flip" if problem.members:
            return [count_table(problem), *tables_in(bayes_table(problem))]
        case "areas" | "people" | "flip":
            return [count_table(problem)]
        case "tree":
            return [count_table(problem), *_branches(problem)]
        case "table" if can_be_counted(problem):
            return [TwoWay(problem).as_text, *([count_table(problem), _measures(problem)] if problem.is_test else [])]
        case "simulate":
            return [_simulated(problem, frame)]
        case "clues" | "fagan":
            return [clue_by_clue(problem)]
        case "ordered":
            return tables_in(ordered.summary(problem))
        case "regions":
            return [_regions(problem)]
        case "what-if":
            return [_what_if(problem, int(plain(frame.axis)))]
    return []
