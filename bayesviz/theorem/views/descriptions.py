"""What each view shows, for those who can't see it. Each gives the answer, so it waits until that is on show."""

from fractions import Fraction

from bayesviz.live import Number, Text, digits, named, pick, sweep, where
from bayesviz.live.template import filled
from bayesviz.live.text import join
from bayesviz.theorem.diagnosis import Diagnosis, ratio_text
from bayesviz.theorem.problem import Problem, posterior_or_zero
from bayesviz.theorem.views.odds import odds_updates
from bayesviz.theorem.views.regions import overlaps_of
from bayesviz.theorem.views.what_if import parameters_of, varied

READ_AT = tuple(Fraction(percent, 100) for percent in (1, 10, 50, 90, 99))  # along the curve of "What if"


def _of_the_answer(template: str, problem: Problem, **more: Text) -> Text:
    asked = problem.asked
    return filled(
        template,
        name=asked.name,
        prior=digits.percent(asked.prior),
        posterior=problem.chance(asked.posterior),
        everyone=join(problem.everyone, problem.caveat),
        fitting=problem.fitting(problem.left),
        part=problem.count(asked.area),
        **more,
    )


def people(problem: Problem) -> Text:
    groups = (
        filled(" {name}: {count}.", name=column.name, count=problem.count(column.area)) for column in problem.columns
    )
    template = "A crowd of icons stands for {everyone}. Those that fit the evidence are enlarged beside it: {fitting}."
    share = _of_the_answer(" The share of {name} among them is {posterior}.", problem)
    return join(_of_the_answer(template, problem), *groups, share)


def tree(problem: Problem) -> Text:
    return _of_the_answer(
        "From {everyone}, branches part by hypothesis and then by the evidence. They meet again where {fitting}, "
        "and {part} of those, or {posterior}, come from {name}. The branches follow as a list.",
        problem,
    )


def flip(problem: Problem) -> Text:
    return _of_the_answer(
        "Two squares hold the same regions. In the first, cut by hypothesis, the region of {part} is {rate} of the "
        "column of {name}. In the second, cut by the evidence, the same region is {posterior} of the row in which "
        "{fitting}.",
        problem,
        rate=digits.height(problem.asked.height, problem.relative),
    )


def clues(problem: Problem) -> Text:
    template = "A row of squares, each cut by the next clue. The chance of {name} begins at {prior}."
    cuts = (
        filled(" After {clue} it is {chance}.", clue=problem.name_of(cut.clue), chance=problem.chance_among(cut.after))
        for cut in problem.cuts
    )
    return join(_of_the_answer(template, problem), *cuts)


def odds(problem: Problem) -> Text:
    first, *later = odds_updates(problem)
    template = "A bar for the odds of {name} against the rest, after each clue. They begin at {odds}."
    rows = (
        filled(
            " With {clue}, whose Bayes factor is {ratio}, they are {odds}.",
            clue=one.name,
            ratio=where(one.moves, one.factor, one.instead),
            odds=one.odds,
        )
        for one in later
    )
    return join(filled(template, name=problem.asked_name, odds=first.odds), *rows)


def logs(problem: Problem) -> Text:
    template = "Log odds of {name}, as steps along a line. They add up to a chance of {posterior}."
    steps = (filled(" From {clue}: {log}.", clue=one.name, log=one.weight) for one in odds_updates(problem))
    return join(_of_the_answer(template, problem), *steps)


def what_if(problem: Problem) -> Text:
    parameters = parameters_of(problem)
    axis = varied(named("axis"), len(parameters))

    def answer(value: Number) -> Number:
        return pick(axis, [posterior_or_zero(one.update_at(value))[problem.asked_name] for one in parameters])

    opening = _of_the_answer(
        "A curve of the posterior of {name} as {varied} varies. It is marked where {now} gives {posterior}.",
        problem,
        varied=pick(axis, [one.name for one in parameters]),
        now=digits.percent(pick(axis, [one.value for one in parameters])),
    )
    points = (
        filled(" {value} gives {chance}.", value=digits.percent(value), chance=problem.chance(chance))
        for value, chance in zip(READ_AT, sweep(answer, READ_AT), strict=True)
    )
    return join(opening, *points)


def regions(problem: Problem) -> Text:
    template = " {name}: both {both}, the first only {first}, the second only {second}, neither {neither}."
    names = "both", "first", "second", "neither"
    squares = (
        filled(template, name=one.name, **dict(zip(names, map(digits.percent, one.parts), strict=True)))
        for one in overlaps_of(problem)
    )
    return join("A square for each hypothesis, cut in four by the two clues.", *squares)


def fagan(problem: Problem) -> Text:
    own, other = sorted(problem.columns, key=lambda column: column is not problem.asked)
    return _of_the_answer(
        "Three upright scales. A straight line from the prior of {name}, {prior}, passes through the likelihood ratio, "
        "{ratio}, and ends at the posterior, {posterior}.",
        problem,
        ratio=ratio_text(own.likelihood, other.likelihood),
    )


def table(problem: Problem) -> Text:
    diagnosis = Diagnosis(problem)
    return _of_the_answer(
        "A table counts {counted} by result and by group, and a square shows its cells as areas. "
        "The chance of {name} goes from {prior} to {posterior}. The counts follow as a table.",
        problem,
        counted=diagnosis.first.headcount,
    )
