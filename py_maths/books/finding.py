"""Finding a block of books, and the share of play that each stands for."""

from contextlib import suppress
from math import ceil

from py_maths.books.ladder import Ladder
from py_maths.books.odds import ModeOdds
from py_maths.books.shelf import Shelf, Shelved
from py_maths.books.strata import Stratum, strata_of
from py_maths.core.errors import InputError
from py_maths.round.game import Game
from py_maths.steering.scenarios import find_round, scenarios_of

_FEWEST_BOOSTED = 100
_FAIR_FOR_EACH_BOOSTED = 5


def find_block(game: Game, odds: ModeOdds, seed: int, block: int, books: int) -> Shelved:
    """Each block has a stream of its own, so it is the same on any worker."""
    shelf = Shelf(game, odds.mode)

    def ladders_of(place: int, stratum: Stratum) -> list[Ladder]:
        """No climb leads to a jackpot that one draw gives, so rare prizes have a ladder of their own."""
        stream = f"{seed}/{odds.mode}/{block}/{place}"
        plain = Ladder(game, odds, stratum, shelf, stream, is_boosted=False)
        fair_rounds = ceil(books * stratum.share_of_books)
        plain.climb(fair_rounds)
        if all(found.boost == 1 for found in plain.found):
            return [plain]
        boosted = Ladder(game, odds, stratum, shelf, f"{stream}/boosted", is_boosted=True)
        boosted.climb(max(_FEWEST_BOOSTED, fair_rounds // _FAIR_FOR_EACH_BOOSTED))
        return [plain, boosted]

    if not block:
        _add_scenarios(game, odds.mode, seed, shelf)
    by_stratum = [ladders_of(*each) for each in enumerate(strata_of(game, odds))]
    ordinary, *_ = by_stratum[-1]
    while len(shelf.listings) < books:
        ordinary.draw_fairly()
    for ladders in by_stratum:
        for found in (found for ladder in ladders for found in ladder.found):
            found.listing.share = books / sum(ladder.rate_at(found) for ladder in ladders)
    return shelf.close()


def _add_scenarios(game: Game, mode: str, seed: int, shelf: Shelf) -> None:
    """They make sure of a book for each jackpot and for the cap. Being steered, they have no share."""
    machine = game.machine(mode=mode)
    for name, scenario in scenarios_of(game, machine).items():
        if scenario.is_offered:
            with suppress(InputError):
                shelf.add(*find_round(game, machine, name, seed)).scenario = name
