"""Score sheets, written as their lines with | between them."""

from pathlib import Path

from advisor.flows.score.flow import Score

SHEET = Path("s.score")


def sheet(lines="", rules="pool101", players="A, B, C", path=SHEET):
    text = f"rummy-score 3|rules {rules}|players {players}|date 2030-01-31|{lines}".rstrip("|")
    Path(path).write_text(text.replace("|", "\n") + "\n", encoding="utf-8")
    return Score.open(Path(path))


def saved():
    """The match as the file now has it, which must be whole."""
    score = Score.open(SHEET)
    assert score.damage is None
    return score.match
