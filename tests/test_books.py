"""The files are read back here as Stake Engine would read them, with none of the code that wrote them."""

import csv
import io
import json
from fractions import Fraction
from math import sqrt
from typing import NamedTuple

import pytest
import zstandard

from py_maths import load_game, par_sheet, replay_round
from py_maths.books.calibration import KnownMean, calibrated
from py_maths.loading.text import game_text
from tests.maths.support import check_schema, known
from tests.promises import key_paths, sample


class Mode(NamedTuple):
    cost: float
    books: list
    weights: list

    def chance(self, holds):
        return sum(w for book, w in zip(self.books, self.weights, strict=True) if holds(book)) / sum(
            self.weights
        )

    def moment(self, power):
        pairs = zip(self.books, self.weights, strict=True)
        return Fraction(sum(book["payoutMultiplier"] ** power * w for book, w in pairs), sum(self.weights))


def read_modes(folder):
    index = json.loads((folder / "index.json").read_text())
    assert list(index) == ["modes"]
    return {entry["name"]: read_mode(folder, entry) for entry in index["modes"]}


def read_mode(folder, entry):
    assert list(entry) == ["name", "cost", "events", "weights"]
    with zstandard.open(folder / entry["events"], "rt", encoding="utf-8") as lines:
        books = list(map(json.loads, lines))
    rows = list(csv.reader(io.StringIO((folder / entry["weights"]).read_text())))
    assert all(cell.isdigit() for row in rows for cell in row)
    ids, weights, payouts = (list(map(int, column)) for column in zip(*rows, strict=True))
    assert ids == [book["id"] for book in books] == list(range(1, len(books) + 1))
    assert payouts == [book["payoutMultiplier"] for book in books]
    assert all(payout % 10 == 0 for payout in payouts)
    assert min(weights) > 0
    assert sum(weights) < 2**64
    return Mode(entry["cost"], books, weights)


def check_against_game(game, name, mode):
    sheet = par_sheet(game, mode=name)
    stake = 100 * mode.cost
    assert mode.cost == sheet["cost"]
    assert mode.moment(1) / stake == pytest.approx(sheet["rtp"], abs=1e-6)
    assert sqrt(mode.moment(2) - mode.moment(1) ** 2) / stake == pytest.approx(sheet["sigma"], rel=0.01)
    assert mode.chance(lambda book: book["payoutMultiplier"]) == pytest.approx(
        sheet["round"]["hit_rate"], rel=1e-3
    )
    if cap := sheet.get("max_win"):
        reached = mode.chance(lambda book: book["payoutMultiplier"] == 100 * cap["win"])
        assert reached == pytest.approx(cap["probability"], rel=1e-3, abs=0)
    by_payout = sorted(mode.books, key=lambda book: book["payoutMultiplier"])
    for book in [*mode.books[:20], *by_payout[::40], by_payout[-1]]:
        record = replay_round(game, book["draws"], bet=100, mode=name)
        assert record["win"] == book["payoutMultiplier"]
        assert json.loads(json.dumps(record["events"])) == book["events"]
    check_schema(json.loads(json.dumps(record)))
    return sheet


def saved(document, tmp_path):
    (tmp_path / "game.json").write_text(json.dumps(document))
    return tmp_path / "game.json"


def starts(book, bonus):
    return any(event["type"] == "trigger" and event["bonus"] == bonus for event in book["events"])


def fills_the_grid(book):
    return any(event["type"] == "hold_end" and event["full_grid_prize"] for event in book["events"])


def test_a_few_books_of_link_have_its_odds_up_to_the_grand_and_the_cap(inline_command, tmp_path):
    done = inline_command("books", "link", "-o", "out", "--rounds", 3000, "--mode", "base", "--workers", 1)
    (mode,) = read_modes(tmp_path / "out").values()
    assert len(mode.books) == 3000
    sheet = check_against_game(load_game("link"), "base", mode)
    for win in (1, 10, 100, 500, 1000, 2000):
        exact = sum(each["probability"] for each in sheet["round"]["distribution"] if each["win"] >= win)
        found = mode.chance(lambda book, win=win: book["payoutMultiplier"] >= 100 * win)
        assert found == pytest.approx(exact, rel=0.1)
    grand = mode.chance(fills_the_grid)
    assert 1 / grand == pytest.approx(sheet["bonuses"]["hold"]["jackpots"][-1]["odds"], rel=0.2)
    assert mode.chance(lambda book: starts(book, "free")) == pytest.approx(
        sheet["bonuses"]["free"]["probability"], rel=0.05
    )
    assert "base: 3,000 of 3,000 books" in done.stderr
    assert "RTP from 90% to 98%" in done.stdout
    assert "estimate" not in done.stdout


