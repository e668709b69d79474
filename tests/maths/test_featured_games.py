"""The featured games meet the brief that they were tuned to."""

import json
from itertools import islice

import pytest

from build_scripts import long_runs as building
from build_scripts.project import BuildError
from py_maths import load_game
from py_maths.core.money import offered_bets
from py_maths.loading.text import SHELVES
from py_maths.pricing.apart.playing import sample_apart
from py_maths.pricing.bonus_rounds import bonus_block, bonus_rounds
from py_maths.pricing.long_runs import LongRun, long_runs
from tests.maths.support import KNOWN_ANSWERS, shipped_sheet

FEATURED = [name for name, shelf in SHELVES.items() if shelf == "featured"]


@pytest.mark.parametrize("name", FEATURED)
def test_it_returns_96_percent_in_every_mode_and_can_reach_its_cap(name):
    game, sheet = load_game(name), shipped_sheet(name)
    returns = {"rtp": sheet["rtp"]} | {
        f"modes.{mode}.rtp": each["rtp"] for mode, each in sheet.get("modes", {}).items()
    }
    least_chance, _ = sheet["estimated"].get("max_win.probability", [sheet["max_win"]["probability"]] * 2)
    intervals = [sheet["estimated"][path] for path in returns if path in sheet["estimated"]]

    # With cascades all of the RTP is an estimate, and not only what the cap takes.
    margin = 0.002 if game.base.cascade else 0.0005
    assert returns == pytest.approx(
        dict.fromkeys(returns, 0.96), abs=margin / 2 if game.base.cascade else margin
    )
    assert all(high - low < 2 * margin for low, high in intervals)
    assert not sheet["estimated"] or "long_run" in sheet
    assert least_chance >= 1e-7
    assert sheet["round"]["hit_rate"] >= 0.2
    assert 80 <= sheet["bonuses"][game.bonuses[0].name]["odds"] <= 250
    assert game.base.credits
    assert 10 % game.units() == 0
    assert all(
        bet % game.mode_step(mode) == 0 for mode in game.modes for bet in offered_bets(game.bet_step())
    )


@pytest.mark.parametrize("name", FEATURED)
def test_its_bonuses_seldom_pay_under_ten_bets(name):
    game = load_game(name)
    for bonus in game.bonuses:
        rounds = islice(bonus_rounds(game, game.machine(), {bonus.name: 1}, "fun"), 400)
        assert sum(played.total < 10 * game.units() for played in rounds) < 50


def test_a_long_run_can_be_made_again_and_read_back():
    path = KNOWN_ANSWERS / "coins" / "persistent.json"
    run = building.long_run_of(str(path), 300, seed=5)

    assert run.sample == bonus_block(load_game(path), "hold", 5, 0, 300)
    assert run.command.endswith("--rounds 300 --seed 5")
    assert LongRun.read(run.as_json()) == run


def test_a_long_run_of_cascades_can_be_made_again_and_read_back():
    path = KNOWN_ANSWERS / "boards" / "tumble.json"
    run, game = building.long_run_of(str(path), 2_000, seed=5), load_game(path)

    assert run.sample == sample_apart(game, game.machine(), 2_000, seed=5)
    assert LongRun.read(json.loads(json.dumps(run.as_json()))) == run


def test_the_build_refuses_a_long_run_of_another_version():
    shipped = [{"id": name, "view": {"game_hash": load_game(name).hash}} for name in long_runs()]
    building.check_long_runs(shipped)

    next(game for game in shipped if game["id"] == "special-coins")["view"]["game_hash"] = "edited"
    with pytest.raises(BuildError, match="Run: python3 -m build_scripts long-run special-coins --rounds"):
        building.check_long_runs(shipped)
