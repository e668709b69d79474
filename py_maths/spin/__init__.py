"""One board: the draw, the steps and the pay modes."""
