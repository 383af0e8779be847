from collections.abc import Iterable

from ninefold._board.board import Board
from ninefold._board.plan import Cells

class Cutter:
    """For a board of square grids with the usual digits. A grid is a value for each cell."""

    def __init__(self, board: Board) -> None: ...
    def cages(
        self, grid: bytes, sizes: bytes, looks: int, seed: int, kept: Iterable[Cells]
    ) -> list[tuple[Cells, int]]:
        """With their totals. They cover what the `kept` ones leave, and repeat no digit.

        Each aims for one of the `sizes`, at random. The more `looks` it has for each cell, the more totals
        are high or low, and so easy to split. With negative looks they are middling.
        """

    def regions(self, regions: Iterable[Cells], grid: bytes, tries: int, seed: int) -> list[Cells]:
        """These, after trading cells that have one value in `grid`. With all 0, any two may be traded."""
