"""One spin: the draw, the steps, the pay modes and the events that show them."""
