"""A source of draws that leans towards a goal. It never picks a zero weight, so its rounds are legal."""

from collections.abc import Callable, Container, Sequence
from functools import cache, lru_cache
from typing import Any, NamedTuple

from py_maths.core.draws import Choice, Draws, SeededDraws, Spot
from py_maths.model.base_game import BaseGame, View
from py_maths.model.steps import GiantStep, can_become
from py_maths.round.trigger import Trigger

_STEEPEST = 2**64
_PATIENCE = 8
PAID_SPIN = (0,)


class PendingDraw(NamedTuple):
    """A draw about to be made, and where in the round it falls."""

    choice: Choice[Any]
    spot: Spot | None
    spin: int
    """0 for the paid spin."""
    reel: int
    """Of the latest stop."""
    effort: int

    @property
    def eagerness(self) -> int:
        """Leaning starts gently and grows, so that the first round found looks natural."""
        return int(min(_STEEPEST, 2 ** (1 + self.effort // 2)))


Lean = Callable[[PendingDraw], Sequence[int] | None]
"""Gives other weights for a draw, or None to leave it alone."""


class LeaningDraws(Draws):
    def __init__(self, source: SeededDraws, leans: Sequence[Lean], reels: int, effort: int) -> None:
        self._source = source
        self._leans = leans
        self._reels = reels
        self._effort = effort
        self._stops_drawn = 0

    def choose(self, choice: Choice[Any], spot: Spot | None = None, /) -> int:
        self._stops_drawn += choice.label == "stop"
        draw = PendingDraw(choice, spot, *divmod(self._stops_drawn - 1, self._reels), self._effort)
        for lean in self._leans:
            if (wanted := lean(draw)) is not None:
                legal = [weight if own else 0 for weight, own in zip(wanted, choice.weights, strict=True)]
                if any(legal):
                    return self._source.choose(Choice(choice.label, choice.options, legal))
        return self._source.choose(choice)


def tilted(draw: PendingDraw, score: Callable[[Any], int]) -> list[int]:
    """The real weights, with each point of score making an option likelier."""
    choice, eagerness = draw.choice, draw.eagerness
    return [
        weight * eagerness ** score(option)
        for option, weight in zip(choice.options, choice.weights, strict=True)
    ]


def sharing(draw: PendingDraw, wanted: Container[Any], wanted_parts: int, other_parts: int) -> list[int]:
    """Weights under which some options are drawn against all the rest at the given odds."""
    choice = draw.choice
    own = sum(weight for option, weight in choice.possible() if option in wanted)
    return [
        weight * (wanted_parts * (choice.total - own) if option in wanted else other_parts * own)
        for option, weight in zip(choice.options, choice.weights, strict=True)
    ]


def towards_symbols(
    game: BaseGame, symbols: Sequence[str], spins: Container[int], *, with_wilds: bool = False
) -> Lean:
    """Leans some spins towards showing much of some symbols, or with wilds towards a long run of them."""
    good = {
        name
        for name, each in game.symbols.items()
        for symbol in symbols
        if each.pays_as == symbol or (with_wilds and each.matches(game.symbols[symbol]))
    }
    # A giant hides what lands under it, so it gives no tile any hope.
    steps = tuple(step for step in game.steps if not isinstance(step, GiantStep))
    hopeful = {name for name in game.symbols if good & can_become(steps, name, reel=0)}

    @cache
    def score(view: View, reel: int) -> int:
        wild = next((name for name in view if reel in game.symbols[name].expands_on), None)
        if wild and (with_wilds or not game.counts_before_expansion):
            view = (wild,) * len(view)
        on_first_line = with_wilds and bool(game.paylines) and view[game.paylines[0][reel]] in hopeful
        return sum(name in hopeful for name in view) + on_first_line

    @lru_cache(maxsize=2 * len(game.rows))
    def stop_weights(draw: PendingDraw) -> list[int]:
        return tilted(draw, lambda view: score(view, draw.reel))

    def lean(draw: PendingDraw) -> list[int] | None:
        if draw.spin not in spins:
            return None
        if draw.choice.label == "stop":
            return stop_weights(draw._replace(spin=0))
        if draw.choice.label in ("reveal", "giant"):
            return tilted(draw, hopeful.__contains__)
        # A step may help or hinder, so once the natural odds have failed, try it both ways.
        return [1, 1] if draw.choice.label == "step" and draw.effort > _PATIENCE else None

    return lean


def towards_trigger(game: BaseGame, trigger: Trigger, spins: Container[int]) -> Lean:
    if trigger.symbol is not None:
        return towards_symbols(game, trigger.gauge.symbols, spins)
    return lambda draw: [0, 1] if draw.choice is trigger.choice and draw.spin in spins else None


def first_of(leans: Sequence[Lean]) -> Lean:
    return lambda draw: next((wanted for lean in leans if (wanted := lean(draw)) is not None), None)


def besides(first: Lean, second: Lean) -> Lean:
    """Leans both ways at once."""

    def lean(draw: PendingDraw) -> Sequence[int] | None:
        one, other = first(draw), second(draw)
        if one is None or other is None:
            return one or other
        return [a * b // max(1, own) for a, b, own in zip(one, other, draw.choice.weights, strict=True)]

    return lean
