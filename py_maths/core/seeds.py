"""The seeds that users give, and those made for them."""

import secrets
from hashlib import sha256

from py_maths.core.errors import InputError, quoted
from py_maths.core.rng import SEED_BITS

_FRESH_SEED_BITS = 128
_MOST_SEED_DIGITS = len(str(1 << SEED_BITS))


def checked_seed(seed: int | str | None) -> int:
    """With no seed, one from the platform's secure source."""
    if seed is None:
        return secrets.randbits(_FRESH_SEED_BITS)
    if isinstance(seed, str) and seed.isdecimal() and len(seed) <= _MOST_SEED_DIGITS:
        seed = int(seed)
    if type(seed) is not int or seed < 0:
        raise InputError(
            f"A seed is a whole number from 0 up, of at most {SEED_BITS} bits, not {quoted(seed)}."
        )
    if seed.bit_length() > SEED_BITS:
        raise InputError(f"A seed has at most {SEED_BITS} bits. Use a shorter one.")
    return seed


def next_seed(seed: int | str) -> int:
    """The seed of the round after a seeded one."""
    return int.from_bytes(sha256(str(checked_seed(seed)).encode()).digest()[: _FRESH_SEED_BITS // 8])
