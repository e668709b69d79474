"""The exact figures of one mode: all that fit the work budget."""

from contextlib import suppress
from dataclasses import replace
from math import fsum
from typing import Any, cast

from py_maths.core.json_data import Json
from py_maths.core.money import plain
from py_maths.model.base_game import PAY_MODES
from py_maths.odds.budget import PRICING_STEPS, TooLargeError
from py_maths.odds.prices import Moments, moments_of
from py_maths.odds.pricing import Pricing
from py_maths.pricing.game_price import (
    PricedBonus,
    base_rtp_by_pay_mode,
    chance_of,
    entries_of,
    openings_of,
    priced,
    shares_of,
)
from py_maths.pricing.jackpots import round_jackpots
from py_maths.pricing.measures import (
    FigurePath,
    unmeasured_bonuses,
)
from py_maths.pricing.sheet_tables import paid_spin_json
from py_maths.pricing.whole_round import WholeRound
from py_maths.round.bonus import Entry, TopAward
from py_maths.round.game import Game
from py_maths.round.openings import Openings


class ModeSheet:
    """Filled in by stages, of which a caller takes only as many as it needs."""

    def __init__(self, game: Game, pricing: Pricing, effort: float) -> None:
        self.game = game
        self.effort = effort
        """How much it simulates, where 1 is a few seconds."""
        self.pricing = pricing
        self._machine = machine = pricing.machine
        self.priced: dict[str, PricedBonus] = {}
        self.entries: dict[str, dict[Entry, float]] = {}
        self.unsure_awards: dict[str, TopAward] = {}
        self.uncapped_rtp: float | None = None
        self.openings = Openings(game.bonuses)
        self.moments: Moments | None = None
        """Of a whole round before the cap, if they are exact."""
        self.chances: dict[int, float] = {}
        """Of each win of a whole round, in units."""
        self.json: Json = {
            "game": game.name,
            "game_hash": game.hash,
            "lines": machine.lines,
            "forfeited_lines": game.base.forfeited_lines(machine.lines),
            "credits": plain(game.base.credits_at(machine.lines)),
            "pay_modes": [mode for mode in PAY_MODES if any(pay.mode == mode for pay in game.base.pays)],
            "mode": machine.mode.name,
            "cost": plain(machine.mode.cost),
            "base": {},
            "bonuses": unmeasured_bonuses(game),
            "estimated": {},
        }
        if game.max_win:
            self.json["max_win"] = {"win": plain(game.max_win)}

    def add_means(self) -> None:
        base = self.json["base"]
        self.pricing.budget.refill(PRICING_STEPS)
        with suppress(TooLargeError):
            by_mode = base_rtp_by_pay_mode(self.pricing)
            base["rtp"] = fsum(by_mode.values())
            base["line_rtp"] = fsum(
                rtp for mode, rtp in by_mode.items() if mode not in ("scatter", "collect")
            )
            base["scatter_rtp"] = by_mode["scatter"]
            if self.game.base.collects:
                base["collect_rtp"] = by_mode["collect"]
        for bonus in self.game.bonuses:
            figures = self.json["bonuses"][bonus.name]
            with suppress(TooLargeError):
                self.entries[bonus.name] = entries_of(bonus, self.pricing)
                figures["probability"] = chance_of(bonus, self.pricing)
                self.priced[bonus.name] = own = priced(bonus, self.pricing)
                figures.update(rtp=own.rtp, mean_win=own.mean_win, mean_spins=own.mean_spins)
        if "rtp" in base and len(self.priced) == len(self.game.bonuses):
            self.uncapped_rtp = fsum([base["rtp"], *(own.rtp for own in self.priced.values())])
            if not self.game.max_win:
                self.json["rtp"] = self.uncapped_rtp

    def add_details(self) -> None:
        """Each bonus's own figures, and the jackpots' odds."""
        self.pricing.budget.refill(PRICING_STEPS)
        for bonus in self.game.bonuses:
            if bonus.name in self.priced and (entries := self.entries[bonus.name]):
                with suppress(TooLargeError):
                    self.json["bonuses"][bonus.name].update(
                        bonus.sheet_details(self.pricing, shares_of(entries))
                    )
        with suppress(TooLargeError):
            if jackpots := round_jackpots(self.game, self.pricing):
                self.json["jackpots"] = jackpots

    def add_spread(self) -> None:
        if "rtp" not in self.json["base"]:
            return
        pricing = self.pricing.at(None)
        pricing.budget.refill(PRICING_STEPS)
        try:
            self.openings = openings_of(self.game, pricing)
        except TooLargeError:
            pricing.budget.refill(PRICING_STEPS // 5)
            with suppress(TooLargeError):
                self.json["base"]["hit_rate"] = pricing.paid.hit_rate()
            return
        with suppress(TooLargeError):
            if self.uncapped_rtp is not None and isinstance(whole := self.openings.price(pricing), Moments):
                self.moments = replace(whole, largest=round(whole.largest, 0))
        self._add_paid_spin(pricing)
        cap = self.game.cap(self._machine)
        if self.moments and cap is None:
            self.json["sigma"] = self.moments.sigma / self._machine.stake
        elif self.moments and cap and self.moments.largest < cap:
            self._add_cap(0.0, 0.0, self.moments.sigma)

    def add_whole_round(self, whole: WholeRound) -> None:
        self.chances = whole.chances
        if self.moments and "rtp" not in self.json and (cap := self.game.cap(self._machine)):
            capped = moments_of(whole.chances.items()) if cap in whole.chances else self.moments
            self._add_cap(whole.chances.get(cap, 0.0), whole.lost, capped.sigma)

    def add_top_awards(self) -> None:
        for bonus in self.game.bonuses:
            entries = self.entries.get(bonus.name, [Entry(bonus.trigger.count)])
            counts = {entry.trigger_count for entry in entries}
            top = bonus.top_award(self.pricing, counts) if counts else None
            if top and top.least == top.most:
                self.json["bonuses"][bonus.name]["top_award"] = plain(top.most)
            elif top:
                self.unsure_awards[bonus.name] = top

    def _add_paid_spin(self, pricing: Pricing) -> None:
        """Where the sums of its coins are too many to list, its sigma and hit rate are still exact."""
        base = self.json["base"]
        pricing.budget.refill(PRICING_STEPS)
        try:
            base.update(paid_spin_json(self.openings.spin_distribution(pricing), self._machine))
        except TooLargeError:
            pricing.budget.refill(PRICING_STEPS)
            base["sigma"] = cast("Moments", self.openings.spin_price(pricing)).sigma / self._machine.stake
            base["hit_rate"] = pricing.paid.hit_rate()

    def _add_cap(self, probability: float, lost: float, sigma: float) -> None:
        assert self.uncapped_rtp is not None
        stake = self._machine.stake
        self.json["max_win"].update(probability=probability, rtp_lost=lost / stake)
        self.json.update(rtp=self.uncapped_rtp - lost / stake, sigma=sigma / stake)

    def at(self, path: FigurePath) -> Any:  # noqa: ANN401 - any JSON
        part: Any = self.json
        for key in path:
            part = None if part is None else part.get(key)
        return part
