"""All that the page needs to draw a game before its first spin."""

from math import prod
from typing import Annotated, Literal, NotRequired, TypedDict

from py_maths.core.draws import SeededDraws
from py_maths.core.json_data import Count, Json, Money, Multiple
from py_maths.core.money import MAX_BET, Rational, default_bet, offered_bets, plain
from py_maths.core.phrases import Phrase, Words, english
from py_maths.model.base_game import Symbol
from py_maths.model.coins import Effect
from py_maths.model.steps import RevealStep
from py_maths.presentation.features import features_of
from py_maths.presentation.modes import ModeView, mode_view
from py_maths.presentation.quote import Quote, quote
from py_maths.round.events import KindName
from py_maths.round.game import Game
from py_maths.spin.spinner import Spin
from py_maths.steering.scenarios import scenarios_of
from py_maths.symbols import Grid

_OPENING_TRIES = 40


Role = Literal["wild", "coin", "special", "scatter", "bonus", "mystery", "bomb", "regular"]
Theme = Annotated[Json, "the `theme` of a game file"]


class SymbolSplit(TypedDict):
    of: str
    count: Count


class SpecialView(TypedDict):
    effect: Effect
    persistent: bool
    factor: Count


class SymbolView(TypedDict):
    name: str
    role: Role
    multiplier: Multiple
    split: SymbolSplit | None
    special: NotRequired[SpecialView]
    """What it does in hold-and-win, if its role is "special"."""
    collects: NotRequired[bool]
    """True if it wins the values of coins on a spin."""
    bomb: NotRequired[list[Multiple]]
    """The factors that it can land with, rising."""


class Stakes(TypedDict):
    lines: Count
    bet_step: Money
    """A bet is valid if it is a multiple of this, up to the game's `max_bet`."""
    bets: list[Money]
    """The bets to offer, rising."""
    default_bet: Money


class BonusView(TypedDict):
    name: str
    kind: KindName


class ScenarioView(TypedDict):
    name: str
    label: str
    phrase: Words
    """The label, for the page to word."""


class GameView(TypedDict):
    name: str
    game_hash: str
    rows: list[Count]
    """One height a reel. Where heights vary, the most."""
    heights: NotRequired[list[list[Count]]]
    """Where they vary, those that each reel can draw, rising."""
    cascade_multipliers: NotRequired[list[Multiple]]
    """Only in a game that cascades: those of a paid spin's boards in turn."""
    pays_both_ways: NotRequired[bool]
    symbols: list[SymbolView]
    """Best-paying first."""
    reels: list[list[str]]
    """The base strips."""
    bonus_reels: dict[str, list[list[str]]]
    """The strips of each bonus that has its own."""
    paylines: list[list[Count]]
    opening_grid: Grid
    """The board to show before the first spin."""
    opening_ways: NotRequired[Count]
    """Through that board, where heights vary."""
    stakes: list[Stakes]
    """One entry for each number of lines, rising. The last is the default."""
    lines_are_fixed: bool
    """The bet buys the same credits on any number of lines, so a player is offered no choice of them."""
    max_bet: Money
    quote: Quote
    """At the default bet and lines."""
    bonuses: list[BonusView]
    max_win: Multiple | None
    """In total bets."""
    modes: list[ModeView]
    """Besides the base mode."""
    features: list[str]
    """Short names of the game's mechanics."""
    feature_phrases: list[Phrase]
    """The same, for the page to word."""
    scenarios: list[ScenarioView]
    theme: Theme


