"""Games at the stated limits are priced, with estimates, in bounded memory."""

import gc
import json
import random
import subprocess
import sys

from py_maths import load_game, par_sheet
from py_maths.odds.joint import crossing

MEASURED_PAR = """
import json, resource, sys
from py_maths import par_sheet, parse_game
sheet = par_sheet(parse_game(sys.stdin.read()))
print(json.dumps([list(sheet["estimated"]), resource.getrusage(resource.RUSAGE_SELF).ru_maxrss]))
"""


def test_the_widest_board_with_the_most_lines_and_symbols_takes_under_a_gigabyte():
    draw, names = random.Random(1), [f"S{number}" for number in range(99)]
    game = {
        "format": 1,
        "name": "At the limits",
        "rows": 12,
        "symbols": {"Wild": {"wild": True}} | {name: {} for name in names},
        "reels": [draw.choices(["Wild", *names], k=2000) for _ in range(10)],
        "paylines": [draw.choices(range(12), k=10) for _ in range(500)],
        "pays": [
            {"symbol": name, "mode": "line", "pay": {str(count): count**2 + rank for count in range(3, 11)}}
            for rank, name in enumerate(names)
        ],
    }
    output = subprocess.check_output([sys.executable, "-c", MEASURED_PAR], input=json.dumps(game), text=True)
    estimated, most_held = json.loads(output)
    assert "sigma" in estimated
    assert "rtp" not in estimated
    assert most_held < (10**9 if sys.platform == "darwin" else 10**6)  # Bytes there, and kilobytes on Linux.


def test_the_tables_of_a_distribution_that_was_too_large_are_freed_at_once(monkeypatch):
    monkeypatch.setattr(crossing, "MOST_TOTALS", 0)
    gc.collect()
    gc.disable()
    try:
        assert "sigma" in par_sheet(load_game("hold-and-win"), brief=True)["estimated"]
        assert not [each for each in gc.get_objects() if type(each) is crossing.Crossing]
    finally:
        gc.enable()
