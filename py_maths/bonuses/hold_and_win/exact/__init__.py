"""The exact price of hold-and-win. See docs/pricing.md."""
