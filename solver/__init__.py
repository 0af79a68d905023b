"""What a hand is worth, exactly. Knows no opponent, price, terminal or file."""
