"""Symbol counts to start from, for a game that has only a target."""

from dataclasses import replace
from math import ceil

from py_maths.core.json_data import Json
from py_maths.loading.base_game import MOST_REELS, read_symbols, special_symbols
from py_maths.model.base_game import FACTOR_MODES
from py_maths.model.file_part import FilePart

_USUAL_REELS = 5
_FEWEST_RUNS = 2
_MOST_RUNS = 6
_IN_VIEW_BY_TRIGGER_COUNT = (0.2, 0.3, 0.5, 0.9, 1.3, 1.7)
"""The mean number of trigger symbols in view that makes a trigger of 1, 2, 3… neither rare nor common."""
_IN_VIEW_OF_A_LARGE_TRIGGER = 0.35


def with_first_counts(file: FilePart, dilution: float) -> FilePart:
    """Adds `reel_counts` if there are none, and stacks a trigger that one symbol a reel cannot meet."""
    rows, symbols = _rows(file.value), dict(file.value["symbols"])
    for bonus in file.value.get("bonuses", {}).values():
        name, count = bonus["trigger"].get("symbol"), bonus["trigger"].get("count", 1)
        if name in symbols and count > len(rows):
            symbols[name] = {"stack": min(max(rows), ceil(count / len(rows)) + 1), **symbols[name]}
    file = replace(file, value={**file.value, "symbols": symbols})
    return replace(
        file, value={**file.value, "reel_counts": file.value.get("reel_counts") or _counts(file, dilution)}
    )


def _counts(file: FilePart, dilution: float) -> dict[str, list[int]]:
    """The higher a symbol pays the fewer it gets. Wilds start with one run a reel, triggers with enough."""
    document, symbols, special = file.value, read_symbols(file["symbols"]), special_symbols(file)
    rows = _rows(document)
    top_pays = {
        pay["symbol"]: max(pay["pay"].values()) for pay in _tabled(document) if pay["symbol"] not in special
    }
    tiers = sorted(set(top_pays.values()), reverse=True)
    counts = {}
    for name, symbol in symbols.items():
        runs = 1.0
        if name in top_pays:
            rank = tiers.index(top_pays[name]) / max(1, len(tiers) - 1)
            runs = dilution * (_FEWEST_RUNS + rank * (_MOST_RUNS - _FEWEST_RUNS)) / symbol.stack
        counts[name] = ceil(runs) * symbol.stack

    length = sum(counts.values())
    for bonus in document.get("bonuses", {}).values():
        if (name := bonus["trigger"].get("symbol")) in symbols:
            wanted = (
                _in_view(bonus["trigger"].get("count") or bonus["trigger"].get("reels", 1))
                * length
                / sum(rows)
            )
            counts[name] = max(1, round(wanted / symbols[name].stack)) * symbols[name].stack
    return {name: [count] * len(rows) for name, count in counts.items()}


def _tabled(document: Json) -> list[Json]:
    return [pay for pay in document["pays"] if "pay" in pay and "symbol" in pay]


def _in_view(trigger_count: int) -> float:
    if trigger_count <= len(_IN_VIEW_BY_TRIGGER_COUNT):
        return _IN_VIEW_BY_TRIGGER_COUNT[trigger_count - 1]
    return trigger_count * _IN_VIEW_OF_A_LARGE_TRIGGER


def _rows(document: Json) -> list[int]:
    """With no strips, the number of reels shows in the rows, the paylines or the longest run that pays."""
    if isinstance(document["rows"], list):
        return document["rows"]
    if isinstance(document.get("row_weights"), list):
        return [document["rows"]] * len(document["row_weights"])
    if document.get("paylines"):
        return [document["rows"]] * len(document["paylines"][0])
    runs = [int(count) for pay in _tabled(document) if pay["mode"] in FACTOR_MODES for count in pay["pay"]]
    return [document["rows"]] * min(MOST_REELS, max(runs, default=_USUAL_REELS))
