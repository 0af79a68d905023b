"""What the networks see. Features are shares and counts, never cards, so suits are interchangeable.

Any change here needs `make train`.
"""

from collections.abc import Iterable, Sequence

import numpy as np
from numpy.typing import NDArray

from solver.cards import FACES, JOKER
from solver.kernel import Kernel, bits
from solver.kernel.bits import zeros

CARD_FEATURES = 25
HAND_FEATURES = 62
DISCARD_FEATURES = 5  # the last of the hand features


class Features:
    def __init__(self, kernel: Kernel) -> None:
        self.parts = kernel.parts
        self.covers = kernel.covers
        self.plans = kernel.plans
        self.faces = list(FACES)
        self.printed = int(JOKER)
        self.packs = kernel.rules.packs
        self.printed_jokers = kernel.rules.printed_jokers
        self.cap = kernel.rules.cap or 130
        self.unseen = zeros(64)
        self.chance = [0.0] * 64  # of being the next closed card
        self.feeds = [0.0] * 64  # the chance that the next player wants it
        self.tens = bits.board_of([card for card in FACES if kernel.rules.cost(card) == 10])
        self.passed = 0  # buried cards other than the next player's; with two players, one's own discards
        self.live = self.drawable = self.row = self.column = 0

    def put(self, value: float) -> None:
        self.rows[self.row, self.column] = value
        self.column += 1

    def describe_cards(
        self,
        rows: NDArray[np.float32],
        named: Iterable[int],
        picked: Iterable[int],
        thrown: Iterable[int],
        seen: Iterable[int],
    ) -> None:
        """One row for each face: where it lies among the cards picked, thrown, seen and unseen."""
        self.rows = rows
        self.count_unseen(named)
        plain = ~self.parts.joker_board
        self.card_rows(
            bits.board_of(picked) & plain, bits.board_of(thrown) & plain, bits.board_of(seen) & plain
        )

    def count_unseen(self, named: Iterable[int]) -> None:
        for face in range(53):
            self.unseen[self.faces[face]] = self.packs
        self.unseen[self.printed] = self.printed_jokers
        for card in named:
            self.unseen[card] = max(0, self.unseen[card] - 1)

    def card_rows(self, picked: int, thrown: int, seen: int) -> None:
        jokers = self.parts.joker_board
        completes = self.run_outs(picked) | self.set_outs(picked)
        for face in range(53):
            card = self.faces[face]
            own = bits.bit(card)
            rank = card & 15
            one, two = self.apart(own, 1), self.apart(own, 2)
            same = self.plans.same_rank[card]
            self.row, self.column = face, 0
            self.put(jokers & own != 0)
            self.put(self.parts.cost[card] / 10.0)
            self.put(rank == 1)
            self.put(rank == 2 or rank == 13)
            self.put(rank == 3 or rank == 12)
            self.put(jokers & one != 0)
            self.put(jokers & two != 0)
            self.put(completes & own != 0)
            self.put(self.unseen[card] == 0)
            for group in range(4):
                near = own if group == 0 else one if group == 1 else two if group == 2 else same
                self.put(bits.count(picked & near))
                self.put(bits.count(thrown & near))
                self.put(bits.count(seen & near))
                self.put(self.copies(near) / (2.0 * self.packs))

    def weigh(self, reading: NDArray[np.float32], named: Iterable[int], seen: Iterable[int]) -> None:
        """Take in the reader's two estimates for each face."""
        self.rows = reading
        self.count_unseen(named)
        self.passed = bits.board_of(seen)
        self.weigh_faces()

    def weigh_faces(self) -> None:
        total = 1e-9
        self.live = self.drawable = 0
        for face in range(53):
            card = self.faces[face]
            self.chance[card] = self.unseen[card] * float(self.rows[face, 0])
            self.feeds[card] = float(self.rows[face, 1])
            self.live += self.unseen[card]
            self.drawable |= bits.bit(card) if self.unseen[card] else 0
            total += self.chance[card]
        for face in range(53):
            self.chance[self.faces[face]] /= total

    def describe_hands(
        self, rows: NDArray[np.float32], hand: Sequence[int], took_open: bool
    ) -> list[tuple[int, int]]:
        """One row for each distinct discard of 14 cards, or one for 13 about to draw closed.

        Returns each row's discard (0 for none) and distance.
        """
        self.rows = rows
        self.parts.load(hand)
        waiting = len(hand) == 13
        if waiting:
            self.parts.add(0)
        self.hand_rows(waiting, took_open)
        return [(self.parts.card[slot], self.plans.distance[slot]) for slot in range(self.row + 1)]

    def hand_rows(self, waiting: bool, took_open: bool) -> None:
        parts = self.parts
        gone = bits.bit(0) if waiting else parts.held
        self.covers.look_ahead(gone, self.drawable)
        self.plans.run(waiting)
        for slot in range(bits.count(gone)):
            card = parts.card[slot]
            kept = parts.held ^ (bits.bit(card) if parts.copies[card] == 1 else 0)
            self.row, self.column = slot, 0
            self.put_prospect(slot)
            self.put_cost(card)
            self.put_loose(kept, self.covers.loose)
            self.put_purity(kept, card)
            self.put_offers(slot, kept, self.covers.loose)
            self.put(waiting)
            self.put(took_open)
            self.put(self.feeds[card])
            self.put(parts.cost[card] / 10.0)
            self.put(parts.joker_board >> card & 1)

    def put_next_draw(self, gone: int) -> None:
        """The deadwood to expect after the next draw."""
        now = min(self.covers.ahead[64 * gone], self.cap)
        mean = low = offered = 0.0
        for face in range(53):
            draw = self.faces[face]
            deadwood = self.covers.ahead[64 * gone + draw]
            mean += self.chance[draw] * min(deadwood, self.cap)
            if self.tens >> draw & 1:
                offered += self.chance[draw] * (now - min(deadwood, self.cap))
            if deadwood <= 15:
                low += self.chance[draw]
        self.put(mean / 40.0)
        self.put((now - mean) / 10.0)
        self.put(low)
        self.put(offered / 4.0)

    def put_prospect(self, slot: int) -> None:
        distance = self.plans.distance[slot]
        outs = self.plans.outs[slot]
        for step in range(6):
            self.put(distance <= step)
        self.put(distance / 4.0)
        share = self.share(outs)
        self.put(3 * share)
        self.put(share / (share + 0.1))
        self.put(3.0 * self.copies(outs) / max(1, self.live))
        self.put(3 * self.share(outs & ~self.parts.joker_board))
        self.put(5 * self.share(self.plans.pure_outs[slot]))
        self.put(outs & self.parts.joker_board == self.parts.joker_board)
        self.put(self.plans.ways[slot] / (self.plans.ways[slot] + 8.0))
        unwanted = 0.0
        outs &= ~self.parts.joker_board
        while outs:
            unwanted += self.chance[bits.lowest(outs)] * (1 - self.feeds[bits.lowest(outs)])
            outs &= outs - 1
        self.put(3 * unwanted)

    def put_cost(self, gone: int) -> None:
        parts = self.parts
        deadwood = self.covers.least(gone)
        self.put(self.covers.has_pure)
        unmelded = self.covers.unmelded(gone)
        self.put(deadwood / 40.0)
        self.put(min(deadwood, self.cap) / 40.0)
        self.put((parts.total - parts.cost[gone]) / 40.0 - 2)
        self.put(unmelded / 30.0)
        self.put(deadwood == unmelded)
        self.put_next_draw(gone)
        jokers = parts.jokers - (1 if parts.joker_board >> gone & 1 else 0)
        for some in range(3):
            self.put(jokers > some)
        self.put(jokers / 3.0)
        self.put(self.covers.spare_jokers)

    def put_loose(self, kept: int, loose: int) -> None:
        """What the cards outside the melds could become."""
        runs, sets = self.run_outs(loose), self.set_outs(loose)
        melded = kept & ~loose & ~self.parts.joker_board
        self.put(bits.count(loose) / 6.0)
        self.put(5 * self.share(runs))
        self.put(5 * self.share(sets))
        self.put(5 * self.share((self.run_outs(melded) | self.set_outs(melded)) & ~kept))
        self.put(2 * self.share(self.near(loose)))
        self.put(20 * self.growth(loose, True))
        dearest = lone = lone_cost = 0
        saved = 0.0
        rest = loose
        while rest:
            card = bits.lowest(rest)
            rest &= rest - 1
            others = loose ^ bits.bit(card)
            needs_it = self.share((runs | sets) & ~self.run_outs(others) & ~self.set_outs(others))
            saved += needs_it * self.parts.cost[card]
            dearest = max(dearest, self.parts.cost[card])
            if not others & (self.plans.near[card] | self.plans.same_rank[card]):
                lone += 1
                lone_cost += self.parts.cost[card]
        self.put(dearest / 10.0)
        self.put(lone / 3.0)
        self.put(lone_cost / 20.0)
        self.put(saved / 3.0)

    def put_purity(self, kept: int, gone: int) -> None:
        """How soon pure sequences can come, since no joker hurries those."""
        share = self.share(self.run_outs(kept))
        self.put(5 * share)
        self.put(share / (share + 0.05))
        self.put(20 * self.growth(kept, False))
        self.put(2 * self.share(self.near(kept)))
        held = bits.unfold(kept)
        starts = held & held >> 1 & held >> 2
        in_runs = bits.fold(starts | starts << 1 | starts << 2)
        self.put(bits.count(in_runs) / 4.0)
        self.put(bits.count(starts & ~(starts << 1)))
        self.put(5 * self.share(self.run_outs(kept & ~in_runs)))
        self.put(bits.count(in_runs & self.parts.joker_board))
        self.put(5 * self.share(self.set_outs(kept)))
        jokers = self.parts.jokers - (1 if self.parts.joker_board >> gone & 1 else 0)
        self.put((13 - jokers - bits.count(kept & ~self.parts.joker_board)) / 2.0)  # twins

    def put_offers(self, slot: int, kept: int, loose: int) -> None:
        """What the open pile may bring. Players throw dear cards, and cards near those that others threw."""
        plain = ~self.parts.joker_board
        outs = self.plans.outs[slot] & plain
        melding = (self.run_outs(loose) | self.set_outs(loose)) & plain
        self.put(6 * self.share(outs & self.tens))
        self.put(10 * self.share(self.plans.pure_outs[slot] & self.tens))
        self.put(10 * self.share(self.run_outs(kept) & self.tens))
        self.put(10 * self.share(melding & self.tens))
        bait = bits.EMPTY
        rest = bits.fold(self.passed | bits.bit(self.parts.card[slot]))
        while rest:
            bait |= self.plans.same_rank[bits.lowest(rest)] | self.apart(bits.bit(bits.lowest(rest)), 1)
            rest &= rest - 1
        self.put(6 * self.share(outs & bait))
        self.put(10 * self.share(melding & bait))
        dearness = 0.0
        while outs:
            dearness += self.chance[bits.lowest(outs)] * self.parts.cost[bits.lowest(outs)]
            outs &= outs - 1
        self.put(dearness / 2.0)

    def growth(self, held: int, with_sets: bool) -> float:
        """The share of meld-making cards that one draw is expected to add."""
        known = self.run_outs(held) | (self.set_outs(held) if with_sets else 0)
        gain = 0.0
        rest = bits.fold(~held)
        while rest:
            card = bits.lowest(rest)
            rest &= rest - 1
            if held & (self.plans.near[card] | self.plans.same_rank[card]):
                more = held | bits.bit(card)
                outs = self.run_outs(more) | (self.set_outs(more) if with_sets else 0)
                gain += self.chance[card] * self.share(outs & ~known)
        return gain

    def run_outs(self, board: int) -> int:
        held = bits.unfold(board)
        return bits.fold((held << 1 & held << 2) | (held >> 1 & held >> 2) | (held << 1 & held >> 1))

    def set_outs(self, board: int) -> int:
        held = bits.fold(board)
        first, second, third, fourth = held & 0xFFFF, held >> 16 & 0xFFFF, held >> 32 & 0xFFFF, held >> 48
        pairs = ((first | second) & (third | fourth)) | (first & second) | (third & fourth)
        return (pairs | pairs << 16 | pairs << 32 | pairs << 48) & ~held

    def apart(self, board: int, gap: int) -> int:
        held = bits.unfold(board)
        return bits.fold(held << gap | held >> gap)

    def near(self, board: int) -> int:
        return (self.apart(board, 1) | self.apart(board, 2)) & ~board

    def share(self, board: int) -> float:
        total = 0.0
        while board:
            total += self.chance[bits.lowest(board)]
            board &= board - 1
        return total

    def copies(self, board: int) -> int:
        total = 0
        while board:
            total += self.unseen[bits.lowest(board)]
            board &= board - 1
        return total
