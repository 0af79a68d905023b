"""The signs for ranks, suits and jokers, and the pieces of pattern that match them.

Patterns that few hands need are compiled on first use, since each costs a cold start about a millisecond.
"""

import re

from solver.cards import JOKER, RANK_NAMES, RANKS, SUIT_SYMBOLS, SUITS, Card

_FIRST_GLYPH, _GLYPHS_A_SUIT, _JACK = 0x1F0A0, 16, 11

RANK_OF = {name.lower(): rank for rank, name in enumerate(RANK_NAMES) if name} | {"t": 10}
SUIT_OF = {sign: suit for signs in (SUIT_SYMBOLS, "♤♡♢♧", "shdc") for suit, sign in enumerate(signs)}
SUIT_OF["❤"] = SUIT_OF["♥"]
# Unicode's playing cards have a knight between the jack and the queen.
GLYPHS = {
    chr(_FIRST_GLYPH + _GLYPHS_A_SUIT * suit + rank + (rank > _JACK)): Card.of(rank, suit)
    for suit in SUITS
    for rank in RANKS
} | dict.fromkeys("🃏🃟🂿*", JOKER)

FLAGS = re.IGNORECASE | re.ASCII
RANK = "(?:10|[2-9atjqk])"
SUIT = f"[{''.join(SUIT_OF)}]"
GLYPH = f"[{''.join(GLYPHS)}]"
JOKER_WORD = "(?:joker|jkr|pj|jk)"
ARROW = "→"
SEPARATORS = f',;+&•"{ARROW}-'  # besides a space. The hyphen is last, so that this fits in a character class
OPEN, CLOSE = r"[(\[{]", r"[)\]}]"
