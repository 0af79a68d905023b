"""Who is in a match and on what total, and the rules by which that changes. It knows no cards."""

from collections import Counter
from collections.abc import Mapping, Sequence
from decimal import Decimal
from functools import partial
from itertools import count
from typing import Literal, NamedTuple

from advisor.game.events import Amount, Price
from advisor.game.rules import WHILE_A_DROP_FITS, Rules
from advisor.game.words import count as counted
from advisor.game.words import does, whose
from solver.errors import ScoreError, UnusualError
from solver.remedies import Agree
from solver.wilds import FOR_MARRIAGES, collected_by

MOST_PLAYERS = 12
MOST_AGREED = 100_000  # points
DROPS: tuple[Price, ...] = ("drop", "middle")
OUT_OF_PLAY: tuple[Price, ...] = (*DROPS, "away")

PAYING = ("deal", "penalty", "start")

RowKind = Literal["deal", "penalty", "start", "rejoin", "join", "leave"]


class Row(NamedTuple):
    """A deal or a penalty, which `seat` won if anyone did. With no points, that seat's coming or going.

    `points` are what each pays. Outside a pool, where nobody won, they are what each balance gains.
    """

    kind: RowKind
    seat: int | None
    totals: tuple[int, ...]
    points: Mapping[int, int] | None = None
    prices: Mapping[int, Price] = {}  # why, for those whose points the rules fixed
    values: Mapping[int, int] = {}  # of the value cards, for those who held any
    agreed: bool = False

    def collected(self, seat: int) -> int:
        """Each collects their value cards from every other. Those who dropped neither pay nor collect."""
        playing = [
            one for one in self.points or () if self.prices.get(one) not in OUT_OF_PLAY or one in self.values
        ]
        return collected_by(seat, {one: self.values.get(one, 0) for one in playing})


def check_size(what: str, number: int) -> None:
    """Not even a table can agree to more."""
    if abs(number) > MOST_AGREED:
        raise ScoreError(f"{what} is too large: the limit is {MOST_AGREED:,}.")


def check_table(rules: Rules, players: int) -> None:
    """A score needs no cards, so a large table is trusted to have enough packs."""
    if not rules.closed_deck:
        rules.seats(players)
    elif not 2 <= players <= MOST_PLAYERS:
        raise ScoreError(f"A match has 2 to {MOST_PLAYERS} players, not {players}.")


