"""Scenarios: rare rounds on demand. A scenario chooses draws, never outcomes."""

from collections.abc import Callable, Container, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import islice
from math import floor, inf

from py_maths.bonuses.registry import KINDS
from py_maths.core.draws import PrizeChoice, RecordingDraws, SeededDraws
from py_maths.core.errors import InputError, PhrasedError, quoted, suggestion
from py_maths.core.phrases import Words, phrases
from py_maths.core.seeds import next_seed
from py_maths.model.reach import Reach
from py_maths.round.bonus import Bonus, BonusScenario
from py_maths.round.game import Game
from py_maths.round.leaning import (
    PAID_SPIN,
    Lean,
    LeaningDraws,
    PendingDraw,
    besides,
    first_of,
    tilted,
    towards_symbols,
    towards_trigger,
)
from py_maths.round.purchase import delivers
from py_maths.round.telling import WIN_TIERS
from py_maths.round.tree import PlayedSpin
from py_maths.spin.machine import Machine

_TRIES = 512
_MOST_DRAWS = 40_000
"""Rounds that lean towards a cap which they cannot reach are very long."""
_SEEDS_TRIED = 16
_BETS_WORTH_SHOWING = 5
_MOST_SPINS_LEANED = 120
_FEW_SPINS = 16
_LONG_CHAIN = 5
_LONG_CHAIN_IN_A_BUY = 3
"""Each try there plays a whole bonus."""
_KNOWN = (
    "bonus",
    "bonus:",
    "cascade",
    "big-win",
    "max-win",
    *(name for kind in KINDS.values() for name in kind.scenario_names),
)
_say = phrases(
    "scenarios",
    {
        "cascade": "Long cascade",
        "bigWin": "Big win",
        "maxWin": "Max win",
        "notFound": "The scenario {scenario} was not found in {tries} tries. It may be impossible here.",
    },
)


@dataclass(frozen=True)
class Scenario:
    name: str
    label: Words
    plans: Sequence[Sequence[Lean]]
    """Ways to lean, tried in turn."""
    is_met: Callable[[PlayedSpin], bool]
    is_offered: bool = True
    """False for a second name of a scenario that is already listed."""
    merit: Callable[[PlayedSpin], float] = lambda _: 1
    """The search goes on for a round whose merit is 1 or more, and failing that gives the best."""


def scenarios_of(game: Game, machine: Machine) -> dict[str, Scenario]:
    """Every scenario that is not plainly impossible for the game."""
    found: dict[str, Scenario] = {}
    for scenario in _all_scenarios(game, machine):
        found.setdefault(scenario.name, scenario)
    return found


def find_round(game: Game, machine: Machine, name: str, seed: int) -> tuple[PlayedSpin, list[int]]:
    """A round that meets the scenario, and its draws."""
    scenarios = scenarios_of(game, machine)
    if name not in scenarios:
        if "".join(name.partition(":")[:2]) in _KNOWN:
            others = f"It has: {', '.join(scenarios)}." if scenarios else "It has none."
            raise InputError(f"The scenario {quoted(name)} is impossible for this game. {others}")
        raise InputError(f"There is no scenario {quoted(name)}. {suggestion(name, scenarios)}")
    scenario, source = scenarios[name], SeededDraws(seed)
    plans = [_with_purchase(game, machine, plan) for plan in scenario.plans]
    drawn, found = 0, []
    for attempt in range(_TRIES):
        turn, plan = divmod(attempt, len(plans))
        # Leaning too hard can overshoot, so the effort falls back to nothing at each power of two.
        effort = turn - (1 << turn.bit_length() >> 1)
        draws = RecordingDraws(LeaningDraws(source, plans[plan], len(game.base.rows), effort))
        played = game.play(machine, draws)
        if scenario.is_met(played) and delivers(game, machine, played):
            found.append((played, draws.results))
            if scenario.merit(played) >= 1:
                break
        if (drawn := drawn + len(draws.results)) > _MOST_DRAWS:
            break
    if found:
        return max(found, key=lambda each: scenario.merit(each[0]))
    raise PhrasedError(_say("notFound", scenario=quoted(name), tries=attempt + 1))


def seed_worth_showing(game: Game, machine: Machine, name: str, seed: int) -> int:
    """From this seed on, the first whose round has a bonus that pays well, or else the best of a few."""
    wins: dict[int, int] = {}
    for _ in range(_SEEDS_TRIED):
        played, _ = find_round(game, machine, name, seed)
        wins[seed] = sum(bonus.total for bonus in played.bonuses)
        if not played.bonuses or wins[seed] >= _BETS_WORTH_SHOWING * machine.units:
            return seed
        seed = next_seed(seed)
    return max(wins, key=wins.__getitem__)


def _with_purchase(game: Game, machine: Machine, plan: Sequence[Lean]) -> Sequence[Lean]:
    bought = game.bought(machine.mode)
    if bought is None:
        return plan
    return [besides(towards_trigger(game.base, bought.trigger, PAID_SPIN), first_of(plan))]


