"""A study of a test, as a link holds it."""

from collections.abc import Mapping, Sequence
from urllib.parse import quote, unquote

from bayesviz.exact import at_most, quoted
from bayesviz.lessons.diagnosis.diagnostic_study import DiagnosticTest
from bayesviz.lessons.diagnosis.study import GROUPS, HEALTHY, SICK, Row, Study
from bayesviz.theorem.two_by_two import CELLS
from bayesviz.theorem.whole_numbers import whole_number
from bayesviz.theorem.wording import listed

FEWEST_BANDS, MOST_BANDS = 3, 5
LONGEST_NAME = 20
Band = tuple[str, object, object]  # a name, then the sick and the healthy as typed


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
        rows[name] = Row(*map(whole_number, counts, places))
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


def parameters_of(study: Study) -> dict[str, str]:
    """Those of a link to it. New counts bring their own rates, in place of any that were set for the old ones."""
    if len(study.rows) > 2:
        return {"start": "bands", "bands": written_bands(study)}
    rates = {"sensitivity": study.rates("positive")[SICK], "specificity": study.rates("negative")[HEALTHY]}
    return {"start": "counts", **written_counts(study), **{name: str(rate) for name, rate in rates.items()}}