class Scoreboard:
    """Totals are balances in points and deals matches, and points against in a pool."""

    def __init__(self, rules: Rules, players: Sequence[str]) -> None:
        check_table(rules, len(players))
        self.rules = rules
        self.players = tuple(players)
        self.rows: list[Row] = []
        self.deals_scored = 0
        self.totals = [0] * len(self.players)
        self.dealer = 0
        self.last_dealer: int | None = None
        self.order = tuple(range(len(self.players)))  # of play
        self.gone: set[int] = set()  # those who have left
        self.stay_out: set[int] = set()  # those who were out when a rule changed, or are by agreement
        self.stays_until: dict[int, int] = {}  # those who are in by agreement, until so many deals are scored
        self.shares: Mapping[int, Decimal] | None = None  # of the pot, once it has been split
        self.highest_in_break: int | None = None  # as the first to come in since the last deal found it

    @property
    def is_pool(self) -> bool:
        return self.rules.match == "pool"

    @property
    def deal_rows(self) -> list[Row]:
        return [row for row in self.rows if row.kind == "deal"]

    def is_out(self, seat: int) -> bool:
        if self.deals_scored < self.stays_until.get(seat, 0):
            return False
        return seat in self.gone or seat in self.stay_out or (self.rules.headroom(self.totals[seat]) or 0) < 0

    @property
    def still_in(self) -> list[int]:
        return [seat for seat in self.order if not self.is_out(seat)]

    @property
    def out(self) -> tuple[int, ...]:
        return tuple(filter(self.is_out, range(len(self.players))))

    @property
    def winner(self) -> int | None:
        """Once the match is decided. A tie after the agreed deals calls for one more."""
        if self.shares is not None:
            return None
        if self.is_pool:
            leaders = self.still_in
        elif self.deals_scored < (self.rules.deals if self.rules.match == "deals" else 1):
            return None
        else:
            leaders = self.leaders
        return leaders[0] if len(leaders) == 1 else None

    @property
    def leaders(self) -> list[int]:
        """Those with the best balance or, where the rules say so, who have paid least."""
        standing = self.totals
        if self.rules.goes_to_lowest_total:
            standing = [-self.paid(seat) for seat in range(len(self.players))]
        return [seat for seat in self.order if standing[seat] == max(standing)]

    def paid(self, seat: int) -> int:
        """The points that a player has paid, outside a pool, whatever they have collected."""
        return sum(max(0, -(self.change(row, seat) or 0)) for row in self.rows if row.kind in PAYING)

    @property
    def is_closed(self) -> bool:
        """Each deal of points rummy is a match of its own, so its balances can run on."""
        return self.shares is not None or (self.winner is not None and self.rules.match != "points")

    def drops_allowed(self, seat: int) -> int | None:
        """How many more drops `most_drops` lets a player take."""
        if self.rules.most_drops is None:
            return None
        return max(0, self.rules.most_drops - sum(row.prices.get(seat) in DROPS for row in self.deal_rows))

    def drops_left(self, seat: int) -> int | None:
        """How many first drops a player can afford and is allowed, where that means something."""
        headroom, price = self.rules.headroom(self.totals[seat]), self.rules.first_drop
        if price is None:
            return None
        affordable = None if headroom is None else max(0, headroom // price)
        limits = [limit for limit in (affordable, self.drops_allowed(seat)) if limit is not None]
        return 0 if limits and self.is_out(seat) else min(limits, default=None)

    def places_after(self, seat: int, other: int) -> int:
        """0 for the next player round the table, and the most for the seat itself."""
        return (self.order.index(other) - self.order.index(seat) - 1) % len(self.order)

    def after(self, seat: int) -> int:
        return min(self.still_in, key=partial(self.places_after, seat))

    def labelled_rows(self) -> list[tuple[str, Row]]:
        """Deals are 1, 2 and so on, and penalties P1 and P2. Any other row goes by its kind."""
        numbered = {"deal": map(str, count(1)), "penalty": map("P{}".format, count(1))}
        return [(next(numbered[row.kind]) if row.kind in numbered else row.kind, row) for row in self.rows]

    def row_names(self) -> list[str]:
        """The labels, with a number after any that would not tell its row apart, as in rejoin2."""
        labels, seen = [label for label, _ in self.labelled_rows()], Counter[str]()
        times, names = Counter(labels), []
        for label in labels:
            seen[label] += 1
            names.append(f"{label}{seen[label]}" if times[label] > 1 else label)
        return names

    def change(self, row: Row, seat: int) -> int | None:
        """What a deal added to a total or balance, or the total at which a player came or went."""
        if row.points is None:
            return row.totals[seat] if row.seat in (seat, None) and seat < len(row.totals) else None
        if self.is_pool or row.seat is None or seat not in row.points:
            return row.points.get(seat)
        return sum(row.points.values()) if seat == row.seat else -row.points[seat]

    def check_unsplit(self) -> None:
        if self.shares is not None:
            raise ScoreError("The match is over: the pot has been split. To play on, undo the split.")

    def check_open(self) -> None:
        self.check_unsplit()
        if self.is_closed:
            raise ScoreError(
                f"The match is over: {does(self.players[self.winner or 0], 'has', starts=False)} won."
            )

    def check_in(self, seat: int) -> None:
        if self.is_out(seat):
            why = "has left" if seat in self.gone else "is out of"
            raise ScoreError(f"{self.players[seat]} {why} the match. Leave them out, or rejoin first.")

    def points_for(self, seat: int, amount: Amount, agreed: bool = False) -> int:
        """What an amount comes to, if a player can pay it under these rules or by agreement."""
        rules, entry = self.rules, f"{self.players[seat]}={amount}"
        if isinstance(amount, int):
            most, what = (rules.cap, "the cap") if rules.cap else (rules.dearest_hand, "the dearest hand")
            check_size(entry, amount)
            if not (agreed or 0 <= amount <= most):
                raise UnusualError(f"{entry} is out of range: a deal costs from 0 to {what}, {most}.")
            return amount
        if amount == "wrong":
            price, what = rules.wrong_show, "penalty for a wrong show"
        elif amount == "full":
            price, what = rules.cap, "cap"
        elif amount == "away":
            price, what = rules.first_drop if self.is_pool else 0, "first drop to charge for it"
        else:
            price, what = rules.drop_price(amount == "drop", len(self.still_in)), "such drop"
        if price is None and amount in DROPS and rules.bars_drops_for_two(len(self.still_in)):
            raise ScoreError(
                f"{entry} cannot be: two players have no drop, unless the rule drops_for_two is true."
            )
        if price is None:
            raise ScoreError(f"{entry} cannot be: these rules have no {what}. Enter points or cards.")
        if amount in DROPS and self.drops_allowed(seat) == 0 and not agreed:
            allowed = counted(rules.most_drops or 0, "drop")
            raise UnusualError(f"{entry} cannot be: they have taken the {allowed} that these rules allow.")
        return price

    def check_value(self, seat: int, amount: Amount, value: int, agreed: bool = False) -> None:
        name = self.players[seat]
        if value and not self.rules.value_cards:
            raise ScoreError(f"{does(name, 'has')} no value cards to count: these rules have none.")
        check_size(f"{whose(name, starts=True)} value cards, {value},", value)
        if agreed:
            return
        if value and amount in OUT_OF_PLAY:
            raise UnusualError(
                f"{does(name, 'did')} not play to the end, so neither pays nor collects for value cards."
            )
        if not 0 <= value <= FOR_MARRIAGES[-1] or value % 10:
            raise UnusualError(
                f"{whose(name, starts=True)} value cards cannot come to {value}: they go in tens, "
                f"up to {FOR_MARRIAGES[-1]}."
            )

    def collected(self, seat: int) -> int:
        """For value cards, over the match. It is part of a balance, but in a pool moves only the stakes."""
        return sum(row.collected(seat) for row in self.rows)

    def moved(self, row: Row, seat: int) -> int:
        return (self.change(row, seat) or 0) + (0 if self.is_pool or not row.values else row.collected(seat))

    def rejoin_total(self, seat: int) -> int:
        """The total at which a player would come back. Outside a pool, one who left keeps their balance."""
        name = self.players[seat]
        if not (self.is_pool or seat in self.gone):
            raise ScoreError("These rules have no rejoining.")
        self._check_out(seat)
        if self.is_pool and not self.rules.rejoin:
            raise UnusualError("These rules have no rejoining.", remedy=Agree(on_total=True))
        self.check_open()
        return self._pool_entry(f"{does(name, 'cannot')} rejoin") if self.is_pool else self.totals[seat]

    def _check_out(self, seat: int) -> None:
        if not self.is_out(seat):
            raise ScoreError(f"{does(self.players[seat], 'is')} still in, so cannot rejoin.")

    def _check_agreed_total(self, name: str, total: int, balance: int) -> None:
        if self.is_pool:  # the table may let the last one out buy back in
            self.check_unsplit()
        else:
            self.check_open()
        check_size(f"{whose(name, starts=True)} total, {total},", total)
        if not self.is_pool and total != balance:
            raise ScoreError(
                f"{does(name, 'must')} come in on {balance}, or the balances would not sum to zero. "
                "To move points from one player to another, enter a penalty afterwards."
            )
        if (self.rules.headroom(total) or 0) < 0:
            raise ScoreError(
                f"On {total}, {does(name, 'would', starts=False)} be out at once. Agree on a lower total."
            )

    def _highest(self) -> int:
        if self.highest_in_break is None:
            return max(self.totals[seat] for seat in self.still_in)
        return self.highest_in_break

    def _pool_entry(self, refusal: str) -> int:
        highest, most = self._highest(), self.rules.rejoin_up_to
        headroom = self.rules.headroom(highest + 1) or 0
        if most == WHILE_A_DROP_FITS and headroom < (self.rules.first_drop or 0):
            why = f"on {highest + 1} a player cannot afford a first drop"
        elif isinstance(most, int) and highest > most:
            why = f"these rules let players in only up to {most}"
        elif headroom < 0:
            why = f"on {highest + 1} a player is out"
        else:
            return highest + 1
        cause = f"{refusal}: the highest total still in is {highest}, and {why}."
        raise UnusualError(cause, remedy=Agree(on_total=True))

    def rejoin(self, seat: int, agreed: int | None) -> None:
        if agreed is not None:
            self._check_out(seat)
            self._check_agreed_total(self.players[seat], agreed, self.totals[seat])
        total = self.rejoin_total(seat) if agreed is None else agreed
        self.highest_in_break = self._highest()
        self.totals[seat] = total
        self.gone.discard(seat)
        self.stay_out.discard(seat)
        self.rows.append(Row("rejoin", seat, tuple(self.totals), agreed=agreed is not None))

    def join(self, name: str, agreed: int | None) -> None:
        if agreed is None:
            self.check_open()
        if name.casefold() in (player.casefold() for player in self.players):
            raise ScoreError(f"{does(name, 'is')} in this match already. Give the newcomer another name.")
        check_table(self.rules, len(self.players) + 1)
        total, seat = agreed or 0, len(self.players)
        if agreed is not None:
            self._check_agreed_total(name, agreed, 0)
        elif self.is_pool and (self.deals_scored or any(self.totals)):  # or else nobody has started
            total = self._pool_entry(f"{does(name, 'cannot')} join")
            self.highest_in_break = self._highest()
        self.players, self.order = (*self.players, name), (*self.order, seat)
        self.totals.append(total)
        self.rows.append(Row("join", seat, tuple(self.totals), agreed=agreed is not None))

    def leave(self, seat: int) -> None:
        self.check_open()
        if self.is_out(seat):
            raise ScoreError(f"{does(self.players[seat], 'is')} out of the match already.")
        if self.still_in == [seat]:
            raise ScoreError(
                f"{does(self.players[seat], 'is')} the last player, so the match simply ends here."
            )
        self.gone.add(seat)
        self.stays_until.pop(seat, None)
        self.rows.append(Row("leave", seat, tuple(self.totals)))
        self.pass_over_those_out()

    def score(self, row: Row) -> None:
        """A deal or a penalty, whose totals are still to be filled in."""
        row = row._replace(points=dict(sorted((row.points or {}).items())))
        for seat in row.points or ():
            self.totals[seat] += self.moved(row, seat)
        self.rows.append(row._replace(totals=tuple(self.totals)))
        self.highest_in_break = None
        if row.kind == "deal" and self.still_in:
            playing, self.last_dealer = self.still_in, self.dealer
            self.deals_scored += 1
            if not self.still_in:  # those who stayed in by agreement have outlasted the rest
                self.stays_until |= dict.fromkeys(playing, self.deals_scored + 1)
            self.dealer = self.after(self.dealer)
        self.pass_over_those_out()

    def pass_over_those_out(self) -> None:
        """After any change that may have put the dealer out."""
        if not self.still_in:
            raise ScoreError("That would put everyone out, and a pool needs a winner.")
        if self.is_out(self.dealer):
            self.dealer = self.after(self.dealer)

    def unscore(self) -> Row:
        """Take the last deal off the totals, to be scored again."""
        row = self.rows.pop()
        for seat in row.points or ():
            self.totals[seat] -= self.moved(row, seat)
        self.deals_scored -= 1
        return row
