"""Reel strips from the CSV and XLSX files that designers save."""
