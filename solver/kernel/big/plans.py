"""The distance from a show by melds, and its outs, for every discard of a big hand.

A plan lays parts in melds of 21 places, three of them would-be pure sequences. If it leaves out `spare` plain
cards and has `strict` holes that no joker may fill, it is max(spare, strict) cards from a show.

A *state* is what is left of the hand, and an *edge* lays one part. `explore` finds every tally that reaches
each state: the stage (the pure sequences so far, and the long run), strict, spare, and the places taken.
`trace` then walks back from the finished plans, and credits each card left out with the holes of its plans.
"""

from collections.abc import Iterable

from solver.cards import BIG_HAND_SIZE
from solver.kernel import bits
from solver.kernel.big import parts as big_parts
from solver.kernel.big.parts import BigParts
from solver.kernel.big.scratch import Scratch, grown
from solver.kernel.bits import zeros

SIZE = BIG_HAND_SIZE
FAR = SIZE + 1
FIRST_LIMIT = 1  # a hand that is near a show has the most parts, and only a low limit keeps it quick
PURES = 3
KINDS, STAGES = 4, 8  # a stage is the number of pure sequences, plus 4 once there is a long run
BUCKETS = 3 * big_parts.MOST_SLOTS + 1
FIELD, FIELD_MASK = 5, 31  # the bits of each number in a node's key
NONE = -1


