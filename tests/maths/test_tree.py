"""A round is a tree: a bonus's spin can value coins and start another bonus, as a paid spin does."""

from dataclasses import dataclass, replace

from py_maths import Trigger, play_round
from py_maths.core.draws import SeededDraws
from py_maths.round.bonus import StandaloneBonus
from py_maths.round.telling import add_spin
from py_maths.round.tree import PlayedSpin, SpinTerms
from tests.maths.support import events, game_of

# Every board pays 2 bets, and shows one coin. Hold-and-win then pays that coin's 5 bets.
INNER = game_of(
    {
        "format": 1,
        "name": "Nested",
        "rows": 1,
        "credits": 1,
        "symbols": {"A": {}, "Coin": {}},
        "reels": [["A"], ["Coin"]],
        "pays": [{"symbol": "A", "mode": "scatter", "pay": {"1": 2}}],
        "bonuses": {
            "hold": {
                "kind": "hold_and_win",
                "trigger": {"symbol": "Coin", "count": 1},
                "symbol_weights": {"A": 1},
                "respins": 1,
                "coin_values": [5],
                "jackpots": {"Mini": 5},
            }
        },
    }
)


@dataclass
class OneSpin:
    played: PlayedSpin
    spins = 1

    def add_events(self, log, total):
        add_spin(log, self.played, "outer")
        log.add({"type": "outer_end", "total": total})


class Outer(StandaloneBonus):
    """One tripled spin, which can start hold-and-win."""

    kind = "outer"
    entry_prices = wording = None

    def play_from(self, round_, trigger_count):
        terms = SpinTerms(3, INNER.valued_symbols, INNER.bonuses)
        return OneSpin(round_.spin(round_.machine.paid, terms))

    def prizes(self, game):
        return ()


GAME = replace(INNER, bonuses=(Outer("outer", Trigger("A", 1)),))


def test_each_branch_counts_all_that_it_started():
    paid = GAME.play(GAME.machine(), SeededDraws(0))
    (outer,) = paid.bonuses
    (hold,) = outer.outcome.played.bonuses
    assert (paid.total, outer.total, hold.total) == (2 + 6 + 5, 6 + 5, 5)


def test_events_follow_the_tree_and_the_ledger():
    record = play_round(GAME, bet=100, seed=0)
    assert [event["type"] for event in record["events"]] == [
        *("spin", "wins", "trigger"),
        *("spin", "wins", "trigger", "hold_start", "hold_respin", "hold_end"),
        *("outer_end", "round_end"),
    ]
    assert [event["round_win"] for event in record["events"] if "round_win" in event] == [200, 800, 1300]
    assert (events(record, "outer_end")[0]["total"], record["win"]) == (1100, 1300)


def test_a_coin_goes_into_the_bonus_with_its_value_and_its_jackpot():
    record = play_round(GAME, bet=100, seed=0)
    paid, inner = events(record, "spin")
    coin = {"col": 1, "row": 0, "value": 500, "jackpot": "Mini"}
    assert (paid["coins"], inner["coins"], events(record, "hold_start")[0]["coins"]) == ([], [coin], [coin])
    assert events(record, "hold_end")[0]["collected"] == [coin | {"total": 500}]
