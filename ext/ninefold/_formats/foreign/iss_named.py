"""Clues as the types of ISS that have their names, wherever ISS gives those just the same meaning."""

import re
from base64 import urlsafe_b64encode
from collections.abc import Sequence
from itertools import pairwise
from typing import Any

from ninefold import clues
from ninefold._board.board import Board
from ninefold._board.digits import symbols
from ninefold._clues.clue import Clue, WithValue
from ninefold._formats.foreign import iss_rules, shapes
from ninefold._formats.foreign.iss_canvas import Canvas, Item, item
from ninefold._formats.foreign.iss_plain import segments

_NAMES: dict[Any, str] = {
    **{
        make: name
        for table in (iss_rules.LINES, iss_rules.MEASURED_LINES, iss_rules.BOTH_ENDS)
        for name, make in table.items()
    },
    **{type(clue): name for name, clue in iss_rules.FLAGS.items()},
}
_NINE_DIGITS = tuple(range(1, 10))
_LARGEST_SUM_LINE = 30
_MAY_REVISIT = (clues.Whisper, clues.CountDistinct, clues.SumLine, clues.Regex)


def mark(clue: Clue, board: Board) -> str | None:
    """The name of a dot, X, V or inequality between neighbours."""
    cells = getattr(clue, "cells", ())
    is_edge = shapes.is_edge(cells, board) and len(board.grids) == 1 and max(cells) < board.size
    return next((name for name, make in iss_rules.MARKS.items() if is_edge and make(cells) == clue), None)


def place_of(rule: Item) -> object:
    """ISS keeps only the last of the rules that stand in one place."""
    if rule.name in iss_rules.BOTH_ENDS:
        return rule.name, rule.arguments[0], rule.arguments[1] == ""
    places = {"Quad": 0, "Sandwich": 1, "LittleKiller": 1}
    return (rule.name, repr(rule.arguments[places[rule.name]])) if rule.name in places else None


def _joined(values: Sequence[int]) -> str:
    return "_".join(map(str, values))


def _house(board: Board, cells: Sequence[int]) -> str:
    (row, column), (next_row, _) = board.places[cells[0]], board.places[cells[1]]
    return f"R{row + 1}" if row == next_row else f"C{column + 1}"


def _is_a_sound_filling(total: int, board: Board) -> bool:
    """ISS misses solutions of a sandwich with digits from 0, and fails on a total that is out of reach."""
    return board.digits[0] > 0 and total <= sum(board.digits[1:-1])


def of_whole_grid(clue: Clue, canvas: Canvas) -> Item | None:
    """Those that ISS does not allow inside an Or."""
    board, name = canvas.board, _NAMES.get(type(clue), "")
    is_square = board.height == board.width
    has_square_boxes = is_square and canvas.has_usual_boxes and canvas.region_size == board.side
    match clue:
        case _ if not canvas.is_sudoku:
            return None
        case clues.Chaos() if clue == canvas.chaos:
            return item("ChaosConstruction")
        case clues.ChaosCount() if clue.counter not in canvas.labels and {*clue.cells} <= {*canvas.labels}:
            return item("ChaosCount", [clue.counter], clue.offset, clue.cells)
        case clues.ChaosArrow() if set(clue._cells()).difference(canvas.labels) == {clue.counter}:
            is_apart = all(clue.counter not in arm for arm in clue.arms)
            return item("ChaosArrow", [clue.counter], clue.offset, *segments(clue.arms)) if is_apart else None
        case clues.Doppelganger() if clue == canvas.doppelganger:
            return item("Doppelganger")
        case clues.AntiKnight() | clues.AntiKing():
            return item(name)
        case clues.AntiTaxicab() if canvas.values[0]:
            return item(name)
        case clues.GlobalEntropy() | clues.DutchFlatmates() if canvas.values == board.digits == _NINE_DIGITS:
            return item(name)
        case clues.GlobalModular() if len(canvas.values) == len(_NINE_DIGITS):
            return item(name)
        case clues.Diagonal() if is_square:
            slopes = (s for s in (1, -1) if shapes.diagonal(board.side, s > 0) == sorted(clue.cells))
            return next((item("Diagonal", slope) for slope in slopes), None)
        case clues.Windoku() if len(canvas.values) == canvas.region_size == board.side:
            return item("Windoku")
        case clues.Disjoint() if has_square_boxes:
            return item("DisjointSets")
    return None


def _outside(clue: Clue, canvas: Canvas) -> Item | None:
    board, cells = canvas.board, getattr(clue, "cells", ())
    match clue:
        case clues.LittleKiller() if len(cells) > 1:
            lines = iss_rules.little_killers(board).items()
            starts = (first for first, line in lines if sorted(line) == sorted(cells))
            return next((item("LittleKiller", clue.value, [start]) for start in starts), None)
        case clues.RowIndex() | clues.ColumnIndex() if canvas.values[-1] >= board.side:
            return item("Indexing", "R" if isinstance(clue, clues.RowIndex) else "C", cells)
        case _ if not canvas.has_our_digits:
            return None
        case clues.Sandwich() if _is_a_sound_filling(clue.value, board):
            return item("Sandwich", clue.value, _house(board, cells))
        case clues.XSum() | clues.Skyscraper() if not clue.value:
            return None
        case WithValue() if _NAMES.get(type(clue)) in iss_rules.BOTH_ENDS:
            ends: list[int | str] = [clue.value, ""] if clue.cells[0] < clue.cells[1] else ["", clue.value]
            return item(_NAMES[type(clue)], _house(board, cells), *ends)
    return None


