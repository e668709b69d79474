"""Simulating the figures that a mode's sheet could not work out, and labelling them so."""

from collections import Counter
from collections.abc import Mapping
from contextlib import suppress
from functools import reduce
from math import prod
from operator import or_
from typing import TypeVar

from py_maths.odds.budget import PRICING_STEPS, TooLargeError
from py_maths.odds.prices import Price, distribution_of, no_win
from py_maths.pricing.apart.figures import ApartFigures
from py_maths.pricing.apart.playing import can_sample_apart, sample_apart
from py_maths.pricing.apart.sample import Sample
from py_maths.pricing.bonus_rounds import Wins, estimated_round
from py_maths.pricing.long_runs import long_runs
from py_maths.pricing.measures import (
    FigurePath,
    Measure,
    measured_bands,
    measures,
    put,
)
from py_maths.pricing.mode_sheet import ModeSheet
from py_maths.pricing.sampling import sample_bonus, sample_bonus_rounds, sample_rounds, spins_allowed
from py_maths.pricing.sheet_tables import win_bands_json
from py_maths.round.bonus import StandaloneBonus
from py_maths.round.game import Game

Sampled = TypeVar("Sampled")


def estimate_the_rest(sheet: ModeSheet, *, with_round: bool) -> None:
    is_spin_known, is_apart = "distribution" in sheet.json["base"], can_sample_apart(sheet.game)
    if is_spin_known and not is_apart and not _is_round_known(sheet, with_round=with_round):
        with suppress(TooLargeError):
            _estimate_from_bonus_rounds(sheet, with_round=with_round)
    if is_spin_known and _is_round_known(sheet, with_round=with_round) and not sheet.unsure_awards:
        return
    if is_apart:
        _estimate_apart(sheet, with_round=with_round)
    else:
        _estimate_from_rounds(sheet, with_round=with_round)


def _estimate_from_rounds(sheet: ModeSheet, *, with_round: bool) -> None:
    machine = sheet.pricing.machine
    tally, wins = sample_rounds(sheet.game, machine, sheet.effort)
    figures = measures(sheet.game, machine, tally) | _unpriced_bonuses(sheet)
    figures["rtp",] = _measured_rtp(sheet, figures)
    _add_top_awards(sheet, figures, tally.largest_base_win, tally.largest_payments)
    if with_round and not sheet.chances:
        sheet.chances = {win: wins[win] / tally.rounds for win in sorted(wins)}
    else:
        del figures["round", "hit_rate"]
    _add_estimates(sheet, figures, tally.rounds)
    sheet.json["base"].setdefault("win_bands", measured_bands(tally, "base", machine.stake))


def _estimate_apart(sheet: ModeSheet, *, with_round: bool) -> None:
    game, machine = sheet.game, sheet.pricing.machine
    sample = _long_run(sheet, Sample) or sheet.pricing.kept(
        (machine.paid, Sample), lambda: sample_apart(game, machine, spins_allowed(machine, sheet.effort))
    )
    apart = ApartFigures(game, machine, sample)
    figures = apart.figures()
    if any(_has(sheet, path) for path in _return_paths(game)):
        figures["rtp",] = _measured_rtp(sheet, figures)
    largest = reduce(or_, (own.largest_payments for own in sample.bonuses.values()), Counter[str]())
    _add_top_awards(sheet, figures, max(paid.win for paid in apart.spin_chances), largest)
    if with_round and not sheet.chances:
        sheet.chances = apart.round_chances()
    else:
        del figures["round", "hit_rate"]
    _add_estimates(sheet, figures, sample.paid.spins.total())
    sheet.json["simulated_bonuses"] = sum(own.totals.total() for own in sample.bonuses.values())
    spin_wins = distribution_of((paid.win, chance) for paid, chance in apart.spin_chances.items())
    sheet.json["base"].setdefault("win_bands", win_bands_json(spin_wins.chances, machine))


