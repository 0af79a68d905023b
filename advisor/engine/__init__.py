"""How good each move is: features, networks and their weights, and the ranking."""
