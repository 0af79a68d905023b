"""What a table gets where nobody says otherwise: the user's settings, and then the product's own choices."""

from functools import cached_property

from advisor.formats.settings import load_settings
from advisor.formats.text import read_number, read_stored_names
from advisor.game.rules import Rules

# Offered first when a real table is asked which game it plays. Where nobody is asked, the rules are `points`.
OFFERED_RULES = "pool101"


class Usual:
    """The settings, as text. `used` notes those that were taken, for a front end to mention."""

    def __init__(self, ignored: bool = False) -> None:
        self._ignored = ignored  # in output for a program, which must not depend on who runs it
        self.used: dict[str, str | int] = {}

    def get(self, key: str, given: str | None = None) -> str | None:
        if given is not None or key not in self._settings:
            return given
        self.used[key] = self._settings[key]
        return self._settings[key]

    def players(self, given: str | None = None, needed: int | None = None) -> str | None:
        """Return the names or the number given, or else the usual ones if they are as many as `needed`."""
        if given is None and needed not in (None, self._size()):
            return None
        return self.get("players", given)

    def seats(self, given: int | None, rules: Rules) -> int | None:
        """How many usually play, if these rules seat them."""
        if given is not None or self._size() not in rules.table_sizes:
            return given
        self.used["seats"] = self._size()
        return self._size()

    @cached_property
    def _settings(self) -> dict[str, str]:
        return {} if self._ignored else load_settings()

    def _size(self) -> int:
        players = self._settings.get("players", "0")
        number = read_number(players)
        return len(read_stored_names(players)) if number is None else number
