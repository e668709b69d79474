"""The rules of special coins, growing grids and cash collect, on rounds that are worked out by hand."""

import pytest

from py_maths import InputError, par_sheet, play_round
from py_maths.presentation.quote import quote
from tests.maths.support import check_schema, events, game_of

SPECIALS = ("Payer", "Collector", "Doubler", "Life")


def worth(prize, **more):
    return [{"prize": prize, "weight": 1, **more}]


def special(symbol, effect, prize=1, **more):
    return {"symbol": symbol, "effect": effect, "values": worth(prize), **more}


def document(*specials, first_reel="Coin", **keys):
    """Four cells in a row. The paid spin shows two coins of 3 bets, and a respin's coin is worth 1."""
    return {
        "format": 1,
        "name": "By hand",
        "rows": 1,
        "credits": 1,
        "symbols": {"A": {}, "Coin": {"values": worth(3, jackpot="Mini")}, **{name: {} for name in SPECIALS}},
        "reels": [[first_reel], ["Coin"], ["A"], ["A"]],
        "pays": [],
        "bonuses": {
            "hold": {
                "kind": "hold_and_win",
                "trigger": {"symbol": "Coin", "count": 2},
                "symbol_weights": {"A": 30, "Coin": 1, **{each["symbol"]: 1 for each in specials}},
                "respins": 2,
                "respin_values": worth(1),
                "specials": specials,
                **keys,
            }
        },
    }


def scripted(file, *respins):
    """Each respin maps a reel, or a `(col, row)`, to what lands there."""
    cells = [
        [
            dict(
                zip(
                    ("col", "row", "symbol"), (*(at if isinstance(at, tuple) else (at, 0)), name), strict=True
                )
            )
            for at, name in each.items()
        ]
        for each in respins
    ]
    record = play_round(game_of(file), bet=1, seed=1, script={"stops": [0] * 4, "respins": cells})
    check_schema(record)
    return record


def story(record):
    return [
        (
            event["type"].removeprefix("hold_"),
            [coin["value"] for coin in event["coins"]],
            event["respins_left"],
        )
        for event in record["events"]
        if "respins_left" in event
    ]


def test_specials_act_in_the_order_listed_and_only_on_coins_that_show_a_value():
    payer, collector = special("Payer", "pay", 2), special("Collector", "collect")
    respin = {2: "Collector", 3: "Payer"}

    assert story(scripted(document(payer, collector), respin))[1:] == [
        ("respin", [3, 3], 2),
        ("special", [5, 5, 2], 2),
        ("special", [5, 5, 13, 2], 2),
    ]
    assert story(scripted(document(collector, payer), respin))[-1] == ("special", [5, 5, 9, 2], 2)


def test_a_persistent_payer_adds_what_it_drew_on_every_respin_whatever_becomes_of_its_value():
    file = document(
        special("Payer", "pay", 2, persistent=True), special("Doubler", "multiply", 0, factor=3), unlock=[4]
    )
    record = scripted(file, {2: "Payer"}, {3: "Doubler"})

    assert [values for kind, values, _ in story(record) if kind == "special"] == [
        [5, 5, 2],
        [7, 7, 2],
        [21, 21, 6, 0],
        [23, 23, 6, 2],
        [25, 25, 6, 4],
    ]
    assert [coin.get("jackpot") for coin in events(record, "hold_end")[0]["collected"]] == [
        "Mini",
        "Mini",
        None,
        None,
    ]


def test_a_row_unlocks_at_the_top_before_the_grid_can_count_as_full():
    file = document(unlock=[4], full_grid_prize=100, prizes_by_coins={"5": 10, "8": 50})
    record = scripted(file, {2: "Coin", 3: "Coin"}, {(1, 0): "Coin"})
    (unlock,), (end,) = events(record, "hold_unlock"), events(record, "hold_end")

    assert (unlock["rows"], {coin["row"] for coin in unlock["coins"]}) == ([2] * 4, {1})
    assert (end["full_grid_prize"], end["count_prize"], record["win"]) == (0, 10, 19)


