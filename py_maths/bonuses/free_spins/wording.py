"""The sentences of Rules for the keys of a game file's free spins."""

from collections.abc import Iterator

from py_maths.bonuses.free_spins.extras import Meter, SpinExtras
from py_maths.bonuses.free_spins.phrases import say
from py_maths.bonuses.free_spins.reading import Retrigger
from py_maths.core.money import exact, plain
from py_maths.core.phrases import Phrase, labelled, listed
from py_maths.model.base_game import CountTable
from py_maths.round.trigger import Trigger
from py_maths.round.wording import Rule, ladder_of, say_pay_mode
from py_maths.spin.spinner import SpinRules

_RETRIGGERS = {"trigger": "triggerAdds", "any_win": "winAdds", "none": "nothingAdds"}


def award_sentences(retrigger: Retrigger, trigger: Trigger, extras: SpinExtras) -> Iterator[Phrase]:
    if isinstance(retrigger, CountTable):
        adding, symbol = "reelsAdd" if trigger.counts_reels else "symbolsAdd", labelled(trigger.symbol or "")
        for count, spins in retrigger.entries:
            yield say(adding, count=count, symbol=symbol, spins=plain(spins))
    elif not (extras.meter and extras.only_meter_adds):
        yield say(_RETRIGGERS[retrigger])
    if extras.most_spins:
        yield say("most", spins=extras.most_spins)


def spin_sentences(rules: SpinRules, extras: SpinExtras) -> Iterator[Phrase]:
    if rules.multiplier != 1:
        yield say("multiplier", factor=plain(exact(rules.multiplier)))
    if drawn := extras.drawn_factors:
        yield say(
            "drawnForEach" if extras.each_factor else "drawnOnce", factors=listed(map(plain, drawn), "or")
        )
    if multipliers := rules.own_multipliers:
        yield say("cascadeMultipliers", multipliers=ladder_of(multipliers))
    if extras.last_place:
        yield say("keepsMultiplier")
    if rules.reels:
        yield say("otherReels")
    if rules.pay_mode:
        yield say("ownPaytable", how=say_pay_mode(rules.pay_mode))
    for nested in extras.starts:
        yield say("starts", bonus=nested.wording().title)
    if extras.starts:
        yield say("afterNested")


def extra_rules(extras: SpinExtras) -> Iterator[Rule]:
    if extras.meter:
        yield _meter_rule(extras.meter)
    if extras.expanding:
        symbols = [symbol for symbol, _ in extras.expanding.possible()]
        drawn = say("expandingDrawn", symbols=listed(map(labelled, symbols), "or"))
        yield Rule(say("expanding"), symbols[0], [drawn, say("expandingCounted"), say("expandingPays")])


def _meter_rule(meter: Meter) -> Rule:
    levels = [
        say("levelWithSpins", count=count, spins=spins, factor=plain(multiplier))
        if spins
        else say("level", count=count, factor=plain(multiplier))
        for count, spins, multiplier in meter.levels
    ]
    sentences = [say("meterCounts", symbol=labelled(meter.symbol)), *levels, say("levelApplies")]
    return Rule(say("meter"), meter.symbol, sentences)
