"""How the walkers went, and their events."""

from dataclasses import dataclass
from typing import Literal, NamedTuple, TypedDict

from py_maths.round.event_log import EventLog, cell_json, cells_json
from py_maths.round.events import BonusEvent, CellJson, SpinsEnd
from py_maths.round.telling import add_spin
from py_maths.round.tree import PlayedSpin
from py_maths.symbols import Board, Walker, step_walkers

WalkerMove = TypedDict("WalkerMove", {"from": CellJson, "to": CellJson | None})


class NewWalkers(BonusEvent):
    symbol: str
    cells: list[CellJson]


class WalkStartEvent(NewWalkers):
    type: Literal["walk_start"]


class WalkEvent(BonusEvent):
    type: Literal["walk"]
    moves: list[WalkerMove]
    """`to` is null for a walker that leaves the board."""
    step: int


class WalkJoinEvent(NewWalkers):
    """The walkers that a respin adds."""

    type: Literal["walk_join"]


class WalkEndEvent(SpinsEnd):
    type: Literal["walk_end"]


EVENTS = (WalkStartEvent, WalkEvent, WalkJoinEvent, WalkEndEvent)


class Leg(NamedTuple):
    """A spin, and the walkers on the board after it."""

    played: PlayedSpin
    walkers: list[Walker]


@dataclass(frozen=True)
class WalkOutcome:
    name: str
    symbol: str
    step: int
    entry: Leg
    respins: list[Leg]

    @property
    def spins(self) -> int:
        return len(self.respins)

    def add_events(self, log: EventLog, total: int) -> None:
        log.add(WalkStartEvent(type="walk_start", **self._newcomers(self.entry)))
        log.add(self._walk(self.entry))
        for leg in self.respins:
            add_spin(log, leg.played, self.name)
            if leg.played.payment and leg.played.payment.uncapped:
                break
            if (newcomers := self._newcomers(leg))["cells"]:
                log.add(WalkJoinEvent(type="walk_join", **newcomers))
            log.add(self._walk(leg))
        log.add(WalkEndEvent(type="walk_end", bonus=self.name, spins=self.spins, total=total))

    def _newcomers(self, leg: Leg) -> NewWalkers:
        new = [(walker.col, walker.row) for walker in leg.walkers if walker not in leg.played.spin.walkers]
        return {"bonus": self.name, "symbol": self.symbol, "cells": cells_json(new)}

    def _walk(self, leg: Leg) -> WalkEvent:
        board = leg.played.spin.landed()
        moves = [_move(board, walker) for walker in leg.walkers]
        return WalkEvent(type="walk", bonus=self.name, moves=moves, step=self.step)


def _move(board: Board, walker: Walker) -> WalkerMove:
    targets = [cell_json((moved.col, moved.row)) for moved in step_walkers(board, [walker])]
    return {"from": cell_json((walker.col, walker.row)), "to": targets[0] if targets else None}
