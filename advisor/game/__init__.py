"""The game as it is played: table rules and presets, a position and its legal moves, a deal, a match."""
