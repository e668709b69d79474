"""Hold-and-win, set out for a test lab."""

from collections.abc import Iterator

from py_maths.bonuses.specification import Key, Specification
from py_maths.core.json_data import Json
from py_maths.documents.quantities import AMOUNT

_KEYS = {
    "respins": Key("Respins", "Given at the start."),
    "reset_respins": Key("Reset", "A new coin gives all the respins again."),
    "coins_stay": Key("Coins stay", "If not, plain coins leave after each respin."),
    "full_grid_prize": Key("Full grid", "In total bets, added when every open cell holds a coin."),
    "symbol_weights": Key("Respin weights", "What a respun cell lands on.", "Symbol", "Weight", "by reel"),
    "weights_by_coins": Key(
        "Respin weights when the coins held reach", rows="Coins", entries_are="symbol_weights"
    ),
    "coin_values": Key("Coin values", "In total bets.", "No.", "Prize", weighted_by="coin_value_weights"),
    "coin_value_weights": Key("Weights of coin values", "", "No.", "Weight"),
    "jackpots": Key("Jackpots", "The names of coin values, in total bets.", "Jackpot", "Prize"),
    "respin_values": Key(
        "Respin values", "In total bets, for coins that land on a respin.", "No.", layout="records"
    ),
    "specials": Key(
        "Special coins", "In the order in which they act: see Rules.", "Special", layout="records"
    ),
    "effect": Key("Effect"),
    "persistent": Key("Persistent", "it acts again on every later respin."),
    "most": Key("Most", "how many can be held."),
    "targets": Key("Targets", "how many coins it acts on (blank is all)."),
    "unlock": Key("Rows unlocked", "At so many coins held, every reel gains a cell.", "Row", "Coins"),
    "prizes_by_coins": Key("Prizes by coins held", "At the end, in total bets.", "Coins", "Prize"),
}
_EFFECTS = {
    "collect": "adds to its own value those of {others}, which keep theirs",
    "pay": "adds the value that it drew to each of {others}",
    "multiply": "multiplies by {factor} each of {others}",
    "extra_respin": "adds one to the respins left, and to every refill",
}


def _rules(part: Json) -> Iterator[str]:
    specials, respins = part.get("specials", []), part.get("respins", 3)
    values = "its coin values" if "coin_values" in part else "the values 1, 2 and 5"
    odds = "by their weights" if part.get("coin_value_weights") else "evenly"
    yield (
        f"The coin is “{part['trigger']['symbol']}”. Each in view locks, with the value in total bets that "
        f"it drew on the spin: from the symbol's own values if it has any, or else from {values}, {odds}. "
        f"The counter starts at {respins}. A respin pays no other wins, runs no steps, and goes in this "
        "order."
    )
    yield from (f"{number}. {stage}" for number, stage in enumerate(_stages(part), start=1))
    if specials or part.get("unlock") or not part.get("coins_stay", True):
        yield (
            "The board that starts the bonus goes through the same stages, but for the landing and the "
            "counter."
        )
    if specials:
        yield (
            "A special is a coin in every count. It draws from its own values if it has any, or else as a "
            "plain coin on a respin does. Cells are read reel by reel, top first."
        )
    yield from map(_special, specials)
    yield _prize(part)


def _stages(part: Json) -> Iterator[str]:
    by_coins = (
        " The table is that for the highest count of coins held, as the respin begins, that has been reached."
    )
    yield "Each free cell draws a symbol by the respin weights." + by_coins * bool(
        part.get("weights_by_coins")
    )
    table = "the respin values" if "respin_values" in part else "the same table"
    yield f"Each new coin locks, and draws its value from {table}."
    if part.get("specials"):
        yield (
            "New specials lock with no value, so nothing can act on them yet. Then each kind has its turn, "
            "in the order below: persistent ones held from before act, and then each new one draws its value "
            "and acts."
        )
    if not part.get("coins_stay", True):
        yield "Plain coins leave the board, and their cells are free again."
    if unlock := part.get("unlock"):
        yield (
            f"At each of {', '.join(map(str, unlock))} coins held, every reel gains an empty cell at the top."
        )
    refill = "The counter is refilled if any coin landed, and otherwise falls by one."
    yield refill if part.get("reset_respins", True) else "The counter falls by one."
    yield "The bonus ends if the counter is 0, or every open cell is held."


def _special(special: Json) -> str:
    others = "the other coins that show a value"
    if targets := special.get("targets"):
        others = (
            f"{targets} of {others} (different ones, drawn evenly and afresh each time; all, if there are "
            "fewer)"
        )
    effect = _EFFECTS[special["effect"]].format(others=others, factor=special.get("factor"))
    sentences = [f"“{special['symbol']}” {effect}."]
    if special.get("persistent"):
        skipping = ", and skips its own symbol" * (special["effect"] == "collect")
        sentences.append(f"It acts again on every later respin, even one that lands nothing{skipping}.")
    if most := special.get("most"):
        sentences.append(f"With {most} held, any more land as plain coins.")
    return " ".join(sentences)


def _prize(part: Json) -> str:
    prizes = ["the values of the coins held at the end"]
    if part.get("prizes_by_coins"):
        prizes.append("the prize for the highest count of coins held that has been reached")
    if full := part.get("full_grid_prize"):
        prizes.append(f"{AMOUNT.write(full)} total bets if every open cell is held")
    return (
        f"It pays {', plus '.join(prizes)}. A jackpot is only a name, which stays with the coin that drew it."
    )


SPECIFICATION = Specification(_KEYS, _rules)