def _arrow(clue: clues.Arrow, canvas: Canvas) -> Item | None:
    circle, board = clue.circle, canvas.board
    if len(circle) == 1:
        return item("Arrow", circle, clue.cells)
    is_pill = all(a < b < board.size and shapes.is_edge((a, b), board) for a, b in pairwise(circle))
    is_fit = is_pill and canvas.is_one_grid and canvas.values[-1] <= 9
    return item("PillArrow", len(circle), circle, clue.cells) if is_fit else None


def _regex(clue: clues.Regex, canvas: Canvas) -> Item | None:
    """ISS has no place for its words, and refuses an empty choice or a digit that the puzzle lacks."""
    pattern = "".join(clue.pattern.split())
    used = re.findall(r"\w", re.sub(r"\{.*?\}", "", pattern).upper())
    if clue.text or set(used) - set(symbols(canvas.values)) or re.search(r"(^|[(|])($|[)|])", pattern):
        return None
    return item("Regex", urlsafe_b64encode(pattern.encode()).decode().rstrip("="), clue.cells)


def _counts(clue: Clue, canvas: Canvas) -> Item | None:
    board, cells = canvas.board, getattr(clue, "cells", ())
    match clue:
        case clues.Quadruple(values=()) | clues.Contains(values=()) | clues.LookAndSay(counts=()):
            return None
        case clues.Quadruple() if canvas.is_one_grid and tuple(sorted(cells)) in board.squares():
            return item("Quad", [min(cells)], *clue.values)
        case clues.Quadruple() | clues.Contains():
            name = "ContainExact" if getattr(clue, "exactly", False) else "ContainAtLeast"
            return item(name, _joined(clue.values), cells)
        case clues.LookAndSay() if max(map(max, clue.counts)) <= 9:
            return item("LookAndSay", "".join(f"{count}{digit}" for count, digit in clue.counts), cells)
        case clues.CountDistinct():
            return item("CountDistinct", [clue.counter], cells)
        case clues.SameValues() if len(clue.groups) > 1:
            return item("SameValues", len(clue.groups), *clue.groups)
    return None


def _line_or_cage(clue: Clue, canvas: Canvas, is_optional: bool) -> Item | None:
    board, cells, name = canvas.board, getattr(clue, "cells", ()), _NAMES.get(type(clue), "")
    on_our_digits = canvas.has_our_digits and max(cells, default=0) < board.size
    match clue:
        case clues.Cage() if clue.value != 0:
            return item("Cage", clue.value or 0, cells)
        case clues.Arrow():
            return _arrow(clue, canvas)
        case clues.Regex():
            return _regex(clue, canvas)
        case clues.Greater():
            return item("Thermo", cells[::-1])
        case clues.EqualSum() if len(clue.groups) > 1:
            return item("EqualSum", *segments(clue.groups))
        case clues.SumLine() if clue.value <= _LARGEST_SUM_LINE:
            return item("SumLine", clue.value, cells, *["LOOP"] * clue.loop)
        case clues.RegionSum() if canvas.is_sudoku and not canvas.chaos:
            is_known = canvas.has_usual_boxes or len(canvas.pieces()) == len(board.regions)
            return item("RegionSumLine", cells) if is_known else None
        case clues.Between() if len(cells) < 3:  # which says nothing, and on which ISS fails
            return None
        case clues.Entropic() if not (on_our_digits and board.digits == _NINE_DIGITS):
            return None
        case clues.EqualityCage() if not on_our_digits or len(cells) % 2:
            return None
        case clues.Lunchbox() if not (on_our_digits and _is_a_sound_filling(clue.value, board)):
            return None
        case clues.Rellik() if is_optional:  # ISS must know beforehand that its cells differ
            return None
        case clues.Whisper() | clues.Lockout() | clues.Modular() | clues.Rellik():
            return item(name, clue.value, cells) if clue.value else None
        case clues.Lunchbox():
            return item(name, clue.value, cells)
    return item(name, cells) if name in iss_rules.LINES else None


def anywhere(clue: Clue, canvas: Canvas, is_optional: bool) -> Item | None:
    """A clue that `is_optional` is inside an Or."""
    cells = clue._cells()
    if len(set(cells)) < len(cells) and not isinstance(clue, _MAY_REVISIT):
        return None
    if name := mark(clue, canvas.board):
        return item(name, cells)
    outside = _outside(clue, canvas) if canvas.is_sudoku else None
    return outside or _counts(clue, canvas) or _line_or_cage(clue, canvas, is_optional)
