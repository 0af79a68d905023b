"""Simulated family players. Each seat of each match gets one, with a style and habits of its own."""
