"""Measurements behind docs/figures.md. Their seeds are used nowhere in training."""
