"""How free spins went, and their events."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple, NotRequired, TypedDict

from py_maths.bonuses.free_spins.extras import Meter, SpinExtras, Standing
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


class MeterLevel(TypedDict):
    count: Count
    spins: Count
    multiplier: Multiple


class MeterJson(TypedDict):
    symbol: str
    levels: list[MeterLevel]


class DrawnMultiplier(TypedDict):
    factors: list[Multiple]
    """Every one that can be drawn."""
    each_spin: bool


class DrawnSymbol(TypedDict):
    symbol: str
    symbols: list[str]
    """Every one that could have been drawn."""


class FreeStartEvent(BonusEvent):
    type: Literal["free_start"]
    spins: Count
    multiplier: Multiple
    """Of the first spin."""
    drawn_multiplier: NotRequired[DrawnMultiplier]
    expanding_symbol: NotRequired[DrawnSymbol]
    meter: NotRequired[MeterJson]
    cascade_multipliers: NotRequired[list[Multiple]]
    """In a game that cascades, those of a spin's boards in turn. The last stands for all later ones."""
    keeps_multiplier: NotRequired[bool]
    """With those. True if the place among them is kept from spin to spin."""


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


class MeterEvent(BonusEvent):
    """Comes after each spin that moves the meter."""

    type: Literal["meter"]
    cells: list[CellJson]
    count: Count
    """Over the whole bonus. It stops at the top level."""
    level: Count
    """How many have been reached."""
    multiplier: Multiple
    """On what is collected, from the next spin."""
    spins: Count
    """Those that this spin's new levels add."""
    spins_left: Count


class EndPrizeEvent(BonusEvent, PaymentJson):
    type: Literal["end_prize"]
    prizes: list[Money]
    """Every prize that could have been drawn."""


class FreeEndEvent(SpinsEnd):
    type: Literal["free_end"]


EVENTS = (FreeStartEvent, FreeSpinEvent, RetriggerEvent, MeterEvent, EndPrizeEvent, FreeEndEvent)


class MeterStep(NamedTuple):
    standing: Standing
    added: int


@dataclass(slots=True)
class FreeSpin:
    played: PlayedSpin
    next_rules: SpinRules
    added: int = 0
    """By a retrigger."""
    triggers: Sequence[Cell] = ()
    meter_step: MeterStep | None = None


class EndPrize(NamedTuple):
    choice: Choice[Rational]
    payment: Payment


@dataclass(slots=True)
class FreeSpinsOutcome:
    name: str
    extras: SpinExtras
    granted: int
    free_spins: list[FreeSpin]
    end_prize: EndPrize | None = None

    @property
    def spins(self) -> int:
        return len(self.free_spins)

    @property
    def is_retriggered(self) -> bool:
        return any(spin.added for spin in self.free_spins)

    @property
    def metered(self) -> int:
        return max(
            (spin.meter_step.standing.metered for spin in self.free_spins if spin.meter_step), default=0
        )

    def add_events(self, log: EventLog, total: int) -> None:
        name, left = self.name, self.granted
        log.add(self._start())
        for number, spin in enumerate(self.free_spins, start=1):
            played, added = spin.played, spin.added
            left, multiplier = left - 1, plain(played.terms.multiplier)
            log.add(
                FreeSpinEvent(
                    type="free_spin", bonus=name, number=number, spins_left=left, multiplier=multiplier
                )
            )
            add_spin(log, played, name, sticking=[reel for reel, _ in spin.next_rules.stuck])
            if added:
                left, cells = left + added, cells_json(spin.triggers)
                log.add(
                    RetriggerEvent(type="retrigger", bonus=name, spins=added, spins_left=left, cells=cells)
                )
            if (step := spin.meter_step) and self.extras.meter:
                left += step.added
                log.add(self._meter(self.extras.meter, played, step, left))
        if self.end_prize:
            choice, payment = self.end_prize
            prizes = [log.from_bets(prize) for prize, _ in choice.possible()]
            log.add(EndPrizeEvent(type="end_prize", bonus=name, prizes=prizes, **log.payment_json(payment)))
        log.add(FreeEndEvent(type="free_end", bonus=name, spins=self.spins, total=total))

    def _start(self) -> FreeStartEvent:
        extras, terms = self.extras, self.free_spins[0].played.terms
        start = FreeStartEvent(
            type="free_start", bonus=self.name, spins=self.granted, multiplier=plain(terms.multiplier)
        )
        if factors := list(map(plain, extras.drawn_factors)):
            start["drawn_multiplier"] = {"factors": factors, "each_spin": extras.each_factor is not None}
        if extras.expanding and terms.expanding:
            symbols = [symbol for symbol, _ in extras.expanding.possible()]
            start["expanding_symbol"] = {"symbol": terms.expanding.symbol, "symbols": symbols}
        if extras.meter:
            levels = [
                MeterLevel(count=count, spins=spins, multiplier=plain(multiplier))
                for count, spins, multiplier in extras.meter.levels
            ]
            start["meter"] = {"symbol": extras.meter.symbol, "levels": levels}
        if (spin := self.free_spins[0].played.spin).chain:
            start["cascade_multipliers"] = list(map(plain, spin.spinner.multipliers))
            start["keeps_multiplier"] = extras.last_place > 0
        return start

    def _meter(self, meter: Meter, played: PlayedSpin, step: MeterStep, spins_left: int) -> MeterEvent:
        setting, count = step.standing
        return MeterEvent(
            type="meter",
            bonus=self.name,
            cells=cells_json(played.spin.cells_counting_as(meter.symbol)),
            count=count,
            level=len(meter.reached(count)),
            multiplier=plain(setting.collect_multiplier),
            spins=step.added,
            spins_left=spins_left,
        )


def caption(event: Json) -> str | None:
    match event:
        case {"type": "retrigger", "spins": spins, "spins_left": left}:
            return f"Retrigger: {spins} more, {left} left"
        case {"type": "free_start", "expanding_symbol": {"symbol": symbol}}:
            return f"Expanding symbol: {symbol}"
        case {"type": "meter", "count": count, "spins": spins, "multiplier": multiplier}:
            return f"Meter: {count}, collects × {multiplier}" + (f", {spins} more spins" if spins else "")
        case {"type": "end_prize", "amount": amount}:
            return f"Closing prize: {amount}"
    return None
