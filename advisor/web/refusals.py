"""Refusals and their remedies in the page's terms: the labels on its forms."""

from typing import assert_never

from advisor.wording.games import GAMES
from solver.errors import InputError
from solver.remedies import Agree, ChangeRule, DeclareWrongShow, Give, LeaveOut, Remedy, Resume

# A remedy for any other field is left out, since the page has no such field.
LABELS = {
    "wild": "Cut card",
    "open": "Open card",
    "taken": "Just taken",
    "closed": "The face-down card",
    "thrown": "The next player threw",
    "seen": "Other cards gone",
    "turn": "Your turn",
    "totals": "Pool totals",
    "rules": "Game",
}


def remedy_by_labels(remedy: Remedy | None) -> str:
    match remedy:
        case Give("rules", str(preset)):
            return f"Choose the game “{GAMES[preset]}”."
        case Give(field, None) if field in LABELS:
            return f"Fill in “{LABELS[field]}”."
        case Give(field, value) if field in LABELS:
            return f"Set “{LABELS[field]}” to {value}."
        case LeaveOut(field) if field in LABELS:
            return f"Leave “{LABELS[field]}” empty."
        case ChangeRule(_, key, value):
            return f"Under “House rules”, set {key} to {value}."
        case Resume():
            return "Reload the page."
        case DeclareWrongShow():
            return "If you have declared already, choose Wrong show."
        case Agree(on_total=True):
            return "If the table has agreed on a total, fill it in."
        case Agree() | Give() | LeaveOut() | None:
            return ""
        case _:
            assert_never(remedy)


def refusal(error: InputError) -> str:
    return f"{error.cause} {remedy_by_labels(error.remedy)}".strip()
