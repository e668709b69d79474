"""A script's `respins`: the cells where coins land on each. With it given, no other coin lands."""

from collections.abc import Mapping, Sequence
from functools import partial
from typing import Any

from py_maths.bonuses.hold_and_win.bonus import HoldAndWin
from py_maths.bonuses.hold_and_win.outcome import HoldOutcome
from py_maths.bonuses.hold_and_win.settings import HoldSettings
from py_maths.bonuses.kind import Direction, ScriptKey
from py_maths.core.errors import InputError, quoted, suggestion
from py_maths.round.bonus import Bonus
from py_maths.round.leaning import PendingDraw
from py_maths.round.tree import PlayedSpin
from py_maths.symbols import Cell

_Wanted = Mapping[Cell, str | None]
"""The symbol that lands in each cell; None for the plain coin."""


def _read(value: Any, bonuses: Sequence[Bonus]) -> Direction | None:  # noqa: ANN401 - any JSON
    try:
        respins = [{(cell["col"], cell["row"]): cell.get("symbol") for cell in cells} for cells in value]
    except (KeyError, TypeError):
        return None
    holds = [bonus.settings for bonus in bonuses if isinstance(bonus, HoldAndWin)]
    known = [symbol for settings in holds for symbol in (*settings.coin_symbols, *settings.landing_symbols)]
    for symbol in (symbol for wanted in respins for symbol in wanted.values()):
        if symbol is not None and symbol not in known:
            raise InputError(f"No respin can land {quoted(symbol)}. {suggestion(str(symbol), known)}")
    owners = {alphabet: settings for settings in holds for alphabet in settings.every_alphabet}

    def lean(draw: PendingDraw) -> list[int] | None:
        choice, spot = draw.choice, draw.spot
        if spot is None or choice not in owners:
            return None
        wanted = respins[spot.respin] if spot.respin < len(respins) else {}
        options = zip(choice.options, choice.weights, strict=True)
        return [weight * _fits(option, spot.cell, wanted, owners[choice]) for option, weight in options]

    return Direction(lean, partial(_check_followed, respins))


def _fits(landed: object, cell: Cell, wanted: _Wanted, settings: HoldSettings) -> bool:
    if cell in wanted:
        return landed == (wanted[cell] or settings.valued.symbol)
    return landed not in settings.coin_symbols


def _check_followed(respins: Sequence[_Wanted], played: PlayedSpin) -> None:
    hold = next(
        (each.outcome for each in played.all_bonuses() if isinstance(each.outcome, HoldOutcome)), None
    )
    if hold is None:
        if respins:
            raise InputError("The script has respins, but its stops do not start hold-and-win.")
        return
    if any(respins[hold.spins :]):
        raise InputError(f"The bonus is over after {hold.spins} respins, but the script lands coins later.")
    for number, (wanted, respin) in enumerate(zip(respins, hold.respins, strict=False), start=1):
        landed = respin.landed
        if wrong := [
            cell for cell in (*wanted, *landed) if not _fits(landed.get(cell), cell, wanted, hold.settings)
        ]:
            col, row = min(wrong, key=str)
            raise InputError(
                f"Respin {number} cannot go as scripted at col {quoted(col)}, row {quoted(row)}: "
                "the cell is held or off the board, or the game's weights forbid it."
            )


RESPINS = ScriptKey("respins", '[[{"col": 0, "row": 1, "symbol": optional}, …], …]', _read)
