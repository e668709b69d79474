"""A round: one paid spin and every bonus that it starts."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from py_maths.core.draws import Draws
from py_maths.core.json_data import Json
from py_maths.core.money import Rational
from py_maths.round.bonus import Bonus, BonusOutcome, Coin, Entry, Trigger
from py_maths.round.game import Game
from py_maths.round.spin_events import Book, Staging, add_spin, cells_json, jackpots_json
from py_maths.spin.machine import Machine
from py_maths.spin.spinner import Spin
from py_maths.symbols import Cell

WIN_TIERS = {"big": 15, "mega": 40, "epic": 100}
"""The win, in total bets, at which each tier begins."""

_MOST_MISSING_FOR_SUSPENSE = 2


@dataclass(slots=True)
class Round:
    """A round's outcome, which is all that a simulation needs. `events_of` makes the rest."""

    spin: Spin
    coins: Mapping[str, Mapping[Cell, Rational]]
    bonuses: Sequence[tuple[Bonus, BonusOutcome]]
    win: int
    """In the machine's units."""


def play(game: Game, machine: Machine, draws: Draws) -> Round:
    spin = machine.paid.spin(draws)
    coins = {coin.symbol: _coin_values(coin, spin, draws) for coin in game.coins} if game.coins else {}
    win, bonuses = spin.win, []
    for bonus in game.bonuses:
        if bonus.trigger.fires(spin, draws):
            outcome = bonus.play(Entry(machine, spin, coins), draws)
            bonuses.append((bonus, outcome))
            win += outcome.win
    return Round(spin, coins, bonuses, win)


def events_of(game: Game, machine: Machine, played: Round, bet: int) -> list[Json]:
    book = Book(machine, bet)
    suspense = {reel for bonus in game.bonuses for reel in _suspense(bonus.trigger, played.spin)}
    jackpots = [jackpot for coin in game.coins for jackpot in jackpots_json(coin.jackpots, bet)]
    add_spin(book, played.spin, Staging(suspense=sorted(suspense), coins=played.coins, jackpots=jackpots))
    for bonus, outcome in played.bonuses:
        cells = cells_json(bonus.trigger.cells_in(played.spin))
        book.add("trigger", bonus=bonus.name, kind=bonus.kind, cells=cells)
        outcome.add_events(book)

    win = book.round_win
    reached = [{"tier": tier, "win": bets * bet} for tier, bets in WIN_TIERS.items() if win >= bets * bet]
    modest = "win" if win > bet else "return" if win else "none"
    book.add("round_end", win=win, tier=reached[-1]["tier"] if reached else modest, thresholds=reached)
    return book.events


def _coin_values(coin: Coin, spin: Spin, draws: Draws) -> dict[Cell, Rational]:
    """One value for each cell that shows the coin at any point, so that screen and payout agree."""
    cells = spin.cells_counting_as(coin.symbol)
    if spin.changes or spin.expanded():
        symbols = spin.spinner.evaluator.game.symbols
        boards = [spin.landed(), *(board for _, board in spin.changes)]
        shown = {
            (col, row)
            for board in boards
            for col, column in enumerate(board)
            for row, name in enumerate(column)
            if symbols[name].pays_as == coin.symbol
        }
        cells = sorted(shown.union(cells))
    return {cell: coin.values.draw(draws) for cell in cells}


def _suspense(trigger: Trigger, spin: Spin) -> list[int]:
    """The reels that can really complete a trigger which the reels before them have nearly made."""
    if trigger.symbol is None:
        return []
    reels, in_view = [], 0
    for reel, column in enumerate(spin.columns):
        missing = trigger.count - in_view
        is_close = missing == 1 or (reel == len(spin.columns) - 1 and missing <= _MOST_MISSING_FOR_SUSPENSE)
        if is_close and 0 < missing <= min(in_view, spin.spinner.most_in_view(reel, trigger.symbol)):
            reels.append(reel)
        in_view += column.counted.count(trigger.symbol)
    return reels
