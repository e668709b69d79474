"""A sample of a stratum that climbs to its rarest wins. See docs/stake-engine.md."""

from collections import Counter
from collections.abc import Iterator, Sequence
from heapq import nlargest
from operator import attrgetter
from random import Random
from typing import NamedTuple

from py_maths.books.odds import ModeOdds
from py_maths.books.shelf import Listing, Shelf
from py_maths.books.strata import Stratum
from py_maths.core.draws import Draws, FastDraws
from py_maths.round.game import Game
from py_maths.round.tree import PlayedSpin
from py_maths.steering.boosting import BoostedDraws
from py_maths.steering.variations import RolledReplay, VariedDraws

_CLIMBERS = 20
_VISITS_A_WALK = 4
_TRIES_A_VISIT = 4
_CHANGES = (1 / 2, 1 / 4, 1 / 8, 1 / 16, 1 / 32, 1 / 128)
_MOST_RUNGS = 40
_MINOR_PART = 0.002
"""A ladder stops once its stratum has less than this part of the wins that are still above it."""


class Found(NamedTuple):
    listing: Listing
    boost: float


class _Visit(NamedTuple):
    payout: int
    results: list[int]


class _Rung(NamedTuple):
    floor: int
    """Its books are a fair sample of the rounds that pay at least this."""
    rate: float
    """Their number, over the chance of such a round."""


class Ladder:
    def __init__(
        self, game: Game, odds: ModeOdds, stratum: Stratum, shelf: Shelf, seed: str, *, is_boosted: bool
    ) -> None:
        self._game, self._odds, self._stratum, self._shelf = game, odds, stratum, shelf
        self._machine, self._is_boosted = game.machine(mode=odds.mode), is_boosted
        self._fair, self._random = FastDraws(f"{seed}/fair"), Random(f"{seed}/varied")
        self._fair_tries = 0
        self._rungs: list[_Rung] = []
        self.found: list[Found] = []

    def draw_fairly(self) -> _Visit | None:
        self._fair_tries += 1
        played, draws = self._played(self._stratum.draws(self._fair))
        if not self._stratum.holds(played):
            return None
        self._shelve(played, draws)
        return _Visit(self._shelf.payout_of(played), draws.results)

    def climb(self, fair_rounds: int) -> None:
        """The best rounds of each rung are varied, to give a rung of rounds that pay at least as much."""
        sample = [visit for _ in range(fair_rounds) if (visit := self.draw_fairly())]
        chance = self._stratum.chance * len(sample) / fair_rounds
        for _ in range(_MOST_RUNGS):
            climbers, reaching = _best_of(sample)
            if not climbers:
                return
            floor, chance = climbers[-1].payout, chance * reaching / len(sample)
            if not self._odds.is_worth_finding(floor) or chance < _MINOR_PART * self._odds.at_least(floor):
                return
            starts = climbers * round(_CLIMBERS / len(climbers))
            sample = [visit for start in starts for visit in self._walk(start, floor)]
            self._rungs.append(_Rung(floor, len(starts) / chance))

    def rate_at(self, found: Found) -> float:
        """How often this ladder shelves such a round, over the round's true chance."""
        rates = (rate for floor, rate in self._rungs if floor <= found.listing.outcome.payout)
        return sum(rates, self._fair_tries / self._stratum.chance) * (found.boost if self._is_boosted else 1)

    def _walk(self, start: _Visit, floor: int) -> Iterator[_Visit]:
        """Taking every variation that still reaches the floor keeps the odds among such rounds true.

        Only the last round becomes a book, since those before it are much like it.
        """
        replay = RolledReplay(start.results, self._random)
        (played, draws), rolls = self._played(replay), replay.rolls
        for _ in range(_VISITS_A_WALK):
            for _ in range(_TRIES_A_VISIT):
                varied = VariedDraws(rolls, self._random.choice(_CHANGES), self._random)
                other, its_draws = self._played(varied)
                if self._shelf.payout_of(other) >= floor and self._stratum.holds(other):
                    played, draws, rolls = other, its_draws, varied.rolls
            yield _Visit(self._shelf.payout_of(played), draws.results)
        self._shelve(played, draws)

    def _played(self, source: Draws) -> tuple[PlayedSpin, BoostedDraws]:
        draws = BoostedDraws(source, is_on=self._is_boosted)
        return self._game.play(self._machine, draws), draws

    def _shelve(self, played: PlayedSpin, draws: BoostedDraws) -> None:
        self.found.append(Found(self._shelf.add(played, draws.results), draws.boost))


def _best_of(sample: Sequence[_Visit]) -> tuple[list[_Visit], int]:
    """A fair sample of the rounds that reach a higher floor, and how many do. None do if all pay the same."""
    payouts = Counter(visit.payout for visit in sample)
    if len(payouts) < 2:
        return [], 0
    best = nlargest(_CLIMBERS, sample, key=attrgetter("payout"))
    # Only some of those that tie for the last place are kept, so they go unless they are the best there is.
    higher = [visit for visit in best if visit.payout > best[-1].payout]
    return (higher, len(higher)) if higher else (best, payouts[best[-1].payout])
