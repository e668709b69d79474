"""Cascading games with too many stops: the estimate, its narrowing, tuning, and the full cycle."""

import json
from math import sqrt
from statistics import mean

import pytest
from distributed import LocalCluster

from py_maths import (
    FreeSpins,
    FullCycle,
    InputError,
    SpinRules,
    Trigger,
    generate,
    load_game,
    par_sheet,
    parse_game,
    with_bonus,
)
from py_maths.pricing.apart.figures import ApartFigures
from py_maths.pricing.apart.playing import sample_apart
from py_maths.pricing.narrowing import Narrowing
from py_maths.pricing.sheet import rtp_split
from py_maths.reports.par import par_document
from tests.maths.support import KNOWN_ANSWERS, figures, game_of, known, shipped_sheet

PICK = {"kind": "pick", "trigger": {"chance": 0.02}, "prizes": [1, 2, 9], "picks": 1}
TUMBLE = known("boards/tumble")
CAPPED = TUMBLE | {
    "bonuses": TUMBLE["bonuses"] | {"pick": PICK},
    "max_win": 40,
    "modes": {"buy": {"cost": 10, "bonus": "free"}},
}


@pytest.fixture
def too_many_stops(monkeypatch):
    monkeypatch.setattr("py_maths.odds.census.taker.MOST_STOPS_VISITED", 0)


@pytest.fixture(scope="module")
def exact():
    game = game_of(CAPPED)
    return {mode: figures(par_sheet(game, mode=mode)) for mode in (None, "buy")}


def test_the_intervals_hold_the_exact_figures_about_19_times_in_20(exact):
    game, held = game_of(CAPPED), {}
    for seed in range(20):
        sample = sample_apart(game, game.machine(), 4_000, seed)
        for mode, known_figures in exact.items():
            for path, (_, low, high) in ApartFigures(game, game.machine(mode=mode), sample).figures().items():
                held.setdefault((mode, *path), []).append(
                    low - 1e-9 <= known_figures[".".join(path)] <= high + 1e-9
                )

    assert 0.91 < mean(map(mean, held.values())) < 0.99
    assert min(map(mean, held.values())) >= 0.75


@pytest.mark.usefixtures("too_many_stops")
def test_an_estimated_sheet_says_so_and_its_parts_add_up(exact):
    sheet = par_sheet(game_of(CAPPED), effort=0.2)
    parts = [sheet["base"], *sheet["bonuses"].values()]
    wins = sheet["round"]["distribution"]

    assert sum(part["rtp"] for part in parts) - sheet["max_win"]["rtp_lost"] == pytest.approx(sheet["rtp"])
    assert sum(each["probability"] for each in wins) == pytest.approx(1)
    assert sum(each["win"] * each["probability"] for each in wins) == pytest.approx(sheet["rtp"], rel=0.01)
    assert sheet["modes"]["buy"]["rtp"] == pytest.approx(exact["buy"]["rtp"], rel=0.05)
    assert "simulated, 95%" in par_document(sheet).headlines[0].note


def test_sampling_apart_is_far_narrower_than_plain_rounds():
    game, spins = load_game("tumble"), 10_000
    sample = sample_apart(game, game.machine(), spins)
    rtp, _, high = ApartFigures(game, game.machine(), sample).figures()["rtp",]
    assert high - rtp < 0.6 * 1.96 * shipped_sheet("tumble")["sigma"] / sqrt(spins)


@pytest.mark.usefixtures("too_many_stops")
@pytest.mark.parametrize(
    "document", [CAPPED, {key: value for key, value in known("boards/cluster").items() if key != "cascade"}]
)
def test_an_estimate_narrows_step_by_step(document, monkeypatch):
    monkeypatch.setattr("py_maths.odds.means._STEPS_A_PATTERN", 10**9)
    monkeypatch.setattr("py_maths.pricing.sampling._WORK", 3_000_000)
    narrowing, widths = Narrowing(game_of(document)), []
    for _ in range(9):
        assert narrowing.goes_on
        narrowing.step()
        low, high = narrowing.split["estimated"]["rtp"]
        widths.append(high - low)
    assert widths[-1] < widths[0] / 2


