"""Clues that are true of a solution, laid out as a setter would. Each placer draws one family of them."""

from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache
from itertools import pairwise

from ninefold import clues
from ninefold._board.board import Board
from ninefold._board.plan import Cells
from ninefold._setting.cutter import Cutter
from ninefold._setting.seeds import Dice

Clues = Iterator[clues.Clue]
# A straight step is three times as likely as a slanting one.
_WAYS = (*((0, 1), (1, 0), (0, -1), (-1, 0)) * 3, (1, 1), (1, -1), (-1, 1), (-1, -1))
_WALKS = 4  # from each cell
# Sizes and looks, from the sparest cages to the richest.
_CUTS = (
    (b"\3\4\4\4", -8),
    (b"\2\3\3\4\4", 2),
    (b"\2\2\3\3\4", 3),
    (b"\2\2\2\2\2\2\2\3\3\4", 16),
    (b"\2\2\2\2\3", 16),
)
_CAGE = clues.Cage(())

cutter_of = lru_cache(8)(Cutter)


@lru_cache(8)
def _steps(board: Board) -> list[list[int]]:
    near = ([board.step(cell, *way) for way in _WAYS] for cell in range(board.size))
    return [[cell for cell in cells if cell is not None] for cells in near]


class Slate:
    """A solution, and what has been drawn on it. `richness` is from 0, for a few clues, to 1.

    So many `placers` share it, and each draws the less.
    """

    def __init__(self, board: Board, grid: bytes, dice: Dice, richness: float, placers: int) -> None:
        self.board, self.grid, self.dice, self.richness = board, grid, dice, richness
        self.share = 1 / max(placers, 1)
        self._taken: set[object] = set()
        """Cells that lines pass through, and the edges and corners that lines cross or marks lie on."""

    def digits(self, cells: Sequence[int]) -> list[int]:
        return [self.grid[cell] for cell in cells]

    def _between(self, one: int, other: int) -> tuple[int, ...]:
        return tuple(map(int.__add__, self.board.places[one], self.board.places[other]))

    def cross(self, cells: Sequence[int]) -> None:
        """Keeps later lines and marks off the stretches between these cells."""
        self._taken.update(self._between(*pair) for pair in pairwise(cells))

    def _walk(self, first: int, may_grow: Callable[[list[int]], bool], longest: int) -> list[int]:
        """It neither turns sharply nor comes back beside itself, and so cannot cross itself."""
        path, digits, barred = [first], [self.grid[first]], {first}
        while len(path) < longest:
            near = _steps(self.board)[path[-1]]
            free = {cell for cell in near if cell not in barred and cell not in self._taken}
            fitting = {cell for cell in free if may_grow([*digits, self.grid[cell]])}
            if not (onward := [cell for cell in near if cell in fitting]):
                break
            barred.update(self.board.neighbours(path[-1]), path[-1:])
            path.append(onward[self.dice.below(len(onward))])
            digits.append(self.grid[path[-1]])
        return path

    def lines(
        self,
        longest: int,
        may_grow: Callable[[list[int]], bool],
        is_whole: Callable[[list[int]], bool] = lambda _: True,
    ) -> Iterator[Cells]:
        """Lines of three cells or more, long ones first, whose digits pass the two tests."""
        found: dict[Cells, None] = {}
        free = [cell for cell in range(self.board.size) if cell not in self._taken]
        for first in free * max(round(_WALKS * self.share), 1):
            path = self._walk(first, may_grow, longest)
            while len(path) > 2 and not is_whole(self.digits(path)):
                path.pop()
            found[tuple(path)] = None
        room = self.board.size * (0.25 + 0.35 * self.richness) * self.share
        for line in sorted(self.dice.shuffled(found), key=lambda line: -len(line) - self.dice.below(3)):
            stretches = (self._between(*pair) for pair in pairwise(line))
            if len(line) > 2 and room > 0 and self._taken.isdisjoint([*line, *stretches]):
                self._taken.update(line)
                self.cross(line)
                room -= len(line)
                yield line

    def edges(self, fits: Callable[[int, int], bool]) -> list[tuple[int, int]]:
        """Some of the free edges whose two cells fit: all of them, on the richest slate."""
        pairs = self.board.moves((0, 1), (1, 0))
        free = [pair for pair in pairs if fits(*pair) and self._between(*pair) not in self._taken]
        chosen = sorted(
            self.dice.shuffled(free)[: round(len(free) * min(0.3 + 0.9 * self.richness, 1) * self.share)]
        )
        self._taken.update(self._between(*pair) for pair in chosen)
        return chosen


