"""Visiting every stop, for the cascades and clusters that tie a board's reels together."""
