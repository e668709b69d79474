import json

import pytest

from py_maths import InputError, generate, par_sheet, parse_game
from py_maths.loading.text import game_text
from py_maths.pricing.sheet import rtp_split, uncapped_split
from tests.maths.designers_rules import assert_a_designer_would_accept, stacks_in
from tests.maths.support import game_of, known


def generated(document, price=rtp_split, **options):
    text = generate(json.dumps(document), **options)
    return json.loads(text), price(parse_game(text))


def whole(game):
    return par_sheet(game, brief=True)


def without_strips(name, **target):
    return {key: value for key, value in known(name).items() if key != "reels"} | {"target": target}


def test_strips_from_a_target_alone_meet_every_bound():
    bonuses = {"free": {"probability_min": 0.012}, "chests": {"probability_max": 0.006}}
    document, sheet = generated(
        without_strips(
            "free_spins_and_pick", rtp=0.95, scatter_rtp_min=0.08, hit_rate_min=0.28, bonuses=bonuses
        ),
        whole,
    )

    assert sheet["rtp"] == pytest.approx(0.95, abs=0.00005)
    assert sheet["base"]["scatter_rtp"] >= 0.08
    assert sheet["base"]["hit_rate"] >= 0.28
    assert sheet["bonuses"]["free"]["probability"] >= 0.012
    assert sheet["bonuses"]["chests"]["probability"] <= 0.006
    assert_a_designer_would_accept(document, sheet)


@pytest.mark.parametrize("name", ["mystery-ways", "walking-wilds"])
def test_a_game_with_steps_or_walkers_starts_near_its_target_and_reaches_it(name):
    target_only = {key: value for key, value in json.loads(game_text(name)).items() if key != "reels"}
    rtps = []
    _, split = generated(target_only, on_progress=lambda _, rtp: rtps.append(rtp))

    assert rtps[0] == pytest.approx(0.96, rel=0.1)
    assert split["rtp"] == pytest.approx(0.96, abs=0.00005)


@pytest.mark.parametrize("name", ["hold_and_win", "ragged_ways", "free_spins_and_pick"])
def test_retuning_changes_only_the_strips(name):
    document, sheet = generated(known(name), whole, rtp=0.94)

    assert sheet["rtp"] == pytest.approx(0.94, abs=0.00005)
    assert document == known(name) | {"reels": document["reels"], "target": {"rtp": 0.94}}
    assert_a_designer_would_accept(document, sheet, stacks_in(known(name)["reels"]))


def test_six_coins_on_five_reels_get_stacks_which_stay_whole():
    document, sheet = generated(without_strips("hold_and_win", rtp=0.96), whole)

    assert sheet["rtp"] == pytest.approx(0.96, abs=0.00005)
    assert_a_designer_would_accept(document, sheet, {"Coin": [3]})


def test_weighted_stops_keep_their_weights():
    document = known("hidden_scatters") | {"bonuses": {}}
    result, sheet = generated(document, rtp=3)
    assert sheet["rtp"] == pytest.approx(3, abs=0.00005)
    assert all(len(set(weights)) > 1 for weights in result["reel_weights"])


def test_a_seed_repeats_and_a_met_target_changes_nothing():
    text = game_text("hold-and-win")
    assert (
        generate(text, rtp=0.94, seed=5)
        == generate(text, rtp=0.94, seed=5)
        != generate(text, rtp=0.94, seed=6)
    )
    assert generate(text) == text


def test_a_target_out_of_reach_names_the_bound():
    document = without_strips("hold_and_win", rtp=0.96, scatter_rtp_min=0.05)
    with pytest.raises(InputError, match=r"target\.scatter_rtp_min is 5%, but the nearest strips give 0%"):
        generate(json.dumps(document))


@pytest.mark.parametrize(
    ("rtp", "message"), [(None, "no RTP to aim for"), (96, "0.96 for 96%"), (float("nan"), "above 0")]
)
def test_a_missing_or_mistaken_rtp(rtp, message):
    with pytest.raises(InputError, match=message):
        generate(json.dumps(known("hold_and_win")), rtp=rtp)


