"""The keys of hold-and-win that can have no effect."""

from collections.abc import Iterator

from py_maths.bonuses.hold_and_win.settings import HoldSettings
from py_maths.core.errors import IdleSetting, quoted
from py_maths.model.coins import jackpot_chance
from py_maths.model.reach import Reach


def most_coins(settings: HoldSettings, paid: Reach) -> int:
    """No bonus that such a spin starts ends with more."""
    rules, rows = settings.rules, paid.game.rows
    staying = settings.staying_symbols
    can_respin = rules.respins or any(special.effect == "extra_respin" for special in rules.specials)
    if not (can_respin and set(staying) & set(settings.landing_symbols)):
        return paid.most_in_view(*staying)
    cells = sum(rows)
    for least in rules.unlock:
        cells += len(rows) * (least <= cells)
    return cells


def can_fill(settings: HoldSettings, paid: Reach) -> bool:
    return most_coins(settings, paid) >= sum(paid.game.rows)


def idle_keys(settings: HoldSettings, paid: Reach) -> Iterator[IdleSetting]:
    rules, most = settings.rules, most_coins(settings, paid)
    if rules.respins and not any(settings.coin_chances):
        yield IdleSetting(
            ("symbol_weights",),
            f"{quoted(settings.valued.symbol)} has no weight, so respins never add a coin.",
        )
    if settings.full_grid_prize and not can_fill(settings, paid):
        yield IdleSetting(("full_grid_prize",), "the grid can never fill, so this is never paid.")
    for jackpot in settings.valued.jackpots if settings.valued not in paid.game.valued else ():
        if not jackpot_chance(settings.valued.coins, jackpot):
            yield IdleSetting(("jackpots", jackpot), "its coin value has no weight, so it is never won.")
    for index, special in enumerate(rules.specials):
        if special.symbol not in settings.landing_symbols and not paid.most_in_view(special.symbol):
            yield IdleSetting(("specials", index), "it never lands. Give it a weight in `symbol_weights`.")
    places: list[tuple[tuple[str, str | int], int]] = [
        *((("unlock", index), least) for index, least in enumerate(rules.unlock)),
        *((("weights_by_coins", str(least)), least) for least in settings.alphabets),
        *((("prizes_by_coins", str(least)), least) for least, _ in settings.prizes_by_coins.entries),
    ]
    yield from (
        IdleSetting(place, f"the bonus never holds {least} coins.") for place, least in places if least > most
    )
