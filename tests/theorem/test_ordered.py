from fractions import Fraction

import pytest

from bayesviz.theorem.order import Order


@pytest.mark.parametrize(
    ("names", "values"),
    [
        (".1|.25|.5|.75", "0.1 0.25 0.5 0.75"),
        ("p = .5|p = 0.25|p = -.75|p = 1", "-0.75 0.25 0.5 1"),
        ("No.10|No.2|No.3|No.4", "2 3 4 10"),
        ("0,5|0,25|1", "0.25 0.5 1"),
        ("1,000|500|2,000", "500 1000 2000"),
    ],
)
def test_the_number_in_each_name_is_read_as_it_was_meant(names, values):
    assert list(Order.of(names.split("|")).values.values()) == [Fraction(value) for value in values.split()]
