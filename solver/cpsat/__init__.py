"""The best arrangement of a hand, by a CP-SAT model that reads like the rule book."""
