"""Refusals and their remedies in the terminal's terms: flags for a command, and replies for a dialogue."""

from collections.abc import Mapping
from typing import assert_never

from solver.errors import InputError
from solver.messages import listing
from solver.remedies import Agree, ChangeRule, DeclareWrongShow, Give, LeaveOut, Remedy, Resume


def flag(field: str) -> str:
    return f"--{field.replace('_', '-')}"


def remedy_by_flags(remedy: Remedy | None) -> str:
    match remedy:
        case None:
            return ""
        case Agree(on_total=True):
            return "If the table has agreed on a total, give --total."
        case Agree():
            return "If the table has agreed to this, add --agreed."
        case Give(field, None):
            return f"Give {flag(field)}."
        case Give(field, value):
            return f"Give {flag(field)} {value}."
        case LeaveOut(field):
            return f"Leave out {flag(field)}." if field != "hand" else "Leave out the hand."
        case ChangeRule(base, key, value):
            return f"Give --rules {base} --set {key}={value}."
        case Resume():
            return "Go on from what it holds with --resume."
        case DeclareWrongShow():
            return "If you have declared already, type wrong and the card."
        case _:
            assert_never(remedy)


def command_refusal(error: InputError) -> str:
    flags = [flag(field) for field in error.fields if field != "hand"]
    place = f"In {listing(flags)}:" if flags else ""
    sentences = (place, error.cause, remedy_by_flags(error.remedy), *getattr(error, "__notes__", ()))
    return " ".join(filter(None, sentences))


def dialogue_refusal(error: InputError, how_to_give: Mapping[str, str]) -> str:
    """Word a refusal with no flags. `how_to_give` has a sentence for each field that can be typed."""
    match error.remedy:
        case Give(field):
            remedy = how_to_give.get(field, "")
        case Agree(on_total):
            remedy = how_to_give.get("total" if on_total else "agreed", "")
        case LeaveOut():
            remedy = ""
        case other:
            remedy = remedy_by_flags(other)
    return f"{error.cause} {remedy}".strip()
