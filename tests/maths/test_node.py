import json
from collections import Counter
from dataclasses import replace
from math import inf, nan

import pytest
from hypothesis import given
from hypothesis import strategies as st

from py_maths import HoldAndWinGrid, HoldResult, Isaac
from tests.maths.support import seeded

REELS = [[3, 1, 2], [1, 3, 3], [2, 2, 1]]
NEVER, ALWAYS = [1, 1, 0], [0, 0, 1]


def node_with(**settings):
    return HoldAndWinGrid(**{"coin_symbol": 3, "symbol_weights": [10, 9, 1], **settings})


def test_start_locks_and_prices_every_coin():
    out = node_with(coin_values=[2], blank_symbol=9).start(REELS, seeds=[1])
    assert out == HoldResult(
        grid=[[3, 9, 9], [9, 3, 3], [9, 9, 9]],
        value_grid=[[200, 0, 0], [0, 200, 200], [0, 0, 0]],
        locked_cells=[[0, 0], [1, 1], [2, 1]],
        locked_count=3,
        new_coins=3,
        respins_left=3,
        active=True,
        total_value=600,
    )


@pytest.mark.parametrize(
    ("value", "multiples", "expected"),
    [(1.005, True, 101), (0.285, True, 29), (2.5, False, 3), (7, False, 7)],
)
def test_values_round_halves_up_in_decimal(value, multiples, expected):
    node = node_with(coin_values=[value], values_are_bet_multiples=multiples)
    assert node.start([[3, 1]], seeds=[0]).total_value == expected


def test_given_values_need_no_draw_and_so_no_seed():
    out = node_with().start(REELS, value_grid=[[7, 99, 0], [0, 8, 9], [0, 0, 0]])
    assert (out.error, out.value_grid) == (None, [[7, 0, 0], [0, 8, 9], [0, 0, 0]])


def test_respins_run_out_and_then_re_emit():
    node = node_with(symbol_weights=NEVER)
    node.start(REELS, seeds=[1])
    outs = [node.respin(REELS, seeds=[seed]) for seed in range(3)]

    assert [(out.respins_left, out.is_complete, out.active) for out in outs] == [
        (2, False, True),
        (1, False, True),
        (0, True, False),
    ]
    assert node.respin(REELS) == node.do(REELS) == replace(outs[-1], is_complete=False)


@pytest.mark.parametrize(("refills", "left"), [(True, 3), (False, 1)])
def test_a_new_coin_refills_only_if_asked(refills, left):
    node = node_with(symbol_weights=NEVER, reset_respins_on_new_coin=refills)
    node.start(REELS, seeds=[1])
    node.respin(REELS, seeds=[1])
    out = node_with(symbol_weights=ALWAYS, reset_respins_on_new_coin=refills, state=node.state).respin(
        REELS, [1]
    )
    assert (out.respins_left, out.new_coins, out.is_full, out.is_complete) == (left, 6, True, True)


@pytest.mark.parametrize(("reels", "respins"), [([[3, 3]], 3), (REELS, 0)])
def test_a_bonus_can_be_complete_at_once(reels, respins):
    out = node_with(respins=respins).start(reels, seeds=[1])
    assert (out.is_complete, out.active) == (True, False)


def test_do_starts_when_idle_and_then_spends_nothing():
    node = node_with()
    assert node.respin(REELS, seeds=[1]) == HoldResult()
    started = node.do(REELS, seeds=[1])
    assert started == node_with().start(REELS, seeds=[1])
    assert node.do([[3, 3, 3]] * 3) == replace(started, new_coins=0)
    assert node.reset() == node.respin(REELS) == HoldResult()


def test_weights_are_exact_and_a_wrong_number_of_them_means_equal_odds():
    def values(weights):
        node = node_with(coin_values=[1, 2, 3], coin_value_weights=weights, bet_amount=1)
        return Counter(node.start([[3] * 3_000], seeds=[5]).value_grid[0])

    assert values([3, 2, 0])[3] == 0
    assert values([3, 2, 0])[1] == pytest.approx(1_800, abs=90)
    assert values([1, 0])[3] == pytest.approx(1_000, abs=90)


