from collections import Counter

import pytest

from py_maths import Isaac
from tests.maths.support import known


@pytest.mark.parametrize("case", known("isaac_cases")["cases"], ids=lambda case: case["name"][:16])
def test_reference_vectors(case):
    words = Isaac(case["seed"]).array(10_100)
    for offset, expected in case["words_at_offset"].items():
        assert [f"{word:08x}" for word in words[int(offset) :][: len(expected)]] == expected


def test_a_number_is_split_into_words_lowest_first():
    assert Isaac(7 + (9 << 32)).array(4) == Isaac([7, 9]).array(4)
    assert Isaac(0).array(4) == Isaac([]).array(4)


@pytest.mark.parametrize("seed", [-1, 1 << 8192, [1 << 32], [-1], [0] * 257, 1.5, None], ids=range(7))
def test_bad_seeds_are_refused(seed):
    with pytest.raises(ValueError, match="seed"):
        Isaac(seed)


@pytest.mark.parametrize("bound", [3 << 30, 3 << 62])
def test_bounded_draws_have_no_modulo_bias(bound):
    rng = Isaac(1)
    thirds = Counter(rng.below(bound) * 3 // bound for _ in range(6_000))
    assert all(1_850 < thirds[third] < 2_150 for third in range(3))
