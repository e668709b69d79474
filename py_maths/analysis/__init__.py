"""Questions about a whole game: its exact price, its simulation, its strips and its rare rounds."""