@pytest.mark.parametrize("seed", range(3))
def test_three_short_reels_still_reach_the_target(seed):
    counts = {"Wild": 1, "Bell": 4, "Plum": 8, "Lemon": 10}
    document = {
        "format": 1,
        "name": "Classic",
        "rows": 3,
        "symbols": {name: {"wild": name == "Wild"} for name in counts},
        "reel_counts": [counts] * 3,
        "paylines": [[1, 1, 1]],
        "pays": [
            {"symbol": name, "mode": "line", "pay": {"3": pay}}
            for name, pay in (("Bell", 25), ("Plum", 6), ("Lemon", 3))
        ],
    }
    assert generated(document, rtp=0.96, seed=seed)[1]["rtp"] == pytest.approx(0.96, abs=0.00005)


@pytest.mark.parametrize(
    ("change", "moved"),
    [
        (["strips"], {"reels"}),
        (["coin_weights"], {"coin_value_weights"}),
        (["respin_weights"], {"symbol_weights"}),
        (["strips", "coin_weights", "respin_weights"], {"reels", "coin_value_weights", "symbol_weights"}),
    ],
)
def test_tuning_aims_at_the_capped_rtp_and_moves_only_what_may_change(change, moved):
    before = known("capped_hold")
    document, sheet = generated(before, rtp=0.96, change=change)
    old, new = (each | each["bonuses"]["hold"] | {"bonuses": None} for each in (before, document))

    assert sheet["rtp"] == pytest.approx(0.96, abs=0.00005)
    assert sheet["max_win"]["rtp_lost"] > 0.03
    assert {key for key in old if old[key] != new[key]} == moved
    assert document["target"] == {"rtp": 0.96, "change": change}
    assert all(
        isinstance(weight, int) for weight in [*new["coin_value_weights"], *new["symbol_weights"].values()]
    )


def test_a_cap_whose_cut_swings_with_every_edit_is_still_aimed_at():
    _, sheet = generated(known("capped_streak"), rtp=0.96)
    assert sheet["rtp"] == pytest.approx(0.96, abs=0.00005)


def test_a_bonus_with_strips_of_its_own_can_be_tuned_alone():
    before = known("capped_two_bonuses")
    own = [[name for name in strip if name != "Chest"] for strip in before["reels"]]
    before["bonuses"]["free"]["reels"] = own
    document, sheet = generated(before | {"target": {"rtp": 0.96, "change": ["bonus_strips"]}})

    assert sheet["rtp"] == pytest.approx(0.96, abs=0.00005)
    assert document["reels"] == before["reels"]
    assert all("Chest" not in strip for strip in document["bonuses"]["free"]["reels"])


def test_an_ante_that_weights_the_base_strips_keeps_them():
    before = known("hold_and_win")
    ante = {
        "cost": 2,
        "reel_weights": [[1 + (name == "Coin") for name in strip] for strip in before["reels"]],
    }
    document, _ = generated(before | {"modes": {"ante": ante}}, rtp=0.9)
    assert document["modes"]["ante"] == ante | {"reels": before["reels"]}


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"change": ["bonus_strips"]}, 'target.change: "bonus_strips" cannot move: no bonus has `reels`'),
        ({"change": ["coin_weight"]}, "Did you mean 'coin_weights'"),
        ({"change": ["coin_weights"], "rtp": 0.5}, "out of reach: target.rtp is 50%"),
    ],
)
def test_a_change_that_cannot_do_it_is_refused(options, message):
    with pytest.raises(InputError, match=message):
        generated(known("capped_hold"), **{"rtp": 0.96, **options})


@pytest.mark.parametrize(
    ("name", "change", "moved"),
    [
        ("angler", "coin_weights", "symbols"),
        ("specials", "respin_weights", "bonuses"),
        ("strike", "strips", "reels"),
    ],
)
def test_games_with_valued_symbols_and_specials_are_tuned(name, change, moved):
    document = known(f"coins/{name}")
    rtp = round(uncapped_split(game_of(document))["rtp"] * 0.97, 2)
    tuned = json.loads(generate(json.dumps(document), rtp=rtp, change=[change]))

    assert rtp_split(game_of(tuned))["rtp"] == pytest.approx(rtp, abs=5e-5)
    assert [key for key in document if tuned[key] != document[key]] == [moved]
