"""What the page is told about a game and its rounds, so that it works nothing out for itself."""
