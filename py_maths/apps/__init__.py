"""The ways in: the terminal, the game server, the site's host, and the two bridges that Pyodide calls."""
