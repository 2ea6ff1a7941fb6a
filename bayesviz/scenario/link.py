"""The address bar: a scenario and what a visitor has changed in it, as query parameters."""

import base64
import re
import zlib
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from fractions import Fraction
from functools import lru_cache
from urllib.parse import parse_qsl, unquote, urlencode

from bayesviz.bayes import Observation, Shares, Table, Update
from bayesviz.exact import at_most, quoted
from bayesviz.live import Number, Text, digits, every, same, where
from bayesviz.live.text import join
from bayesviz.model import Model
from bayesviz.scenario import limits
from bayesviz.scenario.file import VERSION, check, check_version, from_text
from bayesviz.scenario.library import EMPTY_LIBRARY, Library
from bayesviz.scenario.numbers import Numbers
from bayesviz.scenario.saving import write_scenario
from bayesviz.scenario.scenario import Scenario
from bayesviz.theorem.views.registry import TABS

Params = Mapping[str, str]
CUT_OFF = "This link is cut off: its end, “&v=1”, is missing."
UNKNOWN = "This page does not know {names} in its link, and has opened without that."
# Sites that pass a link on add these, and so does a page that frames Streamlit.
_ADDED_ON_THE_WAY = re.compile(r"utm_.*|.*clid|mc_[ce]id|embed(_options)?")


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
        return read_link({"s": pack(scenario), **others, "v": str(VERSION)}, scenario, library)

    @property
    def query(self) -> str:
        return write_query(self.params)

    @property
    def known(self) -> set[str]:
        """The parameters that this scenario can read."""
        source = (name for name, _ in self.shape.params)
        numbers = (name for name, _ in write_numbers(self.numbers, self.scenario))
        return {*source, *_shape_of(self.scenario), *numbers, *self.scenario.kind.other_parameters}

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


def parse(query: str) -> dict[str, str]:
    """A query's parameters. One that starts as `write_query` starts it must end that way too."""
    # A packed scenario has a limit of its own, so that the editor can hold any file that it has opened.
    packed = re.search(r"(?:^|[?&])s=([\w-]*)", query[: 2 * limits.FILE_BYTES])
    at_most(limits.LINK_CHARACTERS, len(query) - len(packed[1] if packed else ""), "characters in a link")
    params = dict(parse_qsl(query.removeprefix("?"), keep_blank_values=True))
    if params.pop("u", None) is not None and not params.get("v"):
        raise ValueError(CUT_OFF)
    return params


def write_query(params: Params) -> str:
    """With `u` first and `v` last, so that a cut anywhere is seen. `queryOf` in address.js does the same."""
    own = {name: text for name, text in params.items() if name not in ("u", "v")}
    return urlencode({"u": 1, **own, "v": VERSION}, safe=",/") if own else ""


def unknown_in(params: Params, known: Iterable[str]) -> str:
    """A sentence that names the parameters which are not `known`, if there are any."""
    unread = params.keys() - {*known, "v"}
    names = [quoted(name) for name in params if name in unread and not _ADDED_ON_THE_WAY.fullmatch(name)]
    return UNKNOWN.format(names=", ".join(names[:5])) if names else ""


def read_link(params: Params, home: Scenario, library: Library | None = None) -> Link:
    """As `Link.read`, for a query that is already split into its parameters."""
    if params.get("v"):
        check_version(params["v"], "link")
    source = {key: params[key] for key in ("from", "s") if library and key in params}
    if not params.get("v") and any(map(_needs_version, params)):
        raise ValueError(CUT_OFF)
    if library and source:
        home = unpack(source["s"], library) if "s" in source else library.named(source["from"])
    if source and not home.kind.has_table:  # only its own page can show such a lesson
        home = home.with_numbers(home.numbers)
    own, params = _shape_of(home), {**home.kind.implied_by(params), **params}
    changes = {key: params[key] for key, value in own.items() if params.get(key, value) != value}
    scenario = _reshaped(home, own | changes) if changes else home
    link = Link(params, Shape((*source.items(), *changes.items()), scenario), _read_numbers(params, scenario))
    limits.check_work(link.update)
    return link


def _needs_version(key: str) -> bool:
    """`v` comes last, so a link that lacks it may have lost digits of these."""
    return key in ("s", "seen", "prior", "smoothing", "echo", "message") or "." in key


def pack(scenario: Scenario) -> str:
    return base64.urlsafe_b64encode(zlib.compress(write_scenario(scenario).encode(), 9)).decode().rstrip("=")


