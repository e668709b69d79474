"""A game's rules in words, exact enough to program from. Only those that bear on this game are given."""

from collections.abc import Iterable, Iterator

from py_maths.bonuses.specification import specification_of
from py_maths.core.json_data import Json
from py_maths.core.money import Rational, plain
from py_maths.documents.quantities import AMOUNT
from py_maths.documents.sheets import Prose, Sheet
from py_maths.model.base_game import BaseGame, Symbol
from py_maths.model.steps import GiantStep, RevealStep, Step, TransformStep, UpgradeStep
from py_maths.reports.figures import bonus_title
from py_maths.round.game import Game
from py_maths.round.trigger import Trigger

_PAY_MODES = {
    "line": (
        "Each payline played is read from reel 1. An entry's run is the unbroken row of cells, from there, "
        "that show its symbol or a wild that stands in for it, and it must hold the symbol itself. A wild's "
        "own entry counts only that wild. A line pays one run: the highest with its factors, and of equals "
        "the longer. Amounts are in credits."
    ),
    "ways": (
        "A symbol's run is the unbroken row of reels, from reel 1, that show it or a wild that stands in for "
        "it. Wilds alone are enough. Each way through the run, of one such cell on each reel, pays the "
        "amount for the run's length in credits, with the factors on its own cells."
    ),
    "consecutive": (
        "A symbol's run is the unbroken row of reels, from reel 1, that show it or a wild that stands in for "
        "it. Wilds alone are enough. It pays once, in total bets, with the largest factor on each of its "
        "reels."
    ),
    "anywhere": (
        "The count is of all the cells that show the symbol or a wild that stands in for it. Wilds alone are "
        "enough, and symbols' factors play no part. Amounts are in credits."
    ),
    "cluster": (
        "A cluster is a whole group of cells, joined side to side or top to bottom, that show the symbol or "
        "a wild that stands in for it, and it must hold the symbol itself. Each pays for its own size, in "
        "credits. Symbols' factors play no part."
    ),
    "scatter": (
        "The count is of the symbol anywhere in view. Wilds and factors play no part. Amounts are in total "
        "bets."
    ),
}
_FACTORS = {
    "multiply": "The factors on all the cells of a win are multiplied together.",
    "once": "A win takes only its largest factor, and only from a wild that stands in for another symbol.",
    "add": "A line's win is multiplied by the sum of the factors above 1 on its cells, if there are any.",
}
_COUNTS = (
    "A count takes the amount for the highest count not above it, or else nothing. All the wins of a board "
    "add up. Off the lines each entry is paid on its own, so one wild can serve several."
)
_BOTH_WAYS = (
    "Each line is read from the last reel too, and the two wins add. But if some entry's run covers the "
    "whole line, paid or not, only the higher is paid: of equals the longer, and then the left."
)
_MIX = (
    "An entry of several symbols takes a run of any mix of them that holds at least one, with any wild that "
    "can stand in for one. Of two runs as long that pay the same, a symbol's own is paid before a mix."
)


def rules_sheet(game: Game, file: Json, lines: int) -> Sheet:
    base = game.base
    topics: list[tuple[str, Iterable[str]]] = [
        ("Bet", _bet(base, lines)),
        ("A spin", _spin(game)),
        ("Symbols", _symbols(base)),
        ("Steps", _steps(base.steps)),
        *_pays(game),
        ("Cascades", _cascades(base)),
    ]
    for number, bonus in enumerate(game.bonuses, start=1):
        part, own = file["bonuses"][bonus.name], bonus.own_spin_rules
        sentences = [_trigger(bonus.trigger), *specification_of(bonus.kind).rules(part)]
        sentences += [*_steps(own.steps or () if own else ()), f"Its tables are on the sheet Bonus {number}."]
        topics.append((bonus_title(bonus.name, part), sentences))
    topics += [("Modes", _modes(game, file)), ("Max win", _cap(game))]
    sheet = Sheet("Rules", "Rules")
    sheet.start("", ["Topic", "Rule"])
    for topic, rules in topics:
        for place, rule in enumerate(rules):
            sheet.row("" if place else topic, Prose(rule))
    return sheet


