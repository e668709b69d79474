"""The `hold_and_win` bonus."""
