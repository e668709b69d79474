"""What a game file can add to any free spins. The engine tracks these beside the bonus's own state."""

from collections.abc import Hashable
from dataclasses import dataclass
from itertools import product
from typing import Any, NamedTuple

from py_maths.core.draws import Choice, Draws
from py_maths.core.money import Rational
from py_maths.round.bonus import Bonus


class Level(NamedTuple):
    reached_at: int
    spins: int
    multiplier: Rational


class Meter(NamedTuple):
    symbol: str
    levels: tuple[Level, ...]
    """Rising."""

    def reached(self, count: int) -> tuple[Level, ...]:
        return tuple(level for level in self.levels if level.reached_at <= count)


class Setting(NamedTuple):
    """All that decides how a spin is played and paid."""

    state: Hashable
    factor: Rational = 1
    """The multiplier that was drawn at the start."""
    expanding: str | None = None
    collect_multiplier: Rational = 1
    place: int = 0
    """Among the cascade multipliers, that of the spin's first board."""


class Standing(NamedTuple):
    """Where the bonus is, apart from its spins."""

    setting: Setting
    metered: int = 0
    """It stops at the top level."""


@dataclass(frozen=True, slots=True)
class SpinExtras:
    starts: tuple[Bonus, ...] = ()
    most_spins: int | None = None
    first_factor: Choice[Rational] | None = None
    each_factor: Choice[Rational] | None = None
    """Drawn for every spin."""
    expanding: Choice[str] | None = None
    meter: Meter | None = None
    only_meter_adds: bool = False
    retriggers_by_count: bool = False
    """Trigger symbols add spins even when they are too few to meet the trigger."""
    last_place: int = 0
    """How far a kept cascade multiplier can move. It is 0 if every spin starts afresh."""

    def first_standing(self, state: Hashable, draws: Draws) -> Standing:
        factor = self.first_factor.draw(draws) if self.first_factor else 1
        return Standing(Setting(state, factor, self.expanding.draw(draws) if self.expanding else None))

    def first_standings(self, state: Hashable) -> dict[Standing, float]:
        """The chance of each."""
        pairs = product(odds_of(self.first_factor, 1).items(), odds_of(self.expanding, None).items())
        return {
            Standing(Setting(state, factor, symbol)): one * other for (factor, one), (symbol, other) in pairs
        }

    def after(self, before: Standing, state: Hashable, metered: int, cascades: int) -> tuple[Standing, int]:
        """Given the next state, and the spin's meter symbols and cascades. Also gives what levels add."""
        setting = before.setting
        place = min(setting.place + cascades, self.last_place) if cascades else setting.place
        if state != setting.state or place != setting.place:
            setting = setting._replace(state=state, place=place)
            before = Standing(setting, before.metered)
        if not (self.meter and metered):
            return before, 0
        count = min(before.metered + metered, self.meter.levels[-1].reached_at)
        new_levels = self.meter.reached(count)[len(self.meter.reached(before.metered)) :]
        if new_levels:
            setting = setting._replace(collect_multiplier=new_levels[-1].multiplier)
        return Standing(setting, count), sum(level.spins for level in new_levels)

    def granted(self, spins: int) -> int:
        return min(spins, self.most_spins or spins)

    def spare_spins(self, granted: int) -> int | None:
        """How many more can be awarded after the first, if there is a bound."""
        bounds = [] if self.most_spins is None else [self.most_spins - granted]
        if self.meter and self.only_meter_adds:
            bounds.append(sum(level.spins for level in self.meter.levels))
        return min(bounds, default=None)

    @property
    def factors(self) -> tuple[Rational, ...]:
        drawn = self.first_factor or self.each_factor
        return drawn.options if drawn else (1,)

    @property
    def drawn_factors(self) -> list[Rational]:
        """Each that can be drawn, rising. Empty if the multiplier is fixed."""
        drawn = self.first_factor or self.each_factor
        return sorted({factor for factor, _ in drawn.possible()}) if drawn else []

    @property
    def collect_multipliers(self) -> tuple[Rational, ...]:
        return (1, *(level.multiplier for level in self.meter.levels)) if self.meter else (1,)

    @property
    def is_bounded(self) -> bool:
        return self.spare_spins(0) is not None


def odds_of(choice: Choice[Any] | None, otherwise: object) -> dict[Any, float]:
    """The chance of each result of a draw that may not be made."""
    return (
        {option: choice.probability(option) for option, _ in choice.possible()}
        if choice
        else {otherwise: 1.0}
    )
