"""Slot maths that plays a game, prices it exactly, simulates it and generates its reels.

These names and `py_maths.symbols` are the public library. Everything else is private.
"""

from py_maths.bonuses.free_spins.bonus import FreeSpins
from py_maths.bonuses.free_spins.states import SpinSummary
from py_maths.compat.node.grid import HoldAndWinGrid, HoldResult
from py_maths.core.errors import GameFileError, InputError
from py_maths.core.rng import Isaac
from py_maths.generation import TargetMissedError, TunedGame, generate, generate_family
from py_maths.loading.games import load_game, parse_game, with_bonus
from py_maths.presentation.records import play_round, replay_round
from py_maths.pricing.full_cycle import FullCycle
from py_maths.pricing.sheet import par_sheet
from py_maths.pricing.simulation import simulate
from py_maths.round.game import Game
from py_maths.round.trigger import Trigger
from py_maths.spin.spinner import SpinRules

__all__ = [
    "FreeSpins",
    "FullCycle",
    "Game",
    "GameFileError",
    "HoldAndWinGrid",
    "HoldResult",
    "InputError",
    "Isaac",
    "SpinRules",
    "SpinSummary",
    "TargetMissedError",
    "Trigger",
    "TunedGame",
    "generate",
    "generate_family",
    "load_game",
    "par_sheet",
    "parse_game",
    "play_round",
    "replay_round",
    "simulate",
    "with_bonus",
]
