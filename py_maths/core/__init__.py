"""What knows nothing of slot games: draws and their sources, exact numbers, and errors."""
