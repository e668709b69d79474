"""A game file on its way to a target, as each part that may change takes its turn."""

from collections.abc import Callable, Collection, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial

from py_maths.bonuses.dials import SYMBOL_VALUES, Dial
from py_maths.bonuses.registry import KINDS
from py_maths.core.errors import GameFileError, InputError
from py_maths.core.json_data import Json
from py_maths.core.rng import Isaac
from py_maths.generation.craft import Craft
from py_maths.generation.goal import TOLERANCE, Cut, Fitted, Goal
from py_maths.generation.rings import Rings, ring_of, strip_of
from py_maths.generation.search import Search
from py_maths.generation.weights import with_weights_tuned
from py_maths.loading.base_game import special_symbols
from py_maths.loading.games import unchecked_game
from py_maths.loading.target import Bound, read_bounds
from py_maths.loading.text import with_reels
from py_maths.model.base_game import Strip
from py_maths.model.file_part import FilePart
from py_maths.pricing.game_price import entries_of, pricing_of
from py_maths.pricing.sheet import rtp_split
from py_maths.round.bonus import EndlessBonusError
from py_maths.round.game import Game
from py_maths.spin.machine import Machine

Move = Callable[[float], bool]
"""Moves one part of the game towards an RTP, and tells whether it got there."""

_NEEDS = {
    "bonus_strips": "no bonus has `reels` of its own",
    "coin_weights": "the game has no hold-and-win bonus, and no symbol with `values`",
    "respin_weights": "the game has no hold-and-win bonus",
}


def possible_changes(game: Game) -> list[str]:
    own_reels = ("bonus_strips" for bonus in game.bonuses if bonus.own_reels)
    return list(dict.fromkeys(["strips", *own_reels, *(dial.change for dial in _dials_of(game))]))


def _dials_of(game: Game) -> list[Dial]:
    of_bonuses = (dial for bonus in game.bonuses for dial in KINDS[bonus.kind].dials)
    return list(dict.fromkeys([*of_bonuses, *([SYMBOL_VALUES] if game.base.valued else [])]))


