"""Reads the lines that are typed in `follow` into its actions."""

from advisor.flows.follow.actions import Correct, Pay, Played
from advisor.flows.follow.flow import Follow
from advisor.formats.entries import read_payments
from advisor.formats.moves import followed_moves, whose_turn
from advisor.formats.replies import read_reply
from advisor.formats.set_out import read_correction
from advisor.game.deal import Deal
from advisor.game.match import Match
from solver.errors import CardError, InputError
from solver.notation import parse_card


def read_turn(reply: str, match: Match, owner: int) -> Played:
    named, rest = whose_turn(reply, match.players, owner)
    seat = match.deal.seat if named is None else named
    return Played(seat, followed_moves(rest, match.deal, seat, owner))


def read_payment(reply: str, match: Match, waiting: list[int]) -> Pay:
    return Pay(read_payments(match, read_reply(reply, match, waiting)))


def read_fix(number: int, reply: str, flow: Follow) -> Correct:
    entry, before = flow.before(number)
    if field := entry.field or entry.finding:
        return Correct(number, read_correction(entry.events[0], field, reply, before, flow.owner))
    if entry.seat is not None:
        return Correct(number, read_turn(reply, before, flow.owner))
    if entry.payer is not None:
        return Correct(number, read_payment(reply, before, [entry.payer]))
    raise InputError("That entry can only be undone. To correct a score: fix deal 2 west 35.")


def is_card(reply: str, deal: Deal) -> bool:
    try:
        parse_card(reply, deal.hand_rules.jokers)
    except CardError:
        return False
    return True
