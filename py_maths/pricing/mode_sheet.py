"""The figures of one mode. Each is exact if it fits the work budget, and otherwise simulated and labelled."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace
from math import fsum, prod
from typing import Any, cast

from py_maths.core.json_data import Json
from py_maths.core.money import plain
from py_maths.odds.budget import PRICING_STEPS, TooLargeError
from py_maths.odds.prices import Moments, Price, moments_of, no_win
from py_maths.odds.pricing import Pricing
from py_maths.pricing.bonus_rounds import Wins, estimated_round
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
from py_maths.pricing.long_runs import long_runs
from py_maths.pricing.measures import (
    FigurePath,
    Measure,
    measured_bands,
    measures,
    put,
    unmeasured_bonuses,
)
from py_maths.pricing.sampling import sample_bonus, sample_bonus_rounds, sample_rounds
from py_maths.pricing.sheet_tables import paid_spin_json
from py_maths.pricing.whole_round import WholeRound
from py_maths.round.bonus import Entry, StandaloneBonus, TopAward
from py_maths.round.game import Game
from py_maths.round.openings import Openings


class ModeSheet:
    """Filled in by stages, of which a caller takes only as many as it needs."""

    def __init__(self, game: Game, pricing: Pricing) -> None:
        self._game = game
        self.pricing = pricing
        self._machine = machine = pricing.machine
        self._priced: dict[str, PricedBonus] = {}
        self._entries: dict[str, dict[Entry, float]] = {}
        self._unsure_awards: dict[str, TopAward] = {}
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
            if self._game.base.collects:
                base["collect_rtp"] = by_mode["collect"]
        for bonus in self._game.bonuses:
            figures = self.json["bonuses"][bonus.name]
            with suppress(TooLargeError):
                self._entries[bonus.name] = entries_of(bonus, self.pricing)
                figures["probability"] = chance_of(bonus, self.pricing)
                self._priced[bonus.name] = own = priced(bonus, self.pricing)
                figures.update(rtp=own.rtp, mean_win=own.mean_win, mean_spins=own.mean_spins)
        if "rtp" in base and len(self._priced) == len(self._game.bonuses):
            self.uncapped_rtp = fsum([base["rtp"], *(own.rtp for own in self._priced.values())])
            if not self._game.max_win:
                self.json["rtp"] = self.uncapped_rtp

    def add_details(self) -> None:
        """Each bonus's own figures, and the jackpots' odds."""
        self.pricing.budget.refill(PRICING_STEPS)
        for bonus in self._game.bonuses:
            if bonus.name in self._priced and (entries := self._entries[bonus.name]):
                with suppress(TooLargeError):
                    self.json["bonuses"][bonus.name].update(
                        bonus.sheet_details(self.pricing, shares_of(entries))
                    )
        with suppress(TooLargeError):
            if jackpots := round_jackpots(self._game, self.pricing):
                self.json["jackpots"] = jackpots

    def add_spread(self) -> None:
        if "rtp" not in self.json["base"]:
            return
        pricing = self.pricing.at(None)
        pricing.budget.refill(PRICING_STEPS)
        try:
            self.openings = openings_of(self._game, pricing)
        except TooLargeError:
            pricing.budget.refill(PRICING_STEPS // 5)
            with suppress(TooLargeError):
                self.json["base"]["hit_rate"] = pricing.paid.hit_rate()
            return
        with suppress(TooLargeError):
            if self.uncapped_rtp is not None and isinstance(whole := self.openings.price(pricing), Moments):
                self.moments = replace(whole, largest=round(whole.largest, 0))
        self._add_paid_spin(pricing)
        cap = self._game.cap(self._machine)
        if self.moments and cap is None:
            self.json["sigma"] = self.moments.sigma / self._machine.stake
        elif self.moments and cap and self.moments.largest < cap:
            self._add_cap(0.0, 0.0, self.moments.sigma)

    def add_whole_round(self, whole: WholeRound) -> None:
        self.chances = whole.chances
        if self.moments and "rtp" not in self.json and (cap := self._game.cap(self._machine)):
            capped = moments_of(whole.chances.items()) if cap in whole.chances else self.moments
            self._add_cap(whole.chances.get(cap, 0.0), whole.lost, capped.sigma)

    def add_top_awards(self) -> None:
        for bonus in self._game.bonuses:
            entries = self._entries.get(bonus.name, [Entry(bonus.trigger.count)])
            counts = {entry.trigger_count for entry in entries}
            top = bonus.top_award(self.pricing, counts) if counts else None
            if top and top.least == top.most:
                self.json["bonuses"][bonus.name]["top_award"] = plain(top.most)
            elif top:
                self._unsure_awards[bonus.name] = top

    def estimate_the_rest(self, *, with_round: bool) -> None:
        is_spin_known = "distribution" in self.json["base"]
        if is_spin_known and not self._is_round_known(with_round=with_round):
            with suppress(TooLargeError):
                self._estimate_from_bonus_rounds(with_round=with_round)
        if is_spin_known and self._is_round_known(with_round=with_round) and not self._unsure_awards:
            return
        (tally, wins), units = sample_rounds(self._game, self._machine), self._machine.units
        figures = measures(self._game, self._machine, tally) | self._unpriced_bonuses()
        figures["rtp",] = self._measured_rtp(figures)
        top = tally.largest_base_win / units
        figures["base", "top_award"] = Measure(top, top, self._machine.paid.evaluator.ceiling() / units)
        for name, (least, most) in self._unsure_awards.items():
            entered = figures.get(("bonuses", name, "top_award"), Measure(0, 0, 0))
            top = max(float(least), entered.value, tally.largest_payments[name] / units)
            figures["bonuses", name, "top_award"] = Measure(top, top, float(most))
        if with_round and not self.chances:
            self.chances = {win: wins[win] / tally.rounds for win in sorted(wins)}
        else:
            del figures["round", "hit_rate"]
        self._add_estimates(figures, tally.rounds)
        self.json["base"].setdefault("win_bands", measured_bands(tally, "base", self._machine.stake))

    def _is_round_known(self, *, with_round: bool) -> bool:
        return "sigma" in self.json and (bool(self.chances) or not with_round)

    def _add_estimates(self, figures: Mapping[FigurePath, Measure], rounds: int) -> None:
        for path, estimate in figures.items():
            if not self._has(path):
                put(self.json, path, estimate.value)
                self.json["estimated"][".".join(path)] = [estimate.low, estimate.high]
        self.json.setdefault("simulated_rounds", rounds)

    def _estimate_from_bonus_rounds(self, *, with_round: bool) -> None:
        game, machine = self._game, self._machine
        if self.uncapped_rtp is None or any(bonus.reads_the_board for bonus in game.bonuses):
            return
        self.pricing.budget.refill(PRICING_STEPS)
        quiet = self.openings.without_bonus(self.pricing)
        chances = {name: own.probability for name, own in self._priced.items() if own.probability}
        wins = self._bonus_round_wins({machine.mode.bonus: 1.0} if machine.mode.bonus else chances)
        whole, figures = estimated_round(game, machine, quiet, wins, self.uncapped_rtp * machine.stake)
        if with_round:
            self.chances = whole
        else:
            del figures["round", "hit_rate"]
        self._add_estimates(figures, wins.total())
        self.json["simulated_with_bonus"] = True

    def _bonus_round_wins(self, chances: Mapping[str, float]) -> Wins:
        """A buy's rounds are those of the base mode that start its bonus, so the two can share a sample."""
        game, machine = self._game, self._machine
        is_usual = machine.mode.strips is None and machine.lines == len(game.base.paylines)
        for run in long_runs().values() if is_usual else ():
            if (run.game_hash, [run.bonus]) == (game.hash, list(chances)):
                self.json["long_run"] = {"seed": run.seed, "command": run.command}
                return run.wins
        return self.pricing.kept(
            (machine.paid, *chances), lambda: sample_bonus_rounds(game, machine, chances)
        )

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

    def _measured_rtp(self, figures: dict[FigurePath, Measure]) -> Measure:
        """The exact parts as they are, plus the measured ones, so that the split still adds up."""
        paths = [("base", "rtp"), *(("bonuses", bonus.name, "rtp") for bonus in self._game.bonuses)]
        if not any(map(self._has, paths)):
            return figures["rtp",]
        parts = [Price(1.0, self.at(path)) if self._has(path) else figures[path].as_price() for path in paths]
        total = Measure.of(prod(parts, start=no_win()))
        lost = figures.get(("max_win", "rtp_lost"), Measure(0, 0, 0))
        return Measure(total.value - lost.value, max(0.0, total.low - lost.high), total.high - lost.low)

    def _unpriced_bonuses(self) -> dict[FigurePath, Measure]:
        figures: dict[FigurePath, Measure] = {}
        for bonus in self._game.bonuses:
            entries = self._entries.get(bonus.name)
            if entries and bonus.name not in self._priced and isinstance(bonus, StandaloneBonus):
                sampled = sample_bonus(bonus, self._machine, entries)
                figures.update({("bonuses", bonus.name, key): measure for key, measure in sampled.items()})
        return figures

    def at(self, path: FigurePath) -> Any:  # noqa: ANN401 - any JSON
        part: Any = self.json
        for key in path:
            part = None if part is None else part.get(key)
        return part

    def _has(self, path: FigurePath) -> bool:
        return self.at(path) is not None
