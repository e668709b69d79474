"""The boards of a cascading spin, as events."""

from py_maths.core.money import Rational, plain
from py_maths.model.cascade import multiplier_on
from py_maths.round.event_log import EventLog, cells_json, factors_json
from py_maths.round.events import BombsEvent, CascadeEvent
from py_maths.round.telling_wins import is_celebrated, win_json, wins_event
from py_maths.round.tree import PlayedSpin
from py_maths.round.wager import Ledger, Payment
from py_maths.spin.cell_sets import cells_in
from py_maths.spin.chains import Bombs, Chain
from py_maths.spin.column import Column
from py_maths.spin.wins import Win, wins_of


class ChainTeller:
    """The spin was paid at once. Here that payment is shared out, up to the win that reaches the cap."""

    def __init__(self, log: EventLog, played: PlayedSpin, chain: Chain) -> None:
        self._log, self._spin, self._chain = log, played.spin, chain
        self._multiplier = played.terms.multiplier
        whole = played.payment or Payment(0, 0, None)
        self._ledger = Ledger(whole.round_win if whole.uncapped else None)
        self._ledger.total = self._won_before = whole.round_win - whole.amount
        self._multiplied = 0
        """What bombs would multiply."""

    def add_events(self) -> None:
        spin, won_boards, bombs = self._spin, self._chain.won_boards, self._chain.bombs_by_board()
        evaluator, boards = spin.spinner.evaluator, [*(board.columns for board in won_boards), spin.columns]
        for place, board in enumerate(won_boards):
            wins = [
                win for win in wins_of(evaluator, board.columns) if board.scatter_win or win.mode != "scatter"
            ]
            self._add_wins(board.columns, wins, place)
            if self._ledger.is_closed:
                return
            cascade = CascadeEvent(
                type="cascade",
                board=place + 2,
                removed=cells_json(cells_in(board.removed)),
                grid=[list(column.shown) for column in boards[place + 1]],
                coins=[],
                bombs=factors_json(bombs[place + 1]),
                multiplier=plain(multiplier_on(spin.spinner.multipliers, place + 1)),
            )
            self._log.add(cascade)
        if bombs[-1] and self._multiplied:
            self._add_bombs(bombs[-1])
        if not self._ledger.is_closed and (scatters := list(wins_of(evaluator, spin.columns))):
            self._add_wins(spin.columns, scatters, len(won_boards))

    def _add_wins(self, columns: list[Column], wins: list[Win], place: int) -> None:
        log, spinner = self._log, self._spin.spinner
        in_force = multiplier_on(spinner.multipliers, place)

        def multiplier_of(win: Win) -> Rational:
            return self._multiplier * (1 if win.mode == "scatter" else in_force)

        amounts = [int(win.amount * multiplier_of(win)) for win in wins]
        self._multiplied += sum(
            amount for amount, win in zip(amounts, wins, strict=True) if win.mode != "scatter"
        )
        shown = [win_json(log, spinner.evaluator.game, columns, win, multiplier_of(win)) for win in wins]
        event = wins_event(log, shown, self._multiplier, self._ledger.pay(sum(amounts)))
        log.add({**event, "cascade_multiplier": plain(in_force), "spin_win": self._spin_win()})

    def _add_bombs(self, bombs: Bombs) -> None:
        log, factor = self._log, sum(bombs.values())
        payment = self._ledger.pay(self._multiplied * (factor - 1))
        event = BombsEvent(
            type="bombs",
            bombs=factors_json(bombs),
            factor=plain(factor),
            plain_amount=log.from_units(self._multiplied),
            spin_win=self._spin_win(),
            celebrate=is_celebrated(log, payment),
            **log.payment_json(payment),
        )
        log.add(event)

    def _spin_win(self) -> int:
        return self._log.from_units(self._ledger.total - self._won_before)
