"""A diagnostic test, as tables for a report and as lines of Python."""

from collections.abc import Iterable, Iterator
from contextlib import suppress

from bayesviz.bayes import Clue
from bayesviz.lessons.diagnosis.decision import NOT_FOR_CARE, Decision
from bayesviz.lessons.diagnosis.diagnostic_study import DiagnosticTest
from bayesviz.lessons.diagnosis.measures import Measure, measures, methods, study_table
from bayesviz.lessons.diagnosis.study import HEALTHY, SICK, Study, Undefined
from bayesviz.live import Number, Text, digits, plain, share, where
from bayesviz.live.text import join
from bayesviz.theorem.diagnosis import Diagnosis
from bayesviz.theorem.exports.program import literal, model_of, posterior_lines, shares_of, written
from bayesviz.theorem.exports.report import Table, tables_in, text_in
from bayesviz.theorem.two_by_two import CELLS, SHARES

SHARES_OF_A_MODEL = (
    'rates = model.evidence["test"]',
    'print("sensitivity", percent(rates["positive"]["sick"]))',
    'print("specificity", percent(rates["negative"]["healthy"]))',
)
_EACH_RESULT = (
    'for result, rate in model.evidence["test"].items():',
    "    after = model.given(test=result)",
    '    ratio = number(rate["sick"] / rate["healthy"]) if rate["healthy"] else "∞" if rate["sick"] else "0/0"',
    '    print(f"{result}: likelihood ratio {ratio}")',
    "    for name, chance in (after.posterior if after.total else {}).items():",
    '        print(f"  then {name}", percent(chance))',
)


def _with_totals(caption: Text, names: Iterable[str], counts: list[list[Number]]) -> Table:
    rows = [*zip(names, counts, strict=True), ("total", [sum(column) for column in zip(*counts, strict=True)])]
    lines = [(name, *map(digits.count, (*row, sum(row)))) for name, row in rows]
    return Table(caption, ("result", SICK, HEALTHY, "total"), lines)


def study_counts(study: Study) -> Table:
    return _with_totals("The study’s counts.", study.rows, [list(row) for row in study.rows.values()])


def patient_counts(diagnosis: Diagnosis) -> Table:
    first = diagnosis.first
    caption = join("Of ", first.headcount, first.caveat, ", where ", digits.percent(diagnosis.pre_test), " are sick.")
    return _with_totals(caption, diagnosis.seen.table, diagnosis.counts)


def measures_table(listed: list[Measure], caption: Text) -> Table:
    columns = 3 if any(plain(one.interval) for one in listed) else 2
    rows = [(one.name, one.value, one.interval)[:columns] for one in listed]
    return Table(caption, ("measure", "value", "95% interval")[:columns], rows)


def post_tests(diagnosis: Diagnosis) -> Table:
    columns = 3 if diagnosis.intervals else 2
    rows = [(one.outcome, diagnosis.chance(one), diagnosis.band(one))[:columns] for one in diagnosis.results]
    caption = join("After one test, from a pre-test probability of ", digits.percent(diagnosis.pre_test), ".")
    return Table(caption, ("result", "post-test probability", "from the ratio’s interval")[:columns], rows)


def diagnosis_tables(diagnosis: Diagnosis, study: Study | None) -> list[Table]:
    """Of a test that is known by its counts or its rates."""
    if not study:
        return [patient_counts(diagnosis), measures_table(measures(diagnosis), "Of one test."), post_tests(diagnosis)]
    elsewhere = diagnosis.pre_test != study.prevalence
    return [
        study_counts(study),
        *([*tables_in(study_table(study)), patient_counts(diagnosis)] if elsewhere else []),
        measures_table(measures(diagnosis, study), text_in(methods(diagnosis, study))),
        post_tests(diagnosis),
    ]


def decisions(decision: Decision) -> Table:
    rows = [
        (move.name, digits.percent(move.before), move.text, where(move.possible, decision.outcome(move), ""))
        for move in decision.moves
    ]
    caption = " ".join(filter(None, (plain(decision.verdict), plain(decision.warning), NOT_FOR_CARE)))
    return Table(caption, ("result", "before", "after", "decision"), rows)


