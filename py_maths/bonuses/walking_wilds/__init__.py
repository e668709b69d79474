"""The `walking_wilds` bonus."""