class BigPlans:
    def __init__(self, parts: BigParts, scratch: Scratch) -> None:
        self.parts, self.scratch, self.states, self.nodes = parts, scratch, scratch.states, scratch.nodes
        self.stages = STAGES if self.parts.long_run > bits.SMALLEST else PURES + 1
        self.next_stage = [
            min(PURES, stage % 4 + bool(kind & big_parts.PURE))
            + 4 * (stage > PURES or bool(kind & big_parts.LONG))
            for stage in range(STAGES)
            for kind in range(KINDS)
        ]
        # For each stage, the numbers of places taken that melds of jokers alone can bring to 21.
        self.finished = zeros(STAGES)
        sizes = range(bits.SMALLEST, max(self.parts.longest, self.parts.largest_set) + 1)
        rooms = 1 << SIZE
        for _ in range(SIZE // bits.SMALLEST):
            for size in sizes:
                rooms |= rooms >> size
        self.finished[self.stages - 1] = rooms
        for size in range(self.parts.long_run, self.parts.longest_whole + 1):
            self.finished[PURES] |= rooms >> size

        self.bucket = zeros(BUCKETS)  # the states by their first card, in chains
        self.limit = self.width = self.layer = self.cells = self.budget = self.edges = self.steps = (
            self.end
        ) = 0

        # The results, by the card discarded.
        self.best = 0
        self.distance = zeros(bits.NUMBERS)
        self.outs = zeros(bits.NUMBERS)
        self.pure_outs = zeros(bits.NUMBERS)  # the outs that go into a pure sequence
        self.credited = zeros(bits.NUMBERS)  # by the last trace

    def of(self, hand: Iterable[int], nearest_only: bool) -> dict[int, tuple[int, int]]:
        """Each discard's distance and outs. With `nearest_only`, the others get no outs."""
        parts = self.parts
        parts.load(hand)
        self.run(nearest_only)
        cards = [parts.card[slot] for slot in range(parts.slots)]
        return {card: (self.distance[card], self.outs[card]) for card in cards}

    def run(self, nearest_only: bool) -> None:
        self.parts.order()
        self.explore(FIRST_LIMIT)
        while self.best + (not nearest_only) > self.limit:
            self.explore(self.limit + 1)
        rest = self.parts.held
        for card in range(bits.NUMBERS):
            self.distance[card], self.outs[card], self.pure_outs[card] = self.best + 1, bits.EMPTY, bits.EMPTY
        for distance in range(self.best, self.best + 1 + (not nearest_only)):
            # A plain card that goes is one of the spares. A joker that goes is not.
            rest &= ~self.credit(rest & ~self.parts.joker_board, distance, distance + 1)
            rest &= ~self.credit(rest & self.parts.joker_board, distance, distance)

    def credit(self, cards: int, distance: int, spare: int) -> int:
        """Record and return the discards that leave this distance. Any hole will do if spares decide it."""
        found = self.trace(cards, spare, distance, True)
        rest = found
        while rest:
            card = bits.lowest(rest)
            rest &= rest - 1
            self.distance[card] = distance
            self.outs[card] = self.pure_outs[card] = self.credited[card]
        rest = self.trace(found, spare, distance - 1, False)
        while rest:
            card = bits.lowest(rest)
            rest &= rest - 1
            self.outs[card] |= self.credited[card] | self.parts.joker_board
        return found

    def explore(self, limit: int) -> int:
        """Find the plans that leave some discard within this distance, and set `best`."""
        parts, states = self.parts, self.states
        self.limit, self.width = limit, limit + 3  # spare runs to limit + 1, and then overflows
        self.layer = (limit + 1) * self.width
        self.cells = self.stages * self.layer
        self.budget = SIZE + limit + 1 - parts.plain  # the places that jokers and holes can take
        parts.survey(self.budget, limit)
        states.clear()
        self.edges = 0
        for bucket in range(BUCKETS):
            self.bucket[bucket] = NONE
        self.state_of(parts.hand, 0)
        self.scratch.rooms[0] = 1
        self.end = self.state_of(bits.EMPTY, 0)
        for bucket in range(BUCKETS - 1):
            state = self.bucket[bucket]
            while state != NONE:
                self.expand(state)
                state = states.numbers[2 * state]
        self.best = FAR
        for strict in range(limit + 1):
            for spare in range(limit + 2):
                if self.finishes(PURES, strict, spare) | self.finishes(self.stages - 1, strict, spare):
                    self.best = min(self.best, max(strict, spare - 1))
        return 0

    def finishes(self, stage: int, strict: int, spare: int) -> int:
        rooms: int = self.rooms_at(self.end, stage, strict, spare) & self.finished[stage]
        return rooms

    def rooms_at(self, state: int, stage: int, strict: int, spare: int) -> int:
        rooms: int = self.scratch.rooms[state * self.cells + stage * self.layer + strict * self.width + spare]
        return rooms

    def state_of(self, left: int, taken: int) -> int:
        """Return the state for these cards. It keeps the next in its chain, and the least budget taken."""
        states, scratch = self.states, self.scratch
        state = states.of(left)
        if states.is_new:
            first = bits.lowest(left) // 2 if left else 0
            bucket = 3 * first + 3 - (left >> 2 * first & 3) if left else BUCKETS - 1
            states.numbers[2 * state], states.numbers[2 * state + 1] = self.bucket[bucket], taken
            self.bucket[bucket] = state
            if (state + 1) * self.cells > len(scratch.rooms):
                scratch.rooms = grown(scratch.rooms, (state + 1) * self.cells)
            bits.wipe(scratch.rooms, state * self.cells, self.cells)
        states.numbers[2 * state + 1] = min(states.numbers[2 * state + 1], taken)
        return state

    def expand(self, state: int) -> int:
        parts, scratch, left = self.parts, self.scratch, self.states.keys[state]
        reached = self.stages_reached(state)
        part = parts.first[bits.lowest(left) // 2] if reached else NONE
        while part != NONE:
            taken = self.states.numbers[2 * state + 1] + parts.takes[part]
            if taken <= self.budget and bits.holds(left, parts.use[part]):
                target = self.state_of(left - parts.use[part], taken)
                shift = parts.strict[part] * self.width + parts.is_spare[part]
                for stage in range(self.stages):
                    if reached >> stage & 1:
                        later = self.next_stage[KINDS * stage + parts.kind[part]]
                        bits.spread(
                            scratch.rooms,
                            state * self.cells + stage * self.layer,
                            target * self.cells + later * self.layer + shift,
                            self.layer - shift,
                            parts.size[part],
                            parts.growth[part],
                        )
                if self.edges + 3 > len(scratch.edges):
                    scratch.edges = grown(scratch.edges, self.edges)
                scratch.edges[self.edges], scratch.edges[self.edges + 1] = state, target
                scratch.edges[self.edges + 2] = part
                self.edges += 3
            part = parts.after[part]
        return 0

    def stages_reached(self, state: int) -> int:
        """Return a bit for each stage that this state has reached, and clear what has overflowed."""
        reached, at = 0, state * self.cells
        for stage in range(self.stages):
            for _ in range(self.limit + 1):
                for spare in range(self.width - 1):
                    reached |= (self.scratch.rooms[at + spare] != 0) << stage
                at += self.width
                self.scratch.rooms[at - 1] = 0
        return reached

    def trace(self, cards: int, most_spare: int, most_strict: int, only_strict: bool) -> int:
        """Those of the cards that some such plan leaves out, each credited with the holes of its plans.

        A *node* is a state with one tally. Its boards are the holes before it and the holes after it.
        """
        if not cards or most_strict < 0:
            return bits.EMPTY
        parts, scratch, nodes = self.parts, self.scratch, self.nodes
        nodes.clear()
        self.steps = 0
        for state in range(self.states.count):
            self.states.numbers[2 * state] = NONE  # now the first of its nodes
        for stage in range(PURES, self.stages):
            for strict in range(most_strict + 1):
                for spare in range(most_spare + 1):
                    rooms = self.finishes(stage, strict, spare)
                    while rooms:
                        self.node_of(self.end, stage, strict, spare, bits.lowest(rooms))
                        rooms &= rooms - 1
        for edge in range(self.edges - 3, -1, -3):
            node = self.states.numbers[2 * scratch.edges[edge + 1]]
            while node != NONE:
                self.step_back(node, scratch.edges[edge], scratch.edges[edge + 2], only_strict)
                node = nodes.numbers[node]

        found = bits.EMPTY
        for step in range(self.steps - 4, -1, -4):
            earlier, later, part = scratch.steps[step], scratch.steps[step + 1], scratch.steps[step + 2]
            nodes.boards[2 * later] |= nodes.boards[2 * earlier] | self.holes(
                part, scratch.steps[step + 3], only_strict
            )
            card = parts.card[bits.lowest(parts.use[part]) // 2]
            if parts.size[part] == 0 and bits.has(cards, card):
                if not bits.has(found, card):
                    self.credited[card] = bits.EMPTY
                found |= bits.bit(card)
                self.credited[card] |= nodes.boards[2 * earlier] | nodes.boards[2 * later + 1]
        return found

    def holes(self, part: int, growth: int, only_strict: bool) -> int:
        if only_strict and not self.parts.strict[part]:
            return bits.EMPTY
        fill: int = self.parts.fill[bits.GROWTHS * part + growth]
        return fill

    def step_back(self, node: int, state: int, part: int, only_strict: bool) -> int:
        """Join the node to each tally of the state that this part leads from."""
        parts, scratch, nodes, key = self.parts, self.scratch, self.nodes, self.nodes.keys[node]
        room = (key & FIELD_MASK) - parts.size[part]
        spare = (key >> FIELD & FIELD_MASK) - parts.is_spare[part]
        strict = (key >> 2 * FIELD & FIELD_MASK) - parts.strict[part]
        later = key >> 3 * FIELD & FIELD_MASK
        for stage in range(later + 1 if spare >= 0 and strict >= 0 else 0):
            if self.next_stage[KINDS * stage + parts.kind[part]] != later:
                continue
            rooms = self.rooms_at(state, stage, strict, spare)
            for growth in range(min(room, parts.growth[part]) + 1):
                if rooms >> (room - growth) & 1:
                    earlier = self.node_of(state, stage, strict, spare, room - growth)
                    nodes.boards[2 * earlier + 1] |= nodes.boards[2 * node + 1] | self.holes(
                        part, growth, only_strict
                    )
                    if self.steps + 4 > len(scratch.steps):
                        scratch.steps = grown(scratch.steps, self.steps)
                    scratch.steps[self.steps], scratch.steps[self.steps + 1] = earlier, node
                    scratch.steps[self.steps + 2], scratch.steps[self.steps + 3] = part, growth
                    self.steps += 4
        return 0

    def node_of(self, state: int, stage: int, strict: int, spare: int, room: int) -> int:
        nodes, key = self.nodes, bits.EMPTY + state
        node = nodes.of((((key << FIELD | stage) << FIELD | strict) << FIELD | spare) << FIELD | room)
        if nodes.is_new:
            nodes.numbers[node] = self.states.numbers[2 * state]
            self.states.numbers[2 * state] = node
            nodes.boards[2 * node] = nodes.boards[2 * node + 1] = bits.EMPTY
        return node
