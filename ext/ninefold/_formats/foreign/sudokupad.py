"""Reads SudokuPad's own two forms: `scf`, a compact 9x9 puzzle, and `scl`, a drawing."""

import json
import re
from collections.abc import Sequence
from itertools import product
from math import isqrt
from typing import Any

from ninefold import clues
from ninefold._board.errors import PuzzleError
from ninefold._board.plan import Place
from ninefold._formats.foreign import shapes
from ninefold._formats.foreign.checks import (
    as_paragraphs,
    fields,
    listed,
    number,
    optional_number,
    parse_json,
    unsupported,
)
from ninefold._formats.foreign.draft import Decoded, Draft
from ninefold._formats.foreign.fpuzzles import CAGE_NOTE, FLAGS

# A character's place is a digit, plus ten for each blank that follows it.
_RUNS = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwx"
_OPTION = re.compile(r"([ta])((?:[^*]|\*\*)*)|[^*]")

_SHORT_KEYS = {
    **{"ce": "cells", "re": "regions", "ca": "cages", "cs": "cellSize", "v": "value", "t": "title"},
    **{"l": "lines", "a": "arrows", "o": "overlays", "u": "underlays", "vd": "videos", "d": "duration"},
    **{"c": "color", "c1": "borderColor", "c2": "backgroundColor"},
}
_TOKEN = re.compile(
    r"""'((?:\\.|[^'\\])*)'?|"(?:\\.|[^"\\])*"?|(?<=[\[,])(?=[,\]])|([^\s,:\[\]{}'"]+)(:?)""", re.DOTALL
)
_LITERAL = re.compile(r"true|false|null|-?(0|[1-9][0-9]*)(\.[0-9]+)?")
_DRAWINGS = ("lines", "arrows", "overlays", "underlays")
_KEYS = (
    *("cells", "regions", "cages", "metadata", "metaData", *_DRAWINGS),
    *("id", "cellSize", "settings", "title", "author", "rules", "solution", "videos", "duration"),
    *("foglight", "triggereffect"),
)
_CAGE_TYPES = (None, "", "killer", "region", "rowcol", "disjoint", "extraregion")
_IN_CAGE = (
    *("cells", "value", "sum", "unique", "hidden", "type", "style"),
    *("color", "fontC", "outlineC", "textColor", "borderColor", "backgroundColor"),
)


def read_compact(data: str) -> Decoded:
    draft, cell, used, notes = Draft(9), 0, 0, {}
    while cell < draft.grid.size and used < len(data) and data[used] in _RUNS:
        blanks, digit = divmod(_RUNS.index(data[used]), 10)
        if digit:
            draft.restrict(cell, [digit])
        cell, used = cell + 1 + blanks, used + 1
    if cell < draft.grid.size and not data.startswith("*", used):
        raise PuzzleError(f"the data holds {cell} cells, not 81")
    options = list(_OPTION.finditer(data, used))
    for option in options:
        if option[1]:
            notes[option[1]] = option[2].replace("**", "*")
        elif option[0] == "w":
            draft.add([clues.Windoku()])
        elif option[0] == "x":
            draft.add(clues.Diagonal(shapes.diagonal(9, rising)) for rising in (False, True))
        else:
            raise unsupported(f"the rule {option[0]!r}")
    return draft.finish(notes.get("t"), notes.get("a"))


def _as_json(token: re.Match[str]) -> str:
    quoted, bare, colon = token.groups()
    if quoted is not None:
        return '"' + quoted.replace("\\'", "'") + '"'
    if bare is None:
        return token[0] or "{}"
    if colon:
        return json.dumps(_SHORT_KEYS.get(bare, bare)) + colon
    return bare if _LITERAL.fullmatch(bare) else {"t": "true", "f": "false"}.get(bare, json.dumps(bare))


def parse(text: str) -> Any:
    """JSON, or its shortened form: bare and shorter keys, single quotes, and nothing for an empty object."""
    try:
        return parse_json(text)
    except ValueError:
        return parse_json(_TOKEN.sub(_as_json, text))


def _places(places: Any) -> list[tuple[int, int]]:
    pairs = [listed(place, "a cell") for place in listed(places, "the cells")]
    if any(len(pair) != 2 for pair in pairs):
        raise PuzzleError("a cell must be a row and a column")
    return [(number(row, "a row"), number(column, "a column")) for row, column in pairs]


