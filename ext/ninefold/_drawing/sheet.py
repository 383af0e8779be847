"""Where things go on one drawing. Clues that want the same place make room for each other."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from itertools import count, pairwise
from math import ceil

from ninefold._board.board import Board
from ninefold._clues.clue import Clue
from ninefold._drawing.letters import own_letters, suffixes, tag_of
from ninefold._drawing.shapes import Point, middle, outlines

_MOST_STACKED = 3
NAME_SIZE = 0.32
"""Of a panel's name."""
_LETTERS_TO_A_CELL = 5
MARKED = 100
"""How crowded a dot or a sign makes its place, where a line adds 1."""
_AT_THEIR_MIDDLE = ("dot", "xv", "pair", "greater", "quadruple")


def corners(board: Board) -> list[tuple[int, int]]:
    """The row and column where each cell is drawn. A layer with a shape of its own is a panel under the
    grid, beside the one before it if there is room. site/lib/geometry.js lays them out alike."""
    found: list[tuple[int, int]] = []
    top, left, bottom = 0, board.width, board.height
    for layer, cells, _ in board.planes.values():
        places = board.places[cells.start : cells.stop]
        if layer and layer.shape:
            room = max(ceil(len(layer.name) / _LETTERS_TO_A_CELL), *(column + 1 for _, column in places))
            if left + room > board.width:
                top, left = bottom + 1, 0
            found += ((top + row, left + column) for row, column in places)
            left, bottom = left + room + 1, max(bottom, found[-1][0] + 1)
        else:
            found += places
    return found


class Sheet:
    def __init__(self, board: Board, clues: Sequence[Clue]) -> None:
        """`clues` are those that will be drawn."""
        self.board, self.clues = board, clues
        self.letters, self.suffixes = own_letters(clues), suffixes(clues)
        self.margin = 0.0
        """How far the clues reach outside the grid."""
        self.outside: dict[Clue, tuple[Point, float]] = {}
        """Where each clue outside the grid stands, and its scale."""
        self._centres = [(column + 0.5, row + 0.5) for row, column in corners(board)]
        self.width, self.height = (max(along) + 0.5 for along in zip(*self._centres, strict=True))
        self._ranks: dict[object, set[int]] = {}
        self._tags = Counter[str]()

    def centre(self, cell: int) -> Point:
        return self._centres[cell]

    def centres(self, cells: Iterable[int]) -> list[Point]:
        return list(map(self.centre, cells))

    def outlines(self, cells: Iterable[int], inset: float = 0) -> Iterator[list[Point]]:
        return outlines(self.centres(cells), inset)

    def holds(self, point: Point) -> bool:
        return (round(point[1] - 0.5), round(point[0] - 0.5)) in self.board.cell_at

    def claim(self, *places: object, most: int = _MOST_STACKED) -> int:
        """The lowest rank, below `most`, that no earlier clue has at any of these places."""
        taken = [self._ranks.setdefault(place, set()) for place in places]
        used = set().union(*taken)
        rank = min(next(rank for rank in count() if rank not in used), most - 1)
        for ranks in taken:
            ranks.add(rank)
        return rank

    def tag(self, kind: str) -> str:
        """The next letter for clues of a kind."""
        self._tags[kind] += 1
        return tag_of(self._tags[kind] - 1)

    @cached_property
    def crowding(self) -> Counter[Point]:
        """Of each edge and corner."""
        found = Counter[Point]()
        for clue in self.clues:
            style, points = clue._drawn_as().style, self.centres(clue._cells())
            if style in _AT_THEIR_MIDDLE:
                found[middle(points)] += MARKED
            elif style in ("line", "own_line", "thermo", "slow_thermo"):
                found.update(map(middle, pairwise(points)))
        return found

    @cached_property
    def regions_over(self) -> Counter[int]:
        """How many extra regions each cell is in."""
        return Counter(cell for clue in self.clues if clue.type == "extra_region" for cell in clue._cells())
