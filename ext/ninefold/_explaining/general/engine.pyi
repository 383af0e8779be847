from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple, TypeAlias

Packed: TypeAlias = tuple[int, int, bytes, bytes, bool]
"""A reading: its source, how many cells it has, its variables, its records, and whether it is plain."""

class Finding(NamedTuple):
    """A move. world.pxd says which fields each kind uses."""

    kind: str
    rung: int
    cell: int
    digit: int
    house: int
    reading: int
    digits: int
    items: tuple[int, ...]
    cuts: dict[int, int]
    """The mask that each cell loses. Those of a placement are left out, except within a proof."""
    size: int
    proof: list[Finding]
    is_dead_end: bool
    joins: bool

class Engine:
    def __init__(
        self,
        values: Sequence[int],
        cells: int,
        solution: bytes,
        groups: Iterable[tuple[int, ...]],
        houses: Sequence[tuple[int, bool, tuple[int, ...]]],
        graphs: Sequence[bytes],
        room: int,
        rungs: Sequence[tuple[str, int, int, int, int]],
        supply: Callable[[int, list[int]], list[Packed]],
        tick: Callable[[int], None],
    ) -> None:
        """`values` has a mask for each variable. The cells of each of the `groups` differ.

        There is `room` for so many readings. `supply` gives those of some sources once a rung needs them, and
        any new ones when it is asked again.
        `tick` is told how many cells are open, and may raise.
        """

    def add_readings(self, readings: list[Packed]) -> None: ...
    def start(self, placed: Iterable[int], masks: Iterable[int]) -> None:
        """Before any move: the cells that hold their digit, and what each cell is limited to."""

    @property
    def masks(self) -> list[int]: ...
    @property
    def open_cells(self) -> int: ...
    def advance(self, ceiling: int) -> bool:
        """Makes the easiest move for as long as one is rated no higher. True if that finishes the puzzle."""

    def easiest(self) -> Finding | None: ...
    def take_easiest(self) -> None:
        """Makes the move that `easiest` has just given."""

    def every(self, rung: int) -> list[Finding]: ...
    def prune(self) -> list[int]:
        """Once finished: drops the moves that nothing rests on, and gives the rungs of the others."""

    def path(self) -> list[Finding]:
        """Just after `prune`: the moves that it kept."""

    def fillings(self, index: int, masks: Sequence[int], most: int) -> list[tuple[int, ...]] | None:
        """The ways to fill a reading's cells, unless there are too many."""

    def grounds(
        self, finding: Finding, masks: Sequence[int], loosest: Sequence[int]
    ) -> tuple[list[int], int]:
        """The cells of a finding's reading that it would not follow without, were they as in `loosest`.

        With them comes a mask of those values that the first has lost which the finding rests on.
        """
