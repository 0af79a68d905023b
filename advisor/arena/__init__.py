"""Measuring players: the bots, contests between them, and their statistics."""
