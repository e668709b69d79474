"""Changes that give a random game file one of the newer boards."""


def both_ways(rng, document):
    rule = rng.choice(["multiply", "once", "add", "add"])
    pays = [
        pay | {"mode": "line"} if rule == "add" and pay["mode"] != "scatter" else pay
        for pay in document["pays"]
    ]
    mixes = [{"symbols": rng.sample("ABCDX", rng.randint(2, 3)), "mode": "line", "pay": {"2": 1, "3": 5}}]
    direction = rng.choice(["both", "both", "left"])
    return document | {
        "pays": pays + mixes * rng.randint(0, 1),
        "wild_multipliers": rule,
        "direction": direction,
    }


def clusters(rng, document):
    pays = [
        pay | {"mode": rng.choice(["cluster", "cluster", "anywhere", pay["mode"]])}
        for pay in document["pays"]
    ]
    return document | {"rows": [2, 2, 2], "pays": pays, "paylines": [[0, 1, 0], [1, 1, 1]]}


def variable_rows(rng, document):
    pays = [
        pay | {"mode": rng.choice(["ways", "anywhere"])} if pay["mode"] == "line" else pay
        for pay in document["pays"]
    ]
    weights = [
        {str(height): rng.choice([1, 2.5]) for height in range(1, rows + 1)} for rows in document["rows"]
    ]
    return document | {"pays": pays, "paylines": [], "credits": 4, "row_weights": weights}


def cascades(rng, document):
    document = rng.choice([both_ways, clusters, variable_rows])(rng, document)
    symbols = {
        name: {key: own[key] for key in own if key != "expand"} for name, own in document["symbols"].items()
    }
    symbols[rng.choice("MBA")]["bomb"] = [
        {"factor": 2, "weight": 2},
        {"factor": rng.choice([1, 3.5]), "weight": 1},
    ]
    bonus = {
        "kind": "free_spins",
        "trigger": {"symbol": "S", "count": rng.randint(1, 2)},
        "spins": 1,
        "most_spins": 2,
        "multiplier": rng.choice([1, 2]),
        "keep_multiplier": rng.random() < 0.7,
        **rng.choice([{}, {"cascade_multipliers": [2, 3, 5]}]),
    }
    return document | {
        "symbols": symbols,
        "reels": [rng.sample("ABCDMWSX", len(strip)) for strip in document["reels"]],
        "steps": [],
        "cascade": {
            "multipliers": rng.choice([[1], [1, 2, 4], [1.5, 0, 3]]),
            "scatters": rng.choice(["last_board", "every_board"]),
        },
        "bonuses": {"bonus0": bonus},
        "max_win": rng.choice([3, 10, 40]),
        "modes": {"buy": {"cost": 5, "bonus": "bonus0"}},
    }
