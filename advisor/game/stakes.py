"""What a match is played for, and who pays whom at its end. Amounts are exact, in any unit."""

from collections.abc import Mapping, Sequence
from decimal import Decimal
from fractions import Fraction
from typing import Literal, NamedTuple, get_args

from advisor.game.match import Match
from advisor.game.rules import Rules
from advisor.game.scoreboard import Scoreboard
from solver.errors import ScoreError

Split = Literal["equal", "drops", "chance"]
SPLITS: tuple[Split, ...] = get_args(Split)

SMALLEST_COIN = Decimal("0.01")  # unless the entry itself is finer


class Stakes(NamedTuple):
    main: Decimal | None = None  # a pool's entry, or else the value of a point
    second: Decimal | None = None  # in a pool with value cards, the value of their points


class Payment(NamedTuple):
    payer: int
    payee: int
    amount: Decimal


class Settlement(NamedTuple):
    """`net` is what each seat gains, and sums to 0. `shares` are what those left take from a pool's pot."""

    net: tuple[Decimal, ...]
    payments: tuple[Payment, ...]
    shares: Mapping[int, Decimal]


def stake_name(rules: Rules) -> str:
    """A match has one stake: a pool its entry, and any other the value of a point."""
    return "entry" if rules.match == "pool" else "point_value"


def has_two_stakes(rules: Rules) -> bool:
    """Beside its entry, a pool with value cards has the value of their points."""
    return rules.match == "pool" and rules.value_cards


def paid_in(board: Scoreboard, entry: Decimal) -> list[Decimal]:
    rejoins = [row.seat for row in board.rows if row.kind == "rejoin"]
    return [entry * (1 + rejoins.count(seat)) for seat in range(len(board.players))]


def settle_balances(board: Scoreboard, point_value: Decimal) -> Settlement:
    net = tuple(total * point_value for total in board.totals)
    return Settlement(net, fewest_payments(net), {})


def settle_pool(board: Match, entry: Decimal, split: Split, chances: Sequence[float] | None) -> Settlement:
    """With one player left, every split gives them the pot."""
    entries, left = paid_in(board, entry), board.still_in
    pot, ahead = sum(entries, Decimal()), dict.fromkeys(left, Decimal())
    weights = dict.fromkeys(left, Fraction(1))
    if split == "chance" and left[1:]:
        if chances is None:
            raise ScoreError("The pot cannot be split by chance: not everyone's total is known.")
        weights = {seat: Fraction(chances[seat]) for seat in left}
    elif split == "drops" and left[1:]:
        if board.rules.first_drop is None:
            raise ScoreError("The pot cannot be split by drops: these rules have none.")
        drops = {seat: board.drops_left(seat) or 0 for seat in left}
        ahead = {seat: entry * (drops[seat] - min(drops.values())) for seat in left}
    owed = sum(ahead.values(), Decimal())
    if owed > pot:
        raise ScoreError(f"The pot of {pot:f} is too small to split by drops, which would take {owed:f}.")
    coin = min(SMALLEST_COIN, Decimal(1).scaleb(int(entry.normalize().as_tuple().exponent)))
    shares = {seat: ahead[seat] + share for seat, share in _shared(pot - owed, weights, coin).items()}
    net = tuple(
        shares.get(seat, 0) - paid + board.collected(seat) * board.point_value
        for seat, paid in enumerate(entries)
    )
    return Settlement(net, fewest_payments(net), shares)


def _shared(amount: Decimal, weights: Mapping[int, Fraction], coin: Decimal) -> dict[int, Decimal]:
    """In whole coins. Those left over go to whoever rounding down cost most."""
    coins, whole = int(amount / coin), sum(weights.values())
    exact = {seat: coins * weight / whole for seat, weight in weights.items()}
    shares = {seat: int(share) for seat, share in exact.items()}
    for seat in sorted(exact, key=lambda seat: shares[seat] - exact[seat])[: coins - sum(shares.values())]:
        shares[seat] += 1
    return {seat: share * coin for seat, share in shares.items()}


def fewest_payments(net: Sequence[Decimal]) -> tuple[Payment, ...]:
    """A group whose gains sum to 0 settles in one payment less than its size, so the most groups is best."""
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
        last = max(
            (bit for bit in range(len(seats)) if subset >> bit & 1),
            key=lambda bit: best[subset ^ 1 << bit][0],
        )
        returns, line = best[subset ^ 1 << last]
        line = [*line, seats[last]]
        best.append((returns + (sum(net[seat] for seat in line) == 0), line))
    groups: list[list[int]] = [[]]
    for seat in best[-1][1]:
        groups[-1].append(seat)
        if sum(net[member] for member in groups[-1]) == 0:
            groups.append([])
    return groups[:-1]
