"""Long runs of the shipped games that need one. They stand in for a PAR sheet's few seconds of sampling."""

import json
from collections import Counter
from functools import cache
from itertools import accumulate
from pathlib import Path
from typing import NamedTuple

from py_maths.core.json_data import Json
from py_maths.pricing.bonus_rounds import Wins

FOLDER = Path(__file__).parents[1] / "games" / "long_runs"


class LongRun(NamedTuple):
    """Of the rounds that start one bonus, on the base strips and every line."""

    game_hash: str
    bonus: str
    seed: str
    command: str
    """Makes it again."""
    wins: Wins

    def as_json(self) -> Json:
        """The wins rise, and each is given as its step from the one before, which keeps the file small."""
        rising = sorted(self.wins)
        steps = [win - before for win, before in zip(rising, [0, *rising], strict=False)]
        heading = {key: value for key, value in self._asdict().items() if key != "wins"}
        return {**heading, "win_steps": steps, "rounds": [self.wins[win] for win in rising]}

    @staticmethod
    def read(run: Json) -> "LongRun":
        wins = Counter(dict(zip(accumulate(run["win_steps"]), run["rounds"], strict=True)))
        return LongRun(run["game_hash"], run["bonus"], run["seed"], run["command"], wins)


@cache
def long_runs() -> dict[str, LongRun]:
    """By the game's name."""
    return {path.stem: LongRun.read(json.loads(path.read_bytes())) for path in FOLDER.iterdir()}
