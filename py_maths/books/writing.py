"""Writing a game's books, its tables and their index."""

import json
import pickle
import re
from collections.abc import Callable, Iterable, Iterator
from contextlib import closing
from functools import partial
from math import ceil
from pathlib import Path
from tempfile import TemporaryFile
from typing import NamedTuple

from zstandard import ZstdCompressor

from py_maths.books.finding import find_block
from py_maths.books.odds import ModeOdds
from py_maths.books.payouts import check_payouts
from py_maths.books.review import TableTally, mode_report, review
from py_maths.books.shelf import Listing, Shelved
from py_maths.books.weighing import Scales
from py_maths.core.blocks import Block, blocks_of
from py_maths.core.errors import InputError
from py_maths.core.json_data import Json
from py_maths.core.seeds import checked_seed
from py_maths.model.modes import BASE_MODE
from py_maths.pricing.sheet import par_sheet
from py_maths.pricing.workers import shared_out
from py_maths.round.game import Game

_FEWEST_BOOKS, _MOST_BOOKS = 100, 100_000_000
_BLOCK, _BLOCK_OF_BUYS = 20_000, 4_000

OnProgress = Callable[[str, int], None]
"""It is given a mode, and how many of its books are done."""


class Order(NamedTuple):
    game: Game
    rounds: int
    seed: int
    modes: list[str]


def checked_order(game: Game, *, rounds: int, seed: int | str, modes: Iterable[str] | None) -> Order:
    """With no modes, all of them."""
    check_payouts(game)
    if not _FEWEST_BOOKS <= rounds <= _MOST_BOOKS:
        raise InputError(f"A mode may have from {_FEWEST_BOOKS} to {_MOST_BOOKS:,} books, not {rounds:,}.")
    chosen = dict.fromkeys(game.checked_mode(name).name for name in modes or _file_stems(game))
    return Order(game, rounds, checked_seed(seed), list(chosen))


def write_books(
    order: Order,
    folder: Path,
    *,
    effort: float = 1,
    workers: int = 1,
    on_progress: OnProgress = lambda *_: None,
) -> Json:
    """Gives the report, which it also writes."""
    game, rounds, seed, modes = order
    stems, index, reports = _file_stems(game), [], {}
    for mode in modes:
        on_progress(mode, 0)
        sheet = par_sheet(game, mode=mode, effort=effort)
        odds, stem = ModeOdds(sheet), stems[mode]
        files = {"events": f"books_{stem}.jsonl.zst", "weights": f"lookUpTable_{stem}_0.csv"}
        sizes = _even_blocks(rounds, _BLOCK_OF_BUYS if game.checked_mode(mode).bonus else _BLOCK)
        with closing(shared_out(partial(find_block, game, odds, seed), sizes, workers, None)) as blocks:
            weighed = _written(blocks, folder / files["events"], odds, partial(on_progress, mode))
            reports[mode] = mode_report(sheet, _write_table(weighed, folder / files["weights"]))
        index.append({"name": mode, "cost": float(sheet["cost"]), **files})
    report = {
        "game": game.name,
        "game_hash": game.hash,
        "seed": str(seed),
        "modes": reports,
        "review": review(reports),
    }
    for name, content in {"books_report.json": report, "index.json": {"modes": index}}.items():
        (folder / name).write_text(json.dumps(content, indent=2) + "\n")
    return report


def _file_stems(game: Game) -> dict[str, str]:
    """By mode. A mode's name may hold what a file's cannot, or differ from another's only in case."""
    stems: dict[str, str] = {}
    for mode in (BASE_MODE, *game.modes):
        stem = re.sub(r"[^\w-]", "_", mode.name)
        while stem.casefold() in map(str.casefold, stems.values()):
            stem += "_"
        stems[mode.name] = stem
    return stems


def _even_blocks(total: int, most: int) -> Iterator[Block]:
    return blocks_of(total, ceil(total / ceil(total / most)))


def _written(
    blocks: Iterable[Shelved], path: Path, odds: ModeOdds, on_progress: Callable[[int], None]
) -> Iterator[tuple[Listing, int]]:
    """Writes the books, and then gives each one's weight. Their listings wait on disk until all are known."""
    scales, done, block_count = Scales(odds), 0, 0
    with TemporaryFile(dir=path.parent) as waiting:
        with path.open("wb") as file, ZstdCompressor(write_checksum=True).stream_writer(file) as books:
            for block in blocks:
                for listing, line in zip(block.listings, block.lines(), strict=True):
                    done += 1
                    books.write(b'{"id":%d,%b' % (done, line.removeprefix(b"{")))
                    scales.note(listing)
                pickle.dump(block.listings, waiting)
                block_count += 1
                on_progress(done)
        waiting.seek(0)
        for _ in range(block_count):
            yield from ((listing, scales.weight_of(listing)) for listing in pickle.load(waiting))


def _write_table(weighed: Iterable[tuple[Listing, int]], path: Path) -> TableTally:
    tally = TableTally()
    with path.open("w", newline="\n") as table:
        for number, (listing, weight) in enumerate(weighed, start=1):
            table.write(f"{number},{weight},{listing.outcome.payout}\n")
            tally.note(number, listing, weight)
    return tally
