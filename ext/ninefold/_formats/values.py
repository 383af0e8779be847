"""One puzzle from a Python value: text, a sequence of cells or of rows, or an array."""

from collections.abc import Sequence
from math import prod
from typing import Any

from ninefold._board.classic import cell_name
from ninefold._board.errors import PuzzleError
from ninefold._formats.foreign import notations, signs
from ninefold._formats.lines import from_run, from_table
from ninefold._formats.reader import read_one
from ninefold._formats.record import Record

_DIGITS = bytes.maketrans(bytes(range(10)), b".123456789")
_LARGEST = 25**2


def _from_text(text: str | bytes | bytearray) -> Record:
    first, second = read_one(text)
    if second and not first.error:
        raise PuzzleError(second.error or f"line {second.line}: a second puzzle; for several, use read()")
    return first


def _items(value: Any) -> Sequence[Any] | None:
    """What a sequence or an array holds; None for anything else."""
    if len(shape := getattr(value, "shape", ())) > 2 or prod(shape) > _LARGEST:
        raise PuzzleError(f"the array's shape is {shape}, not that of a grid, such as (9, 9) or (81,)")
    if getattr(getattr(value, "dtype", None), "kind", "i") in "bcmM":
        raise PuzzleError(f"the array must hold real numbers, not {value.dtype}")
    items = value.tolist() if hasattr(value, "tolist") else value
    return items if hasattr(items, "__getitem__") and not hasattr(items, "keys") else None


def _quickly(cells: Sequence[Any]) -> str | None:
    """The line, if these are 81 whole numbers from 0 to 9."""
    try:
        packed = bytes(list(cells))
    except (TypeError, ValueError):
        return None
    return packed.translate(_DIGITS).decode() if len(packed) == 81 and max(packed) <= 9 else None


def from_value(value: object) -> Record:
    if isinstance(value, memoryview) and value.format == "B" and value.ndim == 1:
        value = value.tobytes()
    if isinstance(value, bytes | bytearray) and (line := _quickly(value)):
        return Record(1, line)
    if isinstance(value, str | bytes | bytearray):
        return _from_text(value)
    if isinstance(value, dict) and signs.of_object(value):
        return notations.from_object(value, 1)
    items = _items(value)
    if items is None:
        raise TypeError(f"a puzzle is text, a sequence, an array or a Record, not {type(value).__name__}")
    if len(items) > _LARGEST:
        raise PuzzleError(f"{len(items):,} cells, not 81")
    shortest = min(9, max(4, len(items)))
    if 0 < len(items) < 30 and all(isinstance(item, str) and len(item) >= shortest for item in items):
        return _from_text("\n".join(items))
    rows = [row for item in items if (row := _items(item)) is not None] if len(items) < 30 else []
    is_flat = all(isinstance(row, str) and len(row) < 2 for row in rows)
    if not is_flat and len(rows) < len(items):
        raise PuzzleError("some items are rows and some are not")
    cells = items if is_flat else [cell for row in rows for cell in row] * ({*map(len, rows)} == {9})
    if line := _quickly(cells):
        return Record(1, line)
    texts = [[str(cell).strip() for cell in row] for row in ([items] if is_flat else rows)]
    record = from_run(texts[0], 1) if is_flat else from_table(texts, 1)
    for cell in (cell for cell, marks in enumerate(record.marks or ()) if marks):
        raise PuzzleError(f"{cell_name(cell)} is neither 1 to 9 nor a blank")
    return record
