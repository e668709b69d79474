"""Playing with a max win, an ante and a bought bonus."""

from collections import Counter
from fractions import Fraction

import pytest

from py_maths import GameFileError, InputError, load_game, play_round, replay_round
from py_maths.core.draws import Draws, RecordingDraws
from py_maths.loading.idle import idle_settings
from py_maths.loading.text import SHIPPED_GAMES, game_text, parsed
from py_maths.presentation.view import view_of
from py_maths.round.purchase import draws_in_mode
from tests.maths.random_games import random_game, with_cap_and_modes
from tests.maths.support import check_schema, events, game_of, known

ALL_KINDS = ("pick", "hold_and_win", "free_spins", "walking_wilds")
AFTER_THE_CAP = {"free_end", "pick_end", "walk_end", "round_end"}
HOLD = known("capped_hold")


@pytest.mark.parametrize("seed", range(15))
def test_a_round_pays_the_lesser_of_the_cap_and_what_it_would_have_and_stops_there(seed):
    document, game = with_cap_and_modes(seed, random_game(seed, ALL_KINDS)[0])
    uncapped = game_of({key: value for key, value in document.items() if key != "max_win"})
    for mode in ["base", *document["modes"]]:
        for round_seed in range(4):
            record = play_round(game, seed=round_seed, mode=mode)
            whole = play_round(uncapped, seed=round_seed, mode=mode, bet=record["bet"])
            cap, end = document["max_win"] * record["bet"], record["events"][-1]
            payments = [event for event in record["events"] if "round_win" in event]

            check_schema(record)
            assert record["win"] == min(cap, whole["win"]) == sum(event["amount"] for event in payments)
            assert record["draws"] == whole["draws"][: len(record["draws"])]
            assert replay_round(game, record["draws"], mode=mode) == record | {"seed": None}
            assert end.get("max_win", False) == (whole["win"] >= cap)
            if end.get("max_win"):
                later = record["events"][record["events"].index(payments[-1]) + 1 :]
                assert payments[-1]["uncapped_amount"] >= payments[-1]["amount"]
                assert {event["type"] for event in later} <= AFTER_THE_CAP


def test_held_coins_count_towards_the_cap_at_once():
    game = game_of(HOLD | {"max_win": 20})
    stopped_early = 0
    for seed in range(60):
        record = play_round(game, seed=seed, mode="buy")
        before = sum(event["amount"] for event in events(record, "wins"))
        *earlier, last = events(record, "hold_start") + events(record, "hold_respin")
        assert all(before + event["total"] < 2_000 for event in earlier)
        stopped_early += last["respins_left"] > 0
    assert stopped_early > 5


class EveryWay(Draws):
    """Follows one path through the draws, and notes the others that branch from it."""

    def __init__(self, path, waiting):
        self.path, self.waiting, self.used, self.chance = list(path), waiting, 0, Fraction(1)

    def choose(self, choice, _spot=None, /):
        if self.used == len(self.path):
            first, *others = (index for index, weight in enumerate(choice.weights) if weight)
            self.waiting += [[*self.path, other] for other in others]
            self.path.append(first)
        self.used += 1
        self.chance *= Fraction(choice.weights[self.path[self.used - 1]], choice.total)
        return self.path[self.used - 1]


def spin_odds(spinner, in_mode, holds):
    odds, waiting = Counter(), [[]]
    for path in waiting:
        source = EveryWay(path, waiting)
        draws = RecordingDraws(in_mode(source))
        if holds(spinner.spin(draws)):
            odds[tuple(draws.results)] += source.chance
    return {results: chance / odds.total() for results, chance in odds.items()}


@pytest.mark.parametrize("seed", range(25))
def test_a_bought_spin_has_exactly_the_odds_of_an_ordinary_one_that_starts_the_bonus(seed):
    document, _ = random_game(seed, (("hold_and_win", "walking_wilds")[seed % 2],))
    document, game = with_cap_and_modes(seed, document)
    machine, trigger = game.machine(mode=list(document["modes"])[-1]), game.bonuses[0].trigger

    ordinary = spin_odds(
        machine.paid, lambda source: source, lambda spin: trigger.count_in(spin) >= trigger.count
    )
    assert spin_odds(machine.paid, draws_in_mode(game, machine), lambda _: True) == ordinary


@pytest.mark.parametrize("trigger", [{"symbol": "Star", "count": 15}, {"chance": 1e-15}])
def test_a_bought_bonus_starts_at_once_however_rare(trigger):
    document = HOLD | {
        "symbols": HOLD["symbols"] | {"Star": {}},
        "modes": {"buy": {"cost": 5, "bonus": "rare"}},
    }
    document["steps"] = [
        {"kind": "reveal", "symbol": "Coin", "weights": {"Ace": 1e6, "Star": 1}, "shared": False}
    ]
    document["bonuses"] = {"rare": {"kind": "pick", "trigger": trigger, "prizes": [1, 2], "picks": 1}}
    game = game_of(document)
    record = play_round(game, seed=1, mode="buy")

    assert [event["bonus"] for event in events(record, "trigger")] == ["rare"]
    assert replay_round(game, record["draws"])["win"] == record["win"]


