"""Amounts of money, as people write them."""

import re
from decimal import Decimal

from advisor.formats.text import tidy
from solver.errors import ScoreError, quote
from solver.messages import listing, tr

MOST_STAKE = 1_000_000
STAKE_PLACES = 4
RUPEE = "₹"
_OTHER_SIGNS = "[$€£]"
_RUPEES = r"[₹₨]|rs\.?|re\.?|inr|rupees?|रु\.?"
_CURRENCY = f"(?:{_OTHER_SIGNS}|{_RUPEES})"
_AMOUNT = rf"(?:{_CURRENCY} ?)?(?P<number>[\d.,]+?)(?: ?(?:{_CURRENCY}|/-|(?P<paise>p|paise|paisa)))?"
_GROUPED = r"(?!0)\d{1,3}(?:,\d{2,3})*,\d{3}(?:\.\d+)?"  # 1,000 and 1,00,000


def read_amount(text: str) -> Decimal | None:
    """Read money, or return None. A comma before three digits marks thousands, and any other decimals."""
    found = re.fullmatch(_AMOUNT, tidy(text).lower())
    if not found:
        return None
    number = found["number"].replace(",", "" if re.fullmatch(_GROUPED, found["number"]) else ".")
    if not re.fullmatch(rf"\d{{1,9}}|\d{{0,9}}\.\d{{1,{STAKE_PLACES}}}", number):
        return None
    amount = Decimal(number) / (100 if found["paise"] else 1)
    return amount if amount == round(amount, STAKE_PLACES) else None


def read_currency(*amounts: str) -> str | None:
    """Return the sign of the one currency that these amounts name, if any does."""
    text = tidy(" ".join(amounts)).lower()
    signs = {*re.findall(_OTHER_SIGNS, text), *(RUPEE for _ in re.findall(f"{_RUPEES}|pais[ae]", text))}
    if len(signs) > 1:
        cause = tr("A match is played for one currency, and this names {signs}.")
        raise ScoreError(cause, signs=listing(sorted(signs)))
    return next(iter(signs), None)


def read_stake(name: str, text: str) -> Decimal:
    amount = read_amount(text)
    if amount is None or not 0 < amount <= MOST_STAKE:
        cause = tr(
            "{stake} must be an amount such as 50, ₹1,000 or 0.25, not {text}: "
            "above 0, at most {most}, and to at most {places} places."
        )
        raise ScoreError(cause, stake=name, text=quote(tidy(text)), most=MOST_STAKE, places=STAKE_PLACES)
    return amount


def amount_text(amount: Decimal, currency: str | None = None) -> str:
    """Write an amount as money is written: 50, ₹12.50 or 0.125."""
    whole, _, part = f"{amount + 0:f}".partition(".")
    part = part.rstrip("0")
    return (currency or "") + (f"{whole}.{part:0<2}" if part else whole)