def test_each_mode_has_its_files_and_its_review(inline_command, tmp_path):
    document = known("capped_two_bonuses")
    document["modes"] = {"Buy/1": document["modes"]["buy"], "buy 1": {"cost": 1.25}}
    file = saved(document, tmp_path)
    report = json.loads(
        inline_command("books", file, "-o", "new/out", "--rounds", 600, "--workers", 1, "--json").stdout
    )
    folder = tmp_path / "new/out"
    modes = read_modes(folder)
    assert list(modes) == ["base", "Buy/1", "buy 1"]
    assert len({path.name.lower() for path in folder.iterdir()}) == 8
    assert {"books_base.jsonl.zst", "lookUpTable_base_0.csv"} < {path.name for path in folder.iterdir()}
    for name, mode in modes.items():
        check_against_game(load_game(file), name, mode)
        own = report["modes"][name]
        assert (own["misses"], own["follows_estimate"]) == ([], False)
        assert mode.books[own["scenarios"]["max-win"] - 1]["payoutMultiplier"] == 100 * document["max_win"]
    assert json.loads((folder / "books_report.json").read_text()) == report
    assert set(sample("books-report-1.json")["keys"]) <= key_paths(report)
    (gap,) = (each for each in report["review"] if (each["mode"], each["figure"]) == ("buy 1", "rtp_gap"))
    assert gap["value"] == pytest.approx(-0.2 * report["modes"]["base"]["game"]["rtp"])
    assert not gap["is_met"]


def test_a_seed_gives_the_same_files_on_any_number_of_workers(command, tmp_path):
    file = saved(known("capped_streak"), tmp_path)

    def written(*options):
        command("books", file, "-o", "out", "--rounds", 300, *options)
        return {path.name: path.read_bytes() for path in (tmp_path / "out").iterdir()}

    first = written("--workers", 1)
    assert written("--workers", 2) == first
    assert written("--seed", 1)["books_base.jsonl.zst"] != first["books_base.jsonl.zst"]


def test_a_table_follows_an_estimate_and_says_so(inline_command, tmp_path):
    file = saved(json.loads(game_text("walking-wilds")) | {"credits": 10}, tmp_path)
    done = inline_command("books", file, "-o", "out", "--rounds", 1000, "--workers", 1)
    check_against_game(load_game(file), "base", read_modes(tmp_path / "out")["base"])
    assert "the table follows that estimate" in done.stdout
    assert "95% interval" in done.stdout


def fine_coin(game):
    game["credits"] = 10
    game["bonuses"]["hold"]["full_grid_prize"] = 0.25


def fine_wild(game):
    game["credits"] = 10
    game["symbols"]["Wild"]["multiplier"] = 1.5


@pytest.mark.parametrize(
    ("change", "options", "words"),
    [
        (dict, [], "pays[0]: 2 of 'Wild' pays 5, which is 0.25×. Use 4 or 6."),
        (fine_coin, [], "bonuses.hold: 0.25×. Use 0.2 or 0.3."),
        (fine_wild, [], "Use whole multipliers"),
        (lambda game: game.update(credits=10, modes={"ante": {"cost": 1.125}}), [], "would not be whole"),
        (lambda game: game.update(credits=10), ["--rounds", 5], "from 100 to 100,000,000 books"),
        (lambda game: game.update(credits=10), ["--mode", "buy"], "no mode 'buy'"),
    ],
)
def test_a_refusal_names_the_mend_and_writes_nothing(inline_command, game, tmp_path, change, options, words):
    change(game)
    assert words in inline_command("books", saved(game, tmp_path), "-o", "out", *options, exits=2).stderr
    assert not (tmp_path / "out").exists()


def test_a_mean_that_cannot_be_had_spoils_no_earlier_one():
    wins = [0, 1, 4]
    known_means = [KnownMean([1, 1, 1], 1), KnownMean(wins, 1.5), KnownMean([0, 1, 16], 100)]
    chances = calibrated([0.5, 0.3, 0.2], known_means)
    assert min(chances) > 0
    assert sum(chances) == pytest.approx(1)
    assert chances[1] + 4 * chances[2] == pytest.approx(1.5)
