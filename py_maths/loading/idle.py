"""Settings that can have no effect. The game is sound, but it is probably not the one that was meant."""

from collections.abc import Iterator, Sequence

from py_maths.core.errors import IdleSetting, Place, quoted
from py_maths.model.base_game import FACTOR_MODES, BaseGame, Pay, Symbol
from py_maths.model.reach import Reach
from py_maths.model.steps import GiantStep, Step
from py_maths.round.bonus import Bonus
from py_maths.round.game import Game

_MEND = "Put it on the reels, or remove this."


def idle_settings(game: Game) -> list[IdleSetting]:
    """Each is certain. A setting that is idle for some deeper reason may be missed."""
    base, paid = game.base, Reach(game.base)
    in_modes = [Reach(mode.paid_game(base)) for mode in game.modes if mode.strips]
    spins = [paid, *in_modes, *(reach for bonus in game.bonuses for reach in bonus.reaches(base))]
    return [
        *_of_symbols(game, spins),
        *_of_pays(base, spins),
        *_of_collects(base, spins),
        *_of_steps(("steps",), base.steps, spins),
        *(
            setting
            for bonus in game.bonuses
            if bonus.own_spin_rules and (steps := bonus.own_spin_rules.steps)
            for setting in _of_steps(("bonuses", bonus.name, "steps"), steps, spins)
        ),
        *_of_options(base, spins),
        *(
            setting
            for bonus in game.bonuses
            for setting in _of_bonus(bonus, paid, [*in_modes, *_hosts(game, bonus)])
        ),
        *_of_round(game),
    ]


def _hosts(game: Game, bonus: Bonus) -> list[Reach]:
    return [
        reach for host in game.bonuses if bonus in host.nested_bonuses for reach in host.reaches(game.base)
    ]


def _of_bonus(bonus: Bonus, paid: Reach, others: Sequence[Reach]) -> Iterator[IdleSetting]:
    """`others` are the other kinds of spin that can start it."""
    idle_elsewhere = [{place for place, _ in bonus.idle_settings(reach)} for reach in others]
    for place, message in bonus.idle_settings(paid):
        if all(place in places for places in idle_elsewhere):
            yield IdleSetting(("bonuses", bonus.name, *place), message)


def _of_round(game: Game) -> Iterator[IdleSetting]:
    machine = game.machine()
    if not game.bonuses and (game.cap(machine) or 0) > machine.paid.ceiling():
        yield IdleSetting(("max_win",), "no round can win so much. Lower it, or remove it.")
    for mode in game.modes:
        if mode.bonus is None and mode.strips in (None, game.base.strips):
            yield IdleSetting(
                ("modes", mode.name), "it plays as the base mode does. Give it a `bonus`, or other `reels`."
            )


def _of_symbols(game: Game, spins: Sequence[Reach]) -> Iterator[IdleSetting]:
    base = game.base
    seen = {name for spin in spins for stage in spin.stages for name in stage}
    seen.update(name for bonus in game.bonuses for name in bonus.own_symbols)
    # A symbol that is named elsewhere is either needed there or reported there.
    named = {
        *(name for pay in base.pays for name in pay.symbols),
        *(name for collect in base.collects for name in (collect.symbol, collect.of.symbol)),
        *(name for bonus in game.bonuses for name in bonus.special_coins),
        *(name for spin in spins for step in spin.game.steps for name in step.sources),
        *(symbol.pays_as for symbol in base.symbols.values() if symbol.pays_as != symbol.name),
    }
    for name, symbol in base.symbols.items():
        if name in seen:
            for place, message in _of_properties(base, symbol, spins):
                yield IdleSetting(("symbols", name, *place), message)
        elif name not in named:
            yield IdleSetting(("symbols", name), "it never lands. Put it on the reels, or remove it.")


