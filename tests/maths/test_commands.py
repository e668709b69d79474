"""`games`, `spin` and `generate`, run as a user runs them."""

import json
import subprocess
import sys

import pytest

from py_maths import load_game, par_sheet, play_round
from tests.maths.support import KNOWN_ANSWERS


def run(*arguments):
    command = [sys.executable, "-c", "from py_maths.apps.cli import main; main()", *map(str, arguments)]
    return subprocess.run(command, capture_output=True, encoding="utf-8", check=False)


def test_games_lists_the_released_six_first():
    names = json.loads(run("games", "--json").stdout)
    assert (len(names), names[0], names[5]) == (12, "hold-and-win", "walking-wilds")
    assert [line.split()[0] for line in run("games").stdout.splitlines()] == names


def test_spin_prints_the_record_or_tells_the_round():
    arguments = (
        "spin",
        "hold-and-win",
        "--seed",
        2**70,
        "--bet",
        50,
        "--lines",
        5,
        "--scenario",
        "full-grid",
    )
    record = play_round(load_game("hold-and-win"), seed=2**70, bet=50, lines=5, scenario="full-grid")

    assert json.loads(run(*arguments, "--json").stdout) == record
    assert run(*arguments).stdout.endswith(f"Win: {record['win']}\n")


def test_generate_writes_a_game_at_the_rtp(tmp_path):
    result = run("generate", KNOWN_ANSWERS / "ragged_ways.json", "-o", tmp_path / "out.json", "--rtp", 0.6)
    assert result.returncode == 0
    assert par_sheet(load_game(tmp_path / "out.json"))["rtp"] == pytest.approx(0.6, abs=0.00005)


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (("spin", "no-such-game"), "no file or shipped game"),
        (("spin", "hold-and-win", "--bet", 7), "multiple of 20"),
        (("spin", "hold-and-win", "--script", "{"), "not valid JSON"),
        (("generate", "hold-and-win", "--rtp", 96, "-o", "out.json"), "0.96 for 96%"),
        (("generate", "hold-and-win", "-o", "missing/out.json"), "Cannot write"),
    ],
)
def test_bad_input_exits_2_with_one_message_and_no_file(inline_command, tmp_path, arguments, message):
    result = inline_command(*arguments, exits=2)

    assert result.stdout == ""
    assert message in result.stderr
    assert len(result.stderr.splitlines()) == 1
    assert not list(tmp_path.iterdir())
