"""Short names for a game's mechanics."""

from collections.abc import Iterator

from py_maths.bonuses.registry import KINDS
from py_maths.core.phrases import Phrase
from py_maths.model.base_game import AREA_MODES, BaseGame
from py_maths.presentation.board_rules import most_ways
from py_maths.presentation.phrases import say, say_feature, say_mode
from py_maths.round.game import Game


def features_of(game: Game) -> Iterator[Phrase]:
    base, symbols = game.base, game.base.symbols.values()
    yield from _board_features(base)
    for bonus in game.bonuses:
        yield KINDS[bonus.kind].title
        yield from bonus.selling_points
    yield from (say_feature("buy") if mode.bonus else say_mode("ante") for mode in game.modes)
    if base.collects:
        yield say("cashCollect")
    yield from (say_feature(step.kind) for step in game.every_step)
    if any(symbol.expands_on for symbol in symbols):
        yield say_feature("expanding")
    if any(symbol.multiplier != 1 for symbol in symbols):
        yield say_feature("multipliers")
    if any(symbol.split_count > 1 for symbol in symbols):
        yield say_feature("splits")


def _board_features(base: BaseGame) -> Iterator[Phrase]:
    modes = {pay.mode for pay in base.pays}
    if "line" in modes:
        yield say_feature("lines", count=len(base.paylines))
    if "line" in modes and base.pays_both_ways:
        yield say_feature("bothWays")
    if "ways" in modes:
        yield say_feature("mostWays" if base.heights else "ways", count=most_ways(base))
    yield from (say_feature(mode) for mode in AREA_MODES if mode in modes)
    if base.cascade:
        yield say("cascades")
    if base.bombs:
        yield say_feature("bombs")
