"""What a designer asks of strips, written apart from the generator's own rules."""

from collections import Counter
from itertools import combinations, groupby

SPECIAL = ("Wild", "Scatter", "Chest", "Coin")


def runs_round(strip):
    """Each run's symbol and length, with one that crosses the end of the strip joined up."""
    runs = [(name, len(list(run))) for name, run in groupby(strip)]
    if len(runs) > 1 and runs[0][0] == runs[-1][0]:
        return [(runs[0][0], runs[0][1] + runs[-1][1]), *runs[1:-1]]
    return runs


def stacks_in(strips):
    runs = [run for strip in strips for run in runs_round(strip)]
    return {name: {length for other, length in runs if other == name} for name, _ in runs}


def assert_no_glaring_flaw(strips, stacks):
    """`stacks` gives the lengths that each stacked symbol's runs may have."""
    for strip in strips:
        counts = Counter(strip)
        assert max(counts.values()) <= len(strip) * (0.3 if len(counts) >= 7 else 0.5)
        assert [run for run in runs_round(strip) if run[1] not in stacks.get(run[0], [1])] == []


def assert_a_designer_would_accept(document, sheet, stacks=None):
    counts = {name: sum(by_reel) for name, by_reel in sheet["reels"]["counts"].items()}
    top_pays = {
        pay["symbol"]: max(pay["pay"].values()) for pay in document["pays"] if pay["symbol"] not in SPECIAL
    }
    for high, low in combinations(sorted(top_pays, key=top_pays.get, reverse=True), 2):
        assert top_pays[high] == top_pays[low] or counts[high] < counts[low]
    assert {row["symbol"] for row in sheet["combinations"]} == {pay["symbol"] for pay in document["pays"]}
    assert all(bonus["probability"] > 0 for bonus in sheet["bonuses"].values())
    for strip, rows in zip(document["reels"], sheet["reels"]["rows"], strict=True):
        for stop in range(len(strip)):
            assert sum(name in SPECIAL for name, _ in groupby((strip * 2)[stop : stop + rows])) <= 1
    assert_no_glaring_flaw(document["reels"], stacks or {})
