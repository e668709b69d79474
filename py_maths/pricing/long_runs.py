"""Long runs of the shipped games that need one. They stand in for a PAR sheet's few seconds of sampling."""

import json
from functools import cache
from pathlib import Path
from typing import NamedTuple

from py_maths.core.json_data import Json
from py_maths.pricing.apart.sample import Sample
from py_maths.pricing.bonus_rounds import Wins, wins_from_json, wins_json

FOLDER = Path(__file__).parents[1] / "games" / "long_runs"


class LongRun(NamedTuple):
    """On the base strips and every line."""

    game_hash: str
    seed: str
    command: str
    """Makes it again."""
    sample: Wins | Sample
    """The rounds that start the game's one bonus or, where it cascades, its spins and bonuses apart."""

    def as_json(self) -> Json:
        heading = {key: value for key, value in self._asdict().items() if key != "sample"}
        return heading | (
            self.sample.as_json() if isinstance(self.sample, Sample) else wins_json(self.sample)
        )

    @staticmethod
    def read(run: Json) -> "LongRun":
        sample = Sample.read(run) if "paid" in run else wins_from_json(run)
        return LongRun(run["game_hash"], run["seed"], run["command"], sample)


@cache
def long_runs() -> dict[str, LongRun]:
    """By the game's name."""
    return {path.stem: LongRun.read(json.loads(path.read_bytes())) for path in FOLDER.iterdir()}