def test_no_alphabet_falls_back_to_the_grid_with_a_warning(caplog):
    node = node_with(symbol_weights=[])
    node.start(REELS, seeds=[1])
    assert node.respin([[3] * 3] * 3, seeds=[1]).is_full
    assert [record.levelname for record in caplog.records] == ["WARNING"]


BAD_SETTINGS = [
    {"coin_symbol": 0},
    {"coin_symbol": -3},
    {"blank_symbol": 3},
    {"symbol_weights": [1, -1]},
    {"symbol_weights": [nan, 1]},
    {"symbol_weights": [0, 0]},
    {"symbol_weights": 5},
    {"coin_values": []},
    {"coin_values": [inf]},
    {"coin_value_weights": [0, 0, 0]},
    {"respins": -1},
    {"bet_amount": "100"},
]
BAD_CALLS = [
    {"seeds": []},
    {"seeds": [-1]},
    {"seeds": [1.5]},
    {"seeds": ["1"]},
    {"seeds": [True]},
    {"seeds": None},
    {"reels": []},
    {"reels": [[]]},
    {"reels": None},
    {"reels": [[3, 1, 1], [1]]},
    {"reels": [["3"] * 3] * 3},
]


@pytest.mark.parametrize("action", ["start", "respin"])
@pytest.mark.parametrize(
    ("settings", "call"), [*((bad, {}) for bad in BAD_SETTINGS), *(({}, bad) for bad in BAD_CALLS)], ids=str
)
def test_bad_input_fails_closed(action, settings, call, caplog):
    running = node_with()
    running.start(REELS, seeds=[1])
    done = []
    node = node_with(**settings, state=json.loads(json.dumps(running.state)), on_done=done.append)
    out = getattr(node, action)(**{"reels": REELS, "seeds": [1], **call})

    assert out.error
    assert done == [out] == [HoldResult(error=node.inspect["error"])]
    assert out.error in caplog.text
    assert node.state == running.state
    assert node.reset() == HoldResult()


def test_another_shape_or_a_damaged_state_fails_closed():
    node = node_with()
    node.start(REELS, seeds=[1])
    assert "shape" in node.respin([[1, 1]], seeds=[1]).error
    assert "shape" in node.start(REELS, seeds=[1], value_grid=[[1]]).error
    assert "state" in node_with(state={"values": "nonsense"}).respin(REELS, seeds=[1]).error


grids = st.integers(1, 4).flatmap(
    lambda rows: st.lists(st.lists(st.integers(1, 3), min_size=rows, max_size=rows), min_size=1, max_size=5)
)


@seeded(120)
@given(grids, st.integers(0, 2**64), st.integers(0, 4), st.booleans(), st.integers(0, 6))
def test_any_bonus(reels, seed, respins, refills, coin_weight):
    settings = {
        "respins": respins,
        "reset_respins_on_new_coin": refills,
        "symbol_weights": [4, 3, coin_weight],
    }
    rng, node = Isaac(seed), node_with(**settings)
    outs = [node.start(reels, seeds=rng.array(1))]
    while outs[-1].active:
        before, saved, seeds = outs[-1], json.dumps(node.state), rng.array(1)
        assert node.respin(before.grid).error
        assert json.dumps(node.state) == saved, "a failure keeps the state"

        outs.append(node.respin(before.grid, seeds))
        resumed = node_with(**settings, state=json.loads(saved))
        assert resumed.respin(before.grid, seeds) == outs[-1], "saved state resumes"
        for row, col in before.locked_cells:
            assert outs[-1].value_grid[col][row] == before.value_grid[col][row], "held coins never change"
        assert outs[-1].locked_count == before.locked_count + outs[-1].new_coins

    outs += [node.respin(reels, rng.array(1)), node.do(reels)]
    assert sum(out.is_complete for out in outs) == 1
    assert outs[-1].total_value == sum(map(sum, outs[-1].value_grid))
