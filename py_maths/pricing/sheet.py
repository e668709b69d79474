"""The PAR sheet: one mode's figures, all that follows from them, and the other modes in brief."""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import replace
from math import inf, sqrt
from typing import Literal

from py_maths.core.blocks import Runner, in_turn
from py_maths.core.errors import InputError
from py_maths.core.json_data import Json
from py_maths.model.modes import BASE_MODE
from py_maths.odds.budget import ROUND_STEPS, TooLargeError
from py_maths.odds.pricing import Pricing
from py_maths.pricing.estimating import estimate_the_rest
from py_maths.pricing.game_price import in_mode, pricing_of
from py_maths.pricing.mode_sheet import ModeSheet
from py_maths.pricing.sessions import sessions_json, with_mean
from py_maths.pricing.sheet_tables import combinations_json, hit_rate, reels_json, round_json
from py_maths.pricing.whole_round import whole_rounds
from py_maths.round.game import Game

GLANCE = 1 / 16
"""The effort of an estimate that is wanted at once."""
MOST_EFFORT = 100_000
CONFIDENCE = 0.90
_Z_90 = 1.6448536269514722
_BAND_PLAYS = (1_000, 10_000, 100_000, 1_000_000, 10_000_000, 100_000_000)
_OF_EACH_MODE = ("rtp", "sigma", "round.hit_rate", "max_win.probability")
_OF_A_SAMPLE = ("simulated_rounds", "simulated_with_bonus", "simulated_bonuses", "long_run")

Volatility = Literal["low", "medium", "high", "very high"]
_VOLATILITIES: dict[Volatility, float] = {"low": 3.0, "medium": 6.0, "high": 12.0}
"""The sigma below which each label applies."""


def par_sheet(
    game: Game,
    *,
    lines: int | None = None,
    mode: str | None = None,
    brief: bool = False,
    full_cycle: bool | Runner = False,
    effort: float = 1,
) -> Json:
    """Returns are fractions of the stake, and wins are in total bets.

    A brief sheet leaves out the whole round's distribution and the sessions, unless a cap needs them.
    `full_cycle` visits every stop of a game with cascades or clusters, however many: give True, or a
    `FullCycle` to share out the work. `effort` multiplies the simulation behind any estimate.
    """
    runner = in_turn if full_cycle is True else full_cycle or None
    with_round = not brief or game.max_win is not None
    own, *others = sheets = _with_means(
        game, pricing_of(game, lines, runner), _with_other_modes(game, mode), effort
    )
    for sheet in sheets:
        sheet.add_spread()
        if sheet is own:
            own.add_top_awards()
            own.add_details()
    if with_round:
        _add_whole_rounds(game, sheets)
    for sheet in sheets:
        estimate_the_rest(sheet, with_round=with_round)
        if with_round:
            sheet.json["round"] = _round_json(game, sheet, is_listed=sheet is own)
    if with_round:
        own.json["sessions"] = _sessions_json(own)
    _add_derived(game, own)
    return _with_modes(own.json, others)


def rtp_split(game: Game, *, lines: int | None = None, mode: str | None = None, effort: float = 1) -> Json:
    """The RTP and where it comes from. It is cheap unless the game has a cap."""
    (sheet,) = _with_rtp(game, _with_means(game, pricing_of(game, lines), [mode], effort))
    return sheet.json


def mode_returns(game: Game, *, lines: int | None = None, effort: float = 1) -> Json:
    """The base mode's `rtp_split`, with the return of each other mode."""
    return tuning_split(game, effort, lines=lines, with_spread=False, with_modes=True)


def exact_split(game: Game, *, lines: int | None = None, mode: str | None = None) -> Json:
    """As much of `rtp_split` as needs no simulation."""
    (sheet,) = _with_cap(game, _with_means(game, pricing_of(game, lines), [mode], 1))
    return sheet.json


def tuning_split(
    game: Game, effort: float, *, lines: int | None = None, with_spread: bool, with_modes: bool
) -> Json:
    """`rtp_split` or `mode_returns`. The spread is the base mode's sigma, and its paid spin's hit rate."""
    modes = _with_other_modes(game, None) if with_modes else [None]
    own, *others = sheets = _with_means(game, pricing_of(game, lines), modes, effort)
    if with_spread and not game.max_win:
        own.add_spread()
    _with_rtp(game, sheets)
    if with_spread and not ("sigma" in own.json and "hit_rate" in own.json["base"]):
        estimate_the_rest(own, with_round=False)
    return _with_modes(own.json, others)


def uncapped_split(game: Game, *, effort: float = 1) -> Json:
    return rtp_split(replace(game, max_win=None) if game.max_win else game, effort=effort)


def check_effort(effort: float) -> None:
    if not 0 < effort <= MOST_EFFORT:
        raise InputError(f"The effort must be above 0 and at most {MOST_EFFORT:,}, not {effort}.")


def volatility_of(sigma: float) -> Volatility:
    return next((label for label, top in _VOLATILITIES.items() if sigma < top), "very high")


