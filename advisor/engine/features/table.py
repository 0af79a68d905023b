"""What is the same for every card and option: the clock, the stakes, and signs of the others' progress."""

from advisor.engine.features.rows import Rows
from advisor.game.history import History
from advisor.game.position import Position
from solver.kernel import Kernel, bits

CHEAP = 5  # a player who throws a card this cheap has run out of dear loose ones
USUAL_THROW = 9.0


class TableFeatures:
    def __init__(self, kernel: Kernel, out: Rows) -> None:
        self.parts = kernel.parts
        self.out = out

    def describe(self, position: Position, table: tuple[History, ...], staying: list[History]) -> None:
        """Write the table's features. `staying` are those still in the deal, the next player first."""
        self.out.begin(0)
        self.put_clock(position, position.turn, position.players, len(staying))
        self.put_stakes(position, table)
        self.put_player(staying[0], position.turn)
        self.put_player(staying[len(staying) - 1], position.turn)
        self.put_others(staying)

    def put_clock(self, position: Position, turn: int, players: int, staying: int) -> None:
        out = self.out
        out.put("earliness", 1.0 / turn)
        out.put("turn_up_to_15", min(turn, 15) / 8.0)
        out.put("turn_up_to_30", min(turn, 30) / 25.0)
        out.put("first_turn", turn == 1)
        out.put("opening", position.is_opening)
        out.put("two_seats", players == 2)
        out.put("seats", min(players, 6) / 3.0)
        out.put("one_opponent", staying == 1)
        out.put("share_of_an_opponent", 1.0 / staying)
        out.put("opponents", min(staying, 5) / 3.0)
        out.put("drops_unsaid", not position.drops_are_known)
        out.put("no_wild", not (position.wild or position.cut_is_hidden))
        out.put("watched", len(position.others) > 0)
        gone = len(position.picked) + len(position.thrown) + len(position.seen)
        out.put("cards_remembered", min(1.0 * gone / (turn * (staying + 1)), 1.5))
        earlier_picks = position.own.picks - (position.taken is not None)  # the same before and after taking
        out.put("own_picks", max(0, min(earlier_picks, 4)) / 2.0)
        out.put("reshuffled", len(position.deck) > 0)
        out.put("deck_left", 1.0 if position.deck_size is None else min(position.deck_size, 20) / 20.0)
        out.put("came_back", min(len(position.face_down.came_back), 4) / 2.0)

    def put_stakes(self, position: Position, table: tuple[History, ...]) -> None:
        out, rules = self.out, position.rules
        paid = cornered = 0
        first = rules.drop_price(True, position.players) or 0
        middle = rules.drop_price(False, position.players) or 0
        for seat in range(len(table)):
            paid += table[seat].paid or 0
            if first and position.totals and not table[seat].turns:
                cornered += (rules.headroom(position.totals[seat + 1]) or 0) < first
        out.put("pool_of_many", rules.match == "pool" and len(table) > 1)
        out.put("paid_already", min(paid / (20.0 * len(table)), 2.5))
        out.put("has_drops", first > 0)
        out.put("dear_drops", first > 20)
        out.put("may_drop_later", middle > 0 and not (position.drops_spent or position.puts_out(middle)))
        out.put("opponents_who_cannot_drop", min(cornered, 5) / 2.0)

    def put_player(self, player: History, turn: int) -> None:
        """Write one opponent's features: the next player's, or the previous one's."""
        out = self.out
        cheapest, last, cheap = 10, 10, 0
        for card in player.thrown:
            last = self.parts.cost[card]
            cheapest = min(cheapest, last)
            cheap += last <= CHEAP
        picks = player.picks
        out.put("player_turns_ahead", max(-1, min(1, player.turns - turn + 1)))
        out.put("player_has_picked", picks > 0)
        out.put("player_picks", min(picks, 5) / 2.0)
        out.put("player_picked_joker", bits.board_of(player.picked) & self.parts.joker_board != 0)
        out.put("player_throws", min(len(player.thrown), 12) / 6.0)
        out.put("player_throws_lately", self.lately(player) / 2.0 - 4)
        out.put("player_last_throw", last / 3.0 - 2.5)
        out.put("player_cheapest_throw", cheapest / 3.0 - 2)
        out.put("player_cheap_throws", min(cheap, 5) / 2.0)

    def put_others(self, staying: list[History]) -> None:
        out = self.out
        waiting = one_pick = two_picks = three_picks = 0
        cheapness = cheapest = progress = 0.0
        for player in staying:
            picks, cheap = player.picks, USUAL_THROW - self.lately(player)
            waiting += player.turns == 0
            one_pick += picks >= 1
            two_picks += picks >= 2
            three_picks += picks >= 3
            cheapness += cheap
            cheapest = max(cheapest, cheap)
            progress += min(picks, 5) * (1 + cheap)
        out.put("others_yet_to_move", min(waiting, 5) / 2.0)
        out.put("others_with_one_pick", min(one_pick, 5) / 2.0)
        out.put("others_with_two_picks", min(two_picks, 5) / 2.0)
        out.put("others_with_three_picks", min(three_picks, 5) / 2.0)
        out.put("others_cheapness", cheapness / (2.0 * len(staying)))
        out.put("others_greatest_cheapness", cheapest / 3.0)
        out.put("others_progress", progress / (6.0 * len(staying)))

    def lately(self, player: History) -> float:
        """Return the cost of their discards, the latest weighing most."""
        mean = USUAL_THROW
        for card in player.thrown:
            mean += 0.5 * (self.parts.cost[card] - mean)
        return mean
