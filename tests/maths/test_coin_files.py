"""What a game file with special coins, cash collect or richer free spins is refused or warned for."""

from functools import reduce
from operator import getitem

import pytest

from py_maths import GameFileError, par_sheet, play_round
from py_maths.loading.idle import idle_settings
from py_maths.presentation.view import view_of
from tests.maths.support import events, game_of, known

HOLD, FREE = ("bonuses", "hold"), ("bonuses", "free")
PAYER = (*HOLD, "specials", 0)
ONE = [{"prize": 1, "weight": 1}]


def changed(name, path, **keys):
    document = known(f"coins/{name}")
    reduce(getitem, path, document).update(keys)
    return document


@pytest.mark.parametrize(
    ("name", "path", "keys", "message"),
    [
        ("specials", HOLD, {"coin_values": [1]}, "hold.coin_values: 'Coin' has `values`"),
        ("specials", HOLD, {"jackpots": {"Mini": 1}}, "hold.jackpots: 'Coin' has `values`"),
        ("specials", HOLD, {"coins_stay": False}, r"specials\[0\]: .* must be a persistent `collect`"),
        ("specials", HOLD, {"unlock": [5, 4]}, "unlock: the counts must rise"),
        ("specials", HOLD, {"unlock": list(range(4, 15))}, "13 rows, past the limit of 12"),
        ("specials", HOLD, {"symbol_weights": [{"Coin": 1}]}, "Give one for each reel: 3"),
        ("specials", HOLD, {"weights_by_coins": {"4": {"Con": 1}}}, "Did you mean 'Coin'"),
        ("specials", HOLD, {"respin_values": [{"prize": 1, "weight": 0}]}, "every weight is zero"),
        ("specials", PAYER, {"symbol": "Coin"}, "is a coin of this bonus already"),
        ("specials", PAYER, {"factor": 2}, "factor: this does not go with the effect `pay`"),
        ("specials", PAYER, {"effect": "multiply"}, "the key `factor` is missing"),
        ("specials", PAYER, {"effect": "multiply", "factor": 1}, "must be at least 2"),
        ("specials", PAYER, {"effect": "extra_respin", "persistent": True}, "persistent: this does not go"),
        ("specials", PAYER, {"effect": "collect", "targets": 2}, "targets: this does not go"),
        ("specials", ("symbols", "Payer"), {"values": ONE}, "a special has no value until a bonus starts"),
        ("strike", ("pays", 3), {"of": "Strike"}, "of: 'Strike' is a special coin"),
        ("strike", ("pays", 3), {"of": "Ace"}, "of: 'Ace' has no values to collect"),
        ("strike", ("pays", 3), {"pay": {"1": 1}}, r"pays\[3\].pay: unknown key"),
        ("strike", ("pays", 0), {"mode": "colect"}, "Did you mean 'collect'"),
        (
            "strike",
            (*HOLD, "trigger"),
            {"count": 3},
            "give either `symbol` and `count`, `symbol` and `reels`",
        ),
        ("strike", (*HOLD, "trigger"), {"reels": 4}, "4 reels with 'Coin' are never in view"),
        ("strike", HOLD, {"symbol_weights": {"Coin": 1}}, "this bonus would not end"),
        (
            "strike",
            HOLD,
            {"symbol_weights": {"Coin": 1, "Ten": 1}},
            "refill the respins faster than they run out",
        ),
        ("link", FREE, {"starts": ["hld"]}, r"starts\[0\]: 'hld' is not in `bonuses`. Did you mean 'hold'"),
        ("link", FREE, {"starts": ["free"]}, "can start only hold-and-win or a pick"),
        ("link", FREE, {"retrigger": "always"}, "retrigger: 'always' is not allowed"),
        ("link", FREE, {"retrigger": {"1": 9}}, "would not end: .* set `most_spins`"),
        ("link", FREE, {"trigger": {"chance": 0.1}}, "retrigger: a trigger by chance has no count"),
        ("link", (*FREE, "steps", 0), {"reels": [0, 2]}, "a giant fills adjacent reels"),
        ("link", (*FREE, "steps", 0), {"reels": [3, 4]}, "names a reel past the last"),
        (
            "link",
            FREE,
            {"steps": [{"kind": "reveal", "symbol": "Ace", "weights": {"Ace": 1}}]},
            r"free.steps\[0\]: the mystery",
        ),
        ("angler", (*FREE, "meter", "levels", 1), {"count": 2}, "must be above the level before it"),
    ],
    ids=lambda value: value[:40] if isinstance(value, str) else "",
)
def test_a_refusal_names_the_place_and_the_fault(name, path, keys, message):
    with pytest.raises(GameFileError, match=message):
        game_of(changed(name, path, **keys))


