"""The one best arrangement of a hand. Only `model` knows CP-SAT, so another search can share the rest."""
