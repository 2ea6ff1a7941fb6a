"""Raised digits in a typed number."""

import pytest

from bayesviz.exact import amount


@pytest.mark.parametrize(("text", "value"), [("10³", "1000"), ("2,5 × 10⁻³", "1/400"), ("1 in 10^4", "1/10000")])
def test_a_power_of_ten(text, value):
    assert str(amount(text)) == value


@pytest.mark.parametrize("text", ["2³", "110²", "0.5²", "10₂"])
def test_a_raised_or_lowered_digit_is_never_one_more_digit(text):
    with pytest.raises(ValueError, match="is not a number"):
        amount(text)
