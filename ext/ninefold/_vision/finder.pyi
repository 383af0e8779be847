from collections.abc import Sequence

_Found = tuple[list[complex], list[float], list[float]]

class Finder:
    """A point is x + yj, in pixels. A polarity is 1 for dark lines and -1 for light ones."""

    def __init__(self, pixels: bytes, width: int, height: int) -> None: ...
    @property
    def depth(self) -> int:
        """How many scales the picture is kept at. Level 0 is its own, and each next one is half the last."""
    @property
    def tries(self) -> int:
        """How many crossings have been looked for."""
    def shapes(self, level: int, polarity: int) -> list[list[complex]]:
        """The corners, clockwise, of each roughly square area that lines close in."""
    def follow(self, cell: Sequence[complex], polarity: int) -> list[_Found]:
        """The grids that have a cell with these corners: the likeliest of any side, and the likeliest 9x9.

        Each is its crossings by rows; how clearly each of its rows and columns is parted into cells,
        from 0 to 1; and the same for the four just outside it.
        """
    def fit(self, points: Sequence[complex], polarity: int) -> _Found:
        """Likewise for the grid whose crossings are near these."""
