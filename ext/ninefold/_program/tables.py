"""The tables that rules are made of."""

from array import array
from collections.abc import Callable, Hashable, Iterable, Iterator
from contextvars import ContextVar
from functools import lru_cache
from typing import NamedTuple, TypeAlias, TypeVar

from ninefold._board.digits import digits_in, mask_of
from ninefold._board.errors import PuzzleError
from ninefold._program.unrolling import unroll

Relation: TypeAlias = tuple[int, ...]
"""For each value of one cell from 0 on, the mask of those that another may hold."""
Graph: TypeAlias = bytes
"""32-bit words: the number of nodes, and then each edge's source, target, place and mask, in order of place.
A line's values must spell a path from node 0 to node 1."""

MOST_MOVES = 500_000
"""Of one automaton. Exploring so many takes about a third of a second."""
WATCH: ContextVar[Callable[[], None]] = ContextVar("watch", default=lambda: None)
"""Is called before each piece of work on a graph, and may raise to end it."""
_State = TypeVar("_State", bound=Hashable)


class TooLargeError(PuzzleError):
    def __init__(self, message: str = "it allows too many ways to fill its cells to be prepared") -> None:
        super().__init__(message)


class Moves(NamedTuple):
    """An automaton that starts in state 0."""

    words: bytes
    """32-bit words: each move's state, mask and next state, in order of state."""
    accepting: bytes
    """A flag for each state."""


def relation(values: int, allows: Callable[[int, int], bool]) -> Relation:
    digits = digits_in(values)
    rows = {first: mask_of(second for second in digits if allows(first, second)) for first in digits}
    return tuple(rows.get(first, 0) for first in range(values.bit_length()))


@lru_cache(64)
def equality(values: int, equal: bool = True) -> Relation:
    return relation(values, lambda first, second: (first == second) == equal)


@lru_cache(256)
def share_a_set(sets: tuple[int, ...]) -> Relation:
    """Two values differ, and some mask has both."""
    rows = [0] * max(sets).bit_length()
    for mask in sets:
        for digit in digits_in(mask):
            rows[digit] |= mask ^ 1 << digit
    return tuple(rows)


@lru_cache(512)
def unrolled(moves: Moves, length: int) -> Graph:
    """Without dead ends, and with nodes that have the same future made one."""
    WATCH.get()()
    if (found := unroll(moves.words, moves.accepting, length, 8 * MOST_MOVES)) is None:
        raise TooLargeError
    return found


def explore(
    length: int,
    start: _State,
    step: Callable[[_State, int], Iterable[tuple[int, _State]]],
    accepts: Callable[[_State], object] = lambda _: True,
    most: int = MOST_MOVES,
) -> Moves:
    """Follows an automaton along a line. `step(state, place)` gives each mask and the next state."""
    words, layer, count = array("i"), {start: 0}, 1
    for place in range(length):
        WATCH.get()()
        following: dict[_State, int] = {}
        for state, number in layer.items():
            for mask, then in step(state, place):
                if mask:
                    words.extend((number, mask, following.setdefault(then, count + len(following))))
            if len(words) > 3 * most:
                raise TooLargeError
        layer, count = following, count + len(following)
    return Moves(words.tobytes(), bytes(count - len(layer)) + bytes(bool(accepts(state)) for state in layer))


def graph(
    length: int,
    start: _State,
    step: Callable[[_State, int], Iterable[tuple[int, _State]]],
    accepts: Callable[[_State], object] = lambda _: True,
) -> Graph:
    return unrolled.__wrapped__(explore(length, start, step, accepts), length)


@lru_cache(256)
def relation_graph(table: Relation) -> Graph:
    def step(row: int, place: int) -> Iterable[tuple[int, int]]:
        return [(row, 0)] if place else ((1 << first, second) for first, second in enumerate(table))

    return graph(2, 0, step)


@lru_cache(256)
def one_row_of(rows: tuple[tuple[int, ...], ...]) -> Graph:
    """Each row has a mask for each cell."""

    def step(row: tuple[int, ...], place: int) -> Iterator[tuple[int, tuple[int, ...]]]:
        return ((each[0], each[1:]) for each in ([row] if place else rows))

    return graph(len(rows[0]), rows[0], step)


@lru_cache(256)
def adding_to(values: int, weights: tuple[int, ...], total: int) -> Graph:
    def step(so_far: int, place: int) -> Iterator[tuple[int, int]]:
        return ((1 << digit, so_far + weights[place] * digit) for digit in digits_in(values))

    return graph(len(weights), 0, step, lambda so_far: so_far == total)


@lru_cache(256)
def union(graphs: tuple[Graph, ...], length: int) -> Graph:
    leaving: dict[tuple[int, int], list[tuple[int, tuple[int, int]]]] = {}
    for number, each in enumerate(graphs):
        for source, target, _, mask in edges_of(each):
            leaving.setdefault((number if source else 0, source), []).append((mask, (number, target)))
    return graph(length, (0, 0), lambda node, _: leaving.get(node, ()))


def edges_of(layered: Graph) -> Iterable[tuple[int, int, int, int]]:
    words = memoryview(layered).cast("i")
    return zip(words[1::4], words[2::4], words[3::4], words[4::4], strict=True)


@lru_cache(4096)
def extremes(digits: int, size: int) -> tuple[int, int]:
    """The least and the most that `size` different digits of the mask add to."""
    values = digits_in(digits)
    return sum(values[:size]), sum(values[::-1][:size])


def digit_sets(digits: int, size: int, total: int) -> Iterable[int]:
    """Lazily, the masks of `size` digits out of `digits` that add to `total`."""
    if not size:
        yield from () if total else (0,)
    while 0 < size <= digits.bit_count():
        least, most = extremes(digits, size)
        if not least <= total <= most:
            return
        highest = digits.bit_length() - 1
        digits ^= 1 << highest
        yield from (rest | 1 << highest for rest in digit_sets(digits, size - 1, total - highest))
