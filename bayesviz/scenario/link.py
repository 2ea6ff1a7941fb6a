"""The address bar: a scenario and what a visitor has changed in it, as query parameters."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field, replace
from fractions import Fraction
from functools import partial
from urllib.parse import unquote

from bayesviz.bayes import Observation, Shares, Table, Update
from bayesviz.exact import quoted
from bayesviz.live import Number, Text, digits, every, same, where
from bayesviz.live.blanks import on_words
from bayesviz.live.text import join
from bayesviz.model import Model
from bayesviz.scenario import limits
from bayesviz.scenario.file import VERSION, check
from bayesviz.scenario.library import EMPTY_LIBRARY, Library
from bayesviz.scenario.numbers import Numbers
from bayesviz.scenario.packing import pack, unpack
from bayesviz.scenario.parameter import Parameter, Params, names_of, read_parameters, write_parameters
from bayesviz.scenario.query import check_ending, parse, write_query
from bayesviz.scenario.scenario import Scenario
from bayesviz.theorem.asking import Ask, read_ask
from bayesviz.theorem.views.registry import TABS

FROM: Parameter[None] = Parameter("from")  # names a scenario
PACKED: Parameter[None] = Parameter("s", needs_version=True)  # holds one
SEEN: Parameter[None] = Parameter("seen", needs_version=True)
PRIOR: Parameter[Numbers[Number]] = Parameter("prior", needs_version=True)


@dataclass(frozen=True)
class Shape:
    """All of a link but its numbers and its view. Links of one shape share one recorded page."""

    params: tuple[tuple[str, str], ...]
    scenario: Scenario = field(compare=False)  # with the link's observations and question, but its own numbers


@dataclass(frozen=True, eq=False)
class Link:
    """A query, read and checked."""

    params: Params
    shape: Shape
    numbers: Numbers

    @classmethod
    def read(cls, query: str, home: Scenario, library: Library | None = None) -> "Link":
        """A scenario as changed by a query. Given a `library`, the query may name or hold another scenario."""
        return read_link(parse(query), home, library)

    @classmethod
    def carrying(cls, scenario: Scenario, library: Library = EMPTY_LIBRARY, /, **others: str) -> "Link":
        """A link that holds a whole scenario."""
        return read_link({PACKED.name: pack(scenario), **others, "v": str(VERSION)}, scenario, library)

    @property
    def query(self) -> str:
        return write_query(self.params)

    @property
    def known(self) -> set[str]:
        """The parameters that this scenario can read."""
        source = (name for name, _ in self.shape.params)
        numbers = *names_of(_rows_of(self.scenario)), *names_of(self.scenario.kind.setting_parameters)
        return {*source, *names_of(_shape_of(self.scenario)), *numbers}

    @property
    def scenario(self) -> Scenario:
        return self.shape.scenario

    @property
    def update(self) -> Update:
        return self.scenario.update(self.numbers)

    @property
    def as_it_stands(self) -> Scenario:
        """With the link's numbers, and opening on the link's view."""
        scenario = self.scenario.with_numbers(self.numbers)
        view = self.params.get("view", self.scenario.teaching.view).lower()
        return replace(scenario, teaching=replace(scenario.teaching, view=view)) if view in TABS else scenario


def read_link(params: Params, home: Scenario, library: Library | None = None) -> Link:
    """As `Link.read`, for a query that is already split into its parameters."""
    check_ending(params, (PACKED, SEEN, PRIOR))
    source = {name: params[name] for name in names_of((FROM, PACKED)) if library and name in params}
    if library and source:
        home = unpack(source[PACKED.name], library) if PACKED.name in source else library.named(source[FROM.name])
    check_ending(params, (*home.kind.parameters, *home.kind.setting_parameters))
    if source and not home.kind.has_table:  # only its own page can show such a lesson
        home = home.with_numbers(home.numbers)
    parameters = _shape_of(home)
    implied = {one.name: text for one in parameters if (text := one.implied(params)) is not None}
    if PACKED.name not in source and home.kind.linked_view and _is_finished_picture(params):
        implied["view"] = home.kind.linked_view
    shape, params = read_parameters(parameters, params), {**implied, **params}
    changes = {one.name: shape[one.name] for one in parameters if shape[one.name] != one.default}
    scenario = _reshaped(home, shape) if changes else home
    link = Link(params, Shape((*source.items(), *changes.items()), scenario), _read_numbers(params, scenario))
    limits.check_work(link.update)
    return link


def _is_finished_picture(params: Params) -> bool:
    """Is it a link that a page wrote, outside any walk-through?"""
    return "v" in params and params.get("step", params.get("present", "0")) == "0"


@on_words
def token(variable: str, outcome: str) -> str:
    """`variable.outcome`, with the marks that links use escaped in both."""
    return f"{_escaped(variable)}.{_escaped(outcome)}"


def _escaped(name: str) -> str:
    return name.replace("%", "%25").replace(".", "%2E").replace(",", "%2C")


@on_words
def group_in_link(*names: str) -> str:
    """Each name is followed by a comma, so that two names never spell a third."""
    return "".join(f"{_escaped(name)}," for name in names)


def _read_ask(text: str, hypotheses: Collection[str]) -> Ask:
    is_list = "," in text and text not in hypotheses
    return text and read_ask(
        [unquote(name).strip() for name in text.split(",") if name] if is_list else text, hypotheses
    )


def write_seen(observed: Sequence[Observation]) -> str:
    return ",".join(token(*observation) for observation in observed)


def read_seen(text: str) -> tuple[Observation, ...]:
    parts = (part.partition(".") for part in text.split(",") if part)
    return tuple((unquote(variable), unquote(outcome)) for variable, _, outcome in parts)


def _shape_of(home: Scenario) -> list[Parameter[None]]:
    """The parameters that change more than numbers. Each one's default is the scenario's own text."""
    seen = [] if home.kind.model else [replace(SEEN, default=write_seen(home.observed))]
    ask = [] if home.kind.reads_ask else [Parameter[None]("ask", group_in_link(*home.group) or home.asked)]
    return [*ask, *seen, *home.kind.parameters]


def _reshaped(home: Scenario, shape: Params) -> Scenario:
    kind = home.kind.with_parameters({name: shape[name] for name in names_of(home.kind.parameters)})
    observed, teaching = read_seen(shape.get(SEEN.name, "")), replace(home.teaching, kind=kind)
    model = kind.model or home.model
    ask = _read_ask(shape.get("ask", ""), model.prior)
    scenario = replace(home, model=model, observed=observed, ask=ask, teaching=teaching)
    check(scenario)
    return scenario


def _rows_of(scenario: Scenario) -> list[Parameter[Numbers[Number]]]:
    """A parameter for the prior and for each outcome. A variable's last outcome is whatever the others leave."""
    home = scenario.numbers
    rates = (_rates(name, outcome, table) for name, table in home.evidence.items() for outcome in list(table)[:-1])
    return [_prior(home.prior), *rates]


