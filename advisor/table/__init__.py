"""Deals and matches as they are played: state, bots, the arena, records and scores."""
