"""The hold-and-win node's saved state: JSON-safe, with a format version."""

from typing import Any

from py_maths.bonuses.hold_and_win.rules import Held
from py_maths.core.errors import InputError
from py_maths.model.coins import Coin

_FORMAT = 1


def state_of(held: Held | None) -> dict[str, Any]:
    """`values` has the board's shape, with null where there is no coin. It is empty when idle."""
    if held is None:
        return {"format": _FORMAT, "values": [], "respins_left": 0}
    by_cell = {cell: coin.value for cell, coin in held.coins.items()}
    values = [[by_cell.get((col, row)) for row in range(height)] for col, height in enumerate(held.rows)]
    return {"format": _FORMAT, "values": values, "respins_left": held.respins_left}


def held_from(state: object) -> Held | None:
    match state:
        case {"format": 1, "values": []}:
            return None
        case {"format": 1, "values": [*columns], "respins_left": int(left)} if left >= 0 and _is_board(
            columns
        ):
            coins = {
                (col, row): Coin(value)
                for col, column in enumerate(columns)
                for row, value in enumerate(column)
                if value is not None
            }
            return Held(tuple(map(len, columns)), coins, left)
    raise InputError("`state` is not one that this version of the node saved. Start afresh, or reset.")


def _is_board(columns: list[Any]) -> bool:
    return all(
        isinstance(column, list)
        and len(column) == len(columns[0]) > 0
        and all(value is None or (type(value) is int and value >= 0) for value in column)
        for column in columns
    )
