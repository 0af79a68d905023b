"""Amounts of money, read and written."""

from decimal import Decimal

import pytest

from advisor.formats.money import amount_text, read_amount, read_currency, read_stake
from solver.errors import ScoreError


@pytest.mark.parametrize(
    ("amount", "text"),
    [("50", "50"), ("50.00", "50"), ("12.5", "12.50"), ("0.050", "0.05"), ("0.125", "0.125"), ("-0", "0")],
)
def test_an_amount_is_written_whole_or_to_two_places_at_least(amount, text):
    assert (amount_text(Decimal(amount)), amount_text(Decimal(amount), "₹")) == (text, f"₹{text}")


def test_paise_may_be_no_finer_than_any_other_amount():
    assert (read_amount("0.25 paise"), read_amount("0.125 paise")) == (Decimal("0.0025"), None)


def test_the_largest_stake_is_a_million():
    assert read_stake("The entry", "10,00,000") == 1_000_000
    with pytest.raises(ScoreError, match="at most 1000000"):
        read_stake("The entry", "1000000.01")


def test_a_match_has_one_currency_however_it_is_spelt():
    assert (read_currency("Rs. 5", "50 paise"), read_currency("INR 5"), read_currency("5")) == (
        "₹",
        "₹",
        None,
    )
    with pytest.raises(ScoreError, match="one currency"):
        read_currency("$5", "₹5")