@pytest.mark.parametrize(("refills", "counts"), [(True, [2, 2, 3, 2, 1, 0]), (False, [2, 1, 2, 1, 0])])
def test_an_extra_respin_raises_the_counter(refills, counts):
    record = scripted(document(special("Life", "extra_respin"), reset_respins=refills), {2: "Life"})
    assert [left for *_, left in story(record)] == counts


def test_a_special_past_its_most_lands_as_a_plain_coin():
    record = scripted(document(special("Collector", "collect", 5, most=1)), {2: "Collector", 3: "Collector"})
    (respin,) = events(record, "hold_respin")

    assert respin["grid"] == [["Coin"], ["Coin"], ["Collector"], ["Coin"]]
    assert story(record)[-1] == ("special", [3, 3, 12, 1], 2)


def test_plain_coins_leave_once_collected_and_the_paid_spin_collects_the_same_values():
    file = document(
        special("Collector", "collect", 0, persistent=True), first_reel="Collector", coins_stay=False
    )
    file["pays"] = [{"symbol": "Collector", "mode": "collect", "of": "Coin"}]
    record = scripted(file, {1: "Coin", 2: "Collector"}, {3: "Coin"})

    assert [win["amount"] for win in events(record, "wins")[0]["wins"]] == [3]
    assert [values for kind, values, _ in story(record) if kind == "leave"] == [[3], [4, 1], [5, 2]]
    assert record["win"] == 10


def test_held_coins_reach_the_cap_once_their_specials_have_acted():
    file = document(special("Doubler", "multiply", factor=2)) | {"max_win": 10}
    record = scripted(file, {2: "Doubler"})
    assert (
        record["win"],
        events(record, "hold_end")[0]["uncapped_amount"],
        len(events(record, "hold_respin")),
    ) == (10, 13, 1)


def test_a_special_with_targets_acts_on_that_many_different_coins():
    game = game_of(document(special("Payer", "pay", targets=1, persistent=True)))
    acts = [
        each
        for seed in range(6)
        for each in events(play_round(game, seed=seed, scenario="special:Payer"), "hold_special")
    ]
    assert {len(each["targets"]) for each in acts} == {1}
    assert {0, 1} <= {each["targets"][0]["col"] for each in acts}


@pytest.mark.parametrize(
    ("respin", "message"),
    [({2: "Payr"}, "No respin can land 'Payr'. Did you mean 'Payer'?"), ({0: "Payer"}, "the cell is held")],
)
def test_a_script_that_cannot_be_followed_says_why(respin, message):
    with pytest.raises(InputError, match=message):
        scripted(document(special("Payer", "pay")), respin)


def test_the_largest_win_takes_the_best_order_of_specials():
    """The payer and then the doubler give 2 × (5 + 5 + 2). The other way round gives 8 + 8 + 2 + 2."""
    file = document(special("Doubler", "multiply", 0, factor=2, most=1), special("Payer", "pay", 2, most=1))
    assert par_sheet(game_of(file))["round"]["largest_win"] == 24


def test_rules_explain_each_special_and_when_it_lands():
    late = {"3": {"A": 9, "Payer": 1}}
    file = document(
        special("Payer", "pay", 2, persistent=True, targets=2),
        symbol_weights={"A": 9, "Coin": 1},
        weights_by_coins=late,
    )
    (rule,) = (rule for rule in quote(game_of(file))["rules"] if rule["symbol"] == "Payer")

    assert rule["sentences"][0].endswith(
        "It adds the value that it landed with to 2 other coins, chosen at random."
    )
    assert rule["sentences"][1:3] == [
        "It is persistent: it acts again on every respin, even one that lands nothing.",
        "It can land only while 3 or more coins are held.",
    ]
