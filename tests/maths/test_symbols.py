import json
from copy import deepcopy

import pytest

from py_maths import symbols
from tests.maths.support import known


def reveal(board, mystery, weights, rng, shared):
    floats = iter(rng)
    grid, revealed, cells = symbols.reveal_mystery(board, mystery, dict(weights), floats.__next__, shared)
    return {"board": grid, "revealed": revealed, "cells": cells, "draws": len(rng) - len(list(floats))}


def transform(board, **pair):
    grid, cells = symbols.transform(board, pair["from"], pair["to"])
    return {"board": grid, "cells": cells}


def walkers_of(entries):
    return [symbols.Walker(*entry["pos"], entry["symbol"], entry["step"]) for entry in entries]


def walk(board, walkers, steps):
    history, walkers = [], walkers_of(walkers)
    for _ in range(steps):
        walkers = symbols.step_walkers(board, walkers)
        history.append(
            [{"pos": [col, row], "symbol": symbol, "step": step} for col, row, symbol, step in walkers]
        )
    return {"after_each_step": history}


def factor(board, factors, cells):
    placed = symbols.no_factors()
    for cell, n in factors:
        placed = symbols.with_factor(placed, cell, n)
    return {"factor": symbols.win_factor(board, placed, cells)}


def ways(board, matches, splits):
    return symbols.ways_with_splits(board, matches.__contains__, symbols.splits(splits))._asdict()


CALLS = {
    "revealMystery": reveal,
    "transform": transform,
    "transformAll": lambda board, pairs: {"board": symbols.transform_all(board, pairs)},
    "upgradeLadder": lambda board, ladder: {"board": symbols.upgrade_ladder(board, ladder)},
    "applyWalkers": lambda board, walkers: {"board": symbols.apply_walkers(board, walkers_of(walkers))},
    "stepWalkers": walk,
    "winFactor": factor,
    "waysWithSplits": ways,
}


@pytest.mark.parametrize("case", known("symbols_cases")["cases"], ids=lambda case: case["name"])
def test_reference_cases(case):
    inputs = deepcopy(case["in"])
    if case.get("error"):
        with pytest.raises(ValueError, match="must be"):
            CALLS[case["fn"]](**inputs)
    else:
        assert json.loads(json.dumps(CALLS[case["fn"]](**inputs))) == case["out"]
    assert inputs == case["in"]


def test_adding_a_factor_leaves_the_old_ones_alone():
    first = symbols.with_factor(symbols.no_factors(), (0, 0), 2)
    symbols.with_factor(first, (0, 0), 3)
    assert symbols.win_factor([["A"]], first, [(0, 0)]) == 2
