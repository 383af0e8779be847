"""Finding a digit that stands twice among cells that must differ."""

from collections.abc import Iterable, Iterator, Sequence


def repeats(cells: Iterable[int], grid: Sequence[object], blank: object) -> Iterator[tuple[int, ...]]:
    """The cells of each digit that stands more than once."""
    holders: dict[object, list[int]] = {}
    for cell in cells:
        if grid[cell] != blank:
            holders.setdefault(grid[cell], []).append(cell)
    return (tuple(found) for found in holders.values() if len(found) > 1)


def has_repeats(houses: Iterable[Iterable[int]], grid: Sequence[object], blank: object) -> bool:
    return any(next(repeats(cells, grid, blank), None) for cells in houses)
