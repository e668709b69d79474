"""Rounds to order. Steering chooses draws, never outcomes, so each is a legal round."""
