"""Working backwards through the course, from how the bonus can end to how it starts."""

from abc import ABC, abstractmethod
from collections import defaultdict
from collections.abc import Callable, Container, Iterable, MutableMapping, Sequence
from typing import Generic, TypeVar

from py_maths.bonuses.hold_and_win.exact.course import Course, Point
from py_maths.bonuses.hold_and_win.exact.pots import Change
from py_maths.core.memo import Memo
from py_maths.odds.budget import Budget, check_room
from py_maths.round.bonus import Entry

Future = TypeVar("Future")

_STEPS_A_MOVE = 16
_BYTES_A_MOVE = 300

_Move = tuple[float, Change | None, int]


class Outlook(ABC, Generic[Future]):
    """One question about the rest of the bonus. A `Future` is its answer at some point."""

    @abstractmethod
    def at_end(self, coins: int) -> Future: ...

    @abstractmethod
    def before(self, change: Change, after: Future) -> Future: ...

    @abstractmethod
    def mixed(self, cases: Sequence[tuple[float, Future]]) -> Future:
        """Each with its chance. With none, it is a future that never comes."""

    @abstractmethod
    def looped(self, leaving: Future, round_again: Callable[[Future], Future]) -> Future:
        """The future that is the mixture of `leaving` and of `round_again` of itself."""


class Solver:
    """It numbers the points of a course as it comes to them, and keeps their moves for the next question."""

    def __init__(self, course: Course, budget: Budget) -> None:
        self._course, self._budget = course, budget
        self._points: list[Point] = []
        self._numbers: Memo[Point, int] = Memo(self._new_number)
        self._moves: Memo[int, list[_Move]] = Memo(self._moves_from)
        self._final_coins: dict[int, int] = {}
        self._size = 0

    def futures(self, outlook: Outlook[Future], entries: Iterable[Entry]) -> dict[Entry, Future]:
        first_moves = {entry: self._course.first_move(entry) for entry in entries}
        firsts = [self._numbers[point] for *_, point in first_moves.values()]
        order = self._last_first(firsts, ())
        known = {
            point: outlook.at_end(self._final_coins[point]) for point in order if point in self._final_coins
        }
        if self._course.can_loop:
            homes = [
                point
                for point in order
                if point not in known and self._course.is_returned_to(self._points[point])
            ]
            for home in sorted(homes, key=lambda home: sum(self._points[home].filled), reverse=True):
                known[home] = self._looped(outlook, home, known)
            order = self._last_first(firsts, known)
        self._fill_in(outlook, [point for point in order if point not in known], known, firsts)
        return {
            entry: outlook.before(change, known[first]) if change else known[first]
            for (entry, (_, change, _)), first in zip(first_moves.items(), firsts, strict=True)
        }

    def _looped(self, outlook: Outlook[Future], home: int, known: MutableMapping[int, Future]) -> Future:
        """Every later home is known."""
        order, never = self._last_first([home], known), outlook.mixed([])

        def at_home(futures: MutableMapping[int, Future]) -> Future:
            self._fill_in(outlook, order, futures, [home])
            return futures[home]

        return outlook.looped(
            at_home({**known, home: never}),
            lambda future: at_home(defaultdict(lambda: never, {home: future})),
        )

    def _fill_in(
        self,
        outlook: Outlook[Future],
        order: list[int],
        futures: MutableMapping[int, Future],
        wanted: list[int],
    ) -> None:
        """A future can be large, so each is dropped after its last use."""
        last_users = {target: point for point in order for *_, target in self._moves[point]}
        finished: defaultdict[int, list[int]] = defaultdict(list)
        for target in last_users.keys() - wanted:
            finished[last_users[target]].append(target)
        for point in order:
            futures[point] = outlook.mixed(
                [
                    (chance, outlook.before(change, futures[target]) if change else futures[target])
                    for chance, change, target in self._moves[point]
                ]
            )
            for target in finished.get(point, ()):
                del futures[target]

    def _last_first(self, firsts: list[int], known: Container[int]) -> list[int]:
        """The unknown points that can be reached, each after those that it leads on to."""
        order, seen = [], set()
        opening: list[_Move] = [(1.0, None, first) for first in firsts]
        path = [(-1, iter(opening))]
        while path:
            _, moves = path[-1]
            for _, _, target in moves:
                if target not in seen and target not in known:
                    seen.add(target)
                    path.append((target, iter(self._moves[target])))
                    break
            else:
                order.append(path.pop()[0])
        return order[:-1]

    def _new_number(self, point: Point) -> int:
        self._points.append(point)
        return len(self._points) - 1

    def _moves_from(self, number: int) -> list[_Move]:
        if (coins := self._course.final_coins(self._points[number])) is not None:
            self._final_coins[number] = coins
            return []
        moves = self._course.moves_from(self._points[number])
        self._size += len(moves)
        self._budget.spend(len(moves) * _STEPS_A_MOVE)
        check_room(self._size * _BYTES_A_MOVE)
        return [(chance, change, self._numbers[point]) for chance, change, point in moves]
