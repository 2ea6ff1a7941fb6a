"""The files of /proportion, on every tab."""

import re

import pytest

from tests.exported import assert_latex_compiles, figures_left_out, file_of, printed

TOSSED = "yes=1400&no=1100&tosses=40&reveal=1&coin=7"


def test_the_screens_figures_are_in_every_file(replay):
    assert figures_left_out(replay, "proportion", TOSSED) == {}


def test_a_hidden_coins_rate_stays_hidden_until_it_is_revealed():
    for ending in ("tex", "csv", "py"):
        hidden, shown = (file_of("proportion", f"view=coin&reveal={n}&v=1", ending) for n in (0, 1))
        assert ("true rate" in hidden, "true rate" in shown) == (False, True)


@pytest.mark.parametrize(
    "query", ["a=0.5&b=0.5&yes=0&no=0&view=estimates", f"view=draw&drawn={'a' * 101}", "view=above&line=0"]
)
def test_zeros_are_exported_too(query):
    tex, sheet, program = (file_of("proportion", f"{query}&v=1", ending) for ending in ("tex", "csv", "py"))
    assert printed(program)
    assert not re.search(r"\b(nan|inf)\b", f"{tex} {sheet}", re.IGNORECASE)


def test_the_latex_of_every_tab_compiles(tmp_path, require):
    queries = [TOSSED, *(f"view={view}" for view in ("coin", "above", "draw", "priors", "groups"))]
    assert_latex_compiles([("proportion", f"{query}&v=1") for query in queries], tmp_path, require)
