"""A sample of some kind of round that climbs to its rarest wins. See docs/stake-engine.md."""

from collections import Counter
from collections.abc import Iterator, Sequence
from heapq import nlargest
from operator import attrgetter
from random import Random
from typing import NamedTuple

from py_maths.books.odds import ModeOdds
from py_maths.books.shelf import Shelf
from py_maths.books.strata import Holds, Stratum
from py_maths.core.draws import Draws, FastDraws
from py_maths.round.game import Game
from py_maths.round.tree import PlayedSpin
from py_maths.steering.boosting import BoostedDraws
from py_maths.steering.variations import RolledReplay, VariedDraws

_CLIMBERS = 20
_VISITS_A_WALK = 4
_TRIES_A_VISIT = 4
_WALKS_TO_SETTLE = 4
_CHANGES = (1 / 2, 1 / 4, 1 / 8, 1 / 16, 1 / 32, 1 / 128)
_MOST_RUNGS = 40
_MINOR_PART = 0.002
"""A ladder stops once it has less than this part of the wins that are still above it."""


class Visit(NamedTuple):
    payout: int
    results: list[int]


class Ladder:
    """`holds` says which rounds it may visit."""

    def __init__(
        self, game: Game, odds: ModeOdds, shelf: Shelf, holds: Holds, seed: str, *, is_boosted: bool = False
    ) -> None:
        self._game, self._odds, self._shelf, self._is_boosted = game, odds, shelf, is_boosted
        self._machine = game.machine(mode=odds.mode)
        self._fair, self._random = FastDraws(f"{seed}/fair"), Random(f"{seed}/varied")
        self.holds = holds
        self._rates: dict[int, float] = {0: 0.0}
        """By each rung's floor: its books, over the chance of a round that pays at least that."""

    def draw_fairly(self, stratum: Stratum) -> Visit | None:
        self._rates[0] += 1 / stratum.chance
        played, draws = self._played(stratum.draws(self._fair))
        if not self.holds(played):
            return None
        self._shelf.add(played, draws.results, draws.boost)
        return self._visit(played, draws)

    def climb_from_fair(self, stratum: Stratum, rounds: int) -> None:
        sample = [visit for _ in range(rounds) if (visit := self.draw_fairly(stratum))]
        self._climb(sample, stratum.chance * len(sample) / rounds)

    def climb_from_steered(self, steered: Sequence[list[int]], chance: float) -> None:
        """Steered rounds are no fair sample, until some walks have taken them away from where they began."""
        starts = list(steered)
        for _ in range(_WALKS_TO_SETTLE):
            ends = (list(self._walk(results, floor=0))[-1] for results in starts)
            starts = [draws.results for _, draws in ends]
        self._climb(self._rung(starts, 0, chance), chance)

    def rate_at(self, payout: int, boost: float) -> float:
        """How often it shelves such a round, over the round's true chance."""
        rate = sum(own for floor, own in self._rates.items() if floor <= payout)
        return rate * boost if self._is_boosted else rate

    def _climb(self, sample: list[Visit], chance: float) -> None:
        """The best rounds of each rung are varied, to give a rung of rounds that pay at least as much."""
        for _ in range(_MOST_RUNGS):
            climbers, reaching = _best_of(sample)
            if not climbers:
                return
            floor, chance = climbers[-1].payout, chance * reaching / len(sample)
            if not self._odds.is_worth_finding(floor) or chance < _MINOR_PART * self._odds.at_least(floor):
                return
            sample = self._rung([climber.results for climber in climbers], floor, chance)

    def _rung(self, climbers: list[list[int]], floor: int, chance: float) -> list[Visit]:
        """Only a walk's last round becomes a book, since those before it are much like it."""
        starts, sample = climbers * round(_CLIMBERS / len(climbers)), list[Visit]()
        for results in starts:
            walk = list(self._walk(results, floor))
            sample += (self._visit(*each) for each in walk)
            played, draws = walk[-1]
            self._shelf.add(played, draws.results, draws.boost)
        self._rates[floor] = len(starts) / chance
        return sample

    def _walk(self, results: list[int], floor: int) -> Iterator[tuple[PlayedSpin, BoostedDraws]]:
        """Taking every variation that still reaches the floor keeps the odds among such rounds true."""
        replay = RolledReplay(results, self._random)
        current, rolls = self._played(replay), replay.rolls
        for _ in range(_VISITS_A_WALK):
            for _ in range(_TRIES_A_VISIT):
                varied = VariedDraws(rolls, self._random.choice(_CHANGES), self._random)
                played, draws = self._played(varied)
                if self._shelf.payout_of(played) >= floor and self.holds(played):
                    current, rolls = (played, draws), varied.rolls
            yield current

    def _played(self, source: Draws) -> tuple[PlayedSpin, BoostedDraws]:
        draws = BoostedDraws(source, is_on=self._is_boosted)
        return self._game.play(self._machine, draws), draws

    def _visit(self, played: PlayedSpin, draws: BoostedDraws) -> Visit:
        return Visit(self._shelf.payout_of(played), draws.results)


def _best_of(sample: Sequence[Visit]) -> tuple[list[Visit], int]:
    """A fair sample of the rounds that reach a higher floor, and how many do. None do if all pay the same."""
    payouts = Counter(visit.payout for visit in sample)
    if len(payouts) < 2:
        return [], 0
    best = nlargest(_CLIMBERS, sample, key=attrgetter("payout"))
    # Only some of those that tie for the last place are kept, so they go unless they are the best there is.
    higher = [visit for visit in best if visit.payout > best[-1].payout]
    return (higher, len(higher)) if higher else (best, payouts[best[-1].payout])
