"""A study of a test, as a link holds it and as a visitor pastes it."""

import re
from collections.abc import Iterable, Mapping, Sequence
from urllib.parse import quote, unquote

from bayesviz.estimate.counts import read_count
from bayesviz.estimate.diagnostic import DiagnosticTest
from bayesviz.estimate.study import GROUPS, Row, Study
from bayesviz.estimate.two_by_two import CELLS
from bayesviz.exact import at_most, quoted
from bayesviz.present.wording import listed
from bayesviz.scenarios.count_table import read_counts

FEWEST_BANDS, MOST_BANDS = 3, 5
LONGEST_NAME = 20
Band = tuple[str, object, object]  # a name, then the sick and the healthy as typed
_NAMED_COUNT = re.compile(r"\b(tp|fp|fn|tn) ?[=: ] ?(\d+(?:[.,]\d+)*)")
_NEGATIVE_COUNT = re.compile(r"(?<![^\s,;|=])[-−]\d+(?=\s*(?:[\d,;|]|$))", re.MULTILINE)
_NEGATIVE = re.compile(
    r"\b(no|not|non|neg\w*|absent|healthy|well|normal|benign|controls?|without|free|false)\b|[-−–]\W*$|-ve|^0$"
)


def usable(study: Study) -> Study:
    """A page needs both groups, since it shows what results each gets."""
    study.rates(next(iter(study.rows)))
    return study


def counts_in(parameters: Mapping[str, object]) -> Study:
    if missing := [cell for cell in CELLS if parameters[cell] == ""]:
        raise ValueError(f"A study needs all four counts, and this one lacks {listed(missing)}.")
    return usable(DiagnosticTest(*(parameters[cell] for cell in CELLS)).study)


def written_counts(study: Study) -> dict[str, str]:
    return dict(zip(CELLS, (str(count) for row in study.rows.values() for count in row), strict=True))


def banded(bands: Sequence[Band]) -> Study:
    if not FEWEST_BANDS <= len(bands) <= MOST_BANDS:
        raise ValueError(f"A study can have {FEWEST_BANDS} to {MOST_BANDS} bands, and this one has {len(bands)}.")
    rows: dict[str, Row] = {}
    for typed, *counts in bands:
        name = " ".join(typed.split())
        at_most(LONGEST_NAME, name, "characters in a band’s name")
        if not name or name in rows:
            raise ValueError(f"Two bands are called {quoted(name)}." if name else "Each band needs a name.")
        places = (f"The {group} in band {quoted(name)}" for group in GROUPS)
        rows[name] = Row(*map(read_count, counts, places))
    return usable(Study(rows))


def bands_of(study: Study) -> list[Band]:
    return [(name, *row) for name, row in study.rows.items()]


def read_bands(text: str) -> Study:
    bands = [band.split(":") for band in text.split(",")]
    if any(len(band) != 3 for band in bands):
        raise ValueError("In this link, each of the bands should be written like low:70:15.")
    return banded([(unquote(name), sick, healthy) for name, sick, healthy in bands])


def written_bands(study: Study) -> str:
    return ",".join(f"{quote(name, safe=' <>=≤≥+/')}:{sick}:{healthy}" for name, (sick, healthy) in study.rows.items())


def is_a_table(text: str) -> bool:
    """Does it hold more numbers than one count does, even one written as 1 000 000?"""
    return len(re.findall(r"\d+", text)) >= len(CELLS) and not re.fullmatch(r"\s*1([, ]000){3}\s*", text)


def _negative_first(names: Sequence[str]) -> bool:
    """Of two headings, does the first alone speak of a negative result or of health?"""
    return [bool(_NEGATIVE.search(name.lower())) for name in names] == [True, False]


def _listed_counts(text: str) -> dict[str, str]:
    """The four counts, if they are written by name, or on one line in the usual order."""
    if (named := dict(_NAMED_COUNT.findall(text.lower()))).keys() == CELLS.keys():
        return named
    counts = re.split(r",?\s+|;\s*" if re.search(r"[;\s]", text) else ",", text)
    return dict(zip(CELLS, counts, strict=True)) if len(counts) == len(CELLS) and "\n" not in text else {}


def pasted_study(text: str) -> tuple[Study, str]:
    """A table of two results or of bands, and a remark on how it was read.

    Unless its headings or its shape show otherwise, it is laid out as the boxes are: results down, the sick first.
    """
    if below_zero := _NEGATIVE_COUNT.search(text):
        raise ValueError(f"{quoted(below_zero[0])} is negative, and a count cannot be.")
    if listing := _listed_counts(text.strip()):
        return counts_in(listing), "Read as TP, FP, FN and TN."
    table = read_counts(text)
    height, width = len(table.cells), len(table.cells[0])
    if 2 not in (height, width):
        raise ValueError(f"A study has two groups, sick and healthy, and this table is {height} by {width}.")
    if width > 2 or (height == 2 and table.oriented):
        table = table.swapped()
    groups, results = table.columns, table.rows
    cells = [row[::-1] if _negative_first(groups) else row for row in table.cells]
    sick = quoted(groups[_negative_first(groups)]) if groups else "the first of each pair"
    if len(cells) > 2:
        names: Iterable[str] = results or (f"band {place + 1}" for place in range(len(cells)))
        bands = [(name, row[0], row[1]) for name, row in zip(names, cells, strict=True)]
        return banded(bands), f"Read as {len(bands)} bands, with {sick} as the sick."
    positive, negative = cells[::-1] if _negative_first(results) else cells
    first = quoted(results[_negative_first(results)]) if results else "the first row"
    study = counts_in(dict(zip(CELLS, (*positive, *negative), strict=True)))
    return study, f"Read with {sick if groups else 'the first column'} as the sick, and {first} as positive."
