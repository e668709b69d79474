"""A spin's wins, as events."""

from collections.abc import Sequence
from fractions import Fraction
from itertools import accumulate

from py_maths.core.money import Rational, plain
from py_maths.model.base_game import BaseGame
from py_maths.round.event_log import EventLog, cell_json, cells_json, factors_json
from py_maths.round.events import WaysWithFactor, WinJson, WinsEvent
from py_maths.round.tree import PlayedSpin, SpinTerms
from py_maths.round.wager import Payment
from py_maths.spin.collecting import Collected, collections
from py_maths.spin.column import Column
from py_maths.spin.expanding import ExpandingSymbol
from py_maths.spin.wins import Win, factors_in, ways_by_factor, wins_of


def board_wins(log: EventLog, played: PlayedSpin, payment: Payment) -> WinsEvent:
    spin, terms, evaluator = played.spin, played.terms, played.spin.spinner.evaluator
    wins = [
        *(
            win_json(log, evaluator.game, spin.columns, win, terms.multiplier)
            for win in wins_of(evaluator, spin.columns)
        ),
        *(_collect_json(log, each, terms) for each in collections(spin, played.coins)),
    ]
    return wins_event(log, wins, terms.multiplier, payment)


def expanding_wins(
    log: EventLog, played: PlayedSpin, expanding: ExpandingSymbol, reels: list[int], payment: Payment
) -> WinsEvent:
    amount, multiplier = expanding.line_wins[len(reels)], played.terms.multiplier
    wins: list[WinJson] = []
    for line, rows in enumerate(played.spin.spinner.evaluator.paylines):
        win = Win(
            "line", expanding.symbol, len(reels), [(reel, rows[reel]) for reel in reels], amount, amount
        )
        wins.append({**_plain_json(log, win, multiplier), "line": line, "path": list(rows)})
    return wins_event(log, wins, multiplier, payment)


def wins_event(log: EventLog, wins: list[WinJson], multiplier: Rational, payment: Payment) -> WinsEvent:
    # Spelt out, since mypy refuses `**` into a TypedDict that has other optional keys.
    paid = log.payment_json(payment)
    event = WinsEvent(
        type="wins",
        wins=wins,
        multiplier=plain(multiplier),
        celebrate=is_celebrated(log, payment),
        amount=paid["amount"],
        round_win=paid["round_win"],
    )
    return {**event, "uncapped_amount": paid["uncapped_amount"]} if "uncapped_amount" in paid else event


def is_celebrated(log: EventLog, payment: Payment) -> bool:
    return log.from_units(payment.round_win) > log.wager.stake


def _plain_json(log: EventLog, win: Win, multiplier: Rational) -> WinJson:
    return WinJson(
        mode=win.mode,
        symbol=win.symbol,
        count=win.length,
        cells=cells_json(win.cells),
        line=win.line,
        path=None,
        ways=win.ways,
        factors=[],
        splits=[],
        plain_amount=log.from_units(win.plain_amount),
        amount=log.from_units(win.amount * multiplier),
    )


def _collect_json(log: EventLog, collected: Collected, terms: SpinTerms) -> WinJson:
    symbol, collector, coins, value = collected
    amount, factor = value * log.units, terms.collect_multiplier
    win = Win("collect", symbol, len(coins), sorted({collector, *coins}), amount, amount * factor)
    shown = log.coins_json(coins)
    return {
        **_plain_json(log, win, terms.multiplier),
        "factors": factors_json({collector: factor} if factor != 1 else {}),
        "collector": cell_json(collector),
        "coins": shown,
        "running_totals": list(accumulate(coin["value"] for coin in shown)),
    }


def win_json(
    log: EventLog, game: BaseGame, columns: Sequence[Column], win: Win, multiplier: Rational
) -> WinJson:
    counts = {(col, row): game.symbols[columns[col].shown[row]].split_count for col, row in win.cells}
    factors = factors_in(win, columns, game)
    shown: WinJson = {
        **_plain_json(log, win, multiplier),
        "path": None if win.line is None else list(game.paylines[win.line]),
        "factors": factors_json(factors),
        "splits": [
            {**cell_json(cell), "count": count}
            for cell, count in counts.items()
            if count > 1 and win.mode == "ways"
        ],
    }
    if win.from_right:
        shown["from_right"] = True
    if win.mix:
        shown["symbols"] = list(win.mix)
    if factors and game.factor_rule == "add":
        shown["factors_add"] = True
    if factors and win.mode == "ways":
        one_way = Fraction(win.plain_amount, win.ways)
        shown["ways_by_factor"] = [
            WaysWithFactor(ways=ways, plain_amount=log.from_units(one_way * ways), factor=plain(factor))
            for factor, ways in ways_by_factor(win, columns, game).items()
        ]
    return shown
