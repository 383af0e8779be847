"""Graphs for clues that total a stretch of a line whose length is not known: sandwiches and X-sums.

Where the cells differ and there are few ways to make the total, a path picks one set of digits and keeps to
it. Otherwise it only keeps count, which prunes less.
"""

from collections.abc import Iterator
from functools import lru_cache
from itertools import combinations, islice
from typing import NamedTuple

from ninefold._board.digits import digits_in, span
from ninefold._program.tables import Graph, digit_sets, extremes, graph

_MOST_SETS = 400
_ANY = -1


class _Stretch(NamedTuple):
    digits: int
    """Those that its cells may hold."""
    left: int
    """How many cells are to come, or _ANY."""
    owed: int
    """What they add to, or _ANY if `digits` is one set."""


def _along(stretch: _Stretch, room: int) -> Iterator[tuple[int, _Stretch]]:
    """One cell on. At most `room` more can follow it."""
    digits, left, owed = stretch
    if owed == _ANY:
        yield from [(digits, _Stretch(digits, left - 1, owed))] * (0 < left <= room + 1)
        return
    after = room if left == _ANY else left - 1
    low, high = extremes(digits, 1)
    for digit in digits_in(digits) if left else ():
        if (0 if left == _ANY else after * low) <= owed - digit <= after * high:
            yield 1 << digit, _Stretch(digits, left if left == _ANY else after, owed - digit)


def _is_over(stretch: _Stretch) -> bool:
    return stretch.left <= 0 and stretch.owed <= 0


def _beyond(stretch: _Stretch) -> int:
    """What the line's other cells may hold."""
    return ~stretch.digits if stretch.owed == _ANY else -1


class _Bite(NamedTuple):
    filling: _Stretch
    between: int
    """The digits between the two crusts."""
    crusts: int
    """Those still to come."""


@lru_cache(256)
def sandwich(values: int, length: int, total: int, differ: bool) -> Graph:
    """The crusts are the line's lowest and highest digits."""
    spare = max(0, values.bit_count() - length)
    ends = [
        (values & span(low + 1, high - 1), 1 << low | 1 << high)
        for low, high in combinations(digits_in(values), 2)
        if (values & ~span(low, high)).bit_count() <= spare
    ]
    by_set = (
        _Bite(_Stretch(chosen, size, _ANY), between, crusts)
        for between, crusts in ends
        for size in range(length - 1)
        for chosen in digit_sets(between, size, total)
    )
    starts = list(islice(by_set, _MOST_SETS + 1))
    if len(starts) > _MOST_SETS or not differ:
        starts = [_Bite(_Stretch(between, _ANY, total), between, crusts) for between, crusts in ends]

    def step(state: _Bite | None, place: int) -> Iterator[tuple[int, _Bite]]:
        for bite in [state] if state else starts:
            filling, between, crusts = bite
            if crusts.bit_count() == 1:
                for mask, rest in _along(filling, length - place - 2):
                    yield mask, _Bite(rest, between, crusts)
                yield from [(crusts, _Bite(filling, between, 0))] * _is_over(filling)
            else:
                yield between & _beyond(filling), bite
                yield from (
                    (1 << crust, _Bite(filling, between, crusts ^ 1 << crust)) for crust in digits_in(crusts)
                )

    return graph(length, None, step, lambda bite: bite and not bite.crusts)


@lru_cache(256)
def x_sum(values: int, length: int, total: int, differ: bool) -> Graph:
    def stretches(first: int) -> list[_Stretch]:
        others = values ^ 1 << first
        sets = list(islice(digit_sets(others, first - 1, total - first), _MOST_SETS // 4 + 1))
        if differ and len(sets) <= _MOST_SETS // 4:
            return [_Stretch(chosen, first - 1, _ANY) for chosen in sets]
        return [_Stretch(values, first - 1, total - first)] * (total >= first)

    def step(stretch: _Stretch, place: int) -> Iterator[tuple[int, _Stretch]]:
        if not place:
            yield from ((1 << x, then) for x in digits_in(values & span(1, length)) for then in stretches(x))
        elif stretch.left:
            yield from _along(stretch, length)
        else:
            yield values & _beyond(stretch), stretch

    return graph(length, _Stretch(0, 0, 0), step, _is_over)
