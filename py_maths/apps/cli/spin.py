"""`py-maths spin`."""

import json
from collections.abc import Iterator
from itertools import zip_longest
from typing import Annotated

import typer

from py_maths.apps.cli.common import (
    GameArgument,
    JsonOption,
    LinesOption,
    ModeOption,
    ScenarioOption,
    SeedOption,
    opened_game,
    print_json,
)
from py_maths.bonuses.registry import KINDS
from py_maths.core.errors import InputError
from py_maths.core.json_data import Json
from py_maths.loading.text import game_text
from py_maths.presentation.records import play_round


def spin(
    game: GameArgument,
    *,
    seed: SeedOption = None,
    bet: Annotated[int | None, typer.Option(help="The total bet, in minor units.", metavar="N")] = None,
    lines: LinesOption = None,
    mode: ModeOption = None,
    scenario: ScenarioOption = None,
    script: Annotated[
        str | None, typer.Option(help="Stops, heights and respins to play.", metavar="JSON")
    ] = None,
    as_json: JsonOption = False,
) -> None:
    """Play one round."""
    try:
        scripted = None if script is None else json.loads(script)
    except (ValueError, RecursionError) as error:
        raise InputError(f"The script is not valid JSON: {error}.") from None
    opened = opened_game(game_text(game))
    record = play_round(
        opened, bet=bet, lines=lines, seed=seed, scenario=scenario, script=scripted, mode=mode
    )
    if as_json:
        print_json(record)
        return
    on_lines = f" on {record['lines']} lines" if record["lines"] else ""
    in_mode = f", mode {record['mode']}, stake {record['stake']}" if "mode" in record else ""
    typer.echo(f"{record['game']}: bet {record['bet']}{on_lines}{in_mode}, seed {record['seed']}")
    for event in record["events"]:
        if heading := _heading(event):
            typer.echo(heading)
        if "grid" in event:
            typer.echo("\n".join(_board_rows(event)))


def _heading(event: Json) -> str | None:
    match event:
        case {"type": "spin", "stops": stops}:
            return f"\nStops {', '.join(map(str, stops))}"
        case {"type": "reveal" | "transform" | "upgrade" | "giant" | "expand" | "fill" as kind}:
            return f"{kind.capitalize()}:"
        case {"type": "wins", "wins": wins, "multiplier": multiplier}:
            in_force = event.get("cascade_multiplier", 1)
            return "\n".join(
                _win_line(win, multiplier * (1 if win["mode"] == "scatter" else in_force)) for win in wins
            )
        case {"type": "cascade", "board": board}:
            return f"Cascade to board {board}:"
        case {"type": "bombs", "plain_amount": plain, "factor": factor, "amount": amount}:
            return f"Bombs: {plain} × {factor}, which adds {amount}"
        case {"type": "trigger", "bonus": name, "kind": kind}:
            return f"\nBonus {name} ({kind.replace('_', ' ')})"
        case {"type": "round_end", "win": win, "max_win": True}:
            return f"\nWin: {win}, the max win. The round stops here."
        case {"type": "round_end", "win": win}:
            return f"\nWin: {win}"
    return next(filter(None, (kind.caption(event) for kind in KINDS.values())), None)


def _win_line(win: Json, multiplier: float) -> str:
    ways = "1 way" if win["ways"] == 1 else f"{win['ways']} ways"
    where = {"line": f"line {(win['line'] or 0) + 1}", "ways": ways}.get(win["mode"], win["mode"])
    where += " from the right" * win.get("from_right", False)
    name = " / ".join(win.get("symbols", [win["symbol"]]))
    working = f" = {_working(win, multiplier)}" if win["factors"] or multiplier != 1 else ""
    if win["mode"] == "collect":
        return f"{win['symbol']} collects {win['count']}: {win['amount']}{working}"
    return f"{win['count']} × {name}, {where}: {win['amount']}{working}"


def _working(win: Json, multiplier: float) -> str:
    """Such as `(20 + 20 × 2) × 3`, for two ways of which one has a doubling wild."""
    if "ways_by_factor" in win:
        terms = [_product(part["plain_amount"], part["factor"]) for part in win["ways_by_factor"]]
    else:
        factors = [cell["factor"] for cell in win["factors"]]
        terms = [_product(win["plain_amount"], *([sum(factors)] if win.get("factors_add") else factors))]
    total = " + ".join(terms)
    return _product(f"({total})" if len(terms) > 1 and multiplier != 1 else total, multiplier)


def _product(amount: int | str, *factors: float) -> str:
    return " × ".join([str(amount), *(str(factor) for factor in factors if factor != 1)])


def _board_rows(event: Json) -> Iterator[str]:
    columns = [list(column) for column in event["grid"]]
    for coin in event["coins"]:
        columns[coin["col"]][coin["row"]] = f"({coin['value']})"
    for bomb in event.get("bombs", []):
        columns[bomb["col"]][bomb["row"]] = f"(×{bomb['factor']})"
    width = max(len(name) for column in columns for name in column)
    for row in zip_longest(*columns, fillvalue=""):
        yield "  " + "  ".join(name.ljust(width) for name in row).rstrip()
