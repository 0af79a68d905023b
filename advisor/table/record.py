"""A deal record: the deals of one sitting in card notation, any card of which may be hidden."""

from collections.abc import Iterable
from typing import Any, Self

from advisor.position import Action, Move
from advisor.table.deal import Deal, Layout
from advisor.table.ledger import Ledger, read_number
from solver.cards import HAND_SIZE, RANK_NAMES, Cards, names
from solver.errors import FileError, quote, unknown, whole_number
from solver.notation import parse, parse_card, parse_wild

VERBS: dict[str, Action] = {
    "takes": "open",
    "draws": "closed",
    "drops": "drop",
    "discards": "discard",
    "shows": "show",
    "misshows": "wrong",
}
OTHER_VERBS = ("holds", "starts", "total", "rejoins")
SETTINGS = ("owner", "seed", "bots")
TABLE_WORDS = ("cut", "open", "closed")
HIDDEN = "?"


class Record(Ledger):
    KIND = "rummy-deal"
    VERSION = 1

    def __init__(self, lines: Iterable[str]) -> None:
        self.settings: dict[str, str] = {}
        self.deals: list[Deal] = []
        self._move_lines: list[tuple[int, int, Move]] = []  # line, seat, move
        self._table: dict[str, Any] | None = None  # the layout of a deal that is still being set out
        self._hands: dict[int, Cards] = {}
        self._scored = 0
        super().__init__(lines)
        try:
            self._begin()
        except FileError as error:
            raise FileError(f"line {len(self.lines)}: {error}") from None

    @property
    def owner(self) -> int:
        return self.seat(self.settings.get("owner", self.match.players[0]))

    @property
    def deal(self) -> Deal:
        if not self.deals:
            raise FileError("The record has no deal yet. Start one with a 'deal' line.")
        return self.deals[-1]

    def start(self, layout: Layout) -> None:
        players = self.match.players
        cut = layout.cut or (RANK_NAMES[layout.wild] if layout.wild else None)
        cards = zip(TABLE_WORDS, (cut, layout.open, layout.closed), strict=True)
        hands = [
            f"{name}: holds {names(hand)}" for name, hand in zip(players, layout.hands, strict=True) if hand
        ]
        table = [f"{word} {card}" for word, card in cards if card]
        for line in ("", f"deal {len(self.deals) + 1}", *table, *hands, f"{players[layout.first]}: starts"):
            self.add(line)
        self._begin()

    def play(self, move: Move) -> None:
        """Make a move, and write it down as the deal understood it."""
        name = self.match.players[self.deal.seat]
        self.add(_move_line(name, move))
        self.lines[-1] = _move_line(name, self.deal.moves[-1][1])

    def undone(self, seat: int | None = None) -> Self | None:
        """The record before this seat's last move, or before anyone's. None if there has been none."""
        made = [
            line for line, mover, move in self._move_lines if seat in (None, mover) and move.action != "void"
        ]
        return type(self)(self.lines[: made[-1]]) if made else None

    def _event(self, word: str, rest: str, text: str) -> None:
        name, colon, saying = text.partition(":")
        if colon:
            verb, _, cards = saying.strip().partition(" ")
            self._player_line(self.seat(name), verb.lower(), cards)
        elif word in SETTINGS:
            if word in self.settings or not rest:
                raise FileError(f"'{word}' needs one line and one value.")
            self.settings[word] = self.match.players[self.seat(rest)] if word == "owner" else rest
        elif word == "deal":
            self._new_deal(rest)
        elif word in TABLE_WORDS:
            self._set_out(word, rest)
        elif word == "void" and not rest:
            self._begin()
            self._move(self.deal.seat, Move("void"))
        else:
            known = (*SETTINGS, "deal", *TABLE_WORDS, "void")
            raise FileError(f"{unknown('line', word, known)} A move is written NAME: discards K♠.")

    def _player_line(self, seat: int, verb: str, rest: str) -> None:
        if verb not in (*VERBS, *OTHER_VERBS):
            raise FileError(unknown("move", verb, (*VERBS, *OTHER_VERBS)))
        if rest and verb in ("drops", "starts", "rejoins"):
            raise FileError(f"Nothing follows '{verb}', so remove {quote(rest)}.")
        if verb in VERBS:
            move = Move(VERBS[verb], None if rest in ("", HIDDEN) else parse_card(rest))
            self._begin()
            self._move(seat, move)
        elif verb == "holds":
            self._hold(seat, rest)
        elif verb == "starts":
            self._note("first", seat, "starts")
        elif verb == "total":
            most = self.match.rules.headroom(0)
            if self.deals or self._table is not None or most is None:
                raise FileError("A total belongs to a pool, and comes before the first deal.")
            number = read_number(rest)
            self.match.totals[seat] = whole_number(
                "A total", rest if number is None else number, 0, most, FileError
            )
        else:
            self._check_between_deals()
            self.match.rejoin(seat)

    def _check_between_deals(self) -> None:
        if self._table is not None or (self.deals and not self.deal.over):
            raise FileError("The deal before this line is not over.")
        if self._scored < len(self.deals) and self.match.rules.match != "points":
            raise FileError(
                "The deal before this line cannot be scored. Add a 'holds' line for each hidden hand."
            )

    def _new_deal(self, number: str) -> None:
        self._check_between_deals()
        self.match.check_open()
        if number and read_number(number) != len(self.deals) + 1:
            raise FileError(f"This is deal {len(self.deals) + 1}, not {quote(number)}.")
        self._table, self._hands, self._scored = {}, {}, len(self.deals)

    def _note(self, key: str, value: object, word: str) -> None:
        if self._table is None or key in self._table:
            raise FileError(
                f"'{word}' comes once in a deal, after its 'deal' line and before the first move."
            )
        self._table[key] = value

    def _set_out(self, word: str, text: str) -> None:
        rules = self.match.rules
        if (word == "cut" and not rules.wild_rank) or (word == "closed" and rules.closed_deck):
            raise FileError(f"These rules have no {word} card. Remove the line.")
        if word == "cut":
            wild, cut = parse_wild(text)
            self._note("wild", wild, word)
            self._note("cut", cut, word)
        else:
            self._note(word, None if (word, text) == ("closed", HIDDEN) else parse_card(text), word)
        self._check_copies()

    def _hold(self, seat: int, text: str) -> None:
        name = self.match.players[seat]
        cards = parse(text.replace(HIDDEN, " "))
        if self._table is None:
            if not self.deal.over:
                raise FileError("'holds' comes before the first move, or when the deal is over.")
            self.deal.reveal(seat, cards)
            self._score()
            return
        if len(cards) > HAND_SIZE or (len(cards) < HAND_SIZE and HIDDEN not in text):
            raise FileError(
                f"{name} holds {len(cards)} cards. Give 13, or write {HIDDEN} for the hidden ones."
            )
        if seat in self._hands or self.match.is_out(seat):
            raise FileError(f"{name} is out of the match, or has been dealt a hand already.")
        self._hands[seat] = cards
        self._check_copies()

    def _check_copies(self) -> None:
        table = {
            f"the {word} card": (card,) for word in TABLE_WORDS if (card := (self._table or {}).get(word))
        }
        hands = {f"{self.match.players[seat]}'s hand": cards for seat, cards in self._hands.items()}
        self.match.rules.check_copies(hands | table)

    def _begin(self) -> None:
        """Start the deal that has been set out, if there is one."""
        if self._table is None:
            return
        if "open" not in self._table:
            raise FileError("The deal has no open card. Add a line such as 'open 4♠' before the first move.")
        if self.match.is_out(first := self._table.setdefault("first", self.match.still_in[0])):
            raise FileError(f"{self.match.players[first]} is out of the match, so cannot start.")
        hands = tuple(self._hands.get(seat, ()) for seat in range(len(self.match.players)))
        self.deals.append(Deal(self.match.rules, self.match.seated(Layout(hands=hands, **self._table))))
        self._table = None

    def _move(self, seat: int, move: Move) -> None:
        deal, players = self.deal, self.match.players
        if seat != deal.seat and not deal.over:
            raise FileError(f"It is {players[deal.seat]}'s turn, not {players[seat]}'s.")
        deal.play(move)
        self._move_lines.append((len(self.lines), seat, move))
        self._score()

    def _score(self) -> None:
        deal = self.deal
        if deal.over and self._scored < len(self.deals) and None not in map(deal.points, range(deal.seats)):
            self.match.add_deal(deal)
            self._scored += 1


def _move_line(name: str, move: Move) -> str:
    if move.action == "void":
        return "void"
    verb = next(verb for verb, action in VERBS.items() if action == move.action)
    return f"{name}: {verb}" if move.action == "drop" else f"{name}: {verb} {move.card or HIDDEN}"
