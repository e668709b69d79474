"""The remote game server: the same maths behind HTTP, for play money."""
