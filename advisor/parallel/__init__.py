"""Spreading work over the cores. Knows no rummy."""
