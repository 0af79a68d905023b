"""What a match is played for, and who pays whom at its end. Amounts are exact, in any unit."""

from collections.abc import Mapping, Sequence
from decimal import Decimal
from fractions import Fraction
from typing import Literal, NamedTuple, get_args

from advisor.game.rules import Rules
from advisor.game.scoreboard import Scoreboard
from solver.errors import ScoreError
from solver.remedies import Give

Split = Literal["equal", "drops", "chance"]
SPLITS: tuple[Split, ...] = get_args(Split)
Shares = Mapping[int, Decimal]

SMALLEST_COIN = Decimal("0.01")  # unless the entry itself is finer
UNITS_IN_AN_ENTRY = 10  # at least, for round shares


class Stakes(NamedTuple):
    """What a match is played for. In a pool, a point value is only that of the value cards."""

    entry: Decimal | None = None
    point_value: Decimal | None = None
    currency: str | None = None  # its sign, where one was given


STAKE_NAMES = ("entry", "point_value")


def stake_names(rules: Rules) -> tuple[str, ...]:
    """Name the stakes that a match may have, the usual one first. A deals match has one at a time."""
    if rules.match == "pool":
        return ("entry", "point_value") if rules.value_cards else ("entry",)
    return ("point_value", "entry") if rules.match == "deals" else ("point_value",)


def with_stakes(rules: Rules, old: Stakes, new: Stakes) -> Stakes:
    """The old stakes, changed by any that are given. An amount with no currency is in the old one."""
    currency = new.currency or old.currency
    if rules.match != "pool" and any(new):
        return new._replace(currency=currency)
    return Stakes(new.entry or old.entry, new.point_value or old.point_value, currency)


class Payment(NamedTuple):
    payer: int
    payee: int
    amount: Decimal


class Settlement(NamedTuple):
    """Who pays whom. `net` is what each seat gains, and `shares` what those left take from the pot."""

    net: tuple[Decimal, ...]
    payments: tuple[Payment, ...]
    shares: Mapping[int, Decimal]


def paid_in(board: Scoreboard, stakes: Stakes) -> list[Decimal]:
    """Return what each player has put in the pot. In a pool, each rejoin is another entry."""
    if stakes.entry is None and board.rules.match == "points":
        raise ScoreError("A points match has no pot to split.")
    if stakes.entry is None:
        raise ScoreError(
            "This match has no entry, so it is not known what each put in.", remedy=Give("entry")
        )
    rejoins = [row.seat for row in board.rows if row.kind == "rejoin" and board.is_pool and not row.is_free]
    return [stakes.entry * (1 + rejoins.count(seat)) for seat in range(len(board.players))]


def pot_of(board: Scoreboard, stakes: Stakes) -> Decimal:
    return sum(paid_in(board, stakes), Decimal())


def round_unit(board: Scoreboard, stakes: Stakes) -> Decimal | None:
    """Suggest a unit for shares: the largest of 1, 5, 10, 50 and so on that is small beside the entry."""
    if stakes.entry is None or board.is_closed:
        return None
    units = (digit * Decimal(10) ** power for power in range(5, -3, -1) for digit in (5, 1))
    most = stakes.entry / UNITS_IN_AN_ENTRY
    return next((unit for unit in units if unit <= most and not stakes.entry % unit), None)


def settle_balances(board: Scoreboard, point_value: Decimal, unit: Decimal | None = None) -> Settlement:
    net = _in_units([total * point_value for total in board.totals], unit)
    return Settlement(net, fewest_payments(net), {})


def settle_pot(board: Scoreboard, stakes: Stakes, shares: Shares, unit: Decimal | None = None) -> Settlement:
    """Settle a pot by these shares. A pool's value cards are paid beside it."""
    seats = range(len(board.players))
    point_value = (stakes.point_value or Decimal(1)) if board.is_pool else Decimal()
    beside = _in_units([board.collected(seat) * point_value for seat in seats], unit)
    net = tuple(shares.get(seat, 0) - paid + beside[seat] for seat, paid in enumerate(paid_in(board, stakes)))
    return Settlement(net, fewest_payments(net), shares)


def equal_shares(seats: Sequence[int], board: Scoreboard, stakes: Stakes, unit: Decimal | None) -> Shares:
    pot = Fraction(pot_of(board, stakes))
    return _rounded({seat: pot / len(seats) for seat in seats}, unit or _coin(stakes.entry))


