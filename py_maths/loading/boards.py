"""Reading `row_weights` and `cascade`, and refusing what cannot go with them."""

from collections.abc import Iterator, Mapping

from py_maths.bonuses.registry import KINDS
from py_maths.core.draws import Choice, PrizeChoice
from py_maths.core.money import Rational
from py_maths.model.base_game import RUN_MODES, BaseGame, PayMode, Symbol
from py_maths.model.cascade import Cascade
from py_maths.model.file_part import FilePart


def read_heights(file: FilePart, rows: tuple[int, ...]) -> tuple[Choice[int], ...] | None:
    if "row_weights" not in file:
        return None
    part = file["row_weights"]
    if isinstance(part.value, list):
        part.check_one_each(len(rows), "reel")
    by_reel = list(part) if isinstance(part.value, list) else [part] * len(rows)
    return tuple(map(_read_reel_heights, by_reel, rows))


def _read_reel_heights(part: FilePart, most: int) -> Choice[int]:
    for height, entry in part.items():
        if int(height) > most:
            raise entry.fault(
                f"a reel is at most as tall as `rows`, which is {most}. Raise that, or remove this."
            )
    part.check_some_weight(part.value.values())
    weights = dict(sorted((int(height), weight) for height, weight in part.value.items() if weight))
    return Choice("height", weights, weights.values())


def read_cascade(file: FilePart) -> Cascade | None:
    if "cascade" not in file:
        return None
    part = file["cascade"]
    return Cascade(part.get("multipliers", [1]).numbers(), part.value.get("scatters") == "every_board")


def read_bombs(part: FilePart, symbols: Mapping[str, Symbol]) -> dict[str, Choice[Rational]]:
    """A split of a bomb is a bomb too."""
    tables = {name: entry["bomb"] for name, entry in part.items() if "bomb" in entry}
    return {
        name: PrizeChoice("bomb factor", [entry["factor"].number() for entry in table], table.weights())
        for name, symbol in symbols.items()
        if (table := tables.get(name) or tables.get(symbol.pays_as))
    }


def check_board(file: FilePart, game: BaseGame) -> None:
    for part, mode in _pay_modes(file):
        if mode in RUN_MODES and game.factor_rule == "add":
            raise part.fault(
                f'`wild_multipliers` is "add", which is only for lines, not `{mode}`. Change one of the two.'
            )
        if mode == "cluster" and game.is_ragged:
            mend = "Remove `row_weights`" if game.heights else "Give `rows` as one number"
            raise part.fault(f"clusters need reels of one height. {mend}, or choose another mode.")
    for part, what in _against_variable_rows(file) if game.heights else ():
        raise part.fault(f"{what} cannot go with `row_weights`. Remove one of the two.")
    for part, what in _against_cascades(file) if game.cascade else ():
        raise part.fault(f"{what} cannot go with `cascade`. Remove one of the two.")
    for part in () if game.cascade else _needing_cascades(file):
        raise part.fault('this needs cascades. Add "cascade": {} to the game, or remove this.')


def _pay_modes(file: FilePart) -> Iterator[tuple[FilePart, PayMode]]:
    parts = [*(pay["mode"] for pay in file["pays"]), *_given(file, "bonuses", "pay_mode")]
    return ((part, part.value) for part in parts)


def _against_variable_rows(file: FilePart) -> Iterator[tuple[FilePart, str]]:
    if file.value.get("paylines"):
        yield file["paylines"], "paylines"
    yield from _kinds_holding_cells(file)


def _against_cascades(file: FilePart) -> Iterator[tuple[FilePart, str]]:
    yield from (
        (part, "steps") for part in [file.get("steps", []), *_given(file, "bonuses", "steps")] if part.value
    )
    yield from ((part, "an expanding wild") for part in _given(file, "symbols", "expand"))
    yield from ((part, "a valued coin") for part in _given(file, "symbols", "values"))
    yield from ((part, "an expanding symbol") for part in _given(file, "bonuses", "expanding_symbol"))
    yield from _kinds_holding_cells(file)


def _kinds_holding_cells(file: FilePart) -> Iterator[tuple[FilePart, str]]:
    for part in _given(file, "bonuses", "kind"):
        if KINDS[part.value].holds_cells:
            yield part, f"a `{part.value}` bonus"


def _needing_cascades(file: FilePart) -> Iterator[FilePart]:
    yield from _given(file, "symbols", "bomb")
    yield from _given(file, "bonuses", "cascade_multipliers")
    yield from _given(file, "bonuses", "keep_multiplier")


def _given(file: FilePart, group: str, key: str) -> Iterator[FilePart]:
    """The key of each symbol or bonus that has it, unless it is empty or false."""
    return (entry[key] for _, entry in file.get(group, {}).items() if entry.value.get(key))
