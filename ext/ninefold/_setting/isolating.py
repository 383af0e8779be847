"""The fewest givens that single out one of a list of solutions. A set of those is an integer, a bit each."""

from collections.abc import Iterator, Sequence
from functools import cache

from ninefold._board.plan import Cells

_Choices = list[tuple[int, Cells]]
"""Each is the solutions that agree on some values in an orbit, and that orbit."""


@cache
def _flags_for(value: int) -> bytes:
    return bytes(b"01"[each == value] for each in range(256))


def _choices(grids: Sequence[bytes], orbits: Sequence[Cells]) -> Iterator[tuple[int, Cells]]:
    joined, size = b"".join(reversed(grids)), len(grids[0])
    for orbit in orbits:
        groups = [(1 << len(grids)) - 1]
        for column in (joined[cell::size] for cell in orbit):
            holders = [int(column.translate(_flags_for(value)), 2) for value in sorted(set(column))]
            groups = [both for group in groups for holder in holders if (both := group & holder)]
        yield from ((group, orbit) for group in groups)


def isolate(
    grids: Sequence[bytes], orbits: Sequence[Cells], most: int, work: int
) -> tuple[tuple[bytes, list[Cells]] | None, bool]:
    """A grid, and up to `most` orbits in which no other agrees with it. Also says whether `work` was enough
    to be sure that fewer will not do.

    It is branch and bound, rarest values first, so the first answer is the greedy one.
    """

    def fewest(alive: int, choices: _Choices, room: int) -> tuple[int, list[Cells]] | None:
        nonlocal work
        if alive.bit_count() == 1:
            return alive, []
        if not room:
            return None
        work -= len(choices)
        useful = {both: orbit for group, orbit in choices if (both := group & alive) and both != alive}
        choices, best = sorted(useful.items(), key=lambda choice: choice[0].bit_count()), None
        for place, (group, orbit) in enumerate(choices[: 1 if room == 1 else None], 1):
            if found := fewest(group, choices[place:], room - 1):
                best, room = (found[0], [orbit, *found[1]]), len(found[1])
            if not room or work < 0:
                break
        return best

    found = fewest((1 << len(grids)) - 1, list(_choices(grids, orbits)), most)
    return found and (grids[found[0].bit_length() - 1], found[1]), work >= 0
