"""A deal's entries as a form: for each seat a tapped word, a number, or anything else typed."""

from collections.abc import Collection, Iterable, Mapping

from advisor.flows.score.view import ScoreView
from advisor.formats import entries
from advisor.formats.keys import read_wild
from advisor.game.entries import Entry, GivenEntry
from advisor.game.layout import Cut
from advisor.web.visit import Visit
from solver.errors import ScoreError

WORDS = {"won": "Won", "drop": "Drop", "middle": "Middle", "full": "Full"}


def offered(view: ScoreView, has_winner: bool) -> dict[str, str]:
    """The words that these rules have a price for."""
    rules, players = view.match.rules, len(view.match.still_in)
    prices = {
        "won": not has_winner,
        "drop": rules.drop_price(True, players),
        "middle": rules.drop_price(False, players),
        "full": rules.cap,
    }
    return {word: label for word, label in WORDS.items() if prices[word]}


def read_entries(visit: Visit, view: ScoreView, seats: Iterable[int], cut: Cut) -> dict[int, GivenEntry]:
    """Each refusal goes beside its player."""
    given: dict[int, GivenEntry] = {}
    for seat in seats:
        with visit.checking(f"entry-{seat}"):
            if not (text := _typed(visit, seat)):
                raise ScoreError(f"{view.match.players[seat]} needs an entry: tap one, or give the points.")
            entry = entries.read_entries(view.match, {seat: text}, cut)
            view.check(entry, cut, is_agreed(visit))
            given |= entry
    return given


def is_agreed(visit: Visit) -> bool:
    return visit.get("do").endswith("-agreed")


def read_with_cut(visit: Visit, view: ScoreView, seats: Collection[int]) -> tuple[dict[int, GivenEntry], Cut]:
    """On a sheet, where the form must give the cut card if any cards are to be counted."""
    rules = view.match.rules
    with visit.checking("wild"):
        cut = read_wild(visit.get("wild"), rules)
        if rules.is_uncut(cut.wild) and any(entries.needs_cut(_typed(visit, seat)) for seat in seats):
            raise ScoreError("To count cards, give the cut card, the wild rank, or none.")
        return read_entries(visit, view, seats, cut), cut
    return {}, Cut()


def read_plain(visit: Visit, view: ScoreView, seats: Iterable[int]) -> dict[int, GivenEntry]:
    """For a penalty or a total, which the table has agreed to already."""
    return {seat: entries.read_counted_entry(view.match.players[seat], _typed(visit, seat)) for seat in seats}


def _typed(visit: Visit, seat: int) -> str:
    """Cards that are typed bring their own value cards."""
    text = visit.get(f"other-{seat}") or visit.get(f"points-{seat}") or visit.get(f"word-{seat}")
    value = visit.get(f"value-{seat}").removeprefix("+")
    return f"{text}+{value}" if text and value not in ("", "0") and not entries.is_cards(text) else text


def typed_seats(visit: Visit, seats: Iterable[int]) -> list[int]:
    return [seat for seat in seats if _typed(visit, seat)]


def changed_seats(visit: Visit, seats: Iterable[int]) -> list[int]:
    """The seats that a correction changes. `was-0` is what the form began with; `touched-0` marks typing."""
    return [
        seat
        for seat in seats
        if _typed(visit, seat) != visit.get(f"was-{seat}") or visit.get(f"touched-{seat}")
    ]


def as_it_was(visit: Visit, saved: Mapping[int, Entry]) -> dict[int, Entry]:
    began = {seat: visit.get(f"was-{seat}") for seat in saved}
    return dict(saved) | {seat: entries.read_counted_entry("", text) for seat, text in began.items() if text}


def fill_in(visit: Visit, saved: Mapping[int, Entry], has_seen_changes: bool = False) -> None:
    """With the row as it is saved, apart from the entries that the person has changed."""
    changed = changed_seats(visit, saved)
    for seat, entry in saved.items():
        text = entries.entry_text(entry)
        if seat not in changed or has_seen_changes:
            visit.given[f"was-{seat}"] = text
        if seat not in changed:
            text, visit.given[f"value-{seat}"] = entries.split_value(text)
            own = "word" if text in WORDS else "points" if text.lstrip("-").isdecimal() else "other"
            visit.given |= {
                f"{kind}-{seat}": text if kind == own else "" for kind in ("word", "points", "other")
            }


def clear(visit: Visit) -> None:
    entered = ("word-", "points-", "other-", "value-", "was-", "wild", "fix", "again")
    visit.given = {name: text for name, text in visit.given.items() if not name.startswith(entered)}
