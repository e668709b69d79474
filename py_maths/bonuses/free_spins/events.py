"""How free spins went, and their events."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

from py_maths.core.draws import Choice
from py_maths.core.json_data import Count, Json, Money, Multiple
from py_maths.core.money import Rational, plain
from py_maths.round.event_log import EventLog, cells_json
from py_maths.round.events import BonusEvent, CellJson, PaymentJson, SpinsEnd
from py_maths.round.telling import add_spin
from py_maths.round.tree import PlayedSpin
from py_maths.round.wager import Payment
from py_maths.spin.spinner import SpinRules
from py_maths.symbols import Cell


class FreeStartEvent(BonusEvent):
    type: Literal["free_start"]
    spins: Count
    multiplier: Multiple


class FreeSpinEvent(BonusEvent):
    """Comes before the `spin` of each free spin."""

    type: Literal["free_spin"]
    number: Count
    """From 1."""
    spins_left: Count
    """After this one."""
    multiplier: Multiple


class RetriggerEvent(BonusEvent):
    type: Literal["retrigger"]
    spins: Count
    spins_left: Count
    cells: list[CellJson]
    """The trigger symbols; empty when something else, such as a win, gave the spins."""


class EndPrizeEvent(BonusEvent, PaymentJson):
    type: Literal["end_prize"]
    prizes: list[Money]
    """Every prize that could have been drawn."""


class FreeEndEvent(SpinsEnd):
    type: Literal["free_end"]


EVENTS = (FreeStartEvent, FreeSpinEvent, RetriggerEvent, EndPrizeEvent, FreeEndEvent)


class FreeSpin(NamedTuple):
    played: PlayedSpin
    added: int
    triggers: list[Cell]
    next_rules: SpinRules


class EndPrize(NamedTuple):
    choice: Choice[Rational]
    payment: Payment


@dataclass(frozen=True)
class FreeSpinsOutcome:
    name: str
    granted: int
    free_spins: list[FreeSpin]
    end_prize: EndPrize | None

    @property
    def spins(self) -> int:
        return len(self.free_spins)

    def add_events(self, log: EventLog, total: int) -> None:
        name, left = self.name, self.granted
        multiplier = plain(self.free_spins[0].played.terms.multiplier)
        log.add(FreeStartEvent(type="free_start", bonus=name, spins=left, multiplier=multiplier))
        for number, (played, added, triggers, next_rules) in enumerate(self.free_spins, start=1):
            left, multiplier = left - 1, plain(played.terms.multiplier)
            log.add(
                FreeSpinEvent(
                    type="free_spin", bonus=name, number=number, spins_left=left, multiplier=multiplier
                )
            )
            add_spin(log, played, name, sticking=[reel for reel, _ in next_rules.stuck])
            if added:
                left, cells = left + added, cells_json(triggers)
                log.add(
                    RetriggerEvent(type="retrigger", bonus=name, spins=added, spins_left=left, cells=cells)
                )
        if self.end_prize:
            choice, payment = self.end_prize
            prizes = [log.from_bets(prize) for prize, _ in choice.possible()]
            log.add(EndPrizeEvent(type="end_prize", bonus=name, prizes=prizes, **log.payment_json(payment)))
        log.add(FreeEndEvent(type="free_end", bonus=name, spins=self.spins, total=total))


def caption(event: Json) -> str | None:
    match event:
        case {"type": "retrigger", "spins": spins, "spins_left": left}:
            return f"Retrigger: {spins} more, {left} left"
        case {"type": "end_prize", "amount": amount}:
            return f"Closing prize: {amount}"
    return None
