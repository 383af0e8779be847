"""Extra cells beside a grid's, each with its own values."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Self

from ninefold._board.checks import PLACE, text, two_wholes, whole
from ninefold._board.digits import Digits, as_digits
from ninefold._board.errors import PuzzleError

GRID = "grid"
"""Stands for all of a grid's cells, as a layer's name does for the layer's."""
LOOKS = ("digits", "shading", "regions")


class LayerCell(str):
    """A cell's name, which also tells a rule of one's own what values to try."""

    values: Digits

    def with_values(self, values: Digits) -> Self:
        self.values = values
        return self


@dataclass(frozen=True, init=False)
class Layer:
    """Cells that are part of a solution, such as a shading. Each holds one of `values`.

    Without a `shape` there is one behind each cell of the grid. Otherwise they stand apart: (height, width),
    or a number of them. `look` is "digits"; "shading", where the lowest value is unshaded; or "regions".
    """

    name: str
    values: Digits
    shape: tuple[int, int] | int | None
    look: str

    def __init__(
        self, name: str, values: Iterable[int], shape: Sequence[int] | int | None = None, look: str = "digits"
    ) -> None:
        is_word = re.fullmatch(r"[^\W\d]\w{0,29}", text(name, "a layer's name"))
        if not is_word or PLACE.fullmatch(name) or name.lower() == GRID:
            raise PuzzleError(f"a layer's name must be one word other than {GRID!r}, not {name!r:.40}")
        size: tuple[int, int] | int | None = None
        if shape is not None:
            what = f"the shape of the layer {name}"
            size = two_wholes(shape, what) if isinstance(shape, Iterable) else whole(shape, what)
            if (size if isinstance(size, int) else min(size)) < 1:
                raise PuzzleError(f"{what} must be at least one cell")
        if look not in LOOKS:
            raise PuzzleError(f"a layer's look must be one of {', '.join(LOOKS)}, not {look!r:.40}")
        digits = as_digits(values, f"the values of the layer {name}")
        vars(self).update(name=name, values=digits, shape=size, look=look)

    def __getitem__(self, cell: int | str) -> LayerCell:
        """Its cell at a place such as "r1c1", or by its number from 0."""
        place = cell if isinstance(cell, str) else whole(cell, "a cell") + 1
        return LayerCell(f"{self.name}:{place}").with_values(self.values)

    __iter__ = None  # it does not know how many cells it has until it is on a board
