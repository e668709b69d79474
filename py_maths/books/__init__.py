"""Stake Engine's files: rounds played in advance, and the weights with which a server draws them."""

USUAL_BOOKS = 100_000
"""For each mode."""
