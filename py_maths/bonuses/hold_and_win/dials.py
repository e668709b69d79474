"""The weights of hold-and-win that tuning may move."""

from collections.abc import Collection, Iterator

from py_maths.bonuses.dials import Dial, Turn
from py_maths.bonuses.hold_and_win.reading import DEFAULT_COIN_VALUES
from py_maths.core.errors import Place
from py_maths.core.json_data import Json


def _holds(document: Json) -> Iterator[tuple[Place, Json]]:
    bonuses = document["bonuses"].items()
    return ((("bonuses", name), bonus) for name, bonus in bonuses if bonus["kind"] == "hold_and_win")


def _coin_weights(document: Json, turn: Turn) -> dict[Place, object]:
    moved: dict[Place, object] = {}
    for place, bonus in _holds(document):
        if "values" not in document["symbols"][bonus["trigger"]["symbol"]]:
            values = bonus.get("coin_values", DEFAULT_COIN_VALUES)
            weights = bonus.get("coin_value_weights") or [1] * len(values)
            moved[*place, "coin_value_weights"] = turn.of_prizes(values, weights)
        if "respin_values" in bonus:
            moved[*place, "respin_values"] = turn.of_table(bonus["respin_values"])
    return moved


def _respin_weights(document: Json, turn: Turn) -> dict[Place, object]:
    moved: dict[Place, object] = {}
    for place, bonus in _holds(document):
        coins = [bonus["trigger"]["symbol"], *(special["symbol"] for special in bonus.get("specials", ()))]
        moved[*place, "symbol_weights"] = _towards(coins, bonus["symbol_weights"], turn)
        for count, weights in bonus.get("weights_by_coins", {}).items():
            moved[*place, "weights_by_coins", count] = _towards(coins, weights, turn)
    return moved


def _towards(coins: Collection[str], weights: Json | list[Json], turn: Turn) -> object:
    if isinstance(weights, list):
        return [_towards(coins, own, turn) for own in weights]
    return {name: turn.of(weight, name in coins) for name, weight in weights.items()}


DIALS = (Dial("coin_weights", _coin_weights), Dial("respin_weights", _respin_weights))
