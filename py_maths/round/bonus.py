"""What every bonus provides. Those who use one never ask what kind it is."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Iterable, Mapping
from dataclasses import dataclass
from typing import Any, ClassVar, Literal, NamedTuple

from py_maths.core.errors import IdleSetting, InputError
from py_maths.core.json_data import Json
from py_maths.core.money import Rational
from py_maths.core.phrases import Phrase, Words
from py_maths.model.base_game import BaseGame, Prize
from py_maths.model.coins import Effect, ValuedSymbol
from py_maths.model.reach import Reach
from py_maths.odds.prices import Price, mixture
from py_maths.odds.pricing import Pricing
from py_maths.odds.signals import Signal, Watch
from py_maths.round.leaning import Lean
from py_maths.round.tree import BonusOutcome, PlayedSpin, Round
from py_maths.round.trigger import Trigger
from py_maths.round.wording import Rule
from py_maths.spin.gauges import Gauge, count_of
from py_maths.spin.spinner import SpinRules

MOST_SPINS = 1_000_000
"""Loading refuses a bonus that would not end. This stops one that was too large to check."""


class EndlessBonusError(InputError):
    """A bonus would not end, on average, from some state that it can reach."""

    def __init__(self, bonus: str, reason: str) -> None:
        super().__init__(bonus, reason)
        self.bonus = bonus
        self.reason = reason

    def __str__(self) -> str:
        return f"The bonus {self.bonus!r} would not end: {self.reason}"


class Entry(NamedTuple):
    """All that a bonus's price depends on, of the spin that starts it."""

    trigger_count: int
    coins: int = 0
    """Of its valued symbol."""
    readings: tuple[int, ...] = ()
    """Of its `entry_gauges`."""


EntryPrice = Mapping[float, Price]
"""By how many times the bonus wins the coins that it is entered with, the price of all else that it wins.

They are kept apart because a collector, or another bonus, may win the same coins.
"""


class TopAward(NamedTuple):
    """Bounds on a bonus's largest single prize, in total bets. They are equal where it is known."""

    least: Rational
    most: Rational


class BonusScenario(NamedTuple):
    """Something that can happen inside a bonus, and a way to make it likely once the bonus has started."""

    name: str
    label: Words
    is_met: Callable[[Any], bool]
    """Given the bonus's outcome."""
    lean: Lean = lambda _: None


class SpecialCoin(NamedTuple):
    effect: Effect
    is_persistent: bool
    factor: int


class Correction(NamedTuple):
    """An earlier release played this bonus wrongly, and its stored rounds must still replay."""

    before: "Bonus"
    fault: str


