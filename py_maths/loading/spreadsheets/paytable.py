"""Putting a pasted paytable in a game file."""

from collections import Counter
from functools import partial
from itertools import dropwhile
from typing import NamedTuple

from py_maths.core.errors import InputError, quoted
from py_maths.core.json_data import Json
from py_maths.loading.games import checked_file
from py_maths.loading.spreadsheets.files import pasted_grid
from py_maths.loading.spreadsheets.pay_layout import PastedPay, pays_in
from py_maths.loading.spreadsheets.strips import reel_count
from py_maths.loading.spreadsheets.symbol_names import SymbolNames
from py_maths.loading.text import formatted
from py_maths.model.base_game import AREA_MODES


class Pasted(NamedTuple):
    game: str
    symbols: int
    """How many symbols' pays the cells held."""


def with_pasted_pays(game: str, cells: str) -> Pasted:
    """Each symbol in the cells takes their pays in place of its own. Any other keeps its own."""
    document = checked_file(game).value
    mode = _usual_mode(document)
    pasted = pays_in(pasted_grid(cells), SymbolNames.as_shown(document), partial(_counts, document, mode))
    cells_of: dict[tuple[str, str], str] = {}
    for each in pasted:
        entry = _entry_for(each, document, mode)
        first = cells_of.setdefault((each.symbol, entry["mode"]), each.cell)
        if first != each.cell:
            raise InputError(f"Cells {first} and {each.cell} both name {quoted(each.symbol)}. Copy only one.")
        # Sheets write 0 for the counts that are too low to pay.
        paid = dropwhile(lambda item: not item[1], each.pay.items())
        entry["pay"] = {str(count): amount for count, amount in paid}
    document["pays"] = [entry for entry in document["pays"] if entry.get("pay") != {}]
    return Pasted(formatted(document) + "\n", len({each.symbol for each in pasted}))


def _usual_mode(document: Json) -> str:
    modes = Counter(pay["mode"] for pay in document["pays"] if pay["mode"] not in ("scatter", "collect"))
    return max(modes, key=modes.__getitem__, default="line" if document.get("paylines") else "ways")


def _counts(document: Json, mode: str, columns: int) -> list[int] | None:
    """Runs end at the number of reels. Areas have no such end, so they must have the counts that they had."""
    if mode in AREA_MODES:
        counts = sorted(
            {int(count) for pay in document["pays"] if pay["mode"] == mode for count in pay["pay"]}
        )
        return counts if len(counts) == columns else None
    reels = reel_count(document) or 0
    return list(range(reels - columns + 1, reels + 1)) if columns <= reels else None


def _entry_for(pasted: PastedPay, document: Json, usual_mode: str) -> Json:
    """The symbol's entry, which is added if it has none."""
    symbol = pasted.symbol
    own: list[Json] = [pay for pay in document["pays"] if pay.get("symbol") == symbol and "pay" in pay]
    if len(own) > 1 and pasted.mode is None:
        modes = " and ".join(pay["mode"] for pay in own)
        raise InputError(
            f"Cell {pasted.cell} names {quoted(symbol)}, which has {modes} pays. "
            "Put the mode in a cell beside it."
        )
    if len(own) == 1 and pasted.mode is None:
        return own[0]
    is_scatter = document["symbols"][symbol].get("wild_replace") is False
    mode = pasted.mode or ("scatter" if is_scatter else usual_mode)
    entry = next((pay for pay in own if pay["mode"] == mode), {"symbol": symbol, "mode": mode, "pay": {}})
    if entry not in own:
        document["pays"].append(entry)
    return entry
