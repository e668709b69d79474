"""Estimating a game that cascades, with its paid spin and its bonuses sampled apart. See docs/pricing.md."""
