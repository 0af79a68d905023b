"""What the reader sees of each card: where it lies among those that were picked, thrown and passed."""

from advisor.engine.features.rows import Rows
from advisor.game.history import History
from advisor.game.position import Position
from solver.cards import FACES
from solver.kernel import Kernel, bits
from solver.kernel.bits import zeros

UNWANTED = 0.25  # how much less likely a player is to hold a card that they threw or passed


class CardFeatures:
    def __init__(self, kernel: Kernel, out: Rows) -> None:
        self.parts = kernel.parts
        self.out = out
        self.position: Position | None = None  # whose unseen cards were counted last
        self.faces: list[int] = list(FACES)
        self.unseen = zeros(bits.NUMBERS)
        self.drawable = zeros(bits.NUMBERS)  # the unseen copies that a closed draw could bring
        self.holds: list[float] = zeros(bits.NUMBERS)
        self.card = self.own = self.one_apart = self.two_apart = self.same_rank = 0

    def count_unseen(self, position: Position) -> None:
        self.position = position
        for face in range(bits.FACES):
            card = self.faces[face]
            self.unseen[card], self.drawable[card] = self.parts.in_packs[card], 0
        for card in position.named:
            self.unseen[card] = max(0, self.unseen[card] - 1)
        in_deck = 0
        for card in position.deck:
            if self.drawable[card] < self.unseen[card]:
                self.drawable[card] += 1
                in_deck += 1
        for face in range(0 if in_deck else bits.FACES):
            self.drawable[self.faces[face]] = self.unseen[self.faces[face]]

    def describe(self, position: Position, staying: list[History]) -> None:
        """Write one row for each face."""
        self.count_unseen(position)
        following, previous = staying[0], staying[len(staying) - 1]
        next_picked, next_thrown = self.plain(following.picked), self.plain(following.thrown)
        next_passed, next_last = self.plain(following.passed), self.plain(_last(following.thrown))
        last_picked, last_thrown = self.plain(previous.picked), self.plain(previous.thrown)
        last_passed, last_last = self.plain(previous.passed), self.plain(_last(previous.thrown))
        picked, thrown = bits.EMPTY, self.plain(position.seen)
        for player in staying:
            picked |= self.plain(player.picked)
            thrown |= self.plain(player.thrown)
        own_thrown = self.plain(position.own.thrown)
        sent, came_back = position.face_down
        sent_ever, sent_last, returned = (
            bits.board_of(sent),
            bits.board_of(_last(sent)),
            bits.board_of(came_back),
        )
        self.guess_holding(next_picked, next_thrown | next_passed)
        for face in range(bits.FACES):
            self.begin(face)
            self.put_card()
            self.put_near("next_picked", next_picked)
            self.put_near("next_thrown", next_thrown)
            self.put_near("next_passed", next_passed)
            self.put_near("next_last_thrown", next_last)
            self.put_near("previous_picked", last_picked)
            self.put_near("previous_thrown", last_thrown)
            self.put_near("previous_passed", last_passed)
            self.put_near("previous_last_thrown", last_last)
            self.put_near("anyone_picked", picked)
            self.put_near("anyone_thrown", thrown & ~picked)
            self.put_near("own_thrown", own_thrown)
            self.put_pairs(next_picked)
            self.out.put("sent_face_down", sent_ever & self.own != 0)
            self.out.put("sent_face_down_last", sent_last & self.own != 0)
            self.out.put("came_back", returned & self.own != 0)

    def plain(self, cards: tuple[int, ...]) -> int:
        return bits.board_of(cards) & ~self.parts.joker_board

    def guess_holding(self, picked: int, unwanted: int) -> None:
        """Set a rough weight for the next player's holding each card."""
        for face in range(bits.FACES):
            card = self.faces[face]
            weight = 1.0 * self.unseen[card] / max(1, self.parts.in_packs[card])
            if bits.has(unwanted, card):
                weight *= UNWANTED
            self.holds[card] = 3.0 if bits.has(picked, card) else weight

    def begin(self, face: int) -> None:
        self.out.begin(face)
        self.card = self.faces[face]
        self.own = bits.bit(self.card)
        self.one_apart, self.two_apart = bits.apart(self.own, 1), bits.apart(self.own, 2)
        self.same_rank = bits.of_rank(bits.rank_at(self.card)) ^ self.own if bits.fold(self.own) else 0

    def put_card(self) -> None:
        out, jokers, rank = self.out, self.parts.joker_board, bits.rank_at(self.card)
        out.put("joker", jokers & self.own != 0)
        out.put("cost", self.parts.cost[self.card] / 5.0 - 1)
        out.put("ace", rank == bits.ACE)
        out.put("two_or_king", rank == 2 or rank == bits.KING)
        out.put("three_or_queen", rank == 3 or rank == bits.KING - 1)
        out.put("beside_wild", jokers & self.one_apart != 0)
        out.put("two_from_wild", jokers & self.two_apart != 0)
        out.put("all_seen", self.unseen[self.card] == 0)
        out.put("unseen", self.share_unseen(self.own))
        out.put("unseen_one_apart", self.share_unseen(self.one_apart))
        out.put("unseen_two_apart", self.share_unseen(self.two_apart))
        out.put("unseen_same_rank", self.share_unseen(self.same_rank))

    def put_near(self, name: str, board: int) -> None:
        """Write four features: the card, those one and two apart in its suit, and those of its rank."""
        self.out.put(name, board & self.own != 0)
        self.out.put(name, bits.count(board & self.one_apart))
        self.out.put(name, bits.count(board & self.two_apart))
        self.out.put(name, bits.count(board & self.same_rank))

    def put_pairs(self, picked: int) -> None:
        """Write the pairs that the next player might hold and this card would complete."""
        runs = total = squares = 0.0
        places = bits.unfold(self.own)
        while places:
            place = bits.lowest(places)
            places &= places - 1
            below, above = self.held_at(place, -1), self.held_at(place, 1)
            runs += below * self.held_at(place, -2) + below * above + above * self.held_at(place, 2)
        rest = self.same_rank
        while rest:
            weight = self.holds[bits.lowest(rest)]
            rest &= rest - 1
            total += weight
            squares += weight * weight
        self.out.put("next_run_pairs", runs / 3)
        self.out.put("next_set_pairs", (total * total - squares) / 6)
        self.out.put("completes_picked_run", bits.run_outs(picked) & self.own != 0)
        self.out.put("completes_picked_set", bits.set_outs(picked) & self.own != 0)

    def held_at(self, place: int, step: int) -> float:
        rank = bits.rank_at(place) + step
        if rank < bits.ACE or rank > bits.HIGH_ACE:
            return 0.0
        return self.holds[place + step - (bits.KING if rank == bits.HIGH_ACE else 0)]

    def share_unseen(self, board: int) -> float:
        total = 0.0
        while board:
            card = bits.lowest(board)
            board &= board - 1
            total += 1.0 * self.unseen[card] / max(1, self.parts.in_packs[card])
        return total


def _last(cards: tuple[int, ...]) -> tuple[int, ...]:
    return cards[max(0, len(cards) - 1) :]  # compiled code takes no negative index
