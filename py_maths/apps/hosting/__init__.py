"""Serving and exporting the built site."""
