"""The JSON of `rules`."""

from advisor.game.rules import PRESETS, Rules
from advisor.reports import FORMAT, Json


def rules_json(rules: Rules | None) -> Json:
    """Return every key of these rules or, with none, of each preset."""
    if rules is None:
        return {"format": FORMAT, "presets": {name: preset.keys() for name, preset in PRESETS.items()}}
    return {"format": FORMAT} | rules.keys()
