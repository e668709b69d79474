"""The PAR sheet's section on the whole round: how often it wins how much, and how a session goes."""

from bisect import bisect_left
from collections.abc import Callable, Iterator
from itertools import accumulate

from py_maths.core.json_data import Json
from py_maths.documents.parts import Chart, Curve, Section, Table, TableCell, chance_cells
from py_maths.documents.quantities import BETS, COUNT, ROUGH_ODDS, SHORT_PERCENT, Quantity
from py_maths.reports.figures import simulated_rounds, win_band_table

_RAREST_SHOWN = 1e-10
_CURVE_POINTS = 160
_ROUND_WINS = [factor * 10**power for power in range(10) for factor in (1, 2, 5)]
_LASTING = {
    "p10": "1 session in 10 is over within",
    "median": "Half are over within",
    "p90": "9 in 10 are over within",
}


def round_section(sheet: Json) -> Section:
    whole, sessions = sheet["round"], sheet["sessions"]
    basis = f" Simulated over {simulated_rounds(sheet)}." if sessions["simulated"] else ""
    after_cap = ", after the cap" if "max_win" in sheet else ""
    note = f"A whole round's win in total bets, with its bonuses{after_cap}.{basis}"
    wins, at_least = _at_least(whole["distribution"])
    tables, charts = [], list[Chart]()
    if wins:
        steps = sorted({win for win in _ROUND_WINS if win < wins[-1]} | {wins[-1]})
        rows = [[Quantity(win, BETS), *chance_cells(at_least(win), ROUGH_ODDS)] for win in steps]
        tables.append(Table("Chance of winning at least", ["Win", "Chance", "Odds"], rows, note))
        points = [(win, at_least(win)) for win in _spread(wins[0], wins[-1])]
        charts.append(Curve("Chance of winning at least", points, note, "×", shows_odds=True))
    tables += [
        win_band_table("Wins of a whole round", whole["win_bands"], note, ROUGH_ODDS),
        *_session_tables(sessions, basis),
    ]
    bankroll = sessions["bankroll"]
    lasting = [(each["rounds"], each["probability"]) for each in bankroll["lasting"]]
    if len(lasting) > 1:
        note = f"The chance of still playing after so many rounds, from {bankroll['stakes']} stakes.{basis}"
        charts.append(Curve("How long a bankroll lasts", lasting, note))
    return Section("The whole round", "Round", tables, charts)


def _at_least(distribution: list[Json]) -> tuple[list[float], Callable[[float], float]]:
    """The wins that are worth showing, and the chance of at least any amount up to the last of them."""
    wins = [each["win"] for each in distribution]
    tails = list(accumulate(each["probability"] for each in reversed(distribution)))[::-1]
    shown = [win for win, tail in zip(wins, tails, strict=True) if win and tail >= _RAREST_SHOWN]
    return shown, lambda win: min(1.0, tails[bisect_left(wins, win)])


def _spread(least: float, most: float) -> list[float]:
    return [*(least * (most / least) ** (step / _CURVE_POINTS) for step in range(_CURVE_POINTS)), most]


def _session_tables(sessions: Json, basis: str) -> Iterator[Table]:
    ahead = [
        [Quantity(each["rounds"], COUNT), Quantity(each["probability"], SHORT_PERCENT)]
        for each in sessions["ahead"]
    ]
    note = f"The chance of having won more than was staked.{basis}"
    yield Table("Ahead after a session", ["Rounds", "Chance"], ahead, note)
    bankroll = sessions["bankroll"]
    rows: list[list[TableCell]] = [
        [label, bankroll[key] and Quantity(bankroll[key], COUNT)] for key, label in _LASTING.items()
    ]
    note = f"Until less than one stake is left. These are approximate, to about 1%.{basis}"
    if bankroll["p90"] is None:
        note += " A dash means that so many sessions may never end."
    yield Table(f"A bankroll of {bankroll['stakes']} stakes", ["Sessions", "Rounds"], rows, note)
