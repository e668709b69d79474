"""The scenarios of hold-and-win."""

from collections.abc import Callable, Iterator

from py_maths.bonuses.hold_and_win.events import HoldOutcome
from py_maths.bonuses.hold_and_win.settings import HoldSettings
from py_maths.model.coins import Coin
from py_maths.round.bonus import BonusScenario
from py_maths.round.leaning import Lean, PendingDraw, sharing

SCENARIO_NAMES = ("full-grid", "no-new-coins", "last-respin-save")

_Odds = tuple[int, int]
"""Parts for, and parts against."""
_NEVER: _Odds = (0, 1)
_SOME_COINS: _Odds = (1, 5)
_SOME_JACKPOTS: _Odds = (1, 12)


def full_grid_scenario(settings: HoldSettings) -> BonusScenario:
    filling = _coins_at(settings, lambda _, effort: (1 + effort, 5))
    return BonusScenario("full-grid", "Full grid", lambda outcome: outcome.last.is_full, filling)


def respin_scenarios(settings: HoldSettings) -> Iterator[BonusScenario]:
    chance, last = settings.coin_chance, settings.rules.respins - 1
    if chance < 1:
        yield BonusScenario("no-new-coins", "No new coins", _is_dry, _coins_at(settings, lambda *_: _NEVER))
    if settings.rules.refills and chance > 0 and (chance < 1 or not last):
        late = _coins_at(
            settings, lambda respin, _: _NEVER if respin < last else _SOME_COINS if respin == last else None
        )
        yield BonusScenario("last-respin-save", "Saved on the last respin", _is_saved, late)


def jackpot_scenarios(settings: HoldSettings) -> Iterator[BonusScenario]:
    coins = {coin.jackpot: coin for coin, _ in settings.valued.coins.possible()}
    for jackpot in settings.ladder:
        name, label = f"jackpot:{jackpot}", f"{jackpot} jackpot"
        if jackpot not in settings.valued.jackpots:
            yield full_grid_scenario(settings)._replace(name=name, label=label)
        elif jackpot in coins:
            yield _holding(coins[jackpot], name, label)


def _holding(coin: Coin, name: str, label: str) -> BonusScenario:
    def lean(draw: PendingDraw) -> list[int] | None:
        return sharing(draw, coin, *_SOME_JACKPOTS) if draw.choice.label == "coin value" else None

    return BonusScenario(name, label, lambda outcome: coin in outcome.last.coins.values(), lean)


def _coins_at(settings: HoldSettings, odds: Callable[[int, int], _Odds | None]) -> Lean:
    """`odds` is of a coin on each free cell, given the respin and the effort. None leaves them alone."""

    def lean(draw: PendingDraw) -> list[int] | None:
        parts = odds(draw.spot.respin, draw.effort) if draw.spot else None
        return sharing(draw, settings.valued.symbol, *parts) if parts else None

    return lean


def _is_dry(outcome: HoldOutcome) -> bool:
    return not outcome.last.is_full and outcome.last.coins == outcome.first.coins


def _is_saved(outcome: HoldOutcome) -> bool:
    before = [outcome.first, *(respin.held for respin in outcome.respins)]
    return any(
        held.respins_left == 1 and respin.new_coins
        for held, respin in zip(before, outcome.respins, strict=False)
    )
