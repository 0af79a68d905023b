"""A deal record: a match with its moves, in card notation, any card of which may be hidden."""

from collections.abc import Sequence

from advisor.formats.layout import HIDDEN, TABLE_WORDS, Draft, layout_lines
from advisor.formats.ledger import Ledger, Line
from advisor.formats.text import read_number
from advisor.game.events import CarriedIn, Dealt, Event, Moved, Rejoined, Revealed
from advisor.game.match import Match
from advisor.game.moves import Action, Move
from solver.cards import names
from solver.errors import FileError, quote, unknown
from solver.notation import parse, parse_card

VERBS: dict[str, Action] = {
    "takes": "open",
    "draws": "closed",
    "drops": "drop",
    "discards": "discard",
    "shows": "show",
    "misshows": "wrong",
}
VERB_FOR = {action: verb for verb, action in VERBS.items()}
OTHER_VERBS = ("holds", "starts", "total", "rejoins")
SETTINGS = ("owner", "seed", "bots")


class Record(Ledger):
    KIND = "rummy-deal"

    def __init__(self, match: Match, header: Sequence[str]) -> None:
        super().__init__(match, header)
        self.settings: dict[str, str] = {}
        self._draft: Draft | None = None  # a deal that the text is still setting out

    @property
    def owner(self) -> int:
        return self.seat(self.settings.get("owner", self.match.players[0]))

    def set(self, word: str, value: object) -> None:
        self.read(f"{word} {value}")

    def _read(self, words: str) -> int | None:
        name, colon, saying = words.partition(":")
        if colon:
            verb, _, rest = saying.strip().partition(" ")
            return self._read_player(self.seat(name), verb.lower(), rest)
        word, _, rest = words.partition(" ")
        word = word.lower()
        if word in SETTINGS:
            if word in self.settings or not rest:
                raise FileError(f"'{word}' needs one line and one value.")
            self.settings[word] = self.match.players[self.seat(rest)] if word == "owner" else rest
            if word == "bots":
                self.match.assume("strong" if rest.lower().startswith("advisor") else "casual")
            return None
        if word == "deal":
            return self._set_out(self._new_draft(rest))
        if word in TABLE_WORDS:
            return self._set_out(self._drafting(word).with_card(word, rest))
        if word == "void" and not rest:
            return self._play(
                Moved(self._draft.layout().first if self._draft else self.match.deal.seat, Move("void"))
            )
        known = (*SETTINGS, "deal", *TABLE_WORDS, "void")
        raise FileError(f"{unknown('line', word, known)} A move is written NAME: discards K♠.")

    def _read_player(self, seat: int, verb: str, rest: str) -> int:
        if verb not in (*VERBS, *OTHER_VERBS):
            raise FileError(unknown("move", verb, (*VERBS, *OTHER_VERBS)))
        if rest and verb in ("drops", "starts", "rejoins"):
            raise FileError(f"Nothing follows '{verb}', so remove {quote(rest)}.")
        if verb in VERBS:
            return self._play(
                Moved(seat, Move(VERBS[verb], None if rest in ("", HIDDEN) else parse_card(rest)))
            )
        if verb == "starts":
            return self._set_out(self._drafting(verb).with_first(seat))
        if verb == "holds" and self._draft:
            return self._set_out(self._draft.with_hand(seat, rest))
        if verb == "holds":
            return self._play(Revealed(seat, parse(rest.replace(HIDDEN, " "))))
        if verb == "rejoins":
            return self._play(Rejoined(seat))
        if (total := read_number(rest)) is None:
            raise FileError(f"A total must be a whole number, not {quote(rest)}.")
        if self._draft:
            raise FileError("A total comes before the first deal.")
        return self._play(CarriedIn(seat, total))

    def _new_draft(self, number: str) -> Draft:
        if self._draft:
            raise FileError("The deal before this is not over.")
        self.match.check_between_deals()
        self.match.check_open()
        if number and read_number(number) != len(self.match.deals) + 1:
            raise FileError(f"This is deal {len(self.match.deals) + 1}, not {quote(number)}.")
        return Draft(self.match)

    def _drafting(self, word: str) -> Draft:
        if self._draft is None:
            raise FileError(f"'{word}' comes after a 'deal' line and before the first move.")
        return self._draft

    def _set_out(self, draft: Draft) -> int:
        self._draft = draft
        return len(self.match.events)  # where its Dealt will be

    def _play(self, *events: Event) -> int:
        """The first event after a draft also begins its deal."""
        place = self._apply(Dealt(self._draft.layout()), *events) if self._draft else self._apply(*events)
        self._draft = None
        return place

    def _finish_reading(self) -> None:
        self._play()

    def _write(self, start: int) -> list[Line]:
        events = enumerate(self.match.events[start:], start)
        return [Line(text, place) for place, event in events for text in self._lines_for(event)]

    def _lines_for(self, event: Event) -> list[str]:
        players = self.match.players
        match event:
            case Dealt(layout):
                return ["", f"deal {len(self.match.deals)}", *layout_lines(layout, players)]
            case Moved(_, Move("void")):
                return ["void"]
            case Moved(seat, Move("drop")):
                return [f"{players[seat]}: drops"]
            case Moved(seat, move):
                return [f"{players[seat]}: {VERB_FOR[move.action]} {move.card or HIDDEN}"]
            case Revealed(seat, hand):
                return [f"{players[seat]}: holds {names(hand)}"]
            case Rejoined(seat):
                return [f"{players[seat]}: rejoins"]
            case CarriedIn(seat, total):
                return [f"{players[seat]}: total {total}"]
        raise TypeError(f"A record has no line for {event}")