@pytest.mark.parametrize(
    ("name", "path", "keys", "beginning"),
    [
        (
            "specials",
            HOLD,
            {"prizes_by_coins": {"7": 5}},
            "bonuses.hold.prizes_by_coins.7: the bonus never holds 7",
        ),
        ("specials", HOLD, {"unlock": [6, 10]}, "bonuses.hold.unlock[1]: the bonus never holds 10"),
        ("persistent", (*HOLD, "symbol_weights"), {"Payer": 0}, "bonuses.hold.specials[0]: it never lands"),
        (
            "link",
            FREE,
            {"retrigger": {"3": 1, "9": 2}},
            "bonuses.free.retrigger.9: no free spin has a count of 9",
        ),
        (
            "book",
            FREE,
            {"expanding_symbol": {"Book": 1}},
            "bonuses.free.expanding_symbol.Book: 'Book' has no `line`",
        ),
        ("angler", (*FREE, "meter"), {"symbol": "Star"}, "bonuses.free.meter.symbol: it never lands"),
    ],
)
def test_a_key_that_can_have_no_effect_is_named(name, path, keys, beginning):
    assert idle_settings(game_of(known(f"coins/{name}"))) == []
    (warning,) = idle_settings(game_of(changed(name, path, **keys)))
    assert str(warning).startswith(beginning)


def test_spins_with_a_bound_are_never_endless_and_stop_at_it():
    game = game_of(changed("link", FREE, retrigger={"1": 9}, most_spins=30))
    lengths = {
        events(play_round(game, seed=seed, scenario="bonus:free"), "free_end")[0]["spins"]
        for seed in range(8)
    }

    assert max(lengths) == 30
    assert 20 < par_sheet(game, brief=True)["bonuses"]["free"]["mean_spins"] < 30


def test_a_bonus_that_only_a_free_spin_can_start_has_its_scenarios_and_its_jackpot_odds():
    document = known("coins/link")
    document["reels"][1] = document["reels"][2] = ["Star", "Ten", "Ace", "King"]
    game = game_of(document)
    sheet = par_sheet(game, brief=True)

    assert sheet["bonuses"]["hold"]["probability"] == 0
    assert [(each["name"], each["probability"] > 0) for each in sheet["jackpots"]] == [
        ("Mini", True),
        ("Grand", True),
    ]
    for scenario in view_of(game)["scenarios"]:
        assert (
            events(play_round(game, seed=1, scenario=scenario["name"]), "free_start")
            or scenario["name"] == "big-win"
        )

    document["bonuses"]["free"]["starts"] = []
    with pytest.raises(GameFileError, match="this trigger can never land"):
        game_of(document)


def test_two_bonuses_share_a_coin_only_at_the_same_odds():
    document = known("coins/link")
    document["bonuses"]["second"] = document["bonuses"]["hold"] | {"respins": 1}
    first, second = events(play_round(game_of(document), seed=1, scenario="bonus"), "hold_start")
    assert first["coins"] == second["coins"]

    document["bonuses"]["second"]["coin_value_weights"] = [1, 1, 1]
    with pytest.raises(GameFileError, match="would price the same coin differently"):
        game_of(document)