def _with_other_modes(game: Game, mode: str | None) -> list[str | None]:
    return [mode, *(other.name for other in game.modes if game.checked_mode(mode) is BASE_MODE)]


def _with_means(game: Game, pricing: Pricing, modes: Iterable[str | None], effort: float) -> list[ModeSheet]:
    check_effort(effort)
    sheets = [ModeSheet(game, in_mode(game, pricing, mode), effort) for mode in modes]
    for sheet in sheets:
        sheet.add_means()
    return sheets


def _with_cap(game: Game, sheets: list[ModeSheet]) -> list[ModeSheet]:
    if game.max_win:
        for sheet in sheets:
            sheet.add_spread()
        _add_whole_rounds(game, [sheet for sheet in sheets if "rtp" not in sheet.json])
    return sheets


def _with_rtp(game: Game, sheets: list[ModeSheet]) -> list[ModeSheet]:
    for sheet in _with_cap(game, sheets):
        if "rtp" not in sheet.json:
            estimate_the_rest(sheet, with_round=False)
    return sheets


def _add_whole_rounds(game: Game, sheets: Sequence[ModeSheet]) -> None:
    if exact := [sheet for sheet in sheets if sheet.moments]:
        pricing = exact[0].pricing
        pricing.budget.refill(ROUND_STEPS)
        with suppress(TooLargeError):
            wholes = whole_rounds(game, pricing, [sheet.openings for sheet in exact])
            for sheet, whole in zip(exact, wholes, strict=True):
                sheet.add_whole_round(whole)


def _round_json(game: Game, sheet: ModeSheet, *, is_listed: bool) -> Json:
    machine = sheet.pricing.machine
    largest = min(sheet.moments.largest if sheet.moments else inf, game.cap(machine) or inf)
    figures = round_json(sheet.chances, machine) if is_listed else {"hit_rate": hit_rate(sheet.chances)}
    return {
        **figures,
        "largest_win": None if largest == inf else largest / machine.units,
        "simulated": "round.hit_rate" in sheet.json["estimated"],
    }


def _sessions_json(sheet: ModeSheet) -> Json:
    stake, is_simulated = sheet.pricing.machine.stake, sheet.json["round"]["simulated"]
    # A session turns on the house's edge, which is known far better than a sample shows it.
    chances = with_mean(sheet.chances, sheet.json["rtp"] * stake) if is_simulated else sheet.chances
    return {**sessions_json(chances, stake), "simulated": is_simulated}


def _with_modes(sheet: Json, others: Sequence[ModeSheet]) -> Json:
    for other in others:
        name, figures = other.json["mode"], {"cost": other.json["cost"]}
        for path in _OF_EACH_MODE:
            key = path.removeprefix("round.").replace(".", "_")
            if (value := other.at(tuple(path.split(".")))) is not None:
                figures[key] = value
            if path in other.json["estimated"]:
                sheet["estimated"][f"modes.{name}.{key}"] = other.json["estimated"][path]
                if "simulated_rounds" not in sheet:
                    sheet.update({key: other.json[key] for key in _OF_A_SAMPLE if key in other.json})
        figures["even_cost"] = figures["cost"] * figures["rtp"] / sheet["rtp"] if sheet["rtp"] else None
        sheet.setdefault("modes", {})[name] = figures
    return sheet


def _add_derived(game: Game, own: ModeSheet) -> None:
    sheet = own.json
    rtp, index = sheet["rtp"], _Z_90 * sheet["sigma"]
    sheet.update(
        volatility=volatility_of(sheet["sigma"]), confidence=CONFIDENCE, z=_Z_90, volatility_index=index
    )
    if "sigma" in sheet["estimated"]:
        sheet["estimated"]["volatility_index"] = [_Z_90 * bound for bound in sheet["estimated"]["sigma"]]
    sheet["confidence_bands"] = [
        {"plays": plays, "low": rtp - index / sqrt(plays), "high": rtp + index / sqrt(plays)}
        for plays in _BAND_PLAYS
    ]
    _add_odds(sheet)
    is_exact = "base.rtp" not in sheet["estimated"]
    sheet["combinations"] = combinations_json(game, own.pricing) if is_exact else []
    sheet["reels"] = reels_json(own.pricing.machine)
    sheet["labels"] = {name: game.label(name) for name in game.base.symbols}


def _add_odds(sheet: Json) -> None:
    by_every_way = {jackpot["name"]: jackpot["probability"] for jackpot in sheet.get("jackpots", [])}
    for jackpot in sheet.get("jackpots", []):
        jackpot["odds"] = _odds(jackpot["probability"])
    for bonus in sheet["bonuses"].values():
        bonus["odds"] = _odds(bonus["probability"])
        for jackpot in bonus.get("jackpots", []):
            from_paid_spin = bonus["probability"] * jackpot["probability"]
            jackpot["odds"] = _odds(by_every_way.get(jackpot["name"], from_paid_spin))


def _odds(probability: float) -> float | None:
    """One in so many; None for never."""
    return 1 / probability if probability else None
