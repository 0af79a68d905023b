"""The help and the prompts of `follow`, and those that `score keep` shares with it."""

from collections.abc import Sequence

from advisor.game.match import Match
from advisor.game.position import Position
from advisor.game.words import person

SCORE_HELP = """\
  join, leave or rejoin NAME   someone comes, goes or buys back in (add a total)
  penalty west 25, agreed      an agreed penalty; take a refused entry as it is
  dealer, seats, rule, totals  as in dealer west, seats a,b,c or rule limit=151
  stakes 100, settle, accept   the stakes; who pays whom; end on a split
  sheet, text                  every deal; a few lines for a chat"""
HOW_TO_GIVE = {
    "entry": "Type a line such as entry 100.",
    "agreed": "If the table has agreed to this, type agreed.",
    "total": "If the table has agreed on a total, add it after the name.",
}
FOLLOW_HELP = f"""\
Your turn
  o, or c 9H    you took the open card, or drew 9H closed
  KS            you discarded that card; or drop, show, or wrong KS
  hint, why     the advice again, or more on it (why KS sets that move beside it)
Another player's turn
  9H, or o 9H   they drew closed, or took the open card, and threw 9H (or ?)
  c             Open Sequence: they took the face-down card and put one back
  drop, show    they dropped, or showed (wrong KS: their show failed)
Slips: undo, redo, void (a misdeal), and
  west 2d       a name first: the turns before it are taken as unseen
  log           lists the entries, and fix 7 o 9H corrects the seventh
  hand, cut 7D  shows your cards (hand CARDS resets them); names a hidden cut
Between deals: what each paid is d, m, f (full), points or the cards
  fix deal 2 west 35, remove 2 corrects a score, or takes the deal out
  away NAME, deal w d 34       sits the next deal out; a deal not followed
{SCORE_HELP}"""
SET_OUT = {
    "hand": "Your {size} cards",
    "wild": "The cut card, ? if it is hidden, or Enter for none",
    "open": "The open card",
    "first": "Who starts? Enter for {owner}",
}
ANSWERS = {"hand": "your cards", "wild": "the cut card", "open": "the open card", "first": "who starts"}
LATER = {
    "hand": "Your last turn was unseen. The cards that you hold",
    "wild": "You have a pure sequence, so look at the cut card. Which is it?",
    "open": "Your turn. Which card is open?",
}
LONGEST_LIST = 44  # of names in a prompt, which leaves room to type


def in_turn(names: Sequence[str]) -> str:
    """Say whose entry is due, and the order for giving the rest on the same line."""
    for shown in range(len(names), 1, -1):
        listed = f"{names[0]} (then {', '.join(names[1:shown])}{', ...' if names[shown:] else ''})"
        if len(listed) <= LONGEST_LIST:
            return listed
    return names[0]


def set_out_prompt(field: str, match: Match, owner: int) -> str:
    question = SET_OUT[field].format(owner=match.players[owner], size=match.rules.hand_size)
    if field == "hand" and match.next_first is not None:
        return f"Deal {match.deals_scored + 1}, {match.players[match.next_first]} to start. {question}"
    return question


def my_prompt(position: Position, advises_drop: bool) -> str:
    if position.must_discard:
        return "You: the card discarded, or show"
    drop = f"drop (advised, costs {position.drop_price}), " if advises_drop else ""
    take = f"o takes {position.open}, or " if position.may_take_open else ""
    return f"You: {drop}{take}c and the card drawn"


def their_prompt(match: Match, owner: int) -> str:
    deal, name = match.deal, match.players[match.deal.seat]
    if owner in deal.paid:
        return person(name, "{name}'s turn", "Your turn") + " or, once someone shows, NAME won"
    if deal.drew:
        return f"{name}: the card thrown"
    closed = "the card thrown" if deal.rules.closed_deck else "c"
    return f"{name}: {closed}, or o and the card if they took {deal.open or 'the open one'}"
