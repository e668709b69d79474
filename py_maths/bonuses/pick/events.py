"""How a pick went, and its events."""

from dataclasses import dataclass
from itertools import accumulate
from typing import Literal

from py_maths.core.json_data import Count, Json, Money
from py_maths.core.money import Rational
from py_maths.round.event_log import EventLog
from py_maths.round.events import BonusEvent, PaymentJson
from py_maths.round.wager import Payment


class PickStartEvent(BonusEvent):
    type: Literal["pick_start"]
    boxes: Count
    picks: Count


class PickEvent(BonusEvent, PaymentJson):
    """Whichever box the player opens next holds `amount`."""

    type: Literal["pick"]
    picks_left: Count
    total: Money


class PickEndEvent(BonusEvent):
    type: Literal["pick_end"]
    unopened: list[Money]
    total: Money


EVENTS = (PickStartEvent, PickEvent, PickEndEvent)


@dataclass(frozen=True)
class PickOutcome:
    name: str
    picks: int
    opened: list[Payment]
    unopened: list[Rational]

    @property
    def spins(self) -> int:
        return len(self.opened)

    def add_events(self, log: EventLog, total: int) -> None:
        name, picks, boxes = self.name, self.picks, len(self.opened) + len(self.unopened)
        log.add(PickStartEvent(type="pick_start", bonus=name, boxes=boxes, picks=picks))
        totals = accumulate(log.from_units(payment.amount) for payment in self.opened)
        for left, payment, so_far in zip(reversed(range(picks)), self.opened, totals, strict=False):
            log.add(
                PickEvent(type="pick", bonus=name, picks_left=left, total=so_far, **log.payment_json(payment))
            )
        unopened = list(map(log.from_bets, self.unopened))
        log.add(PickEndEvent(type="pick_end", bonus=name, unopened=unopened, total=total))


def caption(event: Json) -> str | None:
    return f"Picked: {event['amount']}" if event["type"] == "pick" else None
