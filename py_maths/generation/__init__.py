"""Making reel strips that meet a target, or retuning those that a game has."""

from py_maths.generation.generator import TargetMissedError, TunedGame, generate, generate_family

__all__ = ["TargetMissedError", "TunedGame", "generate", "generate_family"]
