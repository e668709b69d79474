"""What the page is told about a game, so that it works nothing out for itself."""
