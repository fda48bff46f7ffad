"""Where shuffles and other random outcomes come from."""

import os
from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64, mypyc_attr, u64

from dragontable._engine.arrays import swap
from dragontable._engine.generator import Generator, key_of, scramble

_BYTES_PER_DRAW: Final = 7


@mypyc_attr(acyclic=True)
class Chance:
    """A source of outcomes. It holds no position of its own, so clones of a state share it."""

    def draw(self, number: i64, verb: i64, items: vec[i64], count: i64) -> None:
        """Settle the game's outcome `number`: bring `count` of the items to the front."""
        raise NotImplementedError


@final
@mypyc_attr(acyclic=True)
class SeededChance(Chance):
    """Each outcome depends only on the key and on how many outcomes came before it."""

    def __init__(self, key: u64) -> None:
        self._key: Final = key

    def draw(self, number: i64, verb: i64, items: vec[i64], count: i64) -> None:
        Generator(scramble(self._key ^ scramble(u64(number + 1)))).draw(items, count)


@final
@mypyc_attr(acyclic=True)
class SystemChance(Chance):
    """Every card is drawn by the operating system: there is no key for a player to work out."""

    def draw(self, number: i64, verb: i64, items: vec[i64], count: i64) -> None:
        noise = os.urandom(_BYTES_PER_DRAW * count)
        for index in range(count):
            start = _BYTES_PER_DRAW * index
            bits: i64 = int.from_bytes(noise[start : start + _BYTES_PER_DRAW])
            swap(items, index, index + bits % (len(items) - index))


SYSTEM_CHANCE: Final = SystemChance()


def chance_from(seed: int | None) -> Chance:
    return SYSTEM_CHANCE if seed is None else SeededChance(key_of(seed))
