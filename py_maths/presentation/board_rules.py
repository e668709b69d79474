"""The rules of a board that cascades, or whose reels vary in height."""

from collections.abc import Iterator
from math import prod

from py_maths.core.phrases import Phrase
from py_maths.model.base_game import BaseGame
from py_maths.model.cascade import Cascade
from py_maths.presentation.phrases import say
from py_maths.round.game import Game
from py_maths.round.wording import Rule, ladder_of


def board_rules(game: Game) -> Iterator[Rule]:
    base = game.base
    if base.heights:
        drawn = [height for heights in base.heights for height in heights.options]
        sentences = [say("heights", least=min(drawn), most=max(drawn))]
        if any(pay.mode == "ways" for pay in base.pays):
            sentences.append(say("mostWays", ways=most_ways(base)))
        yield Rule(say("variableRows"), None, sentences)
    if base.cascade:
        yield Rule(say("cascades"), None, list(_cascade_sentences(game, base.cascade)))


def most_ways(game: BaseGame) -> int:
    return prod(max(game.heights_of(reel))[0] for reel in range(len(game.rows)))


def _cascade_sentences(game: Game, cascade: Cascade) -> Iterator[Phrase]:
    yield say("cascadeFalls")
    if set(cascade.multipliers) != {1}:
        yield say("cascadeMultipliers", multipliers=ladder_of(cascade.multipliers))
    if any(pay.mode == "scatter" for pay in game.base.pays):
        yield say("scattersEvery" if cascade.removes_scatters else "scattersLast")
    if any(bonus.trigger.symbol for bonus in game.bonuses):
        yield say("triggersLast")
