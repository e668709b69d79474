"""The rules of hold-and-win, in words."""

from collections.abc import Iterator
from itertools import groupby, zip_longest

from py_maths.bonuses.hold_and_win.settings import HoldSettings
from py_maths.bonuses.hold_and_win.specials import Special
from py_maths.round.wording import Labeller, Rule, listed, prizes_in

TITLE = "Hold and win"


def hold_rule(settings: HoldSettings, trigger: str, label: Labeller) -> Rule:
    rules = settings.rules
    sentences = [trigger, *_course_sentences(settings, label), "Respins pay no lines."]
    prizes = prizes_in([settings.valued.coins, rules.coins])
    if rules.unlock:
        counts = listed(list(map(str, rules.unlock)))
        sentences.append(f"At {counts} coins held, a new row opens at the top.")
    if len(settings.alphabets) > 1:
        sentences.append("The chance of a coin depends on how many are held.")
    if len(rules.specials) > 1:
        order = listed([label(special.symbol) for special in rules.specials], "and then")
        sentences.append(f"Special coins act in this order: {order}.")
    if entries := [(coins, prize) for coins, prize in settings.prizes_by_coins.entries if prize]:
        prizes += [(f"{coins} coins", prize) for coins, prize in entries]
        sentences.append("Ending with enough coins adds the prize shown for that many.")
    if settings.full_grid_prize:
        prizes.append((settings.full_grid_name, settings.full_grid_prize))
        sentences.append(f"A full grid adds the {settings.full_grid_name} prize.")
    return Rule(TITLE, settings.valued.symbol, sentences, prizes)


def special_rule(special: Special, settings: HoldSettings, label: Labeller) -> Rule:
    sentences = [f"A special coin in {TITLE.lower()}. {_effect_sentence(special, settings)}"]
    if special.is_persistent:
        sentences.append("It is persistent: it acts again on every respin, even one that lands nothing.")
    sentences += _landing_sentences(special, settings)
    if special.most:
        held = "one is" if special.most == 1 else f"{special.most} are"
        sentences.append(f"Once {held} held, any more land as plain coins.")
    prizes = prizes_in([special.coins])
    sentences += [f"{label(special.symbol)} lands with one of these values."] if prizes else []
    return Rule(label(special.symbol), special.symbol, sentences, prizes)


def _course_sentences(settings: HoldSettings, label: Labeller) -> Iterator[str]:
    rules = settings.rules
    if rules.coins_stay:
        yield f"The coins lock with their values, and the other cells get {rules.respins} respins."
        yield "Each new coin locks and restores them all." if rules.refills else "New coins lock too."
        yield "When the respins run out or the grid is full, you win the value of every coin."
        return
    held = listed([label(special.symbol) for special in rules.specials]) or "special"
    yield f"Only {held} coins lock, and the other cells get {rules.respins} respins."
    yield "They collect the plain coins that land, which then leave."
    if rules.refills:
        yield "Each new coin of either kind restores all the respins."
    yield "When the respins run out or the grid is full, you win the value of every locked coin."


def _landing_sentences(special: Special, settings: HoldSettings) -> Iterator[str]:
    """Where and when a respin can land it, if not everywhere and always."""
    reels_by_coins = {
        least: [reel + 1 for reel, alphabet in enumerate(own) if alphabet.probability(special.symbol)]
        for least, own in settings.alphabets.items()
    }
    reels = sorted({reel for own in reels_by_coins.values() for reel in own})
    if 0 < len(reels) < len(settings.alphabets[0]):
        yield f"Respins land it only on {'reels' if reels[1:] else 'reel'} {listed(list(map(str, reels)))}."
    changes = [next(run) for _, run in groupby(reels_by_coins, lambda least: bool(reels_by_coins[least]))]
    if len(changes) > 1:
        spans = [
            f"{least} or more"
            if past is None
            else f"{least} to {past - 1}"
            if least
            else f"fewer than {past}"
            for least, past in zip_longest(changes, changes[1:])
            if reels_by_coins[least]
        ]
        yield f"It can land only while {listed(spans, 'or')} coins are held."


def _effect_sentence(special: Special, settings: HoldSettings) -> str:
    coins = "every other coin"
    if special.targets:
        coins = (
            "one other coin, chosen at random"
            if special.targets == 1
            else f"{special.targets} other coins, chosen at random"
        )
    if special.effect == "collect":
        skips = " It skips those of its own kind." * (special.is_persistent and special.most != 1)
        kept = ", and they keep theirs" * settings.rules.coins_stay
        return f"It adds the values of all the other coins to its own{kept}.{skips}"
    return {
        "pay": f"It adds the value that it landed with to {coins}.",
        "multiply": f"It applies a × {special.factor} multiplier to {coins}.",
        "extra_respin": "It adds a respin, and one more to every refill.",
    }[special.effect]
