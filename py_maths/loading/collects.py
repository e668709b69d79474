"""Reading the `collect` entries of a game file's `pays`. Their coins may take their values from a bonus."""

from collections.abc import Sequence
from dataclasses import replace

from py_maths.core.errors import quoted
from py_maths.model.base_game import BaseGame
from py_maths.model.coins import Collect
from py_maths.model.file_part import FilePart
from py_maths.round.bonus import Bonus, valued_symbols


def with_collects(game: BaseGame, pays: FilePart, bonuses: Sequence[Bonus]) -> BaseGame:
    valued = {each.symbol: each for each in valued_symbols(game, bonuses)}
    specials = {symbol for bonus in bonuses for symbol in bonus.special_coins}
    collects: dict[tuple[str, str], Collect] = {}
    for place, entry in enumerate(pays):
        if entry.value["mode"] != "collect":
            continue
        symbol, of = (entry[key].unsplit_symbol(game.symbols) for key in ("symbol", "of"))
        if of in specials:
            raise entry["of"].fault(
                f"{quoted(of)} is a special coin, which has no value on a spin. Name another."
            )
        if of not in valued:
            raise entry["of"].fault(f"{quoted(of)} has no values to collect. Give it `values` in `symbols`.")
        if (symbol, of) in collects:
            raise entry.fault(f"{quoted(symbol)} collects {quoted(of)} already. Remove one entry.")
        collects[symbol, of] = Collect(symbol, valued[of], place)
    if not collects:
        return game
    on_every_spin = dict.fromkeys([*game.valued, *(collect.of for collect in collects.values())])
    return replace(game, valued=tuple(on_every_spin), collects=tuple(collects.values()))
