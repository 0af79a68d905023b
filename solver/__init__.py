"""What a hand is worth, exactly. Knows no opponent, terminal or file."""
