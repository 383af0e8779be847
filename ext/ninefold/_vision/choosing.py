"""Lets the solver choose: of the readings that the pixels leave open, the likeliest that is a proper puzzle.

A reading is a byte for each unknown: the digit in each cell, and then the total of each cage, or 0 for none.
"""

from collections.abc import Callable, Iterator, Sequence
from heapq import heappop, heappush
from itertools import islice
from math import exp, inf, log
from typing import NamedTuple

Chances = Sequence[Sequence[float]]
Judge = Callable[[bytes], bool]

_MOST_READINGS = 3000
# In natural logarithms of odds. One change beyond the first, or several beyond the second, would be invented.
_OPEN, _FURTHEST = 5, 9
# Once one is found, those that are this much less likely cannot make anything doubtful.
_HORIZON = 4
_CLOSE = log(10)
_UNSURE = 0.9


class Choice(NamedTuple):
    reading: bytes
    unaided: bytes
    """Each unknown's likeliest, which the solver may have overruled."""
    cost: float
    """How much less likely it is than that, as a logarithm. Infinite if no proper puzzle was found."""
    doubtful: list[int]
    close: Sequence[bytes] = ()
    """Other proper readings that are nearly as likely."""


def _readings(chances: Chances, plainest: bytes) -> Iterator[tuple[float, bytes]]:
    """The likeliest first: each set of changes leads to those with the next change added or swapped in."""
    changes = sorted(
        (log(each[plainest[unknown]] / chance), unknown, value)
        for unknown, each in enumerate(chances)
        for value, chance in enumerate(each)
        if value != plainest[unknown] and chance > each[plainest[unknown]] * exp(-_OPEN)
    )
    yield 0, plainest
    waiting = [(changes[0][0], 0, plainest)] if changes else []
    while waiting:
        cost, place, before = heappop(waiting)
        own, unknown, value = changes[place]
        after = before[:unknown] + bytes([value]) + before[unknown + 1 :]
        if is_free := before[unknown] == plainest[unknown]:
            yield cost, after
        if place + 1 < len(changes):
            heappush(waiting, (cost - own + changes[place + 1][0], place + 1, before))
            if is_free:
                heappush(waiting, (cost + changes[place + 1][0], place + 1, after))


def choose(chances: Chances, is_proper: Judge) -> Choice:
    """`chances` has those of each value, for each unknown."""
    plainest = bytes(each.index(max(each)) for each in chances)
    proper: list[tuple[float, bytes]] = []
    for cost, reading in islice(_readings(chances, plainest), _MOST_READINGS):
        if cost > (proper[0][0] + _HORIZON if proper else _FURTHEST):
            break
        if is_proper(reading):
            proper.append((cost, reading))
    if not proper:
        unsure = [unknown for unknown, each in enumerate(chances) if max(each) < _UNSURE]
        least_sure = sorted(range(len(chances)), key=lambda unknown: max(chances[unknown]))[:3]
        return Choice(plainest, plainest, inf, sorted({*unsure, *least_sure}))
    cost, best = proper[0]
    rivals = [plainest, *(reading for _, reading in proper)]
    doubtful = [
        unknown for unknown, value in enumerate(best) if any(rival[unknown] != value for rival in rivals)
    ]
    close = [reading for own, reading in proper[1:] if own < cost + _CLOSE]
    return Choice(best, plainest, cost, doubtful, close)
