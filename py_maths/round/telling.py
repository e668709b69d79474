"""Telling a round's tree as a list of events."""

from collections.abc import Iterator, Sequence
from math import prod

from py_maths.core.money import plain
from py_maths.model.steps import GiantStep, RevealStep, Step, TransformStep
from py_maths.round.event_log import EventLog, ToldBoard, cells_json, factors_json, jackpots_json
from py_maths.round.events import (
    BoardChange,
    BoardJson,
    Event,
    ExpandEvent,
    FillEvent,
    GiantEvent,
    GiantJson,
    RevealEvent,
    RoundEndEvent,
    SpinEvent,
    TierThreshold,
    TransformEvent,
    TriggerEvent,
    UpgradeEvent,
    WinTier,
)
from py_maths.round.hindsight import last_board_misleads, mark_last_payment
from py_maths.round.telling_cascades import ChainTeller
from py_maths.round.telling_wins import board_wins, expanding_wins
from py_maths.round.tree import PlayedSpin
from py_maths.round.wager import Payment, Wager
from py_maths.spin.expanding import ExpandingSymbol
from py_maths.spin.spinner import Spin
from py_maths.symbols import Board, Cell

WIN_TIERS: dict[WinTier, int] = {"big": 15, "mega": 40, "epic": 100}
"""The win, in total bets, at which each tier begins."""


def add_round(log: EventLog, paid_spin: PlayedSpin) -> None:
    add_spin(log, paid_spin)
    end = _round_end(log.from_units(paid_spin.total), log.wager)
    if any("uncapped_amount" in event for event in log.events):
        end["max_win"] = True
    if end["thresholds"]:
        mark_last_payment(log)
    log.add(end)


def add_spin(
    log: EventLog, played: PlayedSpin, bonus: str | None = None, sticking: Sequence[int] = ()
) -> None:
    """A spin of the named bonus, and all that it started. `sticking` reels are stuck from the next."""
    spin = played.spin
    board: Board = spin.landed()
    log.add(_landing(log, played, bonus))
    for step, changed in spin.changes:
        is_giant = isinstance(step, GiantStep)
        if cells := _covered(step, spin) if is_giant else _differences(board, changed):
            log.add(_step_event(step, {**_board_json(log, played, changed), "cells": cells_json(cells)}))
        board = changed
    if expanded := spin.expanded():
        log.add(
            ExpandEvent(
                type="expand",
                **_board_json(log, played, [column.shown for column in spin.columns]),
                cells=cells_json((reel, board[reel].index(wild)) for reel, wild in expanded),
                sticks=all(reel in sticking for reel, _ in expanded),
            )
        )
    if spin.chain:
        ChainTeller(log, played, spin.chain).add_events()
    elif played.payment:
        log.add(board_wins(log, played, played.payment))
    if played.terms.expanding and played.expanding_payment:
        _add_expanding(log, played, played.terms.expanding, played.expanding_payment)
    for started, outcome, total, *_ in played.bonuses:
        triggers = cells_json(started.trigger.cells_in(spin))
        trigger = TriggerEvent(type="trigger", bonus=started.name, kind=started.kind, cells=triggers)
        log.add(trigger)
        log.last_board = None
        outcome.add_events(log, log.from_units(total))
        if last_board_misleads(log, played, started):
            trigger["board_returns"] = True
    log.last_board = ToldBoard(spin, spin.win if played.payment else 0)


def _add_expanding(log: EventLog, played: PlayedSpin, expanding: ExpandingSymbol, payment: Payment) -> None:
    columns, symbol = played.spin.columns, expanding.symbol
    reels = [reel for reel, column in enumerate(columns) if expanding.gauge.on_reel(reel, column)]
    board = [column.shown for column in columns]
    filled = [(symbol,) * len(view) if reel in reels else view for reel, view in enumerate(board)]
    cells = cells_json(_differences(board, filled))
    log.add(
        FillEvent(type="fill", **_board_json(log, played, filled), cells=cells, symbol=symbol, reels=reels)
    )
    log.add(expanding_wins(log, played, expanding, reels, payment))


def _landing(log: EventLog, played: PlayedSpin, bonus: str | None) -> SpinEvent:
    spin, terms = played.spin, played.terms
    board = _board_json(log, played, spin.landed())
    landing = SpinEvent(
        type="spin",
        grid=board["grid"],
        coins=board["coins"],
        bonus=bonus,
        stops=spin.spinner.strip_stops(spin.stops),
        stuck_reels=sorted(spin.spinner.stuck),
        walkers=cells_json((walker.col, walker.row) for walker in spin.walkers),
        suspense=sorted({reel for each in terms.starts for reel in each.trigger.suspense_in(spin)}),
        jackpots=[
            jackpot for each in terms.valued for jackpot in jackpots_json(each.jackpots, log.wager.bet)
        ],
    )
    if giants := list(_giants(spin)):
        landing["giants"] = giants
    if spin.spinner.evaluator.game.heights:
        landing["ways"] = prod(map(len, board["grid"]))
    if spin.chain:
        landing["cascade_multiplier"] = plain(spin.spinner.multipliers[0])
        landing["bombs"] = factors_json(spin.chain.bombs_by_board()[0])
    return landing


def _giants(spin: Spin) -> Iterator[GiantJson]:
    for step, board in spin.changes:
        if isinstance(step, GiantStep) and (cells := _covered(step, spin)):
            (col, row), reels = cells[0], sorted({reel for reel, _ in cells})
            symbols = [symbol for symbol, _ in step.choice.possible()]
            yield GiantJson(symbol=board[col][row], reels=reels, symbols=symbols)


def _step_event(step: Step, change: BoardChange) -> Event:
    match step:
        case RevealStep():
            return RevealEvent(type="reveal", **change, shared=step.shared)
        case TransformStep():
            return TransformEvent(type="transform", **change)
        case GiantStep():
            first, reels = change["cells"][0], sorted({cell["col"] for cell in change["cells"]})
            return GiantEvent(
                type="giant", **change, symbol=change["grid"][first["col"]][first["row"]], reels=reels
            )
    return UpgradeEvent(type="upgrade", **change)


def _board_json(log: EventLog, played: PlayedSpin, board: Board) -> BoardJson:
    symbols = played.spin.spinner.evaluator.game.symbols
    showing = {
        (col, row): coin
        for symbol, coins in played.coins.items()
        for (col, row), coin in coins.items()
        if symbols[board[col][row]].pays_as == symbol
    }
    return {"grid": [list(column) for column in board], "coins": log.coins_json(showing)}


def _covered(giant: Step, spin: Spin) -> list[Cell]:
    walkers = [(walker.col, walker.row) for walker in spin.walkers]
    return [
        (reel, row)
        for reel, column in enumerate(spin.columns)
        if giant.touches(reel) and reel not in spin.spinner.stuck
        for row in range(len(column.shown))
        if (reel, row) not in walkers
    ]


def _differences(before: Board, after: Board) -> list[Cell]:
    return [
        (col, row)
        for col, column in enumerate(before)
        for row, name in enumerate(column)
        if name != after[col][row]
    ]


def _round_end(win: int, wager: Wager) -> RoundEndEvent:
    tiers = [TierThreshold(tier=tier, win=bets * wager.bet) for tier, bets in WIN_TIERS.items()]
    reached = [tier for tier in tiers if win >= tier["win"] and win > wager.stake]
    modest: WinTier = "win" if win > wager.stake else "return" if win else "none"
    return RoundEndEvent(
        type="round_end", win=win, tier=reached[-1]["tier"] if reached else modest, thresholds=reached
    )
