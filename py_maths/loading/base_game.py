"""Reading all of a game file but its bonuses, and the `collect` entries that may rest on them."""

from collections.abc import Mapping

from py_maths.core.errors import quoted
from py_maths.core.money import whole_weights
from py_maths.loading.boards import check_board, read_bombs, read_cascade, read_heights
from py_maths.loading.layout import laid_out
from py_maths.model.base_game import BaseGame, Pay, Strip, Symbol
from py_maths.model.coins import MOST_JACKPOTS, ValuedSymbol
from py_maths.model.file_part import FilePart
from py_maths.model.reading_steps import read_steps

MOST_REELS = 10
MOST_STOPS = 2_000


def read_base_game(file: FilePart) -> BaseGame:
    symbols = read_symbols(file["symbols"])
    strips, rows = _read_strips(file, symbols)
    for name, entry in file["symbols"].items():
        if any(reel >= len(rows) for reel in symbols[name].expands_on):
            mend = f"Here the first reel is 0 and the last {len(rows) - 1}."
            raise entry["expand"].fault(f"names a reel past the last. {mend}")
    paylines = tuple(_read_payline(line, rows) for line in file.get("paylines", []))
    if not paylines and "credits" not in file:
        raise file.fault("A game with no `paylines` needs `credits`: the total bet in credits. Add it.")
    game = BaseGame(
        rows=rows,
        symbols=symbols,
        strips=strips,
        paylines=paylines,
        credits=file.get("credits", None).value,
        pays=_read_pays(file["pays"], symbols, has_lines=bool(paylines)),
        steps=read_steps(file.get("steps", []), len(rows)),
        factor_rule=file.value.get("wild_multipliers", "multiply"),
        counts_before_expansion=file.value.get("scatters_counted") == "before_expansion",
        valued=tuple(
            _read_values(name, entry) for name, entry in file["symbols"].items() if "values" in entry
        ),
        pays_both_ways=file.value.get("direction") == "both",
        heights=read_heights(file, rows),
        cascade=read_cascade(file),
        bombs=read_bombs(file["symbols"], symbols),
    )
    check_board(file, game)
    return game


def read_symbols(part: FilePart) -> dict[str, Symbol]:
    return {name: _read_symbol(name, entry, part) for name, entry in part.items()}


def read_rows(part: FilePart, reels: int) -> tuple[int, ...]:
    if isinstance(part.value, int):
        return (part.value,) * reels
    part.check_one_each(reels, "reel")
    return tuple(part.value)


def special_symbols(file: FilePart) -> frozenset[str]:
    """Wilds, scatters, collectors, bombs and trigger symbols: those that a strip keeps apart."""
    wilds = [name for name, symbol in read_symbols(file["symbols"]).items() if symbol.wild]
    scatters = [pay.get("symbol") for pay in file.value["pays"] if pay["mode"] in ("scatter", "collect")]
    bombs = [name for name, symbol in file.value["symbols"].items() if "bomb" in symbol]
    triggers = [bonus["trigger"].get("symbol") for bonus in file.value.get("bonuses", {}).values()]
    return frozenset(filter(None, [*wilds, *scatters, *bombs, *triggers]))


def _read_symbol(name: str, entry: FilePart, symbols: FilePart) -> Symbol:
    pays_as, inherited = name, {}
    if "split" in entry:
        of = entry["split"]["of"]
        pays_as, inherited = of.symbol(), symbols.value[of.value]
        if "split" in inherited:
            raise of.fault(f"{quoted(pays_as)} is itself a split symbol. Name the one that it splits.")
        for key, default in (("wild", False), ("wild_replace", True)):
            if entry.value.get(key) == (not inherited.get(key, default)):
                raise entry[key].fault(f"a split symbol takes this from {quoted(pays_as)}. Remove it.")
    settings = {**inherited, **entry.value}
    if entry.value.get("expand") and not settings.get("wild"):
        raise entry["expand"].fault('only a wild can expand. Add "wild": true, or remove this.')
    return Symbol(
        name,
        pays_as,
        wild=settings.get("wild", False),
        wild_replace=settings.get("wild_replace", True),
        expands_on=tuple(entry.value.get("expand", ())),
        multiplier=entry.get("multiplier", settings.get("multiplier", 1)).number(),
        split_count=entry.value.get("split", {}).get("count", 1),
        stack=entry.value.get("stack", 1),
    )