def _study_lines(study: Study) -> Iterator[str]:
    """They make `study`, and print those of its intervals that exist."""
    if len(study.rows) == 2:
        test, defined = DiagnosticTest.of(study), []
        yield f"test = bv.DiagnosticTest({', '.join(f'{cell}={getattr(test, cell)}' for cell in CELLS)})"
        for name in SHARES:
            with suppress(Undefined):
                test.counts(name)
                defined.append(name)
        yield f"for name in {literal(defined)}:"
        yield "    value, low, high = map(percent, (getattr(test, name), *test.interval(name)))"
        yield '    print(f"{name} in the study: {value}, 95% interval {low} to {high}")'
        yield "study = test.study"
    else:
        yield "from bayesviz.lessons.diagnosis.study import Row, Study"
        yield "study = Study({"
        yield from (f"    {literal(name)}: {row}," for name, row in study.rows.items())
        yield "})"
        yield 'print("ROC area", decimal(study.roc_area))'


_RATIO_INTERVALS = (
    "for result in (result for result, row in study.rows.items() if all(row)):",
    "    ends = study.ratio_interval(result)",
    '    print(f"{result}: 95% interval of the ratio", " to ".join(map(number, ends)))',
    "    afters = [bv.Update(model.prior, [by_ratio(result, end)]).posterior for end in ends]",
    "    for name in model.prior:",
    '        print(f"  so {name}", " to ".join(map(percent, sorted(after[name] for after in afters))))',
)
_BY_RATIO = (
    "def by_ratio(name, ratio):",
    '    """A result of which only the likelihood ratio is known."""',
    '    return bv.Clue(name, "result", {"result": {"sick": ratio, "healthy": 1}}, relative=True)',
    "",
    "",
)


def diagnosis_lines(diagnosis: Diagnosis, study: Study | None) -> Iterator[str]:
    update, seen = diagnosis.problem.ungrouped, diagnosis.seen

    def ratio(clue: Clue[Number]) -> str:
        return written(share(*clue.likelihood.values()))

    def code(clue: Clue[Number]) -> str:
        if clue.relative:
            return f'by_ratio({literal(clue.variable)}, "{ratio(clue)}")'
        return f'bv.Clue("test", {literal(clue.outcome)}, model.evidence["test"])'

    if study or any(clue.relative for clue in update.clues):
        yield from ("", *_BY_RATIO)
    if study:
        yield from _study_lines(study)
        yield f"model = study.at(bv.probability({literal(shares_of(update.prior)[SICK])}))  # the pre-test probability"
        yield from (*_EACH_RESULT, *_RATIO_INTERVALS)
    elif seen.relative:
        yield f"model = bv.Model({literal(shares_of(update.prior))})"
    else:
        yield from (*model_of(update.prior, {"test": seen.table}), *SHARES_OF_A_MODEL, *_EACH_RESULT)
    yield from ("clues = [", *(f"    {code(clue)}," for clue in update.clues), "]")
    yield "update = bv.Update(model.prior, clues)"
    yield from posterior_lines(update, diagnosis.problem.asked_name)
    if seen.relative or len(update.clues) > 1:
        yield "for clue in update.clues:"
        yield "    sick, healthy = clue.likelihood.values()"
        yield '    print(f"ratio of {clue.variable}:", number(sick / healthy) if healthy else "∞" if sick else "0/0")'
        yield 'for name, (sick, healthy) in {"pre": update.prior.values(), "post": update.joint.values()}.items():'
        yield '    print(f"{name}-test odds:", number(sick / healthy) if healthy else "∞" if sick else "0/0")'


def decision_lines(decision: Decision) -> Iterator[str]:
    """They follow `diagnosis_lines`."""
    test, treat = shares_of({"test": decision.thresholds.test, "treat": decision.thresholds.treat}).values()
    yield f'test_from, treat_from = bv.probability("{test}"), bv.probability("{treat}")'
    yield 'print("test threshold", percent(test_from), "treatment threshold", percent(treat_from))'
    if warning := plain(decision.warning):
        yield f"print({literal(warning)})"
    yield 'stages = {"before any test": update.after(0)}'
    yield 'stages |= {result: model.given(test=result) for result in model.evidence.get("test", {})}'
    yield 'for name, stage in (stages | {"as seen": update}).items():'
    yield "    if stage.total:"
    yield '        chance = stage.posterior["sick"]'
    yield '        decision = "treat" if chance >= treat_from else "test" if chance >= test_from else "rule out"'
    yield '        print(f"{name}: {percent(chance)}, so {decision}")'
