"""The few words that refusals need. All other wording is in wording/."""

from solver.messages import Message, tr

SPOKEN_TO = ("me", "you", "i")
IRREGULAR = {"is": "are", "has": "have"}


def count(number: int, noun: str) -> str:
    plural = f"{noun[:-1]}ies" if noun.endswith(("cy", "ry", "py")) else f"{noun}s"
    return f"{number:,} {noun if number == 1 else plural}"


def away(distance: int) -> str:
    return f"{count(distance, 'card')} away"


def person(name: str, named: str, spoken_to: str, /, **values: object) -> Message:
    """The message about this player. One who is called Me or You is spoken to: "You win"."""
    return tr(spoken_to if name.lower() in SPOKEN_TO else named, name=name, **values)


def does(name: str, verb: str, starts: bool = True) -> str:
    """A player and their verb, as in "North wins". One who is called Me or You is spoken to: "You win"."""
    if name.lower() not in SPOKEN_TO:
        return f"{name} {verb}"
    return f"{'You' if starts else 'you'} {IRREGULAR.get(verb, verb.removesuffix('s'))}"


def whom(name: str) -> str:
    return "you" if name.lower() in SPOKEN_TO else name


def whose(name: str, starts: bool = False) -> str:
    if name.lower() not in SPOKEN_TO:
        return f"{name}'s"
    return "Your" if starts else "your"
