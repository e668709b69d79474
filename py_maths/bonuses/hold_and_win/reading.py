"""A hold-and-win bonus's keys in a game file."""

from collections.abc import Collection
from dataclasses import replace

from py_maths.bonuses.hold_and_win.rules import HoldRules
from py_maths.bonuses.hold_and_win.settings import Alphabets, HoldSettings
from py_maths.bonuses.hold_and_win.specials import Special
from py_maths.core.draws import Choice, PrizeChoice
from py_maths.core.errors import quoted
from py_maths.core.money import Rational
from py_maths.model.base_game import BaseGame
from py_maths.model.coins import MOST_JACKPOTS, Coin, PrizeTable, ValuedSymbol
from py_maths.model.file_part import FilePart

DEFAULT_COIN_VALUES = (1, 2, 5)

_MOST_ROWS = 12
_EFFECTS_WITH = {
    "persistent": ("collect", "pay", "multiply"),
    "targets": ("pay", "multiply"),
    "factor": ("multiply",),
}


def read_settings(part: FilePart, symbol: str, game: BaseGame) -> HoldSettings:
    valued = _read_coin(part, symbol, game)
    respin_values = part["respin_values"].prize_table() if "respin_values" in part else valued.coins
    rules = HoldRules(
        symbol,
        respin_values,
        part.get("respins", 3).value,
        part.get("reset_respins", default=True).value,
        _read_specials(part, ValuedSymbol(symbol, respin_values), game),
        part.get("coins_stay", default=True).value,
        _read_unlock(part.get("unlock", []), game),
    )
    coins = [symbol, *(special.symbol for special in rules.specials)]
    by_coins = {int(count): entry for count, entry in part.get("weights_by_coins", {}).items()}
    written = {0: part["symbol_weights"], **{count: by_coins[count] for count in sorted(by_coins)}}
    settings = HoldSettings(
        valued,
        rules,
        {count: _read_alphabets(entry, coins, game) for count, entry in written.items()},
        _read_alphabets(written[0], (), game),
        part.get("full_grid_prize", 0).number(),
        part.get("prizes_by_coins", {}).count_table(),
    )
    if len(settings.jackpots) > MOST_JACKPOTS:
        raise part.fault(f"its coins name {len(settings.jackpots)} jackpots. Keep at most {MOST_JACKPOTS}.")
    return settings


def _read_coin(part: FilePart, symbol: str, game: BaseGame) -> ValuedSymbol:
    if valued := next((each for each in game.valued if each.symbol == symbol), None):
        for key in filter(part.__contains__, ("coin_values", "coin_value_weights", "jackpots")):
            raise part[key].fault(
                f"{quoted(symbol)} has `values`, with their own weights and jackpots. Remove one."
            )
        return valued
    values = part.get("coin_values", DEFAULT_COIN_VALUES).numbers()
    weights = part.get("coin_value_weights", [])
    weights = weights if weights.value else replace(weights, value=[1] * len(values))
    weights.check_one_each(len(values), "coin value")
    weights.check_some_weight(weights.value)
    names = _read_jackpots(part.get("jackpots", {}), values)
    coins = [Coin(value, names.get(value, "")) for value in values]
    return ValuedSymbol(symbol, PrizeChoice("coin value", coins, weights.value))


def _read_jackpots(part: FilePart, values: tuple[Rational, ...]) -> dict[Rational, str]:
    names: dict[Rational, str] = {}
    for name, entry in part.items():
        if entry.number() not in values:
            raise entry.fault(
                f"{entry.value} is not one of `coin_values`. Add it there, or name one that is."
            )
        if names.setdefault(entry.number(), name) != name:
            raise entry.fault(f"{entry.value} already has a name. Give each jackpot its own coin value.")
    return names


def _read_specials(part: FilePart, plain: ValuedSymbol, game: BaseGame) -> tuple[Special, ...]:
    specials: dict[str, Special] = {}
    for entry in part.get("specials", []):
        name = entry["symbol"].unsplit_symbol(game.symbols)
        if name == plain.symbol or name in specials:
            raise entry["symbol"].fault(
                f"{quoted(name)} is a coin of this bonus already. Give it another symbol."
            )
        if any(valued.symbol == name for valued in game.valued):
            raise entry["symbol"].fault(
                f"a special has no value until a bonus starts. Move the `values` of {quoted(name)} here."
            )
        special = specials[name] = _read_special(entry, plain.coins)
        if not part.value.get("coins_stay", True) and not (
            special.effect == "collect" and special.is_persistent
        ):
            raise entry.fault('with "coins_stay": false, every special must be a persistent `collect`.')
    return tuple(specials.values())


def _read_special(entry: FilePart, usual_values: PrizeTable) -> Special:
    keys, effect = entry.value, entry.value["effect"]
    for key, effects in _EFFECTS_WITH.items():
        if keys.get(key) and effect not in effects:
            raise entry[key].fault(f"this does not go with the effect `{effect}`. Remove it.")
    if effect == "multiply" and "factor" not in keys:
        raise entry.fault("the key `factor` is missing. Add what it multiplies by.")
    coins = entry["values"].prize_table() if "values" in entry else usual_values
    is_persistent = keys.get("persistent", False)
    return Special(
        keys["symbol"],
        effect,
        coins,
        is_persistent,
        keys.get("most"),
        keys.get("targets"),
        keys.get("factor", 1),
    )


def _read_unlock(part: FilePart, game: BaseGame) -> tuple[int, ...]:
    if part.value != sorted(set(part.value)):
        raise part.fault("the counts must rise. Put them in order, each once.")
    if (rows := max(game.rows) + len(part.value)) > _MOST_ROWS:
        raise part.fault(f"the grid would grow to {rows} rows, past the limit of {_MOST_ROWS}. Remove some.")
    return tuple(part.value)


def _read_alphabets(part: FilePart, coins: Collection[str], game: BaseGame) -> Alphabets:
    if not isinstance(part.value, list):
        return (_with_splits_as_coins(part.symbol_choice("cell"), coins, game),) * len(game.rows)
    part.check_one_each(len(game.rows), "reel")
    return tuple(_with_splits_as_coins(entry.symbol_choice("cell"), coins, game) for entry in part)


def _with_splits_as_coins(written: Choice[str], coins: Collection[str], game: BaseGame) -> Choice[str]:
    """A split keeps its place, with no weight. So a record that drew one shows that it is an older one."""
    weights = dict(zip(written.options, written.weights, strict=True))
    for name, weight in written.possible():
        if name != (coin := game.symbols[name].pays_as) and coin in coins:
            weights |= {name: 0, coin: weights.get(coin, 0) + weight}
    return Choice(written.label, weights, weights.values())