def view_of(game: Game) -> GameView:
    base = game.base
    scenarios = scenarios_of(game, game.machine()).values()
    symbols = sorted(base.symbols.values(), key=lambda symbol: _best_pay(game, symbol), reverse=True)
    features = {english(feature): feature for feature in features_of(game)}
    view: GameView = {
        "name": game.name,
        "game_hash": game.hash,
        "rows": list(base.rows),
        "symbols": [_symbol_json(game, symbol) for symbol in symbols],
        "reels": [list(strip.symbols) for strip in base.strips],
        "bonus_reels": {
            bonus.name: list(map(list, bonus.own_reels)) for bonus in game.bonuses if bonus.own_reels
        },
        "paylines": list(map(list, base.paylines)),
        "opening_grid": _opening_grid(game),
        "stakes": [_stakes_json(lines, game.bet_step(lines)) for lines in game.line_choices],
        "lines_are_fixed": base.credits is not None,
        "max_bet": MAX_BET,
        "quote": quote(game),
        "bonuses": [{"name": bonus.name, "kind": bonus.kind} for bonus in game.bonuses],
        "max_win": plain(game.max_win) if game.max_win else None,
        "modes": [mode_view(game, mode) for mode in game.modes],
        "features": list(features),
        "feature_phrases": list(features.values()),
        "scenarios": [
            {"name": each.name, "label": english(each.label, game.label), "phrase": each.label}
            for each in scenarios
            if each.is_offered
        ],
        "theme": game.theme,
    }
    if base.heights:
        view["heights"] = [list(heights.options) for heights in base.heights]
        view["opening_ways"] = prod(map(len, view["opening_grid"]))
    if base.cascade:
        view["cascade_multipliers"] = list(map(plain, base.cascade.multipliers))
    if base.pays_both_ways:
        view["pays_both_ways"] = True
    return view


def _stakes_json(lines: int, step: int) -> Stakes:
    return {"lines": lines, "bet_step": step, "bets": offered_bets(step), "default_bet": default_bet(step)}


def _best_pay(game: Game, symbol: Symbol) -> Rational:
    pays = game.machine().paid.evaluator.pays
    return max((max(pay.table.amounts) for pay in pays if pay.symbols == (symbol.pays_as,)), default=0)


def _symbol_json(game: Game, symbol: Symbol) -> SymbolView:
    is_split = symbol.pays_as != symbol.name
    view: SymbolView = {
        "name": symbol.name,
        "role": _role(game, symbol),
        "multiplier": plain(symbol.multiplier),
        "split": {"of": symbol.pays_as, "count": symbol.split_count} if is_split else None,
    }
    if special := game.special_coins.get(symbol.pays_as):
        view["special"] = {
            "effect": special.effect,
            "persistent": special.is_persistent,
            "factor": special.factor,
        }
    if any(collect.symbol == symbol.pays_as for collect in game.base.collects):
        view["collects"] = True
    if factors := game.base.bombs.get(symbol.name):
        view["bomb"] = list(map(plain, sorted(dict(factors.possible()))))
    return view


def _role(game: Game, symbol: Symbol) -> Role:
    name = symbol.pays_as
    triggered = {bonus.trigger_role for bonus in game.bonuses if bonus.trigger.symbol == name}
    modes = {pay.mode for pay in game.base.pays if name in pay.symbols}
    # Where most symbols pay anywhere, doing so marks none of them as special.
    scatters_are_few = 2 * sum(pay.mode == "scatter" for pay in game.base.pays) <= max(2, len(game.base.pays))
    roles: dict[Role, bool] = {
        "coin": any(valued.symbol == name for valued in game.valued_symbols),
        "special": name in game.special_coins,
        "wild": symbol.wild,
        "bomb": symbol.name in game.base.bombs,
        "mystery": any(isinstance(step, RevealStep) and step.mystery == name for step in game.every_step),
        "bonus": "bonus" in triggered,
        "scatter": bool(triggered) or (modes == {"scatter"} and scatters_are_few),
    }
    return next((role for role, applies in roles.items() if applies), "regular")


def _opening_grid(game: Game) -> Grid:
    """A real board as varied as may be, with if possible no win, and no coin or bomb to leave unpriced."""
    spinner, draws = game.machine().paid, SeededDraws(0)

    valued = [*(each.symbol for each in game.valued_symbols), *game.base.bombs]

    def appeal(spin: Spin) -> tuple[bool, bool, int]:
        names = {name for column in spin.landed() for name in column}
        return names.isdisjoint(valued), not spin.win, len(names)

    return max((spinner.spin(draws) for _ in range(_OPENING_TRIES)), key=appeal).landed()
