"""One puzzle from a Python value: text, a sequence of cells or of rows, or an array."""

import struct
from collections.abc import Sequence
from typing import Any

from ninefold._board.classic import cell_name
from ninefold._board.errors import PuzzleError
from ninefold._formats import samurai
from ninefold._formats.cells import from_rows
from ninefold._formats.foreign import notations, signs
from ninefold._formats.lines import from_run
from ninefold._formats.reader import read_one
from ninefold._formats.record import Record

_DIGITS = bytes.maketrans(bytes(range(10)), b".123456789")
_LARGEST = 25**2


def _from_text(text: str | bytes | bytearray) -> Record:
    first, second = read_one(text)
    if second and not first.error:
        raise PuzzleError(second.error or f"line {second.line}: a second puzzle; for several, use read()")
    return first


def _unpacked(view: memoryview) -> list[Any]:
    """An array's numbers as nested lists. `tolist` would refuse another byte order."""
    shape = view.shape or ()
    if len(shape) not in (1, 2) or not 0 < view.nbytes <= _LARGEST * view.itemsize:
        raise PuzzleError(f"the array's shape is {shape}, not that of a grid, such as (9, 9) or (81,)")
    if view.format.lstrip("@=<>!") not in set("bBhHiIlLqQnNefd"):
        raise PuzzleError(f"the array must hold real numbers, not items of format {view.format!r}")
    size = view.nbytes // view.itemsize
    flat = list(struct.unpack(f"{view.format[:-1]}{size}{view.format[-1]}", view.tobytes()))
    return flat if len(shape) == 1 else [flat[start : start + shape[1]] for start in range(0, size, shape[1])]


def _items(value: Any) -> Sequence[Any] | None:
    """What a sequence or an array holds; None for anything else."""
    if isinstance(value, Sequence) and not isinstance(value, memoryview):
        return value
    if getattr(value, "ndim", None) == 0:
        return None
    if hasattr(value, "mask") or getattr(getattr(value, "dtype", None), "char", "") in set("UTOg"):
        # The buffer would show what a mask hides, and text, objects and long doubles cannot be unpacked.
        return list(value.tolist()) if hasattr(value, "tolist") else None
    try:
        view = memoryview(value)
    except TypeError:
        return None
    except ValueError as error:
        raise PuzzleError(f"the array must hold real numbers: {error}") from None
    return _unpacked(view)


def _quickly(cells: Sequence[Any]) -> str | None:
    """The line, if these are 81 whole numbers from 0 to 9."""
    try:
        packed = bytes(cells)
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
    if not rows or all(isinstance(row, str) and len(row) < 2 for row in rows):
        line = _quickly(items)
        return Record(1, line) if line else _checked([items], flat=True)
    if len(rows) < len(items):
        raise PuzzleError("some items are rows and some are not")
    line = _quickly([cell for row in rows for cell in row]) if {*map(len, rows)} == {9} else None
    return Record(1, line) if line else _checked(rows, flat=False)


def _checked(rows: Sequence[Sequence[object]], flat: bool) -> Record:
    texts = [[str(cell).strip() for cell in row] for row in rows]
    if cells := samurai.cells_in(texts):
        return samurai.read(cells, 1)
    record = from_run(texts[0], 1) if flat else from_rows(texts, 1)
    if record.marks:
        cell = next(cell for cell, marks in enumerate(record.marks) if marks)
        raise PuzzleError(f"{cell_name(cell)} is neither 1 to 9 nor a blank")
    return record
