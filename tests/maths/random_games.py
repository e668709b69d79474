"""Small random game files that mix every mechanic."""

import random
from contextlib import suppress

from py_maths import GameFileError
from py_maths.pricing.game_price import entries_of, priced, pricing_of, shares_of
from tests.maths.support import game_of

MODES = ("line", "ways", "consecutive", "scatter")
LONGEST_ENUMERABLE_BONUS = 5


def random_game(seed, bonus_kinds, change=None):
    """The first file from this seed that the loader accepts, and its game."""
    rng = random.Random(f"{seed}/{bonus_kinds}")
    for _ in range(200):
        document = _document(rng, bonus_kinds)
        document = change(rng, document) if change else document
        try:
            return document, game_of(document)
        except GameFileError:
            continue
    raise AssertionError("The loader refused every random game.")


def enumerable_game(seed, kinds, change=None):
    """The plain solver caps the spins left and sweeps slowly, so it is true only for short bonuses."""
    for attempt in range(50):
        document, game = random_game(f"{seed}.{attempt}", kinds, change)
        if all(is_short(bonus, pricing_of(game)) for bonus in game.bonuses):
            return document, game
    raise AssertionError("No random game had short bonuses.")


def is_short(bonus, pricing):
    entries = entries_of(bonus, pricing)
    states = bonus.sheet_details(pricing, shares_of(entries)).get("states", []) if entries else []
    is_seldom_retriggered = all(state["retrigger_probability"] < 0.3 for state in states)
    return is_seldom_retriggered and priced(bonus, pricing).mean_spins < LONGEST_ENUMERABLE_BONUS


def with_cap_and_modes(seed, document):
    """Adds a cap, an ante, and buys of bonuses: on the base strips, and if they can be on the ante's."""
    rng = random.Random(f"{seed}/modes")
    strips = [rng.choices([*strip, "S", "W"], k=4) for strip in document["reels"]]
    ante = rng.choice(
        [
            {"reels": strips},
            {"reels": strips, "reel_weights": [[rng.choice([1, 2, 0.5]) for _ in strip] for strip in strips]},
            {"reel_weights": [[rng.randint(1, 3) for _ in strip] for strip in document["reels"]]},
        ]
    )
    modes = {"ante": {"cost": 1.25, **ante}}
    for name in list(document["bonuses"])[-3:]:
        modes[f"buy {name}"] = {"cost": 12, "bonus": name}
        with suppress(GameFileError):
            both = {f"ante {name}": {"cost": 20.5, "bonus": name, **ante}}
            game_of(document | {"modes": both})
            modes |= both
    document = document | {"max_win": rng.choice([1, 4, 7.5, 12]), "modes": modes}
    return document, game_of(document)


def _document(rng, bonus_kinds):
    rows = [rng.randint(1, 3 if reel == 1 else 2) for reel in range(3)]
    fill = ["A", "B", "C", "A", "B", "C", "AA", "M", "W", "X", "S"]
    strips = [[*rng.choices(fill, k=rng.randint(3, 4)), "D", "D"][: rng.randint(4, 6)] for _ in rows]
    document = {
        "format": 1,
        "name": "Random",
        "rows": rows,
        "symbols": {
            "W": {
                "wild": True,
                "multiplier": rng.choice([1, 2, 0.5]),
                "expand": rng.choice([[], [1], [1, 2]]),
            },
            "X": {"wild": True, "multiplier": rng.choice([1, 3, 3, 0]), "expand": rng.choice([[], [], [1]])},
            "A": {"multiplier": rng.choice([1, 1, 2])},
            "AA": {"split": {"of": "A", "count": 2}},
            "B": {},
            "C": {"wild_replace": rng.random() < 0.7},
            "D": {},
            "M": {},
            "S": {"wild_replace": False},
        },
        "reels": strips,
        "reel_weights": [[rng.choice([0, 1, 1, 2, 2.5]) for _ in strip[1:]] + [6] for strip in strips],
        "paylines": [[rng.randrange(height) for height in rows] for _ in range(rng.randint(1, 4))],
        "pays": [
            {"symbol": symbol, "mode": rng.choice(("line", *MODES)), "pay": _table(rng)}
            for symbol in rng.sample(["W", "X", "A", "B", "C", "S"], rng.randint(2, 6))
        ],
        "wild_multipliers": rng.choice(["multiply", "once"]),
        "scatters_counted": rng.choice(["after_expansion", "before_expansion"]),
        "steps": _steps(rng),
        "bonuses": {f"bonus{index}": _bonus(rng, kind) for index, kind in enumerate(bonus_kinds)},
    }
    return document | ({"credits": 8} if rng.random() < 0.3 else {})


def _table(rng):
    return {count: rng.choice([0, 1, 2, 2.5, 5, 20]) for count in rng.sample("12233", 2)}


def _steps(rng):
    weights = {name: rng.randint(1, 3) for name in rng.sample(["A", "B", "W", "S", "AA"], 2)}
    steps = [
        {"kind": "reveal", "symbol": "M", "weights": weights, "shared": rng.random() < 0.5},
        {
            "kind": "transform",
            "from": rng.choice("BCW"),
            "to": rng.choice("AWSM"),
            "chance": rng.choice([0.1, 1]),
        },
        {"kind": "upgrade", "ladder": rng.sample("ABCW", 3), "chance": 0.25},
    ]
    steps = steps[:1] + [step for step in steps[1:] if rng.random() < 0.4]
    return rng.sample(steps, len(steps))


def _bonus(rng, kind):
    by_count = {"symbol": "S", "count": rng.randint(1, 2)}
    trigger = rng.choice([by_count, by_count, {"chance": 0.05}])
    settings = {
        "free_spins": {
            "trigger": trigger,
            "spins": rng.choice([1, 2, {"1": 1, "3": 2}]),
            "multiplier": rng.choice([1, 1.5, 3]),
            "retrigger": rng.choice(["trigger", "trigger", "any_win", "none"]),
            "sticky_wilds": rng.random() < 0.6,
            "end_prize": rng.choice([[], [{"prize": 2, "weight": 3}, {"prize": 10.5, "weight": 1}]]),
            **rng.choice([{}, {"pay_mode": rng.choice(MODES)}]),
        },
        "hold_and_win": {
            "trigger": by_count,
            "symbol_weights": {"S": rng.choice([0, 1, 1]), "A": 4.5},
            "respins": rng.randint(0, 3),
            "reset_respins": rng.random() < 0.6,
            "coin_values": [0.5, 2, 10],
            "full_grid_prize": rng.choice([0, 100]),
        },
        "pick": {"trigger": trigger, "prizes": [1, 2, 2, 7.5], "picks": rng.randint(1, 4)},
        "walking_wilds": {
            "trigger": {"symbol": "W", "count": rng.choice([1, 1, 2, 3])},
            "step": rng.choice([-1, -1, 1, 2]),
        },
    }
    return {"kind": kind, **settings[kind]}
