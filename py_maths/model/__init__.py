"""A game without its bonuses, as immutable data."""