def _amount(number: Rational) -> str:
    return AMOUNT.write(plain(number))


def _reels(reels: Iterable[int]) -> str:
    numbers = [str(reel + 1) for reel in sorted(reels)]
    return f"reel{'s' * (len(numbers) > 1)} {', '.join(numbers)}"


def _bet(game: BaseGame, lines: int) -> Iterator[str]:
    yield (
        "A round is one paid spin with all the bonuses that it starts. Every draw is independent, and "
        "nothing is kept between rounds."
    )
    credits_are = f"{_amount(game.credits)} credits" if game.credits else "one credit for each line played"
    yield (
        f"The total bet is {credits_are}. Nothing is rounded: a bet at which a prize would not be whole is "
        "refused."
    )
    if game.paylines:
        yield (
            f"To play N lines is to play the first N on Paylines. These figures are for {lines} of "
            f"{len(game.paylines)}."
        )


def _spin(game: Game) -> Iterator[str]:
    base = game.base
    expands = any(symbol.expands_on for symbol in base.symbols.values())
    heights = ", ".join(map(str, base.rows if len(set(base.rows)) > 1 else base.rows[:1]))
    yield f"There are {len(base.rows)} reels, with {'at most ' * bool(base.heights)}{heights} rows."
    stages = {
        "Each reel draws its height, by the weights of heights.": base.heights,
        "Each reel draws a stop, evenly or by its strips' weights if they have any. It shows that stop in "
        "its "
        "top row and the next ones below, wrapping round.": True,
        f"The steps run, in order{'' if base.steps else ', in a bonus that has some'}.": game.every_step,
        "Wilds expand.": expands,
        "Each cell that shows a coin draws its value.": game.valued_symbols,
        f"The board is paid{', and cascades' if base.cascade else ''}.": True,
        "Triggers are counted. The spin keeps its wins, and bonuses that start together play in the order "
        "below.": game.bonuses,
    }
    yield from (f"{number}. {stage}" for number, stage in enumerate(filter(stages.get, stages), start=1))
    if expands:
        when = (
            "before wilds expand" if base.counts_before_expansion else "after wilds expand, which hides them"
        )
        yield (
            f"Scatters, coins, collectors and trigger symbols are counted {when}. Of two wilds that can "
            "expand on one reel, the upper does."
        )


def _symbols(game: BaseGame) -> Iterator[str]:
    for symbol in game.symbols.values():
        if properties := list(_properties(game, symbol)):
            yield f"“{symbol.name}” {'; '.join(properties)}."
    if any(symbol.multiplier != 1 for symbol in game.symbols.values()):
        yield _FACTORS[game.factor_rule]


def _properties(game: BaseGame, symbol: Symbol) -> Iterator[str]:
    if symbol.pays_as != symbol.name:
        yield (
            f"is “{symbol.pays_as}” to all but the steps, and counts {symbol.split_count} times in ways "
            "and once elsewhere"
        )
    if symbol.wild:
        barred = [
            f"“{name}”" for name, other in game.symbols.items() if not (other.wild_replace or other.wild)
        ]
        yield f"is wild: it stands in for any symbol but {' or '.join(['another wild', *barred])}"
    if symbol.expands_on:
        yield f"fills its whole reel when it is in view on {_reels(symbol.expands_on)}"
    if symbol.multiplier != 1:
        yield f"has a factor of {_amount(symbol.multiplier)}"
    if any(valued.symbol == symbol.name for valued in game.valued):
        yield "is a coin, which draws from its values on Symbols on every spin"
    if symbol.name in game.bombs:
        yield "is a bomb, which draws from its factors on Symbols as it lands and keeps that as it falls"


def _steps(steps: Iterable[Step]) -> Iterator[str]:
    for number, step in enumerate(steps, start=1):
        when = "on every spin"
        if step.happens:
            when = f"with chance {AMOUNT.write(step.happens.probability(wanted=True))} for the whole board"
        yield f"Step {number}, {when}: {_step(step)}."


