"""A deal's entries as they are typed at a prompt: several on a line, in seat order or after names."""

import re
from collections.abc import Mapping, Sequence
from contextlib import suppress
from difflib import get_close_matches

from advisor.formats.entries import (
    POINTS_WORD,
    entry_hint,
    is_entry,
    is_its_price,
    named_entries,
    needs_cut,
    price_of,
    prices_in,
)
from advisor.formats.text import seat_of, seats_like
from advisor.game.match import Match
from solver.errors import CardError, ScoreError, quote, unknown
from solver.messages import joined, tr, trn
from solver.notation import parse

FEWEST_CARDS = 7  # in a reply that was surely meant as a hand


def read_reply(text: str, match: Match, waiting: Sequence[int]) -> dict[int, str]:
    """Read entries on one line: for the seats that are `waiting`, in order, or each after a name."""
    players, prices = match.players, prices_in(match)
    parts = [_phrases(part, players) for part in re.split("[,;]", text)]
    if sum(map(len, parts)) != len(waiting):  # so "full 80" is one entry, and not two
        is_alone = len(parts) > 1 or len(waiting) == 1
        parts = [_with_prices(part, None if is_alone and len(part) == 2 else prices) for part in parts]
    words = [word for part in parts for word in part]
    if waiting and words and all(map(is_entry, words)):
        if any(part[1:] for part in parts):
            words = _one_entry_or_two(words, len(waiting))
        if len(words) > len(waiting):
            raise ScoreError(_too_many(len(words), len(waiting)))
        names = [seats_like(word, players) for word in words[::2]]
        if len(words) < len(waiting) and len(words) % 2 == 0 and all(len(seats) == 1 for seats in names):
            cause = tr("{text} could be an entry or {name}.", text=quote(words[0]), name=players[names[0][0]])
            fix = tr("Give one entry at a time, or everyone's, or write {entry}.", entry="=".join(words[:2]))
            raise ScoreError(joined([cause, fix]))
        return dict(zip(waiting, words, strict=False))
    if waiting and _is_hand(text):
        return {waiting[0]: text}
    name, rest = re.split(" ?[=:] ?| |$", text, maxsplit=1)
    if _is_hand(rest):
        return {seat_of(name, players, short=True): rest}
    if price_of(name) == "away" and seats_like(rest, players) and not is_entry(rest):
        return {seat_of(rest, players, short=True): name}
    if any(_is_hand(" ".join(words[start:])) for start in range(len(words))):
        raise ScoreError("Give a hand on a line of its own, with or without the player's name before it.")
    words = _with_prices(_phrases(re.sub("[,;=:]", " ", text), players), None, players)
    return named_entries(players, _pairs(words, match), short=True)


def _too_many(given: int, n: int) -> str:
    return trn(
        "That is {given} entries, for {n} player.",
        "That is {given} entries, for {n} players.",
        n,
        given=given,
    )


def _with_prices(
    words: list[str], prices: Mapping[str, int] | None, players: Sequence[str] = ()
) -> list[str]:
    """Join each number to the word before it, if it is that word's price or no prices are given."""
    entries: list[str] = []
    for word in words:
        last = entries[-1] if entries else ""
        is_priced = word.isdecimal() and is_entry(f"{last} {word}") and len(last) > 1
        if (
            is_priced
            and not seats_like(last, players)
            and (prices is None or is_its_price(last, word, prices))
        ):
            entries[-1] += f" {word}"
        else:
            entries.append(word)
    return entries


def _one_entry_or_two(words: list[str], players: int) -> list[str]:
    """Split "m drop" into a middle drop and a first drop, if the number of players calls for it."""
    apart = [one for word in words for one in (word.split() if word.lower().startswith("m ") else [word])]
    if len(words) < len(apart) < players:
        raise ScoreError("'m drop' could be one entry or two. Put commas between the entries.")
    return apart if len(apart) == players else words


def _phrases(text: str, players: Sequence[str]) -> list[str]:
    """Split the text into words, keeping such as "middle drop", "34 + 30" and "won+7D 8D" whole."""
    phrases: list[str] = []
    is_signed = re.search(r"(?:^|[ =,])[-−]\d", text)  # then a plus is a sign, and joins nothing
    for word in (text if is_signed else re.sub(r"(?<=\S) ?\+ ?", "+", text)).split():
        last = phrases[-1] if phrases else ""
        is_value_card = (
            is_entry(last) and needs_cut(last) and _cards_in(word) and not seats_like(word, players)
        )
        is_unit = last.isdecimal() and re.fullmatch(POINTS_WORD, word.lower())
        is_price = word.startswith("(") and is_entry(f"{last} {word}")
        is_saying = last and "+" not in last and not word.isdecimal() and price_of(f"{last} {word}")
        if is_value_card or is_unit or is_price or is_saying:
            phrases[-1] += f" {word}"
        else:
            phrases.append(word)
    return phrases


def _pairs(words: list[str], match: Match) -> list[str]:
    """Pair the words as NAME=ENTRY. A name is as many words as fit a player, and leave one for the entry."""
    if not words:
        raise ScoreError("Give an entry: won, drop, middle, full, or the points.")
    pairs, players = [], match.players
    while words:
        size = max((n for n in range(1, len(words)) if seats_like(" ".join(words[:n]), players)), default=0)
        if not size:
            word = next((word for word in words if not is_entry(word)), words[0])
            if seats_like(word, players):
                raise ScoreError("Give every entry after a name, as in west 25, or give no names.")
            if is_entry(word):
                raise ScoreError("Say whose entry {text} is, as in west 25.", text=quote(word))
            if get_close_matches(word.casefold(), [name.casefold() for name in players]):
                raise ScoreError(unknown(tr("Unknown entry or player {word}."), word, players))
            is_phrase = len(words) == 2 and not words[1].isdecimal()
            typed = " ".join(words[words.index(word) :]) if is_phrase else word
            hint = entry_hint(typed, prices_in(match), match.rules.value_cards)
            raise ScoreError(joined([tr("Unknown entry or player {word}.", word=quote(word)), hint]))
        pairs.append(f"{' '.join(words[:size])}={words[size]}")
        words = words[size + 1 :]
    return pairs


def _is_hand(text: str) -> bool:
    return _cards_in(text) >= FEWEST_CARDS


def _cards_in(text: str) -> int:
    with suppress(CardError):
        return len(parse(text))
    return 0
