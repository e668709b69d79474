"""Making reel strips that meet a target, or retuning those that a game has."""

from py_maths.generation.generator import generate

__all__ = ["generate"]
