"""Simulating the figures that a mode's sheet could not work out, and labelling them so."""

from collections.abc import Mapping
from contextlib import suppress
from math import prod

from py_maths.odds.budget import PRICING_STEPS, TooLargeError
from py_maths.odds.prices import Price, no_win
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
from py_maths.pricing.sampling import sample_bonus, sample_bonus_rounds, sample_rounds
from py_maths.round.bonus import StandaloneBonus


def estimate_the_rest(sheet: ModeSheet, *, with_round: bool) -> None:
    is_spin_known = "distribution" in sheet.json["base"]
    if is_spin_known and not _is_round_known(sheet, with_round=with_round):
        with suppress(TooLargeError):
            _estimate_from_bonus_rounds(sheet, with_round=with_round)
    if is_spin_known and _is_round_known(sheet, with_round=with_round) and not sheet.unsure_awards:
        return
    (tally, wins), units = sample_rounds(sheet.game, sheet.pricing.machine), sheet.pricing.machine.units
    figures = measures(sheet.game, sheet.pricing.machine, tally) | _unpriced_bonuses(sheet)
    figures["rtp",] = _measured_rtp(sheet, figures)
    top = tally.largest_base_win / units
    figures["base", "top_award"] = Measure(top, top, sheet.pricing.machine.paid.ceiling() / units)
    for name, (least, most) in sheet.unsure_awards.items():
        entered = figures.get(("bonuses", name, "top_award"), Measure(0, 0, 0))
        top = max(float(least), entered.value, tally.largest_payments[name] / units)
        figures["bonuses", name, "top_award"] = Measure(top, top, float(most))
    if with_round and not sheet.chances:
        sheet.chances = {win: wins[win] / tally.rounds for win in sorted(wins)}
    else:
        del figures["round", "hit_rate"]
    _add_estimates(sheet, figures, tally.rounds)
    sheet.json["base"].setdefault("win_bands", measured_bands(tally, "base", sheet.pricing.machine.stake))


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
    is_usual = machine.mode.strips is None and machine.lines == len(game.base.paylines)
    for run in long_runs().values() if is_usual else ():
        if (run.game_hash, [run.bonus]) == (game.hash, list(chances)):
            sheet.json["long_run"] = {"seed": run.seed, "command": run.command}
            return run.wins
    return sheet.pricing.kept((machine.paid, *chances), lambda: sample_bonus_rounds(game, machine, chances))


def _measured_rtp(sheet: ModeSheet, figures: dict[FigurePath, Measure]) -> Measure:
    """The exact parts as they are, plus the measured ones, so that the split still adds up."""
    paths = [("base", "rtp"), *(("bonuses", bonus.name, "rtp") for bonus in sheet.game.bonuses)]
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
            sampled = sample_bonus(bonus, sheet.pricing.machine, entries)
            figures.update({("bonuses", bonus.name, key): measure for key, measure in sampled.items()})
    return figures


def _has(sheet: ModeSheet, path: FigurePath) -> bool:
    return sheet.at(path) is not None
