"""Finding a block of books, and the share of play that each stands for."""

from collections.abc import Iterator
from contextlib import suppress
from math import ceil, fsum

from py_maths.books.ladder import Ladder
from py_maths.books.odds import ModeOdds
from py_maths.books.shelf import Find, Shelf, Shelved
from py_maths.books.strata import Holds, Rarity, Stratum, rarities_of, strata_of
from py_maths.core.errors import InputError
from py_maths.core.seeds import next_seed
from py_maths.round.game import Game
from py_maths.round.tree import PlayedSpin
from py_maths.steering.scenarios import find_round, scenarios_of

_FEWEST_BOOSTED = 100
_FAIR_FOR_EACH_BOOSTED = 5
_STEERED_STARTS = 4
_ENOUGH_OF_A_RARITY = 8
"""Books of equal weight, or as many others as are worth that."""


def find_block(game: Game, odds: ModeOdds, seed: int, block: int, books: int) -> Shelved:
    """Each block has a stream of its own, so it is the same on any worker."""
    strata, rarities = strata_of(game, odds), rarities_of(game, odds)
    shelf = Shelf(game, odds.mode, [*(each.holds for each in strata), *(each.holds for each in rarities)])
    search = _Search(game, odds, shelf, next_seed(seed) + block)
    *_, ordinary = [search.sample(stratum, ceil(books * stratum.share_of_books)) for stratum in strata]
    for rarity in rarities:
        search.make_sure_of(rarity)
    if not block:
        search.add_scenarios()
    while len(shelf.finds) < books:
        ordinary.draw_fairly(strata[-1])
    for find in shelf.finds:
        find.listing.share = 0 if find.listing.scenario else books * search.chance_of(find)
    return shelf.close()


class _Search:
    def __init__(self, game: Game, odds: ModeOdds, shelf: Shelf, seed: int) -> None:
        self._game, self._odds, self._shelf, self._seed = game, odds, shelf, seed
        self._machine = game.machine(mode=odds.mode)
        self._ladders: list[Ladder] = []

    def sample(self, stratum: Stratum, rounds: int) -> Ladder:
        """No climb leads to a prize that one rare draw gives, so such prizes have a ladder of their own."""
        plain = self._new_ladder(stratum.holds)
        plain.climb_from_fair(stratum, rounds)
        if any(find.boost != 1 for find in self._finds_of(stratum.holds)):
            boosted = self._new_ladder(stratum.holds, is_boosted=True)
            boosted.climb_from_fair(stratum, max(_FEWEST_BOOSTED, rounds // _FAIR_FOR_EACH_BOOSTED))
        return plain

    def make_sure_of(self, rarity: Rarity) -> None:
        chances = list(map(self.chance_of, self._finds_of(rarity.holds)))
        worth = fsum(chances) ** 2 / fsum(chance**2 for chance in chances) if chances else 0
        if worth < _ENOUGH_OF_A_RARITY and (steered := list(self._steered(rarity.scenario, _STEERED_STARTS))):
            self._new_ladder(rarity.holds).climb_from_steered([draws for _, draws in steered], rarity.chance)

    def add_scenarios(self) -> None:
        for name, scenario in scenarios_of(self._game, self._machine).items():
            for played, draws in self._steered(name, 1) if scenario.is_offered else ():
                self._shelf.add(played, draws, boost=1).scenario = name

    def chance_of(self, find: Find) -> float:
        """That the book stands for. It allows for every ladder that could have met its round."""
        able = (ladder for ladder in self._ladders if ladder.holds in find.kinds)
        return 1 / fsum(ladder.rate_at(find.listing.outcome.payout, find.boost) for ladder in able)

    def _finds_of(self, kind: Holds) -> Iterator[Find]:
        return (find for find in self._shelf.finds if kind in find.kinds)

    def _new_ladder(self, holds: Holds, *, is_boosted: bool = False) -> Ladder:
        stream = f"{self._seed}/{self._odds.mode}/{len(self._ladders)}"
        self._ladders.append(
            Ladder(self._game, self._odds, self._shelf, holds, stream, is_boosted=is_boosted)
        )
        return self._ladders[-1]

    def _steered(self, scenario: str, rounds: int) -> Iterator[tuple[PlayedSpin, list[int]]]:
        """Fewer, if the search fails."""
        seed = self._seed
        with suppress(InputError):
            for _ in range(rounds):
                yield find_round(self._game, self._machine, scenario, seed := next_seed(seed))
