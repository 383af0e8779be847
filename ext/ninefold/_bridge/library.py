"""The library for the table of calls in worker/api/index.js, with its own arguments and fields as JSON."""

from collections.abc import Callable, Iterable, Mapping
from importlib import import_module
from itertools import islice
from typing import Any

import ninefold
from ninefold._board.digits import digits_in
from ninefold._board.errors import PuzzleError
from ninefold._explaining.step import Value, as_json
from ninefold._formats.record import Record
from ninefold._solving.puzzle import Puzzle, as_any_record, as_line_or_variant, as_written, is_sudoku

_PLAIN = (int, str, float, type(None))


def _record_fields(record: Record) -> dict[str, object]:
    fields = {
        name: getattr(record, name) for name in ("line", "label", "error", "entries", "marks", "warnings")
    }
    puzzle = record.puzzle if record._is_classic else None
    return {**fields, "puzzle": puzzle, "sudoku": None if record.error else record.sudoku}


def _as_json(value: Any) -> Any:
    if isinstance(value, _PLAIN):
        return value
    if isinstance(value, Value):
        return as_json(value)
    if isinstance(value, Mapping):
        return {key: _as_json(part) for key, part in value.items()}
    if hasattr(value, "_asdict"):
        return _as_json(value._asdict())
    if isinstance(value, Iterable):
        return list(map(_as_json, value))
    if isinstance(value, Record):
        return _as_json(_record_fields(value))
    # The rules are slow to import, and a classic puzzle's hints need none.
    if is_sudoku(value):
        from ninefold._model.document import to_document

        return {**to_document(value), "givens": value.givens}
    if hasattr(value, "_rules"):
        from ninefold._model.document import clue_document

        return clue_document(value)
    return _as_json({name: part for name, part in vars(value).items() if not name.startswith("_")})


def _from_json(value: Any) -> Any:
    """A record that `read` gave is one again."""
    if not (isinstance(value, dict) and {"sudoku", "entries", "error"} <= value.keys()):
        return list(map(_from_json, value)) if isinstance(value, list) else value
    if value["error"]:
        raise PuzzleError(value["error"])
    record = as_written(value["sudoku"])
    record.label, record.entries = value.get("label", ""), value["entries"]
    record.marks = value.get("marks") and tuple(value["marks"])
    return record


def _line_or_variant(puzzle: Puzzle, ignore_unread: bool = False) -> dict[str, object]:
    record = as_written(puzzle)
    unread = record._variant.unread if record._variant else ()
    return {"found": as_line_or_variant(record, ignore_unread), "unread": unread}


def _sudoku_of(puzzle: Puzzle, ignore_unread: bool = False) -> object:
    return as_any_record(puzzle, ignore_unread).sudoku


def _spelt(puzzle: Puzzle, solutions: list[str]) -> Iterable[str]:
    return map(as_written(puzzle).sudoku._in_alphabet, solutions)


def _first_solutions(puzzle: Puzzle, limit: int) -> Iterable[str]:
    return islice(ninefold.solutions(puzzle), limit)


def _digits_of(puzzle: Puzzle, masks: list[int]) -> list[tuple[int, ...]]:
    board = as_any_record(puzzle).sudoku._board
    return [digits_in(mask << board.lowest) for mask in masks[: board.size]]


_HELPERS: dict[str, Callable[..., object]] = {
    "line_or_variant": _line_or_variant,
    "sudoku_of": _sudoku_of,
    "spelt": _spelt,
    "first_solutions": _first_solutions,
    "digits_of": _digits_of,
}


def call(*content: bytes, name: str, leading: list[Any], options: dict[str, Any]) -> Any:
    function = _HELPERS.get(name) or getattr(ninefold, name)
    return _as_json(function(*content, *map(_from_json, leading), **options))


def prepare() -> None:
    """Imports what most calls need."""
    for module in ("_formats.values", "_bridge.variants"):
        import_module(f"ninefold.{module}")
