"""A scenario read from TOML."""

from collections.abc import Collection
from dataclasses import replace

from bayesviz.bayes import Observation
from bayesviz.exact import at_most, probability, quoted
from bayesviz.model import Model
from bayesviz.scenario import limits, schema
from bayesviz.scenario.as_typed import Typed, counted_model, counted_size
from bayesviz.scenario.decoding import decode
from bayesviz.scenario.keys import Seen
from bayesviz.scenario.kind import Kind, Kinds
from bayesviz.scenario.rules import check_seen
from bayesviz.scenario.scenario import Scenario, Section, Teaching
from bayesviz.scenario.toml import as_sent, read_toml
from bayesviz.theorem.asking import read_ask
from bayesviz.theorem.grouping import MOST_COLUMNS
from bayesviz.theorem.order import Order
from bayesviz.theorem.rule import RuleModel
from bayesviz.theorem.wording import Wording

VERSION = 1


def check_version(version: object, what: str) -> None:
    if str(version).isdecimal() and str(version).lstrip("0") not in ("", str(VERSION)):
        raise ValueError(
            f"This {what} is in format {str(version)[:9]}, from a newer bayesviz. This one reads format {VERSION}."
        )
    if str(version) != str(VERSION):
        raise ValueError(f"This {what} has {quoted(version)} for its version, which should be {VERSION}.")


def read_scenario(data: bytes, kinds: Kinds = ()) -> Scenario:
    at_most(limits.FILE_BYTES, data, "bytes in a scenario file")
    text = decode(data).text if data else ""
    try:
        return from_text(text, kinds)
    except ValueError:
        if (mended := as_sent(text)) == text:
            raise
    return from_text(mended, kinds)


def from_text(text: str, kinds: Kinds = ()) -> Scenario:
    keys = {key.lower(): value for key, value in read_toml(text).items()}
    check_version(keys.get("version", VERSION), "file")
    return _scenario(schema.checked(keys, kinds), kinds)


def _scenario(file: schema.File, kinds: Kinds) -> Scenario:
    teaching = _teaching(file.lesson, usual_view(file.prior), kinds)
    if file.prior and not teaching.kind.has_table:  # such a lesson's page has no place for the file's tables
        teaching = Teaching()
    if file.counts:
        typed, size = Typed("counts", evidence=file.counts), file.size or counted_size(file.counts)
    else:
        typed, size = Typed(file.form, file.prior, file.evidence), file.size
    model = teaching.kind.model or _model(file)
    observed = _observations(file.observed)
    wording = Wording(file.population, size, file.words.claims, file.words.given, file.words.counted)
    ask = read_ask(file.ask, model.prior) if file.ask else ""
    scenario = Scenario(
        model, observed, ask, file.title, file.story, file.credit, tuple(file.once), wording, teaching, typed
    )
    check(scenario)
    return replace(scenario, markdown=file.markdown)


def usual_view(hypotheses: Collection[str]) -> str:
    """Where a file names none. Numbers that are too many for the square go on an axis."""
    return "ordered" if len(hypotheses) > MOST_COLUMNS and Order.of(hypotheses) else "areas"


def _model(file: schema.File) -> Model:
    if file.rule:
        if file.prior or file.evidence or file.counts:
            raise ValueError(
                "The key “rule” takes the place of “prior”, “evidence” and “counts”: give one or the other."
            )
        return RuleModel(file.rule.rule())
    at_most(limits.CELLS, len(file.prior) * sum(map(len, file.evidence.values())), "likelihoods")
    if not file.prior and not file.counts:
        raise ValueError("This file has no “prior”. It needs at least one hypothesis.")
    if not file.counts:
        return Model(file.prior, file.evidence)
    if file.prior or file.evidence:
        raise ValueError("The key “counts” takes the place of “prior” and “evidence”: give one or the other.")
    return counted_model(file.counts)


def check(scenario: Scenario) -> None:
    """That its parts agree with its model, and that it is not too much work."""
    model, teaching = scenario.model, scenario.teaching
    at_most(limits.OBSERVATIONS, scenario.observed, "observations")
    if scenario.rule:
        check_seen(scenario.rule, scenario.observed)
        limits.check_work(scenario.update())  # before the likeliest hypothesis is looked for
    model.observe(scenario.observed)
    read_ask(scenario.group or scenario.asked, model.prior)
    if scenario.group and (scenario.rule or teaching.kind.key):
        raise ValueError("Only a problem of plain tables can be asked about a group of hypotheses.")
    teaching.kind.check(scenario.observed)
    if any(list(case) != list(model.prior) for case in teaching.cases.values()):
        raise ValueError("Each of “lesson.cases” must list the same hypotheses as the prior, in its order.")
    limits.check_work(scenario.update())


def _teaching(lesson: schema.Lesson, view: str, kinds: Kinds) -> Teaching:
    sections = tuple(
        Section(part.heading, part.text, part.exhibit, {name: probability(rate) for name, rate in part.rates.items()})
        for part in lesson.sections
    )
    kind = next((kind.read(stored) for kind in kinds if (stored := getattr(lesson, kind.key))), Kind())
    cases = {name: Model(prior).prior for name, prior in lesson.cases.items()}
    steps = {str(step): text for step, text in lesson.steps.items()}
    return Teaching(
        lesson.summary,
        lesson.view or view,
        lesson.prior_label,
        cases,
        steps,
        sections,
        kind,
        lesson.story,
        tuple(lesson.tabs),
    )


def _observations(observed: Seen | list[Seen]) -> tuple[Observation, ...]:
    return tuple(
        (variable, outcome)
        for group in (observed if isinstance(observed, list) else [observed])
        for variable, seen in group.items()
        for outcome in (seen if isinstance(seen, list) else [seen])
    )