def cages(slate: Slate, kept: Sequence[Cells] = ()) -> Clues:
    """On the cells that the `kept` ones leave."""
    sizes, looks = _CUTS[round(slate.richness * (len(_CUTS) - 1))]
    for cells, total in cutter_of(slate.board).cages(slate.grid, sizes, looks, slate.dice.seed(), kept):
        yield _CAGE._with(cells=cells, value=total)


def thermos(slate: Slate) -> Clues:
    leap = max(slate.board.side // 2, 2)
    found = slate.lines(6, lambda digits: 0 < digits[-1] - digits[-2] <= leap)
    return map(clues.Thermo, found)


def arrows(slate: Slate) -> Clues:
    found = slate.lines(5, lambda on: sum(on[1:]) <= on[0], lambda on: sum(on[1:]) == on[0])
    return (clues.Arrow(line[:1], line[1:]) for line in found)


def whispers(slate: Slate) -> Clues:
    gap = (slate.board.side + 1) // 2
    found = slate.lines(7, lambda digits: abs(digits[-1] - digits[-2]) >= gap)
    return (clues.Whisper(line, gap) for line in found)


def renbans(slate: Slate) -> Clues:
    longest = min(5, slate.board.side - 1)
    found = slate.lines(
        longest,
        lambda digits: max(digits) - min(digits) < longest and digits[-1] not in digits[:-1],
        lambda digits: max(digits) - min(digits) < len(digits),
    )
    return map(clues.Renban, found)


def dots(slate: Slate) -> Clues:
    grid = slate.grid
    yield from map(clues.Ratio, slate.edges(lambda a, b: grid[a] == 2 * grid[b] or grid[b] == 2 * grid[a]))
    yield from map(clues.Difference, slate.edges(lambda a, b: abs(grid[a] - grid[b]) == 1))


def xs_and_vs(slate: Slate) -> Clues:
    for pair in slate.edges(lambda *cells: sum(slate.digits(cells)) in (5, 10)):
        yield clues.XV(pair, sum(slate.digits(pair)))


def signs(slate: Slate) -> Clues:
    """They stay within the regions, where a thick line would hide none."""
    region_of = slate.board.region_of.get
    for pair in slate.edges(lambda one, other: region_of(one) == region_of(other)):
        yield clues.Greater(sorted(pair, key=slate.grid.__getitem__, reverse=True))


def sandwiches(slate: Slate) -> Clues:
    """Every line has one, but a bare slate keeps only the middling totals, which say least."""
    totals, side = {}, slate.board.side
    for line in slate.dice.shuffled([*slate.board.rows, *slate.board.columns]):
        digits = slate.digits(line)
        first, last = sorted(map(digits.index, (1, side)))
        totals[line] = sum(digits[first + 1 : last])
    lines = sorted(totals, key=lambda line: abs(2 * totals[line] - sum(range(2, side))))
    for line in sorted(lines[: round(len(lines) * min(0.45 * slate.share + 2 * slate.richness, 1))]):
        yield clues.Sandwich(line, totals[line])


def diagonals(board: Board) -> Clues:
    for grid in board.grids:
        yield clues.Diagonal([row[place] for place, row in enumerate(grid.rows)])
        yield clues.Diagonal([row[~place] for place, row in enumerate(grid.rows)])