def _step(step: Step) -> str:
    if isinstance(step, RevealStep):
        draw = "one symbol, drawn once" if step.shared else "a symbol of its own, drawn"
        return f"every “{step.mystery}” becomes {draw} by the step's weights"
    if isinstance(step, GiantStep):
        return f"one symbol, drawn by the step's weights, fills {_reels(step.reels)} and counts in every cell"
    if isinstance(step, TransformStep):
        return f"every “{step.source}” becomes “{step.target}”"
    assert isinstance(step, UpgradeStep)
    return f"each symbol moves up one rung of {' → '.join(step.ladder)}, all at once, and the top rung stays"


def _pays(game: Game) -> Iterator[tuple[str, list[str]]]:
    base = game.base
    yield (
        "Pays",
        [_COUNTS],
    )
    modes = {pay.mode for pay in base.pays} | {
        own.pay_mode for each in game.bonuses if (own := each.own_spin_rules)
    }
    for mode, rule in _PAY_MODES.items():
        if mode in modes:
            more = [_MIX] * any(pay.mix for pay in base.pays) + [_BOTH_WAYS] * base.pays_both_ways
            yield f"{mode.capitalize()} pays", [rule, *(more if mode == "line" else [])]
    yield (
        "Cash collect",
        [
            f"Each “{each.symbol}” in view wins the sum of the values of every “{each.of.symbol}” in view. "
            "If the spin starts a bonus with those coins, they take the same values into it."
            for each in base.collects
        ],
    )


def _cascades(game: BaseGame) -> Iterator[str]:
    if not game.cascade:
        return
    yield (
        "1. The board is paid. On a spin's n-th board, wins take the n-th cascade multiplier on Game, or the "
        "last if there are fewer, or 1 if there are none. Scatter pays take no cascade multiplier."
    )
    yield (
        "2. If no cell won, the spin is over. Otherwise every cell of every win goes: a line's paid run, or "
        "all the matching cells of a run's reels, of a cluster or of the board."
    )
    yield (
        "3. The rest of each reel drops. The stops before the earliest that it has shown fall in above, in "
        "strip order, whatever their weights. Heights stay as drawn. Then back to 1."
    )
    if game.cascade.removes_scatters:
        yield "Scatter pays are paid and removed on every board, as other wins are."
    else:
        yield "Scatter pays are paid once, on the last board, and remove nothing."
    yield "Triggers, retriggers and meters read the last board."
    if game.bombs:
        yield (
            "If the last board shows any bombs, the sum of their factors multiplies the spin's wins, scatter "
            "pays aside."
        )


def _trigger(trigger: Trigger) -> str:
    if trigger.symbol is None:
        return (
            f"A paid spin starts it with chance {AMOUNT.write(float(trigger.chance))}, whatever the board "
            "shows."
        )
    names = " or ".join(f"“{name}”" for name in trigger.gauge.symbols)
    shown = f"reels show {names}" if trigger.counts_reels else f"{names} are in view"
    return (
        f"A paid spin starts it when {trigger.count} or more {shown}. That number is the trigger count, and "
        "wilds do not stand in."
    )


def _modes(game: Game, file: Json) -> Iterator[str]:
    for number, mode in enumerate(game.modes, start=1):
        part, sentences = file["modes"][mode.name], [f"“{mode.name}” costs {_amount(mode.cost)} total bets."]
        if mode.strips:
            strips = f"Mode {number} strips" if "reels" in part else "the base strips"
            weights = f"by Mode {number} weights" if "reel_weights" in part else "with even stops"
            sentences.append(f"Its paid spin is played on {strips}, {weights}. Bonuses' spins are unchanged.")
        if mode.bonus:
            sentences.append(
                f"Its round is an ordinary one, given that the paid spin starts “{mode.bonus}”: that spin's "
                "own wins and any other bonus come with it at their true odds."
            )
        yield " ".join(sentences)
    if game.modes:
        yield (
            "In every mode, prizes and the max win are multiples of the bet, and the RTP is a share of the "
            "cost."
        )


def _cap(game: Game) -> Iterator[str]:
    if game.max_win is None:
        yield "A round's win has no cap."
    else:
        yield (
            f"A round that reaches {_amount(game.max_win)} total bets stops and pays exactly that, so it "
            "pays the lesser of the cap and what it would have paid. The cap is checked after each board, "
            "respin and pick."
        )
