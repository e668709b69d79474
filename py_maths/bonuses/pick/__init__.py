"""The `pick` bonus."""