@pytest.mark.usefixtures("too_many_stops")
def test_a_full_cycle_is_the_same_on_any_workers(monkeypatch):
    monkeypatch.setattr("py_maths.odds.census.taker._STOPS_A_BLOCK", 2_000)
    game, told = load_game(KNOWN_ANSWERS / "boards" / "line_cascade.json"), []
    alone = par_sheet(game, brief=True, full_cycle=True)
    on_processes = par_sheet(
        game, brief=True, full_cycle=FullCycle(2, on_progress=lambda *news: told.append(news))
    )
    with LocalCluster(n_workers=1, threads_per_worker=1, host="127.0.0.1", dashboard_address=None) as cluster:
        on_dask = par_sheet(game, brief=True, full_cycle=FullCycle(scheduler=cluster.scheduler_address))

    assert alone == on_processes == on_dask
    assert (alone["estimated"], alone["rtp"]) == ({}, pytest.approx(0.463515879725, rel=1e-9))
    assert (len(told), told[0], told[-1]) == (27, (0, 33_124), (33_124, 33_124))
    assert "rtp" in rtp_split(game, effort=0.01)["estimated"]


def test_the_terminal_visits_a_full_cycle(command, tmp_path):
    document = known("boards/line_cascade")
    (tmp_path / "game.json").write_text(
        json.dumps(document | {"reels": [strip * 2 for strip in document["reels"]]})
    )
    done = command("par", "game.json", "--full-cycle", "--brief", "--json")

    assert json.loads(done.stdout)["rtp"] == pytest.approx(0.463515879725, rel=1e-9)
    assert "529,984 of 529,984 stops" in done.stderr
    assert "Add --full-cycle" in command("par", "game.json", "--workers", 2, exits=2).stderr


@pytest.mark.parametrize("effort", [0, -1, float("nan"), 1e9])
def test_an_effort_out_of_range_is_refused(effort):
    with pytest.raises(InputError, match="The effort must be above 0"):
        par_sheet(load_game("hold-and-win"), effort=effort)


@pytest.mark.usefixtures("too_many_stops")
def test_strips_are_tuned_until_the_estimate_holds_the_target():
    document = TUMBLE | {"reels": [strip * 3 for strip in TUMBLE["reels"]]}
    tuned = generate(json.dumps(document), rtp=1.1, effort=0.1)
    low, high = rtp_split(parse_game(tuned), effort=0.1)["estimated"]["rtp"]

    assert low < 1.1 < high < low + 0.3
    assert (low + high) / 2 == pytest.approx(1.1, abs=(high - low) / 4)
    assert [strip.count("Bomb") for strip in json.loads(tuned)["reels"]] == [
        strip.count("Bomb") for strip in document["reels"]
    ]


@pytest.mark.usefixtures("too_many_stops")
def test_a_rare_trigger_by_chance_comes_in_at_its_exact_odds():
    rare = PICK | {"trigger": {"chance": 1e-7}}
    game = game_of(TUMBLE | {"bonuses": {"pick": rare}, "modes": {"buy": {"cost": 5, "bonus": "pick"}}})
    sheet = par_sheet(game, brief=True, effort=0.05)

    assert sheet["estimated"]["bonuses.pick.probability"] == pytest.approx([1e-7, 1e-7])
    assert sheet["modes"]["buy"]["rtp"] == pytest.approx((sheet["base"]["rtp"] + 4) / 5, rel=0.02)


def test_a_cycle_past_the_limit_is_refused():
    with pytest.raises(InputError, match="A full cycle is at most 1,000,000,000,000 stops"):
        par_sheet(load_game("variable-ways"), full_cycle=True)


class Fractional(FreeSpins):
    """No first board has the Stars for its second state."""

    def entry_state(self):
        return False

    def rules(self, state):
        return SpinRules(multiplier=1.5 if state else 1, cascade_multipliers=[1, 3])

    def next_state(self, state, spin):
        return state or spin.trigger_count > 4


@pytest.mark.parametrize("laps", [1, 3])
def test_a_bonus_of_ones_own_cascades_and_all_its_prizes_are_whole(laps):
    plain = game_of(TUMBLE | {"bonuses": {}, "reels": [strip * laps for strip in TUMBLE["reels"]]})
    game = with_bonus(plain, Fractional("own", Trigger("Star", 3), spins=2))

    assert game.bet_step() == 2 * plain.bet_step()
    assert rtp_split(game, effort=0.02)["bonuses"]["own"]["mean_win"] > 0
