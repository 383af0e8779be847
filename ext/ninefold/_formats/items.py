"""What a closed bracket amounts to: a row, a puzzle, several puzzles, or nothing of interest."""

import re
from collections.abc import Callable
from typing import NamedTuple

from ninefold._formats.cells import commonest, extends, from_cells, from_rows, is_blank, is_cell, quoted
from ninefold._formats.labels import LABEL_NAMES, LONGEST_LABEL, PUZZLE_NAME
from ninefold._formats.record import Record, attempt, damaged, moved
from ninefold._grid import BLANK

NOT_A_PUZZLE_KEY = re.compile(
    r"solution|(?<!un)(?:solved|answer)|^(?:entries|marks|candidates|repairs)$", re.IGNORECASE
)
_WORDY = re.compile(r"[^\W\d_xX]{2}")
_STUMP = re.compile(r"(?=.*\d)(?=.*\.\.)[\d.]{10,}")
_RATING = re.compile(r"\d{1,3}\.\d+")

Value = str | list[str] | Record | None
"""A scalar, a list of scalars, a puzzle, or None for a container that holds none of these."""


class Item(NamedTuple):
    key: str
    line: int
    value: Value


def has_records(items: list[Item]) -> bool:
    return any(isinstance(item.value, Record) for item in items)


def _is_named(item: Item) -> bool:
    return bool(PUZZLE_NAME.fullmatch(item.key.lower()))


def _not_a_puzzle(item: Item) -> Record:
    content = quoted(item.value) if isinstance(item.value, str) else "an item"
    return damaged(item.line, f"{content}{f' in {quoted(item.key)}' if item.key else ''} is not 81 cells")


def _as_record(item: Item) -> Record | None:
    """A puzzle, or the stump of one that is too short to have been read."""
    if isinstance(item.value, str) and _STUMP.fullmatch(item.value):
        return _not_a_puzzle(item)
    return item.value if isinstance(item.value, Record) else None


def _without_companions(found: list[tuple[Item, Record]]) -> list[tuple[Item, Record]]:
    """What stands beside "puzzle" is not another one if it is that game in progress, or other data."""
    named = [record for item, record in found if _is_named(item)]
    if not named or len(found) > 4 or any(item.key.lower().endswith("s") for item, _ in found):
        return [(item, record) for item, record in found if _is_named(item) or not (named and record.error)]
    start = max(named, key=lambda record: 82 if record.error else record.puzzle.count(BLANK))
    return [
        (item, record)
        for item, record in found
        if record is start or not (record.error or start.error or extends(record.puzzle, start.puzzle))
    ]


def in_object(items: list[Item]) -> list[Record]:
    """The puzzles among an object's values, without their solutions, named by the object."""
    found = [(item, record) for item in items if (record := _as_record(item))] if has_records(items) else []
    puzzles = _without_companions([pair for pair in found if not NOT_A_PUZZLE_KEY.search(pair[0].key)])
    named = next(filter(_is_named, items), None)
    if not puzzles and named and (found or named.value is not None):
        puzzles = [(named, _not_a_puzzle(named))]
    texts = {item.key.lower(): item.value for item in items if isinstance(item.value, str)}
    label = next((texts[name] for name in LABEL_NAMES if texts.get(name, "null") != "null"), "")
    for item, record in puzzles:
        own = "" if _is_named(item) or item.key in ("value", "data") else item.key
        record.label = (record.label or (label if len(puzzles) == 1 else "") or own)[:LONGEST_LABEL]
    return [record for _, record in puzzles or found]


def in_collection(items: list[Item]) -> list[Record]:
    """A list of puzzles. Whatever else is in it is a damaged one, unless it is a table's header."""
    return [
        item.value if isinstance(item.value, Record) else _not_a_puzzle(item)
        for item in items
        if not (isinstance(item.value, list) and any(PUZZLE_NAME.fullmatch(n.lower()) for n in item.value))
    ]


def _as_table_row(items: list[Item], nested: bool) -> Record | None:
    """The puzzle, if this list is one with its solution, name or rating, and not a collection."""
    puzzle, *others = [item.value for item in items if isinstance(item.value, Record)]
    texts = [item.value for item in items if isinstance(item.value, str)]
    if others:
        solution = "" if others[0].error else others[0].puzzle
        if len(others) > 1 or not nested or not solution or BLANK in solution:
            return None
        if not puzzle.error and not (BLANK in puzzle.puzzle and extends(solution, puzzle.puzzle)):
            return None
    describes = all((_WORDY.search(text) and not is_blank(text)) or _RATING.fullmatch(text) for text in texts)
    if not nested and not (describes and len(texts) + 1 == len(items)):
        return None
    puzzle.label = " ".join(filter(None, [puzzle.label, *texts]))[:LONGEST_LABEL]
    return puzzle


def in_list(items: list[Item], line: int, nested: bool, parse: Callable[[str], list[Record]]) -> list[Value]:
    """`nested` says that the list is itself an item of a list. `parse` reads rows given as strings."""
    if has_records(items):
        single = _as_table_row(items, nested)
        return [single] if single else [*in_collection(items)]
    values = [item.value for item in items]
    scalars = [value for value in values if isinstance(value, str)]
    rows = [value for value in values if isinstance(value, list)]
    is_table = len(rows) >= 2 and commonest([len(row) for row in rows]) >= 4
    if is_table and any(is_cell(cell) for row in rows for cell in row):
        table = [value if isinstance(value, list) else [str(value)] for value in values]
        return [attempt(line, from_rows, table)]
    if not scalars or len(scalars) != len(values):
        return [None]
    if len(scalars) >= 4 and commonest([len(scalar) for scalar in scalars]) >= 9:
        return [moved(record, line) for record in parse("\n".join(scalars))] or [None]
    if len(scalars) >= 30:
        return [attempt(line, from_cells, scalars)]
    return [scalars]