@lru_cache(maxsize=32)
def unpack(packed: str, library: Library = EMPTY_LIBRARY) -> Scenario:
    inflater = zlib.decompressobj()
    try:
        data = inflater.decompress(base64.urlsafe_b64decode(packed + "=="), limits.FILE_BYTES + 1)
    except (ValueError, zlib.error):
        raise ValueError("This link is damaged.") from None
    if len(data) > limits.FILE_BYTES:
        raise ValueError(f"This link unpacks to more than the limit of {limits.FILE_BYTES:,} bytes.")
    if not inflater.eof:
        raise ValueError(CUT_OFF)
    return from_text(data.decode(errors="replace"), library.kinds)


def token(variable: str, outcome: str) -> str:
    """`variable.outcome`, with the marks that links use escaped in both."""
    return ".".join(name.replace("%", "%25").replace(".", "%2E").replace(",", "%2C") for name in (variable, outcome))


def write_seen(observed: Sequence[Observation]) -> str:
    return ",".join(token(*observation) for observation in observed)


def _read_seen(text: str) -> tuple[Observation, ...]:
    parts = (part.partition(".") for part in text.split(",") if part)
    return tuple((unquote(variable), unquote(outcome)) for variable, _, outcome in parts)


def _shape_of(home: Scenario) -> dict[str, str]:
    seen = {} if home.kind.model else {"seen": write_seen(home.observed)}
    return {"ask": home.asked, **seen, **home.kind.link_parameters()}


def _reshaped(home: Scenario, shape: Params) -> Scenario:
    kind = home.kind.with_parameters({key: shape[key] for key in home.kind.link_parameters()})
    observed, teaching = _read_seen(shape.get("seen", "")), replace(home.teaching, kind=kind)
    scenario = replace(home, model=kind.model or home.model, observed=observed, ask=shape["ask"], teaching=teaching)
    check(scenario)
    return scenario


def write_numbers(numbers: Numbers[Number], scenario: Scenario) -> list[tuple[str, Text]]:
    """A parameter for each row of numbers, empty where nothing in it has moved. The numbers may be live."""
    home = scenario.numbers

    def row(now: Sequence[Number], was: Sequence[Number]) -> Text:
        parts = [part for value in now for part in (",", digits.written(value))][1:]
        return where(every(same(*pair) for pair in zip(now, was, strict=True)), "", join(*parts))

    rates = (
        (token(variable, outcome), row(list(table[outcome].values()), list(home.evidence[variable][outcome].values())))
        for variable, table in numbers.evidence.items()
        for outcome in list(table)[:-1]  # the last outcome is whatever the others leave
    )
    return [
        ("prior", row(list(numbers.prior.values()), list(home.prior.values()))),
        *rates,
        *scenario.kind.written_settings(numbers.settings),
    ]


def _read_numbers(params: Params, scenario: Scenario) -> Numbers:
    home = scenario.numbers if "v" in params else scenario.opening
    prior = Model(_read_row(params, "prior", home.prior)).prior if "prior" in params and home.prior else home.prior
    _check_length(prior, home.prior)
    evidence = {variable: _read_table(params, variable, table, prior) for variable, table in home.evidence.items()}
    moved = scenario.kind.read_settings(params)
    _check_length(moved, home.settings)
    return Numbers(prior, evidence, {**home.settings, **moved})


def _check_length(row: Shares, home: Shares) -> None:
    """A link leaves a blank for a number too long to write, which is right only for the scenario's own."""
    if any(value != home[name] and not digits.written(value) for name, value in row.items()):
        raise ValueError("This link has a number of more than 50 digits. Put it in a scenario file instead.")


def _read_row(params: Params, key: str, home: Shares) -> Mapping[str, str | Fraction]:
    if key not in params:
        return home
    values = params[key].split(",")
    if len(values) != len(home):
        raise ValueError(f"In this link, {quoted(key)} needs {len(home)} numbers and has {len(values)}.")
    return {name: value or home[name] for name, value in zip(home, values, strict=True)}


def _read_table(params: Params, variable: str, home: Table, prior: Shares) -> Table:
    *listed, last = home
    if not any(token(variable, outcome) in params for outcome in listed):
        return home
    rows = {outcome: _read_row(params, token(variable, outcome), home[outcome]) for outcome in listed}
    table = Model(prior, {variable: rows}).evidence[variable]
    for outcome in listed:
        _check_length(table[outcome], home[outcome])
    rest = {name: 1 - sum((table[outcome][name] for outcome in listed), Fraction()) for name in prior}
    return {**{outcome: table[outcome] for outcome in listed}, last: rest}
