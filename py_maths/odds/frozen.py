"""A dict that can itself be a key."""

from typing import TypeVar

Key = TypeVar("Key")
Value = TypeVar("Value")


class Frozen(dict[Key, Value]):
    """It is never changed once made. Unlike a frozen set, it is read in the same order on every run."""

    _hash = 0

    def __hash__(self) -> int:  # type: ignore[override]
        if not self._hash:
            self._hash = hash(frozenset(self.items()))
        return self._hash
