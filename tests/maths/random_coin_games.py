"""Tiny random game files with special coins, cash collect and every key of free spins."""

import random

from py_maths import GameFileError
from py_maths.pricing.game_price import pricing_of
from tests.maths.random_games import is_short
from tests.maths.support import game_of

JACKPOT = 7
SPECIALS = ("P", "Q", "R")
MIXES = {
    "specials": ("hold",),
    "leaving": ("leaving",),
    "shared coin": ("light", "light"),
    "free spins": ("free",),
    "nested": ("free", "pick", "light"),
    "walkers": ("walk",),
}


def coin_game(seed, mix):
    """The first file from this seed that the loader accepts and the plain solver can follow, and its game."""
    rng = random.Random(f"{seed}/{mix}")
    for _ in range(500):
        document = _document(rng, MIXES[mix])
        try:
            game = game_of(document)
        except GameFileError:
            continue
        if all(is_short(bonus, pricing_of(game)) for bonus in game.bonuses):
            return document, game
    raise AssertionError("No random game would do.")


def _maybe(rng, chance=0.5, **keys):
    return keys if rng.random() < chance else {}


def _document(rng, kinds):
    rows = rng.choice([[1, 2], [2, 1], [1, 1, 1], *([[2, 2], [1, 2, 1]] if len(kinds) == 1 else [])])
    holds = set(kinds) & {"hold", "leaving", "light"}
    has_values = not holds or rng.random() < 0.7
    fill = ["A", "B", "Coin", "Coin", "CC", "S", "W", *(SPECIALS[:2] if holds else ["K"])]
    bonuses = {f"{kind}{index}": _bonus(rng, kind, rows, has_values) for index, kind in enumerate(kinds)}
    if len(kinds) > 1 and "free0" in bonuses:
        bonuses["free0"] |= {
            "starts": rng.sample(list(bonuses)[1:], rng.randint(1, 2)),
            "spins": rng.randint(1, 2),
        }
        bonuses["free0"] |= _maybe(rng, 0.8, most_spins=3)
    collectors = rng.sample(["W", "K", "P"], rng.choice([0, 1, 1, 2]))
    return {
        "format": 1,
        "name": "Random coins",
        "rows": rows,
        "symbols": {
            "W": {"wild": True, **_maybe(rng, 0.3, expand=[1])},
            "Coin": {"wild_replace": False, **({"values": _prizes(rng, JACKPOT)} if has_values else {})},
            "CC": {"split": {"of": "Coin", "count": 2}},
            **{name: {} for name in ("A", "B", "K", "S", *SPECIALS)},
        },
        "reels": [[*rng.choices(fill, k=3), "B"] for _ in rows],
        "reel_weights": [[rng.choice([1, 2]), 1, 1, 3] for _ in rows],
        "paylines": [[rng.randrange(height) for height in rows] for _ in range(2)],
        "pays": [
            *({"symbol": name, "mode": "collect", "of": "Coin"} for name in collectors),
            {"symbol": "A", "mode": "line", "pay": {"2": 4, "3": 9}},
            {"symbol": "S", "mode": rng.choice(["line", "scatter"]), "pay": {"2": 1}},
        ],
        "scatters_counted": rng.choice(["after_expansion", "before_expansion"]),
        "steps": _steps(rng, rows) if rng.random() < 0.3 else [],
        "bonuses": bonuses,
    }


def _prizes(rng, jackpot=None):
    low = {"prize": rng.choice([0, 0.5, 1, 1]), "weight": 3}
    return [low, {"prize": jackpot, "weight": 1, "jackpot": "Mini"} if jackpot else {"prize": 2, "weight": 2}]


def _steps(rng, rows):
    first = rng.randrange(len(rows))
    reels = list(range(first, min(len(rows), first + rng.randint(1, 2))))
    weights = {"B": 6, **dict.fromkeys(rng.sample(["A", "Coin", "S", "W"], 2), 1)}
    steps = [
        {"kind": "giant", "reels": reels, "weights": weights, "chance": rng.choice([1, 0.25])},
        {"kind": "transform", "from": "A", "to": "Coin", "chance": 0.5},
    ]
    return rng.sample(steps, rng.randint(1, 2))


