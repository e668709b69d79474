"""The game file that is being tuned, and the ways in which its parts move."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import replace
from functools import partial

from py_maths.bonuses.dials import SYMBOL_VALUES, Dial
from py_maths.bonuses.registry import KINDS
from py_maths.core.errors import GameFileError
from py_maths.core.json_data import Json
from py_maths.core.rng import Isaac
from py_maths.generation.craft import Brief, Craft
from py_maths.generation.forecast import at_face_value
from py_maths.generation.goal import Figures, Goal
from py_maths.generation.rings import Rings, strip_of
from py_maths.generation.search import Search
from py_maths.generation.sketch import BonusPrices, EntryPrices, Sketch, Sketcher
from py_maths.generation.stand_in import needs_stand_in, searched_game
from py_maths.generation.weights import with_weights_tuned
from py_maths.loading.base_game import special_symbols
from py_maths.loading.games import unchecked_game
from py_maths.loading.target import read_target
from py_maths.loading.text import with_reels
from py_maths.model.base_game import Strip
from py_maths.model.file_part import FilePart
from py_maths.pricing.game_price import entries_of, pricing_of
from py_maths.round.game import Game

Move = Callable[[Goal], None]
"""Moves one part of the game as near to a goal as it will go."""

_MOST_STEPS = 400_000_000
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
    def __init__(self, file: FilePart, rng: Isaac, tell: Callable[[int, float], object]) -> None:
        """The strips that may move are tidied at once. `tell` gets the games priced, and the nearest RTP."""
        target = read_target(file)
        self._origin, self._rng, self._on_progress = file, rng, tell
        self.file: FilePart = file
        self._game: Game = searched_game(file)
        self._known = _shared_prices(self._game)
        for name in target.change:
            if name not in possible_changes(self._game):
                raise GameFileError(
                    ("target", "change"), f'"{name}" cannot move: {_NEEDS[name]}. Leave it out.'
                )
        elsewhere = {
            name for mode in unchecked_game(file).modes for strip in mode.reels or () for name in strip
        }
        self.sketcher = Sketcher(target.bounds, self._optional_bonuses(elsewhere))
        self.forecast: Callable[[Sketch], Figures] = at_face_value
        self._steps_allowed = _MOST_STEPS
        brief = Brief(special_symbols(file), target.keep, elsewhere, is_laid_by_hand="reels" in file)
        of_bonus = brief._replace(optional=self._game.base.symbols, is_laid_by_hand=True)
        own_reels = [
            each.name for each in self._game.bonuses if each.own_reels and "bonus_strips" in target.change
        ]
        dials = [
            [dial for dial in _dials_of(self._game) if dial.change == name] for name in sorted(target.change)
        ]
        self.moves: list[Move] = [
            *([self._strips_move(None, brief)] if "strips" in target.change else []),
            *(self._strips_move(name, of_bonus) for name in own_reels),
            *(partial(self._move_weights, own) for own in dials if own),
        ]
        """The finest come last. Only the base strips look to the bounds as well as the RTP."""

    def take(self, file: FilePart) -> None:
        before, self.file, self._game = self.file, file, searched_game(file)
        if _without_base_strips(file) != _without_base_strips(before):
            self._known = _shared_prices(self._game)

    def sketch(self) -> Sketch | None:
        return self.sketcher.sketch(self._game, self._game.machine(), self._known)

    def figures(self) -> Figures | None:
        return self._foretold(self.sketch())

    def allow_more_work(self) -> None:
        self._steps_allowed = self.sketcher.steps_spent + _MOST_STEPS

    @property
    def is_spent(self) -> bool:
        return self.sketcher.steps_spent > self._steps_allowed

    def _tell(self, rtp: float) -> None:
        self._on_progress(self.sketcher.games_priced, rtp)

    def _foretold(self, sketch: Sketch | None) -> Figures | None:
        return self.forecast(sketch) if sketch else None

    def _optional_bonuses(self, elsewhere: Collection[str]) -> list[str]:
        """Those that the paid spin does not start, but that another mode, a bonus or a cascade may."""
        nested = [each for bonus in self._game.bonuses for each in bonus.nested_bonuses]
        return [
            bonus.name
            for bonus in self._game.bonuses
            if (bonus.trigger.symbol in elsewhere or bonus in nested or needs_stand_in(self.file))
            and not entries_of(bonus, pricing_of(self._game))
        ]

    def _strips_move(self, bonus: str | None, brief: Brief) -> Move:
        """For a bonus's strips, or with None for the base game's."""
        craft = Craft(self._game.machine().paid.evaluator, strips := self._strips_of(bonus), brief)
        start = craft.rings(strips)
        # A bonus's strips are rich on purpose, and each edit of a cascading game's blurs what is known of it.
        is_delicate = bonus is not None or (brief.is_laid_by_hand and needs_stand_in(self.file))
        tidied = craft.tidied(start, self._rng, only_glaring=is_delicate)
        if tidied != start or (bonus is None and "reels" not in self.file):
            self.take(self._with_strips(bonus, tidied))
        return partial(self._move_strips, bonus, craft)

    def _move_strips(self, bonus: str | None, craft: Craft, goal: Goal) -> None:
        def figures_of(reels: Rings) -> Figures | None:
            game, machine = self._game, self._game.machine()
            if bonus is None:
                machine = machine.with_strips(tuple(map(strip_of, reels)))
            else:
                game = replace(game, bonuses=searched_game(self._with_strips(bonus, reels)).bonuses)
            known = {name: prices for name, prices in self._known.items() if name != bonus}
            return self._foretold(self.sketcher.sketch(game, machine, known))

        start = craft.rings(self._strips_of(bonus))
        search = Search(craft, goal if bonus is None else goal._replace(bounds=()), figures_of, self._rng)
        for best in search.rounds_from(start):
            if best.figures:
                self._tell(best.figures["rtp"])
            if self.is_spent:
                break
        if best.reels != start:
            self.take(self._with_strips(bonus, best.reels))

    def _move_weights(self, dials: Sequence[Dial], goal: Goal) -> None:
        def rtp_of(document: Json) -> float:
            game = searched_game(replace(self.file, value=document))
            figures = self._foretold(self.sketcher.sketch(game, game.machine(), {}))
            # Only richer weights can make a bonus endless.
            self._tell(rtp := figures["rtp"] if figures else 2 * goal.rtp)
            return rtp

        if (figures := self.figures()) and goal.gap(figures):
            tuned = with_weights_tuned(self.file.value, self._origin.value, dials, goal, rtp_of)
            self.take(replace(self.file, value=tuned))

    def _strips_of(self, bonus: str | None) -> Sequence[Strip]:
        if bonus is None:
            return self._game.base.strips
        return [Strip.even(tuple(strip)) for strip in self.file.value["bonuses"][bonus]["reels"]]

    def _with_strips(self, bonus: str | None, rings: Rings) -> FilePart:
        document, strips = self.file.value, list(map(strip_of, rings))
        reels = [list(strip.symbols) for strip in strips]
        if bonus is not None:
            bonuses = document["bonuses"]
            return replace(
                self.file, value=document | {"bonuses": bonuses | {bonus: bonuses[bonus] | {"reels": reels}}}
            )
        weights = (
            {"reel_weights": [list(strip.weights) for strip in strips]} if "reel_weights" in document else {}
        )
        return replace(self.file, value=with_reels(document, reels) | weights)


def _shared_prices(game: Game) -> BonusPrices:
    """Room for those that the base strips cannot change. A bonus that can nest spins no reels."""
    return {bonus.name: EntryPrices({}, {}) for bonus in game.bonuses if bonus.own_reels or bonus.can_nest}


def _without_base_strips(file: FilePart) -> Json:
    return {key: value for key, value in file.value.items() if key not in ("reels", "reel_weights")}