def _prior(home: Shares) -> Parameter[Numbers[Number]]:
    def read(text: str) -> Shares:
        return Model(_read_row(PRIOR.name, home, text)).prior if home else home  # a rule has no prior to move

    return replace(PRIOR, default=home, read=read, write=lambda now: _write_row(now.prior, home))


def _rates(variable: str, outcome: str, table: Table) -> Parameter[Numbers[Number]]:
    name, home = token(variable, outcome), table[outcome]
    return Parameter(
        name, home, partial(_read_row, name, home), lambda now: _write_row(now.evidence[variable][outcome], home)
    )


def _read_row(key: str, home: Shares, text: str) -> Mapping[str, str | Fraction]:
    values = text.split(",")
    if len(values) != len(home):
        raise ValueError(f"In this link, {quoted(key)} needs {len(home)} numbers and has {len(values)}.")
    return {name: value or home[name] for name, value in zip(home, values, strict=True)}


def _write_row(now: Shares[Number], home: Shares) -> Text:
    parts = [part for value in now.values() for part in (",", digits.written(value))][1:]
    return where(every(same(*pair) for pair in zip(now.values(), home.values(), strict=True)), "", join(*parts))


def write_numbers(numbers: Numbers[Number], scenario: Scenario) -> list[tuple[str, Text]]:
    """A parameter for each row of numbers, empty where nothing in it has moved. The numbers may be live."""
    rows = write_parameters(_rows_of(scenario), numbers)
    return [*rows, *write_parameters(scenario.kind.setting_parameters, numbers.settings)]


def _read_numbers(params: Params, scenario: Scenario) -> Numbers:
    home = scenario.numbers if "v" in params else scenario.opening
    _check_length(prior := _prior(home.prior).value_in(params), home.prior)
    evidence = {variable: _read_table(params, variable, table, prior) for variable, table in home.evidence.items()}
    settings = read_parameters(scenario.kind.setting_parameters, params).values()
    moved = {name: value for some in settings for name, value in some.items()}
    _check_length(moved, home.settings)
    scenario.kind.check_settings({**home.settings, **moved})
    return Numbers(prior, evidence, {**home.settings, **moved})


def _read_table(params: Params, variable: str, home: Table, prior: Shares) -> Table:
    *listed, last = home
    if not any(token(variable, outcome) in params for outcome in listed):
        return home
    rows = {outcome: _rates(variable, outcome, home).value_in(params) for outcome in listed}
    table = Model(prior, {variable: rows}).evidence[variable]
    for outcome in listed:
        _check_length(table[outcome], home[outcome])
    rest = {name: 1 - sum((table[outcome][name] for outcome in listed), Fraction()) for name in prior}
    return {**{outcome: table[outcome] for outcome in listed}, last: rest}


def _check_length(row: Shares, home: Shares) -> None:
    """A link leaves a blank for a number too long to write, which is right only for the scenario's own."""
    if any(value != home[name] and not digits.written(value) for name, value in row.items()):
        raise ValueError("This link has a number of more than 50 digits. Put it in a scenario file instead.")