def _read_values(name: str, entry: FilePart) -> ValuedSymbol:
    if "split" in entry:
        raise entry["values"].fault(
            "a split symbol has the values of the one that it splits. Move them there."
        )
    valued = ValuedSymbol(name, entry["values"].prize_table())
    if len(valued.jackpots) > MOST_JACKPOTS:
        raise entry["values"].fault(
            f"they name {len(valued.jackpots)} jackpots. Keep at most {MOST_JACKPOTS}."
        )
    return valued


def _read_strips(file: FilePart, symbols: Mapping[str, Symbol]) -> tuple[tuple[Strip, ...], tuple[int, ...]]:
    if "reel_counts" in file:
        for rival in ("reels", "reel_weights"):
            if rival in file:
                raise file[rival].fault("cannot go with `reel_counts`, which lays out the strips. Keep one.")
        counts = _read_counts(file["reel_counts"])
        rows, special = read_rows(file["rows"], len(counts)), special_symbols(file)
        reels = tuple(laid_out(own, symbols, special, rows[reel], reel) for reel, own in enumerate(counts))
    elif "reels" in file:
        reels = file["reels"].strips()
        rows = read_rows(file["rows"], len(reels))
    elif "target" in file:
        raise file["target"].fault(
            "the file has a target but no strips yet. Run `py-maths generate` on it first."
        )
    else:
        raise file.fault("The game has no strips. Add `reels` or `reel_counts`.")
    return weighted_strips(file, reels), rows


def weighted_strips(part: FilePart, reels: tuple[tuple[str, ...], ...]) -> tuple[Strip, ...]:
    """With the part's `reel_weights`, if it has any."""
    weights = part.get("reel_weights", [[1] * len(strip) for strip in reels])
    weights.check_one_each(len(reels), "reel")
    for strip, own in zip(reels, weights, strict=True):
        own.check_one_each(len(strip), "stop")
        own.check_some_weight(own.value)
    return tuple(map(Strip, reels, map(whole_weights, weights.value)))


def _read_counts(part: FilePart) -> list[dict[str, int]]:
    """Either symbol → a count for each reel, or for each reel symbol → count."""
    if isinstance(part.value, list):
        counts = [{name: count.value for name, count in reel.symbol_items()} for reel in part]
    else:
        reels = len(next(iter(part.value.values())))
        for _, entry in part.symbol_items():
            entry.check_one_each(reels, "reel")
        counts = [{name: own[reel] for name, own in part.value.items()} for reel in range(reels)]
    for reel, own in enumerate(counts):
        if not 0 < (stops := sum(own.values())) <= MOST_STOPS:
            raise part.fault(f"reel {reel + 1} has {stops:,} stops. Give it from 1 to {MOST_STOPS:,}.")
    return counts


def _read_payline(line: FilePart, rows: tuple[int, ...]) -> tuple[int, ...]:
    line.check_one_each(len(rows), "reel")
    for reel, (row, height) in enumerate(zip(line, rows, strict=True), start=1):
        if row.value >= height:
            mend = f"Here its top row is 0 and its lowest {height - 1}."
            raise row.fault(f"{quoted(row.value)} is off the board on reel {reel}. {mend}")
    return tuple(line.value)


def _read_pays(part: FilePart, symbols: Mapping[str, Symbol], *, has_lines: bool) -> tuple[Pay, ...]:
    pays: dict[tuple[frozenset[str], str], Pay] = {}
    for place, entry in enumerate(part):
        mode, named = entry["mode"].value, _named_in(entry)
        names = tuple(each.symbol() for each in named)
        if mode == "collect":
            continue
        if (frozenset(names), mode) in pays:
            raise entry.fault(
                f"{' / '.join(map(quoted, names))} already has a `{mode}` entry. Merge the two."
            )
        for each in named:
            if (pays_as := symbols[each.value].pays_as) != each.value:
                raise each.fault(f"a split symbol pays as {quoted(pays_as)}. Remove this entry.")
        if mode == "line" and not has_lines:
            raise entry["mode"].fault("the game has no `paylines`. Add some, or choose another mode.")
        mix = names if len(names) > 1 else ()
        pays[frozenset(names), mode] = Pay(names[0], mode, entry["pay"].count_table(), place, mix)
    return tuple(pays.values())


def _named_in(entry: FilePart) -> list[FilePart]:
    if "symbols" not in entry:
        if "symbol" not in entry:
            raise entry.fault("the key `symbol` is missing. Add it.")
        return [entry["symbol"]]
    if "symbol" in entry:
        raise entry["symbols"].fault("this stands in place of `symbol`. Keep one.")
    if entry["mode"].value != "line":
        raise entry["symbols"].fault(
            "only a `line` entry can pay a mix. Give one `symbol`, or change the mode."
        )
    return list(entry["symbols"])
