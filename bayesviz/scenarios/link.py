"""The address bar: a scenario and what a visitor has changed in it, as query parameters."""

import base64
import zlib
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import lru_cache
from urllib.parse import parse_qsl, unquote, urlencode

from bayesviz.bayes import Shares, Table
from bayesviz.exact import amount, at_most, probability, quoted
from bayesviz.live import Text, digits, every, same, where
from bayesviz.live.text import join
from bayesviz.model import Model, Observation
from bayesviz.scenarios import limits
from bayesviz.scenarios.file import VERSION, check, check_version, read_scenario
from bayesviz.scenarios.library import built_in
from bayesviz.scenarios.numbers import Numbers
from bayesviz.scenarios.saving import write_scenario
from bayesviz.scenarios.scenario import Corpus, Scenario

Params = Mapping[str, str]
MOST_SMOOTHING = 1000
CUT_OFF = "This link is cut off: its end is missing."


@dataclass(frozen=True)
class Visit:
    """What a link opens."""

    scenario: Scenario  # with the link's observations and question, but its own numbers
    numbers: Numbers
    shape: tuple[tuple[str, str], ...]  # the parameters that made the scenario

    @property
    def as_it_stands(self) -> Scenario:
        return self.scenario.with_numbers(self.numbers)


def parse(query: str) -> dict[str, str]:
    at_most(limits.LINK_CHARACTERS, query, "characters in a link")
    return dict(parse_qsl(query.removeprefix("?"), keep_blank_values=True))


def read_link(params: Params, default: str, *, open_to_any: bool = False) -> Visit:
    """The built-in scenario `default` as changed by a link. Where `open_to_any`, the link may bring another."""
    if params.get("v"):
        check_version(params["v"], "link")
    source = {key: params[key] for key in ("from", "s") if open_to_any and key in params}
    if not params.get("v") and any(map(_needs_version, params)):
        raise ValueError(CUT_OFF)
    home = unpack(source["s"]) if "s" in source else built_in(source.get("from", default))
    changes = {key: value for key, value in _shape(home, params).items() if value != _shape(home, {})[key]}
    scenario = _reshaped(home, changes) if changes else home
    numbers = _read_numbers(params, scenario.numbers)
    limits.check_work(scenario.update(numbers))
    return Visit(scenario, numbers, (*source.items(), *changes.items()))


def _needs_version(key: str) -> bool:
    """`v` comes last, so a link that lacks it may have lost digits of these."""
    return key in ("s", "seen", "prior", "smoothing", "echo", "message") or "." in key


def carrying(scenario: Scenario, **others: str) -> str:
    """The query of a link that holds a whole scenario."""
    return urlencode({"s": pack(scenario), **others, "v": VERSION})


def pack(scenario: Scenario) -> str:
    return base64.urlsafe_b64encode(zlib.compress(write_scenario(scenario).encode(), 9)).decode().rstrip("=")


@lru_cache(maxsize=32)
def unpack(packed: str) -> Scenario:
    inflater = zlib.decompressobj()
    try:
        data = inflater.decompress(base64.urlsafe_b64decode(packed + "=="), limits.FILE_BYTES + 1)
    except (ValueError, zlib.error):
        raise ValueError("This link is damaged.") from None
    if len(data) > limits.FILE_BYTES:
        raise ValueError(f"This link unpacks to more than the limit of {limits.FILE_BYTES:,} bytes.")
    if not inflater.eof:
        raise ValueError(CUT_OFF)
    return read_scenario(data)


def token(variable: str, outcome: str) -> str:
    """`variable.outcome`, with the marks that links use escaped in both."""
    return ".".join(name.replace("%", "%25").replace(".", "%2E").replace(",", "%2C") for name in (variable, outcome))


def write_seen(observed: Sequence[Observation]) -> str:
    return ",".join(token(*observation) for observation in observed)


def _read_seen(text: str) -> tuple[Observation, ...]:
    parts = (part.partition(".") for part in text.split(",") if part)
    return tuple((unquote(variable), unquote(outcome)) for variable, _, outcome in parts)


def _shape(home: Scenario, params: Params) -> dict[str, str]:
    own = {"ask": home.asked}
    if corpus := home.teaching.corpus:
        own |= {"message": corpus.message} | {f"message.{n}": text for n, (_, text) in enumerate(corpus.messages, 1)}
    else:
        own["seen"] = write_seen(home.observed)
    return {key: params.get(key, value) for key, value in own.items()}


def _reshaped(home: Scenario, changes: Params) -> Scenario:
    shape = _shape(home, changes)
    scenario = replace(home, ask=shape["ask"], observed=_read_seen(shape.get("seen", "")))
    if corpus := home.teaching.corpus:
        at_most(
            limits.NAME, max((text for key, text in shape.items() if key != "ask"), key=len), "characters in a message"
        )
        messages = tuple((label, shape[f"message.{n}"]) for n, (label, _) in enumerate(corpus.messages, 1))
        corpus = Corpus(messages, shape["message"])
        scenario = replace(scenario, model=corpus.model, teaching=replace(home.teaching, corpus=corpus))
    check(scenario)
    return scenario


def write_numbers(numbers: Numbers, home: Numbers) -> list[tuple[str, Text]]:
    """A parameter for each row of numbers, empty where nothing in it has moved. The numbers may be live."""

    def row(now: Sequence[object], was: Sequence[object]) -> Text:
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
        ("smoothing", row([numbers.smoothing], [home.smoothing])),
        ("echo", row([numbers.echo], [home.echo])),
    ]


def _read_numbers(params: Params, home: Numbers) -> Numbers:
    prior = Model(_read_row(params, "prior", home.prior)).prior if "prior" in params else home.prior
    _check_length(prior, home.prior)
    evidence = {variable: _read_table(params, variable, table, prior) for variable, table in home.evidence.items()}
    own = {"smoothing": read_smoothing(params.get("smoothing", "0")), "echo": probability(params.get("echo", "0"))}
    _check_length(own, dict.fromkeys(own, 0))
    return Numbers(prior, evidence, **own)


def _check_length(row: Shares, home: Shares) -> None:
    """A link leaves a blank for a number too long to write, which is right only for the scenario's own."""
    if any(value != home[name] and not digits.written(value) for name, value in row.items()):
        raise ValueError("This link has a number of more than 50 digits. Put it in a scenario file instead.")


def read_smoothing(text: str) -> Fraction:
    if (smoothing := amount(text)) > MOST_SMOOTHING:
        raise ValueError(f"{quoted(text)} is more than the largest smoothing, {MOST_SMOOTHING:,}.")
    return smoothing


def _read_row(params: Params, key: str, home: Shares) -> Shares:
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
    rest = {name: 1 - sum(table[outcome][name] for outcome in listed) for name in prior}
    return {**{outcome: table[outcome] for outcome in listed}, last: rest}
