"""The kinds of field that a clue has. A field's annotation says how it is checked, placed and worded."""

from collections.abc import Callable, Iterable, Sequence
from typing import Annotated, Any, NamedTuple, TypeAlias

from ninefold._board import checks
from ninefold._board.board import Board
from ninefold._board.errors import PuzzleError
from ninefold._board.layers import Layer, LayerCell

_LONGEST_TEXT = 5000


class Kind(NamedTuple):
    clean: Callable[[Any, str], Any]
    """From what a user passed, and its name for errors, to a value that cannot change."""
    say: Callable[[Any, Board], str] = lambda value, _: str(value)
    placed: Callable[[Any, Board], Any] | None = None
    """With numbers for the names of cells, all of which are on the board."""
    cells: Callable[[Any], Iterable[int]] = lambda _: ()


def _cells(value: Any, what: str) -> tuple[int | str, ...]:
    """A layer, or its name, stands for all of its cells. So does "grid"."""
    if isinstance(value, Layer):
        return (value.name,)
    return (value,) if isinstance(value, LayerCell) else checks.cells(value, what)


def _place_cell(cell: int | str, board: Board) -> int:
    if isinstance(cell, str):
        return board.cell(cell)
    if not 0 <= cell < len(board.values):
        raise PuzzleError(f"cell {cell} is outside the grid, whose cells are 0 to {len(board.values) - 1}")
    return cell


def _place_cells(cells: tuple[Any, ...], board: Board) -> tuple[int, ...]:
    count = len(board.values)
    if all(type(cell) is int and 0 <= cell < count for cell in cells):
        return cells
    if len(cells) == 1 and str(cells[0]).lower() in board.planes:
        return tuple(board.plane(cells[0]).cells)
    return tuple(_place_cell(cell, board) for cell in cells)


def _text(value: Any, what: str) -> str:
    if len(checks.text(value, what)) > _LONGEST_TEXT:
        raise PuzzleError(f"{what} may have {_LONGEST_TEXT:,} characters")
    return str(value).encode(errors="replace").decode()


def optional(kind: Kind) -> Kind:
    return Kind(
        lambda value, what: None if value is None else kind.clean(value, what),
        lambda value, board: "" if value is None else kind.say(value, board),
        kind.placed
        and (lambda value, board: kind.placed(value, board) if kind.placed and value is not None else None),
        lambda value: () if value is None else kind.cells(value),
    )


def several(kind: Kind, between: str = "; ") -> Kind:
    def placed(values: Any, board: Board) -> tuple[Any, ...]:
        assert kind.placed
        return tuple(kind.placed(value, board) for value in values)

    return Kind(
        lambda values, what: tuple(
            kind.clean(value, f"each of {what}") for value in checks.items(values, what)
        ),
        lambda values, board: between.join(kind.say(value, board) for value in values),
        placed if kind.placed else None,
        lambda values: (cell for value in values for cell in kind.cells(value)),
    )


NUMBER = Kind(checks.whole)
CELL = Kind(checks.cell, lambda cell, board: board.name(cell), _place_cell, lambda cell: (cell,))
CELLS = Kind(_cells, lambda cells, board: board.names(cells), _place_cells, iter)

# Names such as "r1c1" become numbers when the clue is put in a puzzle, and the project's own code sees only
# those.
Cell: TypeAlias = Annotated[Any, CELL]
OptionalCell: TypeAlias = Annotated[Any, optional(CELL)]
Cells: TypeAlias = Annotated[Any, CELLS]
Groups: TypeAlias = Annotated[Any, several(CELLS)]
Number: TypeAlias = Annotated[int, NUMBER]
OptionalNumber: TypeAlias = Annotated[int | None, optional(NUMBER)]
Numbers: TypeAlias = Annotated[
    Sequence[int], Kind(checks.wholes, lambda values, _: ", ".join(map(str, values)))
]
NumberPairs: TypeAlias = Annotated[Sequence[Sequence[int]], several(Kind(checks.two_wholes))]
Flag: TypeAlias = Annotated[bool, Kind(checks.flag)]
Text: TypeAlias = Annotated[str, Kind(_text)]
