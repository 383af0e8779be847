"""Seeds, and random choices that are the same on every platform and in every version of Python."""

import os
from collections.abc import Iterable
from operator import index
from random import Random
from typing import TypeVar

LARGEST_SEED = 2**64 - 1

_Item = TypeVar("_Item")


def random_seed() -> int:
    # 48 bits pass through JSON and JavaScript unharmed.
    return int.from_bytes(os.urandom(6))


def checked_seed(seed: int) -> int:
    if not 0 <= index(seed) <= LARGEST_SEED:
        raise ValueError(f"the seed must be from 0 to 2**64 - 1, not {seed}")
    return index(seed)


class Dice:
    """Each `purpose` has a stream of its own. `random()` is the one method whose sequence Python promises."""

    def __init__(self, seed: int, purpose: str) -> None:
        self._draw = Random(int.from_bytes(purpose.encode()) << 64 | checked_seed(seed)).random

    def below(self, bound: int) -> int:
        return int(self._draw() * bound)

    def seed(self) -> int:
        return self.below(2**48)

    def shuffled(self, items: Iterable[_Item]) -> list[_Item]:
        return sorted(items, key=lambda _: self._draw())
