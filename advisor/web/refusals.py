"""Refusals and their remedies in the page's terms: the labels on its forms."""

from typing import assert_never

from advisor.wording.games import GAMES
from solver.errors import InputError
from solver.messages import joined, tr
from solver.remedies import Agree, ChangeRule, DeclareWrongShow, Give, LeaveOut, Remedy, Resume

# A remedy for any other field is left out, since the page has no such field.
LABELS = {
    "wild": tr("Cut card"),
    "open": tr("Open card"),
    "taken": tr("Just taken"),
    "closed": tr("The face-down card"),
    "thrown": tr("The next player threw"),
    "seen": tr("Other cards gone"),
    "turn": tr("Your turn"),
    "totals": tr("Pool totals"),
    "rules": tr("Game"),
}


def remedy_by_labels(remedy: Remedy | None) -> str:
    match remedy:
        case Give("rules", str(preset)):
            return tr("Choose the game “{game}”.", game=GAMES[preset])
        case Give(field, None) if field in LABELS:
            return tr("Fill in “{label}”.", label=LABELS[field])
        case Give(field, value) if field in LABELS:
            return tr("Set “{label}” to {value}.", label=LABELS[field], value=value)
        case LeaveOut(field) if field in LABELS:
            return tr("Leave “{label}” empty.", label=LABELS[field])
        case ChangeRule(_, key, value):
            return tr("Under “House rules”, set {key} to {value}.", key=key, value=value)
        case Resume():
            return tr("Reload the page.")
        case DeclareWrongShow():
            return tr("If you have declared already, choose Wrong show.")
        case Agree(on_total=True):
            return tr("If the table has agreed on a total, fill it in.")
        case Agree() | Give() | LeaveOut() | None:
            return ""
        case _:
            assert_never(remedy)


def refusal(error: InputError) -> str:
    return joined([error.cause, remedy_by_labels(error.remedy)])
