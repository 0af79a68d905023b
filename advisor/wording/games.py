"""A game and its table, by name."""

from advisor.game.position import Position
from advisor.game.rules import Rules

GAMES = {
    "points": "Points",
    "pool101": "Pool to 101",
    "pool201": "Pool to 201",
    "deals": "Deals",
    "open-sequence": "Open Sequence",
    "21-card": "21 cards",
}


def game_name(rules: Rules) -> str:
    base, *changed = rules.changes().values()
    return f"{GAMES[base]} with house rules" if changed else GAMES[base]


def table_line(position: Position) -> str:
    """What the estimates assume."""
    players = f"{position.players} players"
    if position.dropped:
        players = f"{position.players - position.dropped} of {players} in"
    total = [] if position.total is None else [f"you on {position.total}"]
    parts = (
        game_name(position.rules),
        *total,
        players,
        f"{position.opponents} opponents",
        f"turn {position.turn}",
    )
    return f"{', '.join(parts)}."
