"""Trains the shipped models by self-play: python -m advisor.training."""
