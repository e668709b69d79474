"""The sentences of Rules for the keys of a game file's free spins."""

from collections.abc import Iterator

from py_maths.bonuses.free_spins.extras import Meter, SpinExtras
from py_maths.bonuses.free_spins.reading import Retrigger
from py_maths.core.money import exact, plain
from py_maths.model.base_game import PAY_MODE_WORDING, CountTable
from py_maths.round.wording import Labeller, Rule, listed
from py_maths.spin.spinner import SpinRules

_RETRIGGER_WORDING = {
    "trigger": "A free spin that meets the trigger again adds more.",
    "any_win": "Every free spin that wins adds one more.",
    "none": "No more can be won during the bonus.",
}


def award_sentences(retrigger: Retrigger, counted: str, extras: SpinExtras) -> Iterator[str]:
    """`counted` is what the trigger counts, in the plural."""
    if isinstance(retrigger, CountTable):
        for count, spins in retrigger.entries:
            added = "1 spin" if spins == 1 else f"{spins} spins"
            yield f"On a free spin, {count} or more {counted} add {added}."
    elif not (extras.meter and extras.only_meter_adds):
        yield _RETRIGGER_WORDING[retrigger]
    if extras.most_spins:
        yield f"One bonus gives at most {extras.most_spins:,} free spins."


def spin_sentences(rules: SpinRules, extras: SpinExtras, label: Labeller) -> Iterator[str]:
    if rules.multiplier != 1:
        yield f"Every win is multiplied by {plain(exact(rules.multiplier))}."
    if drawn := extras.drawn_factors:
        factors = listed([str(plain(factor)) for factor in drawn], "or")
        when = "for each spin" if extras.each_factor else "at the start"
        yield f"Every win is multiplied by {factors}, drawn {when}."
    if rules.reels:
        yield "They are played on other reels."
    if rules.pay_mode:
        how = PAY_MODE_WORDING[rules.pay_mode]
        yield f"They have a paytable of their own, on which every symbol pays {how}."
    for nested in extras.starts:
        title = nested.wording(label).title
        yield f"{title} can start on a free spin too."
    if extras.starts:
        yield "Such a bonus is not multiplied, and the free spins go on after it."


def extra_rules(extras: SpinExtras, label: Labeller) -> Iterator[Rule]:
    if extras.meter:
        yield _meter_rule(extras.meter, label)
    if extras.expanding:
        symbols = [symbol for symbol, _ in extras.expanding.possible()]
        sentences = [
            f"One symbol is drawn as the free spins start: {listed(list(map(label, symbols)), 'or')}.",
            "After each spin is paid, count the reels that show it, adjacent or not. Wilds do not count.",
            "If it pays for that many, it fills those reels and wins that amount on every line.",
        ]
        yield Rule("Expanding symbol", symbols[0], sentences)


def _meter_rule(meter: Meter, label: Labeller) -> Rule:
    sentences = [f"Every {label(meter.symbol)} that lands during free spins is counted."]
    for count, spins, multiplier in meter.levels:
        gains = [f"{spins} more {'spin' if spins == 1 else 'spins'}"] if spins else []
        sentences.append(f"At {count}: {listed([*gains, f'collected wins × {plain(multiplier)}'])}.")
    sentences.append("A new multiplier applies from the next spin.")
    return Rule("Meter", meter.symbol, sentences)