def _all_scenarios(game: Game, machine: Machine) -> Iterator[Scenario]:
    if game.bonuses:
        yield _entry_scenario(game, game.bonuses[0], "bonus")
    for bonus in game.bonuses:
        own = _entry_scenario(game, bonus, f"bonus:{bonus.name}")
        yield replace(own, is_offered=bonus is not game.bonuses[0])
        yield from (_in_bonus(game, bonus, inner) for inner in bonus.own_scenarios(game.base))
    if game.base.cascade:
        yield Scenario(
            "cascade",
            _say("cascade"),
            [[]],
            lambda played: played.spin.cascades > 0,
            merit=lambda played: (
                played.spin.cascades / (_LONG_CHAIN_IN_A_BUY if machine.mode.bonus else _LONG_CHAIN)
            ),
        )
    yield from _winning_scenarios(game, machine)


def _entry_scenario(game: Game, bonus: Bonus, name: str) -> Scenario:
    """A bonus that is over before its first spin shows nothing, so it serves only if no other can be had."""
    can_spin = bonus.can_spin(game.base)
    title = bonus.wording().title
    return _in_bonus(game, bonus, BonusScenario(name, title, lambda outcome: outcome.spins >= can_spin))


def _in_bonus(game: Game, bonus: Bonus, inner: BonusScenario) -> Scenario:
    def is_met(played: PlayedSpin) -> bool:
        return any(each.bonus is bonus and inner.is_met(each.outcome) for each in played.all_bonuses())

    return Scenario(inner.name, inner.label, [[inner.lean, *way] for way in _ways_in(game, bonus)], is_met)


def _ways_in(game: Game, bonus: Bonus) -> list[list[Lean]]:
    """By the paid spin if it can be, else by the first free spin."""
    base, trigger = game.base, bonus.trigger
    hosts = [(host, host.own_spin_rules) for host in game.bonuses if bonus in host.nested_bonuses]
    if not hosts or trigger.symbol is None or trigger.most_within(Reach(base)) >= trigger.count:
        return [[towards_trigger(base, trigger, PAID_SPIN)]]
    return [
        [
            towards_trigger(base, host.trigger, PAID_SPIN),
            towards_trigger(base.with_steps(rules.steps), trigger, [1]),
        ]
        for host, rules in hosts
        if rules
    ]


def _winning_scenarios(game: Game, machine: Machine) -> Iterator[Scenario]:
    evaluator, cap = machine.paid.evaluator, game.cap(machine)
    most = min(inf if game.bonuses else machine.paid.ceiling(), cap or inf)
    big = max(WIN_TIERS["big"] * machine.units, floor(machine.stake) + 1)
    best_pays = sorted(evaluator.pays, key=lambda pay: max(pay.table.amounts), reverse=True)[:3]

    def winning(spins: Container[int]) -> list[Lean]:
        collecting = [
            besides(
                *(towards_symbols(game.base, [symbol], spins) for symbol in (each.symbol, each.of.symbol))
            )
            for each in game.base.collects[:1]
        ]
        return collecting + [
            towards_symbols(game.base, pay.symbols, spins, with_wilds=pay.mode != "scatter")
            for pay in best_pays
        ]

    on_paid_spin = [[lean] for lean in winning(PAID_SPIN)]
    entering = [
        [_towards_more, towards_trigger(game.base, bonus.trigger, PAID_SPIN)] for bonus in game.bonuses
    ]
    if big <= most:
        yield Scenario("big-win", _say("bigWin"), on_paid_spin + entering, lambda played: played.total >= big)
    if cap == most:
        plans = on_paid_spin if cap <= evaluator.ceiling() or not game.bonuses else []
        for bonus, entry in zip(game.bonuses, entering, strict=True):
            plans += _richest_plans(game, bonus, entry, winning(range(1, _MOST_SPINS_LEANED))[:2])
        reaching = Scenario("max-win", _say("maxWin"), plans, lambda played: played.total == cap)
        yield replace(reaching, merit=_brevity) if game.base.cascade else reaching


def _brevity(played: PlayedSpin) -> float:
    return _FEW_SPINS / (1 + sum(each.outcome.spins for each in played.all_bonuses()))


def _richest_plans(game: Game, bonus: Bonus, entry: list[Lean], winning: list[Lean]) -> Iterator[list[Lean]]:
    yield from ([lean, *entry] for lean in bonus.richest_leans())
    if game.base.cascade and winning:
        # Cascades can reach a cap in a few spins, which is better to watch than a hundred.
        yield from ([*entry, lean] for lean in winning)
        return
    again = towards_trigger(game.base, bonus.trigger, range(2, _MOST_SPINS_LEANED, 3))
    for lean in winning:
        yield from ([*entry, lean], [*entry, again, lean])
    yield from [[inner.lean, *entry] for inner in islice(bonus.own_scenarios(game.base), 1)] or [entry]


def _towards_more(draw: PendingDraw) -> list[int] | None:
    if not isinstance(draw.choice, PrizeChoice):
        return None
    best = max(draw.choice.options)
    return tilted(draw, lambda option: option == best)