class Tuner:
    def __init__(
        self, file: FilePart, rng: Isaac, on_progress: Callable[[int, float], object] | None
    ) -> None:
        self._rng = rng
        self._on_progress = on_progress
        self._bounds = read_bounds(file)
        self._games_priced = 0
        self._is_tidy = False
        self.is_spent = False
        """A search stopped for the work that it had done, and might yet have got there."""
        self.is_estimated = False
        """What the cap takes is simulated, so it cannot be aimed at any more finely."""
        self.caps_each_candidate = False
        """Far slower, but needed where what the cap takes swings with every edit."""
        self._take(file)
        self._elsewhere = {
            name for mode in unchecked_game(file).modes for strip in mode.reels or () for name in strip
        }
        nested = [each for bonus in self._game.bonuses for each in bonus.nested_bonuses]
        self._optional = [
            bonus.name
            for bonus in self._game.bonuses
            if (bonus.trigger.symbol in self._elsewhere or bonus in nested)
            and not entries_of(bonus, pricing_of(self._game))
        ]

    def moves(self, change: Collection[str]) -> list[Move]:
        """The finest come last."""
        for name in change:
            if name not in possible_changes(self._game):
                raise GameFileError(
                    ("target", "change"), f'"{name}" cannot move: {_NEEDS[name]}. Leave it out.'
                )
        bonuses = self._game.bonuses
        own_reels = [bonus.name for bonus in bonuses if bonus.own_reels and "bonus_strips" in change]
        dials = [dial for dial in _dials_of(self._game) if dial.change in change]
        return [
            *([self._move_strips] if "strips" in change else []),
            *(partial(self._move_bonus_strips, name) for name in own_reels),
            *([partial(self._move_weights, dials)] if dials else []),
        ]

    def rtp(self) -> float | None:
        """After any cap. None while some bonus cannot start, or would not end."""
        figures = self._goal(0.0, []).figures(self._rings)
        return figures[0] if figures else None

    def failures(self, rtp: float) -> list[str]:
        goal = self._goal(rtp, self._bounds)
        figures = goal.figures(self._rings)
        if figures is None:
            raise InputError(
                "No strips were found on which every bonus can both start and end. Check the triggers."
            )
        return goal.failures(figures)

    def _read(self, file: FilePart) -> Game:
        """The game that the search prices."""
        return unchecked_game(file)

    def _take(self, file: FilePart) -> None:
        self.file, self._game = file, self._read(file)
        self._rings = tuple(map(ring_of, self._game.base.strips))
        self._cut = Cut()
        if self._game.max_win:
            with suppress(EndlessBonusError):
                split = rtp_split(self._game)
                self._cut = Cut.in_split(split)
                self.is_estimated = "rtp" in split["estimated"]

    def _goal(self, rtp: float, bounds: Sequence[Bound], fitted: Fitted | None = None) -> Goal:
        cut = None if self.caps_each_candidate else self._cut
        return Goal(fitted or self._with_base_strips, rtp, bounds, cut, self._optional)

    def _with_base_strips(self, strips: tuple[Strip, ...]) -> tuple[Machine, Game]:
        return self._game.machine().with_strips(strips), self._game

    def _move_strips(self, rtp: float) -> bool:
        craft = self._craft(self._rings, self._elsewhere)
        start = self._rings if self._is_tidy else craft.tidied(self._rings, self._rng)
        self._is_tidy = True
        strips, is_there = self._searched(craft, self._goal(rtp, self._bounds), start)
        self._take_strips(strips)
        return is_there

    def _take_strips(self, strips: Sequence[Strip]) -> None:
        self._take(replace(self.file, value=_with_strips(self.file.value, strips)))

    def _move_bonus_strips(self, name: str, rtp: float) -> bool:
        def with_own(strips: Sequence[Strip]) -> FilePart:
            bonuses = self.file.value["bonuses"]
            own = {**bonuses[name], "reels": [list(strip.symbols) for strip in strips]}
            return replace(self.file, value={**self.file.value, "bonuses": {**bonuses, name: own}})

        def fitted(strips: tuple[Strip, ...]) -> tuple[Machine, Game]:
            machine, game = self._with_base_strips(self._game.base.strips)
            return machine, replace(game, bonuses=self._read(with_own(strips)).bonuses)

        start = tuple(
            ring_of(Strip.even(tuple(strip))) for strip in self.file.value["bonuses"][name]["reels"]
        )
        strips, is_there = self._searched(
            self._craft(start, self._game.base.symbols), self._goal(rtp, [], fitted), start
        )
        self._take(with_own(strips))
        return is_there

    def _move_weights(self, dials: Sequence[Dial], rtp: float) -> bool:
        def rtp_of(document: Json) -> float:
            reached: float = rtp_split(unchecked_game(replace(self.file, value=document)))["rtp"]
            self._tell(1, reached)
            self._games_priced += 1
            return reached

        self._take(replace(self.file, value=with_weights_tuned(self.file.value, dials, rtp, rtp_of)))
        return abs((self.rtp() or 0) - rtp) <= TOLERANCE

    def _craft(self, start: Rings, optional: Collection[str]) -> Craft:
        return Craft(self._game.machine().paid.evaluator, special_symbols(self.file), start, optional)

    def _searched(self, craft: Craft, goal: Goal, start: Rings) -> tuple[list[Strip], bool]:
        search = Search(craft, goal, self._rng, self._tell)
        best = search.best_from(start)
        self._games_priced += search.strips_priced
        self.is_spent = search.is_spent
        return list(map(strip_of, best.reels)), not best.distance

    def _tell(self, just_priced: int, nearest: float) -> None:
        if self._on_progress:
            self._on_progress(self._games_priced + just_priced, nearest)


def _with_strips(document: Json, strips: Sequence[Strip]) -> Json:
    result = with_reels(document, [list(strip.symbols) for strip in strips])
    if "reel_weights" in document:
        result["reel_weights"] = [list(strip.weights) for strip in strips]
    return result
