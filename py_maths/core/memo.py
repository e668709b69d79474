"""A cache that is as fast as a dict, for the inner loops of play and pricing."""

from collections.abc import Callable
from typing import TypeVar

Key = TypeVar("Key")
Value = TypeVar("Value")


class Memo(dict[Key, Value]):
    """Computes each missing value once. With a `limit`, it empties itself rather than grow past it."""

    __slots__ = ("_compute", "_limit")

    def __init__(self, compute: Callable[[Key], Value], limit: int | None = None) -> None:
        super().__init__()
        self._compute = compute
        self._limit = limit

    def __missing__(self, key: Key) -> Value:
        if len(self) == self._limit:
            self.clear()
        value = self[key] = self._compute(key)
        return value
