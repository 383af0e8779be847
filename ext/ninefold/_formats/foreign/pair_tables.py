"""ISS's tables of the pairs of digits that two cells may hold.

A table has a bit for each pair in order, six to a character and lowest first, without trailing zeros.
"""

from collections.abc import Callable, Iterator, Sequence
from functools import cache, lru_cache, partial
from itertools import combinations, pairwise, product

from ninefold import clues
from ninefold._board.digits import Digits
from ninefold._board.errors import PuzzleError
from ninefold._clues.clue import Clue, WithValue

BASE_64 = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_"
Table = frozenset[tuple[int, int]]
_Maker = Callable[[Sequence[int]], Clue]


def table(digits: Digits, allows: Callable[[int, int], bool]) -> Table:
    return frozenset(pair for pair in product(digits, digits) if allows(*pair))


def pack(digits: Digits, allowed: Table) -> str:
    bits = sum(1 << place for place, pair in enumerate(product(digits, digits)) if pair in allowed)
    return "".join(BASE_64[bits >> shift & 63] for shift in range(0, bits.bit_length(), 6))


@lru_cache(64)
def unpack(digits: Digits, key: str) -> Table:
    if len(key) > len(digits) ** 2 // 6 + 1 or not set(key) <= set(BASE_64):
        raise PuzzleError(f"{key!r:.40} is not a table of pairs for {len(digits)} digits")
    bits = sum(BASE_64.index(mark) << 6 * place for place, mark in enumerate(key))
    return frozenset(pair for place, pair in enumerate(product(digits, digits)) if bits >> place & 1)


def at_least(digits: Digits, gap: int) -> Table:
    return table(digits, lambda first, second: abs(first - second) >= gap)


def marked(digits: Digits, clue: WithValue) -> Table:
    """The table of a dot, an X or a V."""
    if isinstance(clue, clues.Difference):
        return table(digits, lambda first, second: abs(first - second) == clue.value)
    if isinstance(clue, clues.Ratio):
        return table(digits, lambda *pair: max(pair) == min(pair) * clue.value)
    return table(digits, lambda first, second: first + second == clue.value)


@cache
def _for_lines(digits: Digits) -> dict[Table, _Maker]:
    """Clues that hold a whole line to a table, step by step."""
    return {
        **{at_least(digits, gap): partial(clues.Whisper, value=gap) for gap in range(1, len(digits))},
        table(digits, int.__lt__): clues.Thermo,
        table(digits, int.__gt__): lambda cells: clues.Thermo(cells[::-1]),
        table(digits, int.__le__): clues.SlowThermo,
        table(digits, int.__ge__): lambda cells: clues.SlowThermo(cells[::-1]),
        table(digits, int.__eq__): lambda cells: clues.Clone(cells[:-1], cells[1:]),
    }


@cache
def _for_two_cells(digits: Digits) -> dict[Table, _Maker]:
    kinds = (clues.XV, clues.Ratio, clues.Difference)
    found = {
        marked(digits, kind((), v)): partial(kind, value=v)
        for kind in kinds
        for v in range(1, 2 * len(digits))
    }
    return {allowed: make for allowed, make in found.items() if allowed}


def _two_cells(digits: Digits, allowed: Table, cells: Sequence[int]) -> Clue:
    make = _for_lines(digits).get(allowed) or _for_two_cells(digits).get(allowed)
    return make(cells) if make else clues.Pair(cells, sorted(allowed))


def along(digits: Digits, allowed: Table, cells: Sequence[int]) -> Iterator[Clue]:
    """Clues that hold each cell and the next to the table."""
    if len(cells) > 1 and allowed in _for_lines(digits):
        yield _for_lines(digits)[allowed](cells)
    else:
        yield from (_two_cells(digits, allowed, pair) for pair in pairwise(cells))


def among(digits: Digits, allowed: Table, cells: Sequence[int]) -> Iterator[Clue]:
    """Clues that hold every two of the cells to the table."""
    if any(pair[::-1] not in allowed for pair in allowed):
        raise PuzzleError("the table must be the same both ways")
    if allowed == at_least(digits, 2):
        yield clues.Nabner(cells)
    elif allowed == at_least(digits, 1):
        yield clues.ExtraRegion(cells)
    elif len(cells) > 2 and allowed == at_least(digits, 1) - at_least(digits, len(cells)):
        yield clues.Renban(cells)
    else:
        yield from (_two_cells(digits, allowed, pair) for pair in combinations(cells, 2))
