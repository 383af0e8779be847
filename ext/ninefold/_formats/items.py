"""Finds the puzzles in parsed JSON: one record for each item of a collection."""

import json
import re
from collections.abc import Iterable
from itertools import repeat
from typing import Any

from ninefold._formats.cells import is_blank, is_cell, is_unlikely, mode
from ninefold._formats.fields import Chooser, Field, label_among, without_lookalikes
from ninefold._formats.foreign import notations, signs
from ninefold._formats.labels import COMPANION_NAME, LABEL_NAMES, LONGEST_LABEL, PUZZLE_NAME, rule_in
from ninefold._formats.lines import from_run, from_table
from ninefold._formats.record import REFUSAL, Record, attempt, damaged, is_full
from ninefold._formats.text import inside

DEEPEST = 32
TOO_DEEP = f"lists are nested more than {DEEPEST} deep"
GIVEN_OUT = damaged(0, "given out")  # stands for the puzzles that a long collection has already yielded
_WHOLE = (list, dict, Record)
_BOX_KEY = re.compile(r"(?i)(?:box|block)e?s?[ _-]?(?:(h|height|rows)|(w|width|col\w*)|size|shape|)")
_DESCRIPTION = re.compile(r"(?!null$).*[^\W\d_xX]{2}.*|\d{1,3}\.\d+")


class Listed(list[Any]):
    lines: Iterable[int] = ()  # where each item starts, if not on the line where the whole does


class Keyed(dict[str, Any]):
    lines: Iterable[int] = ()

    def __init__(self, pairs: Iterable[tuple[str, Any]]) -> None:
        """Keeps every value of a key that is repeated, by numbering it after a tab."""
        for key, value in pairs:
            self[f"{key}\t{len(self)}" if key in self else key] = value


def _text(value: object) -> str | None:
    """A scalar as a cell or a label would have it; None for anything else."""
    if isinstance(value, str):
        return "" if value == " " else value if value.isascii() else value.encode(errors="replace").decode()
    return str(value) if type(value) is int else None if isinstance(value, _WHOLE) else json.dumps(value)


def _is_one_cell(value: object) -> bool:
    return len(value) < 3 if isinstance(value, str) else value is None or (type(value) is int and value < 26)


def _variant_in(value: dict[str, Any], depth: int = 0) -> str:
    """The name of a variant among an object's keys or settings."""
    for key, item in value.items():
        # All numbers are alike here, and so are all puzzles and links.
        if key.lower() == "variants" and isinstance(item, list):
            item = ", ".join(map(str, item))
        is_words = isinstance(item, str) and (len(item) < 81 or (" " in item and item[0] != "{"))
        text = item[:999] if is_words else "true" if isinstance(item, bool | list | dict) else "1"
        name = rule_in(f"{key}: {text}") if item and item != -1 and not is_blank(text) else ""
        is_settings = isinstance(item, dict) and depth < 2 and not any(map(PUZZLE_NAME.fullmatch, item))
        if name := name or (_variant_in(item, depth + 1) if is_settings else ""):
            return name
    return ""


def _with_box_keys(record: Record, value: dict[str, Any]) -> Record:
    """Boxes that are not square may lie either way, and a key beside the givens may say which."""
    box = record._variant and record._variant.box
    for key, item in value.items() if box and box[0] != box[1] else ():
        if box and (named := _BOX_KEY.fullmatch(key)):
            usual = box[:1] if named[1] else box[1:] if named[2] else box
            if re.findall(r"\d+", str(item)) != list(map(str, usual)):
                cause = f"{key!r} is not that of boxes {box[0]} tall and {box[1]} wide; use our JSON form"
                return damaged(record.line, cause, record.label)
    return record


def _as_grid(values: list[Any], line: int) -> list[Record]:
    """The puzzle, if this list holds its rows or its cells."""
    rows = (value if isinstance(value, list) else [value] for value in values)
    table = [["?" if (text := _text(cell)) is None else text for cell in row] for row in rows]
    widths = [len(row) for row in values if isinstance(row, list)]
    if widths[1:] and mode(widths) >= (4 if len(widths) < 17 else 3):
        return [attempt(line, from_table, table)] * any(is_cell(cell) for row in table for cell in row)
    cells = [] if any(isinstance(value, list | dict) for value in values) else [row[0] for row in table]
    shortest = 9 if all(map(_DESCRIPTION.fullmatch, cells)) else min(9, len(cells))
    if cells[3:] and mode(len(cell) * (cell != "null") for cell in cells) >= shortest:
        return inside("\n".join(cells), line)
    record = attempt(line, from_run, cells)
    return [record] if len(cells) >= 30 or not record.error else []


