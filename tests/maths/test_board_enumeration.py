"""The newer boards against plain enumeration, on small random games."""

import pytest

from py_maths import par_sheet, play_round, replay_round
from py_maths.pricing.sheet import rtp_split
from tests.maths.plain_boards import PlainBoards, PlainCascades, at, cells_of, mean_and_sigma
from tests.maths.random_boards import both_ways, cascades, clusters, variable_rows
from tests.maths.random_games import enumerable_game, random_game
from tests.maths.support import check_schema, figures

BOARDS = [
    (both_ways, ("free_spins",)),
    (both_ways, ("walking_wilds",)),
    (clusters, ("free_spins", "hold_and_win")),
    (clusters, ("walking_wilds",)),
    (variable_rows, ("free_spins", "pick")),
]
SEEDS = range(8)


@pytest.mark.parametrize(
    ("board", "kinds"), BOARDS, ids=lambda each: getattr(each, "__name__", None) or each[0]
)
@pytest.mark.parametrize("seed", SEEDS)
def test_the_par_sheet_matches_enumeration(seed, board, kinds):
    document, game = enumerable_game(seed, kinds, board)
    expected = PlainBoards(document).par()
    if "walking_wilds" in kinds:
        sheet, expected = rtp_split(game), {path: expected[path] for path in expected if path.endswith("rtp")}
    else:
        sheet = par_sheet(game, brief=True)
        assert sum(row["rtp"] for row in sheet["combinations"]) == pytest.approx(expected["base.rtp"])

    assert sheet["estimated"] == {}
    assert {path: figures(sheet)[path] for path in expected} == pytest.approx(
        expected, rel=1e-9, abs=1e-6 * (expected.get("base.sigma", 1) < 1e-6) + 1e-12
    )


@pytest.mark.parametrize("board", [both_ways, clusters, variable_rows])
@pytest.mark.parametrize("seed", SEEDS)
def test_each_played_spin_pays_what_its_board_is_worth(seed, board):
    document, game = random_game(
        seed, (), lambda rng, own: board(rng, own) | {"scatters_counted": "after_expansion"}
    )
    for round_seed in range(12):
        record = play_round(game, seed=round_seed)
        shown = [event["grid"] for event in record["events"] if "grid" in event][-1]
        told = [win for event in record["events"] for win in event.get("wins", [])]
        plain = PlainBoards(document).wins(shown, shown)

        check_schema(record)
        assert record["win"] == sum(win["amount"] for win in told)
        assert sorted((win["amount"], sorted(places(win["cells"]))) for win in told) == sorted(
            (round(amount * record["bet"]), sorted(cells)) for amount, cells, _ in plain
        )


@pytest.mark.parametrize("seed", [*SEEDS, *(f"more {seed}" for seed in SEEDS)])
def test_cascades_are_priced_exactly_in_every_mode(seed):
    document, game = random_game(seed, (), cascades)
    for mode, cost in ((None, 1), ("buy", 5)):
        sheet = par_sheet(game, mode=mode, brief=True)
        wins, started = PlainCascades(document).rounds(bought=bool(mode))
        mean, sigma = mean_and_sigma(wins)

        assert sheet["estimated"] == {}
        assert (sheet["rtp"], sheet["sigma"]) == pytest.approx(
            (mean / cost, sigma / cost), rel=1e-7, abs=1e-6
        )
        assert sheet["bonuses"]["bonus0"]["probability"] == pytest.approx(1 if mode else started)
        assert sum(row["rtp"] for row in sheet["combinations"]) == pytest.approx(sheet["base"]["rtp"])


@pytest.mark.parametrize("seed", [*SEEDS, *(f"more {seed}" for seed in SEEDS)])
def test_a_chain_is_told_board_by_board_as_it_was_paid(seed):
    document, game = random_game(seed, (), cascades)
    for round_seed in range(15):
        mode = "buy" if round_seed % 3 else None
        record = play_round(game, seed=round_seed, mode=mode)
        check_schema(record)
        assert replay_round(game, record["draws"], mode=mode)["events"] == record["events"]
        assert sum(event.get("amount", 0) for event in record["events"]) == record["win"]
        assert record["win"] == round(min(worth_of(record, document), document["max_win"]) * record["bet"])


def worth_of(record, document):
    """In total bets, from the stops and the last bombs alone. Every board and bomb on the way is checked."""
    plain, bonus, worth, kept = PlainCascades(document), document["bonuses"]["bonus0"], 0, 0
    shown = [event for event in record["events"] if event["type"] in ("spin", "cascade")]
    for first, spin in ((index, event) for index, event in enumerate(shown) if event["type"] == "spin"):
        boards = list(plain.boards(spin["stops"], list(map(len, spin["grid"]))))
        told, is_free = shown[first : first + len(boards)], spin["bonus"] is not None
        multipliers = (is_free and bonus.get("cascade_multipliers")) or document["cascade"]["multipliers"]
        check_boards(plain, told, boards)
        factor = sum(bomb["factor"] for bomb in told[-1]["bombs"]) or 1
        worth += (bonus["multiplier"] if is_free else 1) * sum(
            amount
            * (
                1
                if is_scatter
                else at(multipliers, kept + place) * (factor if len(told) == len(boards) else 1)
            )
            for place, (_, wins) in enumerate(boards)
            for amount, _, is_scatter in wins
        )
        kept += (len(boards) - 1) * (is_free and bonus["keep_multiplier"])
    return worth


def check_boards(plain, told, boards):
    for before, event, (board, _) in zip([None, *told], told, boards, strict=False):
        bombs = {(bomb["col"], bomb["row"]): bomb["factor"] for bomb in event["bombs"]}
        assert event["grid"] == board
        assert list(bombs) == [
            cell for cell, name in cells_of(board) if plain.property_of(name, "bomb", None)
        ]
        gone = places(event.get("removed", []))
        for bomb in before["bombs"] if before else ():
            drop = sum(col == bomb["col"] and row > bomb["row"] for col, row in gone)
            assert (bomb["col"], bomb["row"]) in gone or bombs[bomb["col"], bomb["row"] + drop] == bomb[
                "factor"
            ]


def places(cells):
    return [(cell["col"], cell["row"]) for cell in cells]
