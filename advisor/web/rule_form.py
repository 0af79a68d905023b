"""A table as a form: its game, common house rules, any other key as text, and its names."""

import json
from typing import NamedTuple

from advisor.flows.defaults import Usual
from advisor.formats.rulefile import load_rules, with_changes
from advisor.game.agreements import FIXED_KEYS
from advisor.game.rules import MEANINGS, PRESETS, Rules
from advisor.web.visit import Visit
from advisor.wording.games import GAMES
from solver.errors import InputError, RulesError, ScoreError, quote


class HouseRule(NamedTuple):
    label: str
    choices: dict[str, str] | None = None  # by value. With none, it is a number


HOUSE_RULES = {
    "limit": HouseRule("A pool goes to"),
    "deals": HouseRule("Deals in a deals match"),
    "first_drop": HouseRule("First drop"),
    "middle_drop": HouseRule("Middle drop"),
    "cap": HouseRule("Full count"),
    "ace_points": HouseRule("An ace counts"),
    "packs": HouseRule("Packs", {"1": "One", "2": "Two", "3": "Three"}),
    "run_of_four": HouseRule("A show needs a run of four", {"true": "Yes", "false": "No"}),
    "hidden_joker": HouseRule("The cut card is hidden until a pure sequence", {"true": "Yes", "false": "No"}),
    "rejoin": HouseRule("Players may rejoin", {"true": "Yes", "false": "No"}),
    "wild_cards": HouseRule(
        "Wild cards",
        {
            "rank": "The cut card's rank",
            "opposite": "Its rank in the other colour",
            "upper": "Its rank and the card above (paplu)",
            "neighbours": "Its rank and both neighbours",
        },
    ),
}
CHANGEABLE = {key: rule.label for key, rule in HOUSE_RULES.items()} | {
    key: key for key in MEANINGS if key not in (*HOUSE_RULES, *FIXED_KEYS)
}
FIELDS = ("rules", *HOUSE_RULES, "set")


def read_rules(visit: Visit) -> Rules | None:
    """None if a field was refused. Only a preset's name is looked up, so a request cannot name a file."""
    with visit.checking("rules"):
        if visit.get("rules") not in PRESETS:
            raise RulesError(f"{quote(visit.get('rules'))} is not a game. Choose one from the list.")
        house = {key: f"{key}={visit.get(key)}" for key in HOUSE_RULES if visit.get(key)}
        try:
            return with_changes(
                PRESETS[visit.get("rules")], [*house.values(), *visit.get("set").replace(",", " ").split()]
            )
        except InputError as error:
            visit.refuse(error, next((key for key in error.fields if key in house), "set"))
    return None


def as_fields(rules: Rules) -> dict[str, str]:
    changes = {key: json.dumps(value).strip('"') for key, value in rules.changes().items()}
    fields = {"rules": changes.pop("base")} | {key: changes.pop(key) for key in HOUSE_RULES if key in changes}
    return fields | {"set": " ".join(f"{key}={value}" for key, value in changes.items())}


def fill_in_usual(visit: Visit, offered: str | None = None) -> Usual:
    """A form that has not been sent yet starts from the host's settings, or else from the rules offered."""
    if "rules" in visit.given:
        return Usual(ignored=True)
    visit.given |= as_fields(load_rules(offered)) | _house_rules_given(visit)
    with visit.checking("rules"):
        usual = Usual()
        if name := usual.get("rules"):
            visit.given |= as_fields(load_rules(name)) | _house_rules_given(visit)
        return usual
    return Usual(ignored=True)


def _house_rules_given(visit: Visit) -> dict[str, str]:
    return {key: visit.get(key) for key in (*HOUSE_RULES, "set") if visit.get(key)}


class Choices(NamedTuple):
    """What the form offers."""

    games: dict[str, str]
    house_rules: dict[str, HouseRule]


ALL_GAMES = Choices(GAMES, HOUSE_RULES)


def names_given(visit: Visit) -> str:
    """With commas between them, or one to a line."""
    names = (name.strip() for name in visit.get("players").replace("\n", ",").split(","))
    if not (text := ", ".join(filter(None, names))):
        raise ScoreError("Name the players, with commas between.")
    return text