class Items:
    def __init__(self) -> None:
        self._chooser, self._seen = Chooser(), False

    def records(self, value: object, line: int, whole: bool = False) -> list[Record]:
        found = self._search(value, line, 0)
        if whole and not found and isinstance(value, dict) and ((name := _variant_in(value)) or self._seen):
            return [damaged(line, REFUSAL.format(name) if name else "this object holds no puzzle")]
        self._seen |= bool(found)
        return [record for record in found if record.line]

    def _search(self, value: object, line: int, depth: int, in_list: bool = False) -> list[Record]:
        if isinstance(value, Record):
            return [value, value] if value is GIVEN_OUT else [value]  # twice, to count as a collection
        if not isinstance(value, list | dict):
            return inside(text, line) if len(text := _text(value) or "") > 7 else []
        if isinstance(value, list) and all(map(_is_one_cell, value)):
            return _as_grid(value, line) if len(value) > 15 else []
        if depth > DEEPEST:
            return [damaged(line, TOO_DEEP)]
        if isinstance(value, dict) and signs.of_object(value):
            return [attempt(line, notations.from_object, value)]
        pairs = value.items() if isinstance(value, dict) else zip(repeat(""), value)
        fields = []
        for (key, item), at in zip(pairs, getattr(value, "lines", ()) or repeat(line), strict=False):
            records = self._search(item, at, depth + 1, in_list=isinstance(value, list))
            fields.append(Field(key.partition("\t")[0], _text(item), at, records))
        if isinstance(value, dict):
            records = self._in_object(without_lookalikes(fields))
            name = _variant_in(value) if records else ""
            return [_with_box_keys(record, value)._titled(name) for record in records]
        # A row of a 16x16 or 25x25 grid can pass for a whole 4x4 or 5x5 puzzle.
        is_square = all(isinstance(row, str | list) and len(row) == len(value) for row in value)
        small = [not (field.record.error or is_unlikely(field.record)) for field in fields if field.record]
        is_large = is_square and len(value) in (16, 25) and sum(small) < len(value) / 2
        if is_large or not any(field.records for field in fields):
            return _as_grid(value, line)
        is_header = isinstance(value[0], list) and any(PUZZLE_NAME.fullmatch(str(name)) for name in value[0])
        return _as_row(fields, in_list) or [r for f in fields[is_header:] for r in f.records or [f.fault()]]

    def _in_object(self, fields: list[Field]) -> list[Record]:
        """The puzzles among an object's values, named by the object or by their keys."""
        held = [field for field in fields if field.records]
        solved = any(is_full(record) for field in held for record in field.records)
        has_names = any(PUZZLE_NAME.fullmatch(f.name) or COMPANION_NAME.search(f.name) for f in fields)
        if held and all(field.name.isdigit() or not field.name for field in fields):
            chosen = fields  # a list, keyed by its indices
        elif len(held) > (4 if solved else 1) and not has_names:  # puzzles, keyed by their titles
            chosen = [f for f in fields if f.records or (f.is_lost and f.text and f.name not in LABEL_NAMES)]
        else:
            chosen = self._chooser.puzzles(fields)
        found = [(field.name, record) for field in chosen for record in field.records or [field.fault()]]
        for key, record in found:
            own = "" if PUZZLE_NAME.fullmatch(key) or key in ("value", "data", "input") else _text(key)
            label = record.label or (len(found) == 1 and label_among(fields)) or own or ""
            record.label = label[:LONGEST_LABEL]
        return [record for _, record in found]


def _as_row(fields: list[Field], in_list: bool) -> list[Record]:
    """The puzzle, if this list is one with its solution, name or rating, and not a collection."""
    records = [record for field in fields for record in field.records]
    texts = [field.text or "" for field in fields if not field.records]
    if in_list and (len(records) == 1 or (len(records) == 2 and is_full(records[0]) != is_full(records[1]))):
        records = [record for field in Chooser().puzzles(fields) for record in field.records]
    elif len(records) > 1 or not all(map(_DESCRIPTION.fullmatch, texts)):
        return []
    records[0].label = " ".join(filter(None, [records[0].label, *texts]))[:LONGEST_LABEL]
    return records