def _add_top_awards(
    sheet: ModeSheet, figures: dict[FigurePath, Measure], of_paid_spin: int, of_bonuses: Counter[str]
) -> None:
    """Each lies between the largest that was seen and a ceiling."""
    machine = sheet.pricing.machine
    top = of_paid_spin / machine.units
    figures["base", "top_award"] = Measure(top, top, machine.paid.ceiling() / machine.units)
    for name, (least, most) in sheet.unsure_awards.items():
        entered = figures.get(("bonuses", name, "top_award"), Measure(0, 0, 0))
        top = max(float(least), entered.value, of_bonuses[name] / machine.units)
        figures["bonuses", name, "top_award"] = Measure(top, top, float(most))


def _is_round_known(sheet: ModeSheet, *, with_round: bool) -> bool:
    return "sigma" in sheet.json and (bool(sheet.chances) or not with_round)


def _add_estimates(sheet: ModeSheet, figures: Mapping[FigurePath, Measure], rounds: int) -> None:
    for path, estimate in figures.items():
        if not _has(sheet, path):
            put(sheet.json, path, estimate.value)
            sheet.json["estimated"][".".join(path)] = [estimate.low, estimate.high]
    sheet.json.setdefault("simulated_rounds", rounds)


def _estimate_from_bonus_rounds(sheet: ModeSheet, *, with_round: bool) -> None:
    game, machine = sheet.game, sheet.pricing.machine
    if sheet.uncapped_rtp is None or any(bonus.reads_the_board for bonus in game.bonuses):
        return
    sheet.pricing.budget.refill(PRICING_STEPS)
    quiet = sheet.openings.without_bonus(sheet.pricing)
    chances = {name: own.probability for name, own in sheet.priced.items() if own.probability}
    wins = _bonus_round_wins(sheet, {machine.mode.bonus: 1.0} if machine.mode.bonus else chances)
    whole, figures = estimated_round(game, machine, quiet, wins, sheet.uncapped_rtp * machine.stake)
    if with_round:
        sheet.chances = whole
    else:
        del figures["round", "hit_rate"]
    _add_estimates(sheet, figures, wins.total())
    sheet.json["simulated_with_bonus"] = True


def _bonus_round_wins(sheet: ModeSheet, chances: Mapping[str, float]) -> Wins:
    """A buy's rounds are those of the base mode that start its bonus, so the two can share a sample."""
    game, machine = sheet.game, sheet.pricing.machine
    return _long_run(sheet, Counter) or sheet.pricing.kept(
        (machine.paid, *chances), lambda: sample_bonus_rounds(game, machine, chances, sheet.effort)
    )


def _long_run(sheet: ModeSheet, kind: type[Sampled]) -> Sampled | None:
    game, machine = sheet.game, sheet.pricing.machine
    is_usual = machine.mode.strips is None and machine.lines == len(game.base.paylines)
    for run in long_runs().values() if is_usual else ():
        if run.game_hash == game.hash and isinstance(run.sample, kind):
            sheet.json["long_run"] = {"seed": run.seed, "command": run.command}
            return run.sample
    return None


def _return_paths(game: Game) -> list[FigurePath]:
    return [("base", "rtp"), *(("bonuses", bonus.name, "rtp") for bonus in game.bonuses)]


def _measured_rtp(sheet: ModeSheet, figures: dict[FigurePath, Measure]) -> Measure:
    """The exact parts as they are, plus the measured ones, so that the split still adds up."""
    paths = _return_paths(sheet.game)
    if not any(_has(sheet, path) for path in paths):
        return figures["rtp",]
    parts = [Price(1.0, sheet.at(path)) if _has(sheet, path) else figures[path].as_price() for path in paths]
    total = Measure.of(prod(parts, start=no_win()))
    lost = figures.get(("max_win", "rtp_lost"), Measure(0, 0, 0))
    return Measure(total.value - lost.value, max(0.0, total.low - lost.high), total.high - lost.low)


def _unpriced_bonuses(sheet: ModeSheet) -> dict[FigurePath, Measure]:
    figures: dict[FigurePath, Measure] = {}
    for bonus in sheet.game.bonuses:
        entries = sheet.entries.get(bonus.name)
        if entries and bonus.name not in sheet.priced and isinstance(bonus, StandaloneBonus):
            sampled = sample_bonus(bonus, sheet.pricing.machine, entries, sheet.effort)
            figures.update({("bonuses", bonus.name, key): measure for key, measure in sampled.items()})
    return figures


def _has(sheet: ModeSheet, path: FigurePath) -> bool:
    return sheet.at(path) is not None