def _of_properties(game: BaseGame, symbol: Symbol, spins: Sequence[Reach]) -> Iterator[IdleSetting]:
    expansions = {pair for spin in spins for pair in spin.expansions()}
    for index, reel in enumerate(symbol.expands_on):
        if (reel, symbol.name) not in expansions:
            yield IdleSetting(("expand", index), f"it never lands on reel {reel + 1}, so never fills it.")
    modes = {pay.mode for spin in spins for pay in spin.pays if symbol.name in game.matching(pay)}
    inherited = 1 if symbol.pays_as == symbol.name else game.symbols[symbol.pays_as].multiplier
    if symbol.multiplier not in (1, inherited):
        if game.factor_rule == "add" and symbol.multiplier < 1:
            yield IdleSetting(
                ("multiplier",), 'with `wild_multipliers` set to "add", only factors above 1 count.'
            )
        elif game.factor_rule == "once" and not symbol.wild:
            yield IdleSetting(("multiplier",), 'with `wild_multipliers` set to "once", only wilds multiply.')
        elif modes.isdisjoint(FACTOR_MODES):
            yield IdleSetting(("multiplier",), "it is in no line, ways or consecutive win to multiply.")
    if symbol.split_count > 1 and "ways" not in modes:
        yield IdleSetting(("split", "count"), "this counts only in `ways` wins, and the symbol is in none.")


def _of_pays(game: BaseGame, spins: Sequence[Reach]) -> Iterator[IdleSetting]:
    for index, pay in enumerate(game.pays):
        most = max(spin.highest_count(spin.pays[index]) for spin in spins)
        if most < pay.table.least_count:
            yield IdleSetting(("pays", pay.place), _why_unpaid(pay, pay.table.least_count, spins))
            continue
        for count, _ in pay.table.entries:
            if count > most:
                yield IdleSetting(("pays", pay.place, "pay", str(count)), _why_unpaid(pay, count, spins))


def _why_unpaid(pay: Pay, count: int, spins: Sequence[Reach]) -> str:
    name = " or ".join(map(quoted, pay.symbols))
    if any(spin.game.symbols[each].pays_as in pay.symbols for spin in spins for each in spin.stages[-1]):
        where = "in a run from the left" if pay.mode in FACTOR_MODES else "in view"
        return f"there are never {count} of {name} {where}, so this is never paid."
    if any(pay.symbol in stage for spin in spins for stage in spin.stages):
        return f"the steps leave no {name} on the board, so this is never paid."
    return f"{name} never lands, so this is never paid. {_MEND}"


def _of_collects(game: BaseGame, spins: Sequence[Reach]) -> Iterator[IdleSetting]:
    for symbol, of, place in game.collects:
        if not any(spin.most_in_view(symbol) and spin.most_in_view(of.symbol) for spin in spins):
            yield IdleSetting(
                ("pays", place), f"{quoted(symbol)} and {quoted(of.symbol)} are never both in view. {_MEND}"
            )


def _of_steps(place: Place, steps: tuple[Step, ...], every_spin: Sequence[Reach]) -> Iterator[IdleSetting]:
    spins = [spin for spin in every_spin if spin.game.steps == steps]
    for index, step in enumerate(steps):
        if step.happens and not step.happens.probability(wanted=True):
            yield IdleSetting((*place, index, "chance"), "at a chance of 0 this step never happens.")
        elif isinstance(step, GiantStep):
            continue
        elif not step.sources:
            yield IdleSetting((*place, index), "this step turns no symbol into another.")
        elif not any(spin.stages[index].intersection(step.sources) for spin in spins):
            names = " or ".join(map(quoted, step.sources))
            lands = any(spin.stages[0].intersection(step.sources) for spin in spins)
            reason = f"earlier steps leave no {names}" if lands else f"{names} never lands"
            mend = "Move it up, or remove it." if lands else _MEND
            yield IdleSetting((*place, index), f"{reason}, so this step changes nothing. {mend}")


def _of_options(game: BaseGame, spins: Sequence[Reach]) -> Iterator[IdleSetting]:
    symbols = game.symbols.values()
    if game.factor_rule != "multiply" and all(symbol.multiplier == 1 for symbol in symbols):
        yield IdleSetting(("wild_multipliers",), "no symbol has a `multiplier`, so this changes nothing.")
    if game.counts_before_expansion and not any(symbol.expands_on for symbol in symbols):
        yield IdleSetting(("scatters_counted",), "no wild expands, so this changes nothing.")
    modes = {pay.mode for spin in spins for pay in spin.pays}
    if game.pays_both_ways and "line" not in modes:
        yield IdleSetting(("direction",), "only lines pay both ways, and nothing pays on a line.")
    if game.cascade and game.cascade.removes_scatters and "scatter" not in modes:
        yield IdleSetting(("cascade", "scatters"), "nothing has a `scatter` pay, so this changes nothing.")
    if game.paylines and "line" not in modes:
        mend = "Remove them." if game.credits else "Give `credits` in their place."
        yield IdleSetting(("paylines",), f"nothing pays on a line, so their paths play no part. {mend}")
