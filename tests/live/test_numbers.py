from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bayesviz import probability
from bayesviz.exact import as_percentage, typed_probability
from bayesviz.live import digits


@pytest.mark.parametrize(
    "typed",
    [
        ".01",
        "1%",
        "1 %",
        "1/100",
        "1 in 100",
        "1 IN 100",
        "1e-2",
        "0,01",
        "1:99",
        0.01,
        "１％",
        " 10 out of 1,000 ",
        "1 percent",
    ],
)
def test_every_way_of_writing_one_percent(typed):
    assert probability(typed) == Fraction(1, 100)


@pytest.mark.parametrize("typed", ["1 in 10,000", "0.01%", "1 in 10 000", "0,01 %"])
def test_one_in_ten_thousand(typed):
    assert digits.percent(probability(typed)) == "0.01%"


@pytest.mark.parametrize("typed", ["120%", "-0.1", "1/0", "nan", "lots", "", "1e999999999", "1 in 10.000", "50%%"])
@pytest.mark.parametrize("read", [probability, typed_probability])
def test_a_bad_number_is_quoted(read, typed):
    with pytest.raises(ValueError, match=f"“{typed}”"):
        read(typed)


@pytest.mark.parametrize("absurd", ["9" * 10**6, 10**10**5], ids=["text", "integer"])
def test_an_absurd_number_is_refused(absurd):
    with pytest.raises(ValueError, match="too long"):
        probability(absurd)


def test_a_bare_eighty_is_an_error_in_python_and_a_percentage_in_a_box():
    with pytest.raises(ValueError, match=r"80% or 0\.8"):
        probability(80)
    assert typed_probability("80") == Fraction(4, 5)


def test_a_bare_half_has_another_reading():
    assert (typed_probability("0.5"), as_percentage("0.5"), as_percentage("50%")) == (
        Fraction(1, 2),
        Fraction(1, 200),
        None,
    )


@pytest.mark.parametrize(
    ("chance", "shown"),
    [
        ("80/1079", "7.41%"),
        ("7/17", "41.2%"),
        ("1/102", "0.98%"),
        ("7/10", "70%"),
        ("0", "0%"),
        ("1", "100%"),
        ("0.12345", "12.3%"),
        ("0.12350", "12.4%"),
        ("0.99996", "99.996%"),
    ],
)
def test_percentages_have_three_digits(chance, shown):
    assert digits.percent(Fraction(chance)) == shown


@given(st.integers(0, 10**12), st.integers(0, 12))
def test_a_percentage_is_called_exact_when_it_reads_back(units, places):
    small = Fraction(units % 10**places, 10**12)
    for chance in (small, 1 - small, Fraction(units // 10**places * 10**places, 10**12)):
        shown = digits.percent(chance)
        if "×" not in shown:
            assert digits.percent_is_exact(chance) == (">" not in shown and probability(shown) == chance)


@given(st.integers(1, 500))
def test_nothing_uncertain_shows_as_certain(power):
    tiny = Fraction(1, 10**power)
    assert {digits.percent(tiny), digits.percent(1 - tiny)}.isdisjoint({"0%", "100%"})
    assert digits.count(tiny) != "0"


@given(st.fractions(0, 1, max_denominator=10**20))
def test_what_is_written_reads_back_exactly(chance):
    assert probability(digits.typed(chance)) == probability(digits.written(chance)) == chance
