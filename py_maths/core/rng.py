"""ISAAC-32, Bob Jenkins' generator."""

from collections.abc import Sequence

from py_maths.core.errors import InputError

_SIZE = 256
_WORD_BITS = 32
_WORD_MASK = 0xFFFFFFFF
_GOLDEN_RATIO = 0x9E3779B9
# Positive shifts go left and negative ones right.
_SEEDING_SHIFTS = (11, -2, 8, -16, 10, -4, 8, -9)
_BLOCK_SHIFTS = (13, -6, 2, -16)

SEED_BITS = _SIZE * _WORD_BITS


class Isaac:
    """A seeded stream of 32-bit words. The seed is a whole number from 0 up, or a list of words."""

    def __init__(self, seed: int | Sequence[int]) -> None:
        self._memory = _seed_words(seed)
        self._accumulator = self._last_result = self._blocks_made = 0
        self._unread: list[int] = []

        mixer = [_GOLDEN_RATIO] * 8
        for _ in range(4):
            _mix(mixer)
        # The second pass lets every word of the seed reach every word of the memory.
        for start in [*range(0, _SIZE, 8)] * 2:
            words = self._memory[start : start + 8]
            mixer = [(mixed + word) & _WORD_MASK for mixed, word in zip(mixer, words, strict=True)]
            _mix(mixer)
            self._memory[start : start + 8] = mixer

    def next_u32(self) -> int:
        """The next word, in the order of Jenkins' `rand()`, which reads each block backward."""
        if not self._unread:
            self._unread = self._next_block()
        return self._unread.pop()

    def array(self, n: int) -> list[int]:
        """`n` fresh seeds."""
        return [self.next_u32() for _ in range(n)]

    def below(self, n: int) -> int:
        """A whole number from 0 to `n` - 1. Values past the last full multiple of `n` are drawn again."""
        if n < 1:
            raise InputError(f"The bound must be at least 1, not {n}.")
        words = -(-n.bit_length() // _WORD_BITS)
        span = 1 << (words * _WORD_BITS)
        while True:
            value = 0
            for _ in range(words):
                value = value << _WORD_BITS | self.next_u32()
            if value < span - span % n:
                return value % n

    def _next_block(self) -> list[int]:
        memory = self._memory
        self._blocks_made += 1
        accumulator = self._accumulator
        result = (self._last_result + self._blocks_made) & _WORD_MASK
        block = []
        for index in range(_SIZE):
            old = memory[index]
            accumulator ^= _shifted(accumulator, _BLOCK_SHIFTS[index % 4])
            accumulator = (accumulator + memory[(index + _SIZE // 2) % _SIZE]) & _WORD_MASK
            new = memory[index] = (memory[(old >> 2) % _SIZE] + accumulator + result) & _WORD_MASK
            result = (memory[(new >> 10) % _SIZE] + old) & _WORD_MASK
            block.append(result)
        self._accumulator, self._last_result = accumulator, result
        return block


def _seed_words(seed: int | Sequence[int]) -> list[int]:
    if isinstance(seed, int):
        if seed < 0 or seed.bit_length() > SEED_BITS:
            raise InputError(f"A seed must be a whole number from 0 up, of at most {SEED_BITS} bits.")
        return [seed >> shift & _WORD_MASK for shift in range(0, SEED_BITS, _WORD_BITS)]
    are_words = isinstance(seed, Sequence) and all(
        isinstance(word, int) and 0 <= word <= _WORD_MASK for word in seed
    )
    if not are_words or len(seed) > _SIZE:
        raise InputError(f"A seed must be a whole number, or a list of at most {_SIZE} words of 32 bits.")
    return [*seed] + [0] * (_SIZE - len(seed))


def _shifted(word: int, shift: int) -> int:
    return (word << shift) & _WORD_MASK if shift > 0 else word >> -shift


def _mix(words: list[int]) -> None:
    for index, shift in enumerate(_SEEDING_SHIFTS):
        second, third, fourth = (index + 1) % 8, (index + 2) % 8, (index + 3) % 8
        words[index] ^= _shifted(words[second], shift)
        words[fourth] = (words[fourth] + words[index]) & _WORD_MASK
        words[second] = (words[second] + words[third]) & _WORD_MASK
