"""What every bonus provides. Those who use one never ask what kind it is."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Iterable, Mapping
from dataclasses import dataclass, field
from typing import Any, ClassVar, Literal, NamedTuple

from py_maths.core.errors import IdleSetting, InputError
from py_maths.core.json_data import Json
from py_maths.core.money import Rational
from py_maths.model.base_game import BaseGame, Prize
from py_maths.model.coins import ValuedSymbol
from py_maths.model.reach import Reach
from py_maths.odds.prices import Price, mixture
from py_maths.odds.pricing import Pricing
from py_maths.round.leaning import Lean
from py_maths.round.tree import BonusOutcome, PlayedSpin, Round
from py_maths.round.trigger import Trigger
from py_maths.round.wording import Labeller, Rule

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


@dataclass(frozen=True)
class BonusPrice:
    """Of one entry to a bonus, in the machine's units."""

    overall: Price
    by_count: Mapping[int, Price] = field(default_factory=dict)
    """By the trigger count. Empty if the win depends on more of the board than that."""
    details: Json = field(default_factory=dict)
    """Figures of its own for the PAR sheet, with wins in total bets."""

    @staticmethod
    def of(by_count: Mapping[int, Price], counts: Mapping[int, float], details: Json) -> "BonusPrice":
        return BonusPrice(
            mixture((share, by_count[count]) for count, share in counts.items()), by_count, details
        )


class TopAward(NamedTuple):
    """Bounds on a bonus's largest single prize, in total bets. They are equal where it is known."""

    least: Rational
    most: Rational


class BonusScenario(NamedTuple):
    """Something that can happen inside a bonus, and a way to make it likely once the bonus has started."""

    name: str
    label: str
    is_met: Callable[[Any], bool]
    """Given the bonus's outcome."""
    lean: Lean = lambda _: None


class Correction(NamedTuple):
    """An earlier release played this bonus wrongly, and its stored rounds must still replay."""

    before: "Bonus"
    fault: str


@dataclass(frozen=True)
class Bonus(ABC):
    kind: ClassVar[str]
    trigger_role: ClassVar[Literal["scatter", "bonus"]] = "scatter"
    """How the page dresses the symbol that starts it."""
    name: str
    trigger: Trigger

    @abstractmethod
    def play(self, round_: Round, entry: PlayedSpin) -> BonusOutcome:
        """`entry` is the spin that started it. Boards go through `round_.spin`, and prizes `pay_prize`.

        It must stop once the ledger is closed.
        """

    @abstractmethod
    def price(self, pricing: Pricing, counts: Mapping[int, float]) -> BonusPrice:
        """`counts` is the share of entries that have each trigger count."""

    @abstractmethod
    def prizes(self, game: BaseGame) -> Iterable[Prize]:
        """Amounts of which every win of the bonus is a sum of whole multiples."""

    @abstractmethod
    def wording(self, label: Labeller) -> Rule: ...

    @property
    def valued_symbol(self) -> ValuedSymbol | None:
        """A symbol that shows a value on every paid spin, for this bonus's sake."""
        return None

    @property
    def own_reels(self) -> tuple[tuple[str, ...], ...] | None:
        return None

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
    def selling_points(self) -> Iterable[str]:
        """Short names for its mechanics, besides its title."""
        return ()

    def own_scenarios(self, game: BaseGame) -> Iterable[BonusScenario]:
        """Those that are not plainly impossible."""
        del game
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
