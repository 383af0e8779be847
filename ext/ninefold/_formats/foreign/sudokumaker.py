"""Reads SudokuMaker's JSON: a board, its cells, and a list of blocks, each with all its clues of one type."""

from collections.abc import Iterator, Sequence
from typing import Any

from ninefold._board.digits import SYMBOLS
from ninefold._board.errors import PuzzleError
from ninefold._board.plan import checked_plan
from ninefold._formats.foreign.checks import (
    fields,
    flag,
    listed,
    number,
    unsupported,
    within,
)
from ninefold._formats.foreign.draft import NONE_GIVEN, Decoded, Draft, areas
from ninefold._formats.foreign.sudokumaker_rules import REGIONS, ROWS_AND_COLUMNS, TYPES, Block, negatives

_DRAWINGS = {2000: "line", 2001: "cage", 2002: "symbol"}
_FOG = (4000, 4001)
_UNSUPPORTED = {1000: "a custom rule in JavaScript"}
_IN_PUZZLE = (
    *("cells", "constraints", "type", "size", "width", "height", "minDigit", "maxDigit"),
    *("name", "author", "comment", "messages", "export", "id", "creationTimestamp"),
)
_IN_BLOCK = ("type", "name", "disabled", "solverIgnored", "style")
_IN_CELL = ("given", "value", "candidates", "cornerPencilMarks", "colors")


def _draft(puzzle: Block, blocks: Sequence[Block]) -> Draft:
    """A custom grid has the digits from 1 to 9 whatever its size, and no houses, unless it says otherwise."""
    is_sudoku = puzzle.get("type", "sudoku") == "sudoku"
    side = number(puzzle.get("size", puzzle.get("width", 9)), "the size") if is_sudoku else 9
    height, width, highest = (number(puzzle.get(key, side), key) for key in ("height", "width", "maxDigit"))
    lowest = number(puzzle.get("minDigit", 1), "minDigit")
    if is_sudoku and (height, width, highest, lowest) == (side, side, side, 1):
        return Draft(side)
    digits = range(max(-1, lowest), min(highest, len(SYMBOLS)) + 1)
    houses = any(block["type"] == ROWS_AND_COLUMNS and not block.get("solverIgnored") for block in blocks)
    plan = checked_plan(None, (height, width), digits, None, None, None, is_sudoku or houses, ())
    return Draft(max(height, width), plan)


def _active_blocks(puzzle: Block) -> Iterator[Block]:
    for block in listed(puzzle.get("constraints"), "the constraints"):
        if not isinstance(block, dict) or type(block.get("type")) is not int:
            raise PuzzleError("each constraint must be an object with a number for its type")
        if not flag(block.get("disabled"), "disabled") and block["type"] not in _FOG:
            yield block


def _read_regions(draft: Draft, blocks: Sequence[Block]) -> None:
    maps = [listed(block.get("regions"), "the regions") for block in blocks if block["type"] == REGIONS]
    if len(maps) > 1 or any(len(colours) != draft.grid.size for colours in maps):
        raise PuzzleError("there must be one list of regions, with a number for each cell")
    colours = [number(colour, "a region") for colours in maps for colour in colours]
    draft.regions = areas(None if colour < 0 else colour for colour in colours)


def read(document: dict[str, Any]) -> Decoded:
    fields(document, "the file", ("formatVersion", "puzzle", "sudoku"))
    if not str(document["formatVersion"]).startswith("1"):
        raise PuzzleError(f"it is in version {document['formatVersion']!r:.20}, and this reads version 1")
    puzzle = fields(document.get("puzzle") or document.get("sudoku"), "the puzzle", _IN_PUZZLE)
    active = list(_active_blocks(puzzle))
    draft = _draft(puzzle, active)
    cells = listed(puzzle.get("cells"), "the cells")
    if len(cells) > draft.grid.size:
        raise PuzzleError(f"{len(cells)} cells do not fit a {draft.grid.height}x{draft.grid.width} grid")
    for cell, entry in enumerate(fields(entry or {}, "a cell", _IN_CELL) for entry in cells):
        if entry.get("given") and entry.get("value") not in (None, *[0] * draft.grid.digits[0]):
            draft.restrict(cell, [entry["value"]])
        elif entry.get("given") and entry.get("candidates"):
            draft.drawings.append("given pencil marks")

    rules = [block for block in active if block["type"] not in _DRAWINGS]
    draft.drawings += [_DRAWINGS[block["type"]] for block in active if block["type"] in _DRAWINGS]
    blocks = [block for block in rules if not block.get("solverIgnored")]
    for kind in (block["type"] for block in rules if block.get("solverIgnored")):
        name = TYPES[kind][0] if kind in TYPES else _UNSUPPORTED.get(kind, f"type {kind}")
        draft.unread.append(f'a constraint that is marked as ignored by the solver, "{name}"')
    _read_regions(draft, blocks)
    for block in blocks:
        if block["type"] not in TYPES:
            raise unsupported(_UNSUPPORTED.get(block["type"], f"the constraint of type {block['type']}"))
        name, reader, known = TYPES[block["type"]]
        with within(name):
            draft.add(reader(draft, fields(block, "the constraint", (*_IN_BLOCK, *known))))
    draft.add(negatives(draft, blocks))
    # Its editor stores a solution as the digits that are not given.
    values = [(entry or {}).get("value") for entry in cells]
    solution = values if values and all(value in draft.grid.digits for value in values) else None
    if any(values) and not (draft.clues or any((entry or {}).get("given") for entry in cells)):
        draft.unread.append(NONE_GIVEN)
    return draft.finish(puzzle.get("name"), puzzle.get("author"), puzzle.get("comment"), solution)
