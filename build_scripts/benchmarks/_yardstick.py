"""What the maths is measured against: draw a board and read every line, as a first draft would.

It uses the standard library alone, so that it also runs in Pyodide. For lines games with one wild.
"""

import random
import time
from typing import Any


def spins_per_second(document: dict[str, Any], spins: int = 20_000) -> float:
    """Paid spins for each second of CPU time."""
    strips, rows, paylines = document["reels"], document["rows"], document["paylines"]
    (wild,) = (name for name, symbol in document["symbols"].items() if symbol.get("wild"))
    amounts = {
        (pay["symbol"], int(count)): amount
        for pay in document["pays"]
        if pay["mode"] == "line"
        for count, amount in pay["pay"].items()
    }
    reels, total = len(strips), 0
    started = time.process_time()
    for _ in range(spins):
        stops = [random.randrange(len(strip)) for strip in strips]
        board = [
            [strip[(stop + row) % len(strip)] for row in range(rows)]
            for strip, stop in zip(strips, stops, strict=True)
        ]
        for payline in paylines:
            line = [board[reel][row] for reel, row in enumerate(payline)]
            leading_wilds = 0
            while leading_wilds < reels and line[leading_wilds] == wild:
                leading_wilds += 1
            paying, length = line[min(leading_wilds, reels - 1)], leading_wilds
            while length < reels and line[length] in (paying, wild):
                length += 1
            total += max(amounts.get((paying, length), 0), amounts.get((wild, leading_wilds), 0))
    return spins / (time.process_time() - started)
