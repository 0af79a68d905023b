"""Reads a command's rules with the user's settings, and says which settings were used."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from advisor.flows.defaults import Usual
from advisor.formats.rulefile import load_rules, with_changes
from advisor.game.rules import Rules
from solver.errors import InputError, in_field


@contextmanager
def settings(ignored: bool = False) -> Iterator[Usual]:
    """Yield the user's settings, and name those that were used on the screen or in the refusal."""
    usual = Usual(ignored)
    try:
        yield usual
    except InputError as error:
        if usual.used:
            error.add_note(_note(usual))
        raise
    if usual.used:
        from advisor.cli.screen import say

        say(_note(usual), style="dim")


def _note(usual: Usual) -> str:
    used = (f"{value} players" if key == "seats" else f"{key} {value}" for key, value in usual.used.items())
    return f"From your settings: {'; '.join(used)}."


def read_rules(name: str | None, changes: Sequence[str]) -> Rules:
    """Read --rules and --set."""
    rules = load_rules(name)
    with in_field("set"):
        return with_changes(rules, changes)
