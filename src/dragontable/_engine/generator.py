"""A small random generator that gives the same numbers on every platform, compiled or not."""

import operator
import os
from typing import Any, Final, final

from librt.vecs import vec
from mypy_extensions import i64, mypyc_attr, u64

from dragontable._engine.arrays import swap
from dragontable._engine.quoting import quote

# Compiled integers wrap at 64 bits and interpreted ones grow, so every step is masked.
_MASK: Final = 0xFFFF_FFFF_FFFF_FFFF
_STEP: Final = 0x9E37_79B9_7F4A_7C15


def scramble(bits: u64) -> u64:
    """SplitMix64's output function: each bit of the input changes half the bits of the result."""
    bits = ((bits ^ (bits >> 30)) * 0xBF58_476D_1CE4_E5B9) & _MASK
    bits = ((bits ^ (bits >> 27)) * 0x94D0_49BB_1331_11EB) & _MASK
    return bits ^ (bits >> 31)


def checked_seed(seed: Any) -> int | None:
    """A caller's seed as a plain integer, or None for no seed."""
    try:
        return None if seed is None else operator.index(seed)
    except TypeError:
        raise ValueError(f"A seed is an integer, not {quote(seed)}.") from None


def key_of(seed: int | None) -> u64:
    """64 bits that stand for a seed of any size or sign. With no seed they are the system's."""
    if seed is None:
        return int.from_bytes(os.urandom(8))
    rest = 2 * seed if seed >= 0 else -2 * seed - 1
    key: u64 = 0
    while True:
        key = scramble(((key + _STEP) & _MASK) ^ u64(rest & _MASK))
        rest >>= 64
        if rest == 0:
            return key


@final
@mypyc_attr(acyclic=True)
class Generator:
    """The SplitMix64 generator of Steele, Lea and Flood."""

    def __init__(self, key: u64) -> None:
        self._state = key

    def next_key(self) -> u64:
        self._state = (self._state + _STEP) & _MASK
        return scramble(self._state)

    def below(self, limit: i64) -> i64:
        """A number from 0 to `limit` - 1; the bias is under `limit` in 2**32."""
        return i64(((self.next_key() >> 32) * u64(limit)) >> 32)

    def draw(self, items: vec[i64], count: i64) -> None:
        """Bring a random `count` of the items to the front, in random order."""
        size = len(items)
        for index in range(count):
            swap(items, index, index + self.below(size - index))

    def shuffle(self, items: vec[i64]) -> None:
        self.draw(items, len(items))

    def __reduce__(self) -> tuple[object, ...]:
        return Generator, (self._state,)
