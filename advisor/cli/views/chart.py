"""A bar chart in text."""

from collections.abc import Mapping

ROWS = 5
WIDTH = 66


def chart(columns: Mapping[str, float], top: float, scale: str) -> list[str]:
    """Draw a bar for each of at most WIDTH labels. `scale` formats the figures down the side."""
    width = min(4, WIDTH // len(columns))
    lines = []
    for row in reversed(range(ROWS)):
        halves = (round(2 * ROWS * figure / top) - 2 * row for figure in columns.values())
        blocks = (" ▄█"[max(0, min(2, half))] * max(1, width - 1) for half in halves)
        side = scale.format(top * (row + 1) / ROWS)
        lines.append(f"  {side:>4} |" + "".join(block.rjust(width) for block in blocks))
    step = 1 if width > max(map(len, columns)) else 5
    return [*lines, " " * 8 + "".join(label.rjust(width).ljust(width * step) for label in [*columns][::step])]