def test_a_record_has_a_mode_and_a_stake_only_outside_the_base_mode():
    game = game_of(HOLD)
    record = play_round(game, seed=1, bet=200, mode="ante")
    assert (record["mode"], record["bet"], record["stake"]) == ("ante", 200, 250)
    assert play_round(game, seed=1, mode="base") == play_round(game, seed=1)
    assert not {"mode", "stake"} & set(play_round(game, seed=1))


def test_a_return_at_or_below_the_stake_is_not_celebrated():
    game = game_of(HOLD)
    records = [play_round(game, seed=seed, mode="buy") for seed in range(60)]
    modest = [record for record in records if 1_500 <= record["win"] <= 2_000]
    assert modest
    for record in modest:
        assert (record["events"][-1]["tier"], record["events"][-1]["thresholds"]) == ("return", [])
        assert not any(event.get("celebrate") or "awaits_count_up" in event for event in record["events"])
    assert play_round(game, seed=1, mode="buy", scenario="big-win")["win"] > 2_000


def test_free_spins_keep_the_base_strips_under_an_ante():
    document = known("capped_sticky")
    game = game_of(document | {"modes": {"ante": {"cost": 2, "reels": [["Scatter"]] * 5}}})
    paid, *free = events(play_round(game, seed=1, mode="ante"), "spin")
    assert paid["grid"] == [["Scatter"] * 3] * 5
    assert free[0]["grid"][0][0] == document["reels"][0][free[0]["stops"][0]]


@pytest.mark.parametrize("name", ["capped_hold", "capped_sticky", "capped_streak", "capped_two_bonuses"])
def test_every_scenario_plays_in_every_mode(name):
    document = known(name)
    game = game_of(document)
    for mode in ["base", *document.get("modes", {})]:
        for scenario in view_of(game)["scenarios"]:
            record = play_round(game, seed=2, mode=mode, scenario=scenario["name"])
            assert replay_round(game, record["draws"], mode=mode)["win"] == record["win"]
        assert (scenario["name"], record["win"]) == ("max-win", document["max_win"] * record["bet"])


@pytest.mark.parametrize(
    ("name", "cap"), list(zip(SHIPPED_GAMES[:6], [1_100, 5_000, 5_000, 5_000, 5_000, 1_000], strict=True))
)
def test_the_max_win_is_found_however_rare(name, cap):
    game = game_of(parsed(game_text(name)) | {"max_win": cap})
    assert play_round(game, seed=1, scenario="max-win")["events"][-1]["max_win"]


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"mode": "by"}, "no mode 'by'. Did you mean 'buy'?"),
        ({"mode": ["buy"]}, "no mode"),
        (
            {"mode": "ante", "bet": 10, "lines": 10},
            "stake, 12.5, would not be whole. Bet a multiple of 20, such as 20.",
        ),
        ({"mode": "buy", "script": {"stops": [0] * 5}}, "do not start the bonus that the mode 'buy' buys"),
    ],
)
def test_a_bad_wager_is_refused(options, message):
    with pytest.raises(InputError) as refusal:
        play_round(game_of(HOLD), **options)
    assert message in str(refusal.value)


def test_draws_that_start_no_bonus_do_not_replay_as_a_buy():
    with pytest.raises(InputError, match="do not start its bonus"):
        replay_round(game_of(HOLD), [0] * 5, mode="buy")


def test_a_game_with_no_cap_has_no_max_win_scenario():
    with pytest.raises(InputError, match="impossible for this game"):
        play_round(load_game("hold-and-win"), scenario="max-win")


@pytest.mark.parametrize(
    ("keys", "message"),
    [
        ({"max_win": 0.5}, "max_win: is 0.5, but must be at least 1."),
        ({"modes": {"buy": {"cost": 0, "bonus": "hold"}}}, "modes.buy.cost: is 0, but must be above 0."),
        ({"modes": {"buy": {"cost": 1.000000001}}}, "modes.buy.cost: no bet up to 100,000,000 makes"),
        (
            {"modes": {"buy": {"cost": 9, "bonus": "held"}}},
            "modes.buy.bonus: 'held' is not in `bonuses`. Did you",
        ),
        (
            {"modes": {"buy": {"cost": 9, "bonus": "hold", "reels": [["Ace"]] * 5}}},
            "modes.buy.bonus: this mode's spin",
        ),
        ({"modes": {"base": {"cost": 1}}}, "modes.base: this is the name of the ordinary round"),
        ({"modes": {"ante": {"cost": 2, "reels": [["Ace"]]}}}, "modes.ante.reels: has 1 entries"),
        (
            {"modes": {"ante": {"cost": 2, "reel_weights": [[1]] * 5}}},
            "modes.ante.reel_weights[0]: has 1 entries",
        ),
    ],
)
def test_a_bad_file_is_refused_at_its_place(keys, message):
    with pytest.raises(GameFileError) as refusal:
        game_of(HOLD | keys)
    assert str(refusal.value).startswith(message)


def test_a_trigger_may_land_only_under_an_ante():
    plain = [[name for name in strip if name != "Coin"] for strip in HOLD["reels"]]
    game = game_of(HOLD | {"reels": plain, "modes": {"ante": HOLD["modes"]["ante"], "dear": {"cost": 2}}})
    assert [setting.place for setting in idle_settings(game)] == [("modes", "dear")]


def test_the_cap_is_whole_at_every_valid_bet():
    assert game_of(HOLD | {"max_win": 100.125}).bet_step() == 40