def _trigger(rng, symbol):
    return {"symbol": symbol, rng.choice(["count", "count", "reels"]): rng.randint(1, 2)}


def _bonus(rng, kind, rows, has_values):
    if kind == "free":
        return _free_spins(rng, rows)
    if kind == "walk":
        return {"kind": "walking_wilds", "trigger": _trigger(rng, "W"), "step": -1}
    if kind == "pick":
        return {
            "kind": "pick",
            "trigger": rng.choice([{"chance": 0.1}, _trigger(rng, "A")]),
            "prizes": [1, 3],
            "picks": 1,
        }
    names = rng.sample(
        SPECIALS, rng.choice({"hold": [1, 2, 3], "leaving": [1, 1, 2], "light": [0, 1, 1]}[kind])
    )
    is_small = kind != "light" and sum(rows) + len(rows) <= 5

    def weights():
        def one_reel():
            return {
                "B": 24 if kind == "leaving" else 6,
                "CC": 1,
                **{name: rng.choice([0, 1, 2]) for name in ("Coin", *names)},
            }

        return [one_reel() for _ in rows] if rng.random() < 0.4 else one_reel()

    return {
        "kind": "hold_and_win",
        "trigger": _trigger(rng, "Coin"),
        "symbol_weights": weights(),
        "respins": rng.choice([0, 1, 1, 2, 2] if kind == "hold" else [1, 1, 2]),
        "reset_respins": rng.random() < (0.7 if len(names) < 2 or kind != "leaving" else 0),
        "coins_stay": kind != "leaving",
        "specials": [_special(rng, name, is_collector=kind == "leaving") for name in names],
        **({} if has_values else {"coin_values": [1, JACKPOT], "jackpots": {"Mini": JACKPOT}}),
        **_maybe(rng, weights_by_coins={"2": weights()}),
        **_maybe(rng, 0.6, respin_values=[{"prize": 1, "weight": 1}]),
        **_maybe(rng, is_small * 0.5, unlock=[rng.randint(2, 3)]),
        **_maybe(rng, prizes_by_coins={"2": 1.5, "4": 5}),
        **_maybe(rng, full_grid_prize=20),
    }


def _special(rng, name, is_collector):
    effect = "collect" if is_collector else rng.choice(["collect", "pay", "pay", "multiply", "extra_respin"])
    return {
        "symbol": name,
        "effect": effect,
        "persistent": is_collector or (effect != "extra_respin" and rng.random() < 0.5),
        **_maybe(rng, most=rng.randint(1, 2)),
        **_maybe(rng, 0.4, values=_prizes(rng, rng.choice([None, JACKPOT]))),
        **({"factor": rng.randint(2, 3)} if effect == "multiply" else {}),
        **_maybe(rng, 0.4 * (effect in ("pay", "multiply")), targets=rng.randint(1, 2)),
    }


def _free_spins(rng, rows):
    levels = [
        {"count": 1, "spins": rng.randint(0, 1), "multiplier": 2},
        {"count": 3, "spins": 2, "multiplier": 1.5},
    ]
    factors = [{"factor": rng.choice([0, 1, 1.5]), "weight": 2}, {"factor": 3, "weight": 1}]
    return {
        "kind": "free_spins",
        "trigger": _trigger(rng, "S"),
        "spins": rng.choice([1, 2, {"1": 1, "2": 4}]),
        "retrigger": rng.choice(["trigger", "any_win", "none", "none", {"1": 1, "2": 2}]),
        "multiplier": rng.choice([1, 2, factors, factors]),
        "multiplier_each_spin": rng.random() < 0.5,
        **_maybe(rng, most_spins=rng.randint(3, 5)),
        **_maybe(rng, meter={"symbol": rng.choice(["W", "Coin", "A"]), "levels": levels}),
        **_maybe(rng, 0.4, expanding_symbol={"A": 2, rng.choice("SB"): 1}),
        **_maybe(rng, 0.4, steps=_steps(rng, rows)),
        **_maybe(rng, 0.3, reels=[[*rng.choices(["A", "Coin", "W", "K", "S"], k=2), "B", "B"] for _ in rows]),
        **_maybe(rng, 0.15, sticky_wilds=True),
        **_maybe(rng, 0.3, end_prize=[{"prize": 2, "weight": 3}, {"prize": 5, "weight": 1}]),
    }
