"""Rule sets by name, from a TOML file, and back to TOML."""

import json
import os
import re
import tomllib
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from advisor.game.rules import FORMAT, MEANINGS, POINTS, PRESETS, Rules, preset, rules_from
from advisor.storage.files import label, read_text
from solver.errors import RulesError, quote, unknown

LARGEST_RULE_FILE = 100_000  # bytes

RulesLike = Rules | str | os.PathLike[str] | Mapping[str, Any]


def load_rules(given: object) -> Rules:
    """The rules that a preset's name, a file or a mapping of keys gives. None gives `points`."""
    if given is None:
        return POINTS
    if isinstance(given, Rules):
        return given
    if isinstance(given, Mapping):
        return rules_from(given)
    if isinstance(given, str) and given.strip().lower() in PRESETS:
        return preset(given)
    if not isinstance(given, str | os.PathLike):
        raise RulesError(f"rules must be a preset, a TOML file or an object of keys, not {quote(given)}.")
    path = Path(given)
    if not path.suffix and not (given and os.path.lexists(path)):
        raise RulesError(f"{unknown('preset', given, PRESETS)} A TOML file's path works too.")
    text = read_text(path, LARGEST_RULE_FILE)
    if not text.strip():
        raise RulesError(f'{label(path)} is empty. A rule file needs a line such as base = "points".')
    try:
        return rules_from(parse_toml(text))
    except RulesError as error:
        raise RulesError(error.within(f"In {label(path)}:")) from None


def parse_toml(text: str) -> dict[str, Any]:
    """TOML as typed in any editor. No key or value of ours depends on letter case."""
    text = re.sub(r"[^\S\n]|[\ufeff\u200b]", " ", re.sub("[“”‘’]", '"', text.lower()))
    try:
        return tomllib.loads(text)
    except tomllib.TOMLDecodeError as error:
        number = re.search(r"line (\d+)", str(error))
        line = text.split("\n")[int(number[1]) - 1 if number else -1]
        raise RulesError(
            f"{quote(line.strip())} is not TOML: {str(error)[:120]}. "
            'Write lines such as base = "points", packs = 1 or cap = false.'
        ) from None
    except (RecursionError, ValueError):
        raise RulesError(
            "A value is too long or too deeply nested. Use a number, a word, true or false."
        ) from None


def setting(key: str, value: object) -> str:
    return f"{key} = {json.dumps(value)}"


def to_toml(rules: Rules) -> str:
    """Every key, with its meaning, as a file that reads back to the same rules."""
    keys = [f"{setting(key, value):<29} # {MEANINGS[key]}" for key, value in rules.keys().items()]
    return "\n".join([setting("format", FORMAT), setting("base", rules.changes()["base"]), "", *keys])
