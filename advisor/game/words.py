"""Speaks of a player by name, or to them."""

from solver.messages import Message, tr

SPOKEN_TO = ("me", "you", "i")


def person(name: str, named: str, spoken_to: str, /, **values: object) -> Message:
    """The message about this player. One who is called Me or You is spoken to: "You win"."""
    return tr(spoken_to if name.lower() in SPOKEN_TO else named, name=name, **values)