def shares_by(
    split: Split, board: Scoreboard, stakes: Stakes, chances: Sequence[float] | None, unit: Decimal | None
) -> Shares:
    pot, left = Fraction(pot_of(board, stakes)), board.still_in
    if split == "equal":
        return equal_shares(left, board, stakes, unit)
    if split == "drops":
        exact = _by_drops(board, pot, Fraction(stakes.entry or 0))
    elif not board.is_pool:
        raise ScoreError("Only a pool can be split by chance.")
    elif chances is None:
        raise ScoreError("The pot cannot be split by chance: not everyone's total is known.")
    else:
        whole = sum(Fraction(chances[seat]) for seat in left)
        exact = {seat: pot * Fraction(chances[seat]) / whole for seat in left}
    return _rounded(exact, unit or _coin(stakes.entry))


def _by_drops(board: Scoreboard, pot: Fraction, entry: Fraction) -> dict[int, Fraction]:
    """Share a pot: an entry for each drop beyond the fewest, and the rest equally.

    Where the pot is too small for that, each such drop is worth less, and together they take it all.
    """
    if not board.is_pool:
        raise ScoreError("Only a pool can be split by drops.")
    if board.rules.first_drop is None:
        raise ScoreError("The pot cannot be split by drops: these rules have none.")
    drops = {seat: board.drops_left(seat) or 0 for seat in board.still_in}
    ahead = {seat: drops[seat] - min(drops.values()) for seat in drops}
    worth = min(entry, pot / max(1, sum(ahead.values())))
    rest = pot - worth * sum(ahead.values())
    return {seat: worth * ahead[seat] + rest / len(drops) for seat in drops}


def _coin(entry: Decimal | None) -> Decimal:
    exponent = int((entry or SMALLEST_COIN).normalize().as_tuple().exponent)
    return min(SMALLEST_COIN, Decimal(1).scaleb(exponent))


def _in_units(amounts: Sequence[Decimal], unit: Decimal | None) -> tuple[Decimal, ...]:
    if unit is None:
        return tuple(amounts)
    return tuple(_rounded(dict(enumerate(map(Fraction, amounts))), unit).values())


def _rounded(exact: Mapping[int, Fraction], unit: Decimal) -> dict[int, Decimal]:
    """Round to whole units, with the same sum. What is left goes to whoever rounding down cost most."""
    shares = {seat: unit * (share // Fraction(unit)) for seat, share in exact.items()}
    whole = sum(exact.values(), Fraction())
    left_over = Decimal(whole.numerator) / whole.denominator - sum(shares.values())
    for seat in sorted(exact, key=lambda seat: Fraction(shares[seat]) - exact[seat]):
        extra = min(unit, left_over)  # less than a unit only if the sum itself is not round
        shares[seat], left_over = shares[seat] + extra, left_over - extra
    return shares


def fewest_payments(net: Sequence[Decimal]) -> tuple[Payment, ...]:
    """Settle up by the most groups that sum to 0, since each needs one payment less than its size."""
    payments = []
    for group in _most_groups(net):
        due = {seat: net[seat] for seat in group}
        while any(due.values()):
            payer, payee = min(due, key=due.__getitem__), max(due, key=due.__getitem__)
            amount = min(-due[payer], due[payee])
            due[payer] += amount
            due[payee] -= amount
            payments.append(Payment(payer, payee, amount))
    return tuple(sorted(payments))


def _most_groups(net: Sequence[Decimal]) -> list[list[int]]:
    """Line the players up so that the running sum returns to 0 most often, and cut the line there."""
    seats = [seat for seat, gain in enumerate(net) if gain]
    best: list[tuple[int, list[int]]] = [(0, [])]  # for each subset, as bits: its returns to 0, and its line
    for subset in range(1, 1 << len(seats)):
        members = (bit for bit in range(len(seats)) if subset >> bit & 1)
        last = max(members, key=lambda bit: best[subset ^ 1 << bit][0])
        returns, line = best[subset ^ 1 << last]
        line = [*line, seats[last]]
        best.append((returns + (sum(net[seat] for seat in line) == 0), line))
    groups: list[list[int]] = [[]]
    for seat in best[-1][1]:
        groups[-1].append(seat)
        if sum(net[member] for member in groups[-1]) == 0:
            groups.append([])
    return groups[:-1]