def _cells(draft: Draft, corner: Place, places: Any) -> list[int]:
    return [draft.cell(row - corner[0], column - corner[1]) for row, column in _places(places)]


def _without_margin(rows: list[Sequence[Any]], regions: Sequence[Any]) -> tuple[Place, list[Sequence[Any]]]:
    """The grid's corner on the canvas, and its rows. Regions that tile a smaller square show where it is."""
    places = {place for region in regions for place in _places(region)}
    (top, left), side = min(places, default=(0, 0)), isqrt(len(places))
    square = set(product(range(top, top + side), range(left, left + side)))
    if not places or side != len(regions) or places != square:
        return (0, 0), rows
    if any(
        cell and (row, at) not in places for row, cells in enumerate(rows) for at, cell in enumerate(cells)
    ):
        raise unsupported("a clue in the margin around the grid")
    return (top, left), [row[left : left + side] for row in rows[top : top + side]]


def _read_cage(draft: Draft, corner: Place, cage: dict[str, Any], notes: dict[str, Any]) -> None:
    if note := CAGE_NOTE.match(str(cage.get("value"))):
        notes[note[1]] = "\n".join(filter(None, [str(notes.get(note[1]) or ""), note[2]]))
    elif cells := _cells(draft, corner, cage.get("cells")):
        totals = {optional_number(cage.get(key), "a cage's total") for key in ("sum", "value")} - {None}
        if len(totals) > 1 or cage.get("type") not in _CAGE_TYPES:
            raise unsupported(
                f"a cage of the type {cage.get('type')!r:.40} that shows {cage.get('value')!r:.40}"
            )
        total = next(iter(totals), None)
        if cage.get("unique") is False:
            draft.add([clues.Sum(cells, total)] if total else [])
            draft.drawings += [] if total or cage.get("hidden") else ["cage"]
        elif cage.get("type") != "rowcol" or total:
            draft.add([clues.Cage(cells, total or None)])
        elif tuple(sorted(cells)) not in (*draft.grid.rows, *draft.grid.columns):
            draft.add([clues.ExtraRegion(cells)])
    elif cage.get("value"):
        raise unsupported(f"the rule {cage['value']!r:.40}")


def read_drawing(puzzle: dict[str, Any]) -> Decoded:
    """Only givens, regions and cages keep their meaning in a drawing."""
    if drawn := [key for key in _DRAWINGS if puzzle.get(key)]:
        raise PuzzleError(
            f"its clues are only drawn ({', '.join(drawn)}), so their rules cannot be read:"
            " use the puzzle's f-puzzles or SudokuMaker link"
        )
    fields(puzzle, "the puzzle", _KEYS)
    notes = puzzle.get("metadata") or puzzle.get("metaData")
    notes = notes if isinstance(notes, dict) else {}
    options = [key for key, value in notes.items() if value is True and key not in FLAGS and "fog" not in key]
    notes = {**puzzle, **notes, "rules": as_paragraphs(puzzle.get("rules"), notes.get("rules"))}
    if notes.get("norowcol"):
        raise unsupported("a grid whose rows and columns may repeat digits")
    rows = [listed(row, "each row of cells") for row in listed(puzzle.get("cells"), "the cells")]
    regions = [region for region in listed(puzzle.get("regions"), "regions") if region]
    corner, rows = _without_margin(rows, regions)
    if any(len(row) != len(rows) for row in rows):
        raise PuzzleError("the grid must be a square")
    draft = Draft(len(rows))
    for cell, entry in enumerate(entry for row in rows for entry in row):
        if value := fields(entry, "a cell", ("value", "centremarks", "pencilMarks")).get("value"):
            draft.restrict(cell, [value])
        elif any(entry.values()):
            draft.drawings.append("pencil marks")
    draft.regions = [_cells(draft, corner, region) for region in regions]
    draft.add(clue for key, clue in FLAGS.items() if notes.get(key))
    for cage in listed(puzzle.get("cages"), "cages"):
        _read_cage(draft, corner, fields(cage, "a cage", _IN_CAGE), notes)
    draft.unread += [f'the option "{key:.60}"' for key in options]
    return draft.finish(notes.get("title"), notes.get("author"), notes["rules"], notes.get("solution"))