@dataclass(frozen=True)
class Bonus(ABC):
    kind: ClassVar[str]
    trigger_role: ClassVar[Literal["scatter", "bonus"]] = "scatter"
    """How the page dresses the symbol that starts it."""
    can_nest: ClassVar[bool] = False
    """A free spin may start it."""
    reads_the_board: ClassVar[bool] = False
    """Its win depends on more of the spin that starts it than an `Entry`."""
    name: str
    trigger: Trigger

    @abstractmethod
    def play(self, round_: Round, entry: PlayedSpin) -> BonusOutcome:
        """`entry` is the spin that started it. Boards go through `round_.spin`, and prizes `pay_prize`.

        It must stop once the ledger is closed.
        """

    @abstractmethod
    def entry_prices(self, pricing: Pricing, entries: Collection[Entry]) -> Mapping[Entry, EntryPrice]:
        """In the machine's units."""

    @abstractmethod
    def prizes(self, game: BaseGame) -> Iterable[Prize]:
        """Amounts of which every win of the bonus is a sum of whole multiples."""

    @abstractmethod
    def wording(self) -> Rule: ...

    def further_rules(self) -> Iterable[Rule]:
        """Parts of it that deserve a heading and a picture of their own."""
        return ()

    def mean_price(self, pricing: Pricing, shares: Mapping[Entry, float]) -> Price:
        """Of one entry, given the share of each."""
        prices, valued = self.known_prices(pricing, shares), self.valued_symbol
        return mixture(
            (share, rest * pricing.coins(valued.coins, entry.coins, times) if valued else rest)
            for entry, share in shares.items()
            for times, rest in prices[entry].items()
        )

    def known_prices(self, pricing: Pricing, entries: Collection[Entry]) -> Mapping[Entry, EntryPrice]:
        """Each is found once, however many modes and free spins can start the bonus."""
        known: dict[Entry, EntryPrice] = pricing.prices.setdefault(self.name, {})
        if missing := sorted(set(entries).difference(known)):
            known.update(self.entry_prices(pricing, missing))
        return known

    def sheet_details(self, pricing: Pricing, shares: Mapping[Entry, float]) -> Json:
        """Figures of its own for the PAR sheet, with wins in total bets."""
        del pricing, shares
        return {}

    @property
    def entry_gauges(self) -> tuple[Gauge, ...]:
        """What else it needs to know of the spin that starts it."""
        return ()

    @property
    def spin_gauges(self) -> tuple[Gauge, ...]:
        """What it reads on its own spins, besides triggers."""
        return ()

    @property
    def watch(self) -> Watch:
        coins = [count_of(self.valued_symbol.symbol)] if self.valued_symbol else []
        return Watch().wider([self.trigger.gauge, *coins, *self.entry_gauges])

    def entry_at(self, readings: Mapping[Gauge, int]) -> Entry:
        coins = readings[count_of(self.valued_symbol.symbol)] if self.valued_symbol else 0
        return Entry(
            readings[self.trigger.gauge], coins, tuple(readings[gauge] for gauge in self.entry_gauges)
        )

    def entry_odds(self, signals: Mapping[Watch, Mapping[Signal, float]]) -> dict[Entry, float]:
        """The probability that a spin with these signals starts the bonus with each entry."""
        watch = self.watch
        odds = sorted(
            (self.entry_at(watch.readings(signal)), share) for signal, share in signals[watch].items()
        )
        return {
            entry: share * chance
            for entry, share in odds
            if (chance := self.trigger.probability_at(entry.trigger_count))
        }

    @property
    def valued_symbol(self) -> ValuedSymbol | None:
        """A symbol that shows a value on every spin that can start this bonus."""
        return None

    @property
    def special_coins(self) -> Mapping[str, SpecialCoin]:
        """By their symbol."""
        return {}

    @property
    def own_spin_rules(self) -> SpinRules | None:
        """Those of its first spin, if a game file gives it reels or steps of its own."""
        return None

    @property
    def own_reels(self) -> tuple[tuple[str, ...], ...] | None:
        return self.own_spin_rules.reels if self.own_spin_rules else None

    @property
    def nested_bonuses(self) -> tuple["Bonus", ...]:
        """Those that its spins can start."""
        return ()

    def among(self, bonuses: Mapping[str, "Bonus"]) -> "Bonus":
        """The bonus with its `nested_bonuses`, given all the game's by name."""
        del bonuses
        return self

    @property
    def own_symbols(self) -> Iterable[str]:
        """Those that it shows other than by spinning reels."""
        return ()

    @property
    def jackpot_ladder(self) -> Mapping[str, Rational]:
        """The named prizes to show above the reels, in total bets."""
        return {}

    @property
    def correction(self) -> Correction | None:
        """Draws that the fault touched must not fit the corrected bonus."""
        return None

    @property
    def selling_points(self) -> Iterable[Phrase]:
        """Short names for its mechanics, besides its title."""
        return ()

    def own_scenarios(self, game: BaseGame) -> Iterable[BonusScenario]:
        """Those that are not plainly impossible."""
        del game
        return ()

    def richest_leans(self) -> Iterable[Lean]:
        """Ways to its largest wins, besides higher prizes and its first scenario."""
        return ()

    def top_award(self, pricing: Pricing, counts: Collection[int]) -> TopAward | None:
        """`counts` are the trigger counts with which it can start. None if the kind does not say."""
        del pricing, counts
        return None

    def reaches(self, game: BaseGame) -> Iterable[Reach]:
        """One for each kind of spin that it plays."""
        del game
        return ()

    def idle_settings(self, paid: Reach) -> Iterable[IdleSetting]:
        """Its keys that can have no effect, with places that start inside the bonus."""
        del paid
        return ()

    def can_spin(self, game: BaseGame) -> bool:
        """False for a bonus that is always over as soon as it starts."""
        del game
        return True

    def check_ends(self, pricing: Pricing) -> None:
        """Raise `EndlessBonusError` if it would not."""
        del pricing


class StandaloneBonus(Bonus):
    """It needs only its trigger count of the spin that starts it, so it can be sampled with no such spin."""

    @abstractmethod
    def play_from(self, round_: Round, trigger_count: int) -> BonusOutcome: ...

    def play(self, round_: Round, entry: PlayedSpin) -> BonusOutcome:
        return self.play_from(round_, self.trigger.count_in(entry.spin))


def valued_symbols(game: BaseGame, starts: Iterable[Bonus]) -> tuple[ValuedSymbol, ...]:
    """On a spin that can start these bonuses, in the order in which their values are drawn."""
    by_symbol: dict[str, ValuedSymbol] = {}
    for valued in (*filter(None, (bonus.valued_symbol for bonus in starts)), *game.valued):
        by_symbol.setdefault(valued.symbol, valued)
    return tuple(by_symbol.values())


def linked(bonuses: Iterable[Bonus]) -> tuple[Bonus, ...]:
    """Each with the bonuses that it starts. Of two with one name, the later takes the earlier's place."""
    by_name = {bonus.name: bonus for bonus in bonuses}
    return tuple(bonus.among(by_name) for bonus in by_name.values())
