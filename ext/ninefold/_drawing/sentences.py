"""The words that go with a drawing: of its board, of what is drawn, and in full of what is not."""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from textwrap import shorten

from ninefold._board.board import Board
from ninefold._board.digits import in_words, symbols
from ninefold._clues.cells import Candidates
from ninefold._clues.clue import Clue
from ninefold._clues.own import Own
from ninefold._clues.pairs import Pair
from ninefold._drawing.cages import pieces_of
from ninefold._drawing.letters import own_key, pairs_as_read
from ninefold._drawing.sheet import Sheet

_LONGEST = 600
_PLACE = re.compile("r[0-9]+c[0-9]+")
_CAGES = ("cage", "dotted_cage", "own_cage", "counter", "tagged_cages")
IN_PIECES = "Cages with the same capital letter are one."


def about_the_board(board: Board) -> Iterator[str]:
    if board.digits != tuple(range(1, board.side + 1)):
        yield f"The digits are {in_words(board.digits)}."
    if not board.plan.houses:
        yield "Digits may repeat in a row or column."
    if len(board.grids) > 1:
        size, starts = (
            "{}x{}".format(*board.plan.shape),
            board.names([grid.rows[0][0] for grid in board.grids]),
        )
        yield f"The {size} grids that start at {starts} are each a Sudoku, and share any cells that overlap."
    panels: dict[str, list[str]] = {}
    for layer in board.plan.layers:
        if layer.look == "digits" and layer.shape:
            panels.setdefault(in_words(layer.values), []).append(layer.name)
        elif layer.look == "digits":
            yield f"Each cell has a {layer.name} value too, {in_words(layer.values)}."
        elif layer.look == "shading":
            yield f"Shade some cells. In the layer {layer.name}, {layer.values[0]} stands for unshaded."
    yield from (
        f"Each cell of {', '.join(names)} holds a value, {values}." for values, names in panels.items()
    )


@lru_cache(8)
def _houses_by_cells(board: Board) -> dict[str, str]:
    """A list of their cells, and their names."""
    found: dict[str, str] = {}
    for name, cells in board.with_houses(True).houses if len(board.grids) == 1 else ():
        found |= (
            {board.names(cells[::-1]): f"{name} backwards", board.names(cells): name} if cells[3:] else {}
        )
    return found


def _in_full(clue: Clue, board: Board) -> str:
    words = clue._say(board)
    for cells, name in _houses_by_cells(board).items():
        words = (
            re.sub(rf"(?<![\d:])(?<!\d, ){cells}(?!\d|, [\w:]*\d)", name, words) if cells in words else words
        )
    return shorten(words, _LONGEST).rstrip(".") + "."


def is_in_pieces(clue: Clue, board: Board) -> bool:
    if clue._drawn_as().style not in _CAGES:
        return False
    cells = [board.cell_at.get(board.places[cell], cell) for cell in vars(clue).get("cells") or clue._cells()]
    return any(len(pieces_of(group, board)) > 1 for group in vars(clue).get("groups", [cells]))


def of_drawn(clue: Clue, sheet: Sheet) -> str:
    look, fields, suffix = clue._drawn_as(), vars(clue), sheet.suffixes.get(clue, "")
    if isinstance(clue, Pair):
        pairs = " ".join(map(symbols, pairs_as_read(clue))) or "nothing"
        return f"Mark ?{suffix}: the two digits, the upper or left one first, are one of {pairs}."
    if isinstance(clue, Own):
        usual = "its digits match {pattern}" if "pattern" in fields else "a rule of the setter's own"
        rule = _in_full(clue, sheet.board) if "clues" in fields else usual.format_map(fields)
        name = f"{fields['look'].capitalize()} {sheet.letters[own_key(clue)]}"
        return f"{name}: {(fields['text'].strip() or rule).rstrip('.')}."
    if not look.legend:
        return _in_full(clue, sheet.board)
    words = look.legend.format_map(clue._terms(sheet.board))
    return re.sub(r"( \(\w\))?:", f" ({look.label}{suffix}):", words, count=1) if suffix else words


def _is_everywhere(alike: Sequence[Clue], board: Board) -> bool:
    """Whether clues of one shape stand wherever it fits."""
    cells = alike[0]._cells()
    (top, left), plane = board.places[cells[0]], board.plane_of(cells[0])
    steps = [(board.places[cell][0] - top, board.places[cell][1] - left) for cell in cells]
    fitting = (at for at in plane.cell_at if all((at[0] + y, at[1] + x) in plane.cell_at for y, x in steps))
    return len(alike) == sum(1 for _ in fitting)


def of_undrawn(clues: Sequence[Clue], board: Board) -> Iterator[str]:
    """Candidates with the same digits share a sentence, and so do copies that cover the grid."""
    groups: dict[object, list[Clue]] = {}
    for clue in dict.fromkeys(clues):
        places = [board.places[cell] for cell in clue._cells()]
        shape = tuple((row - places[0][0], column - places[0][1]) for row, column in places)
        key = clue.values if isinstance(clue, Candidates) else (_PLACE.sub("", clue._say(board)), shape)
        groups.setdefault(key, []).append(clue)
    for first, *others in groups.values():
        look, text = first._drawn_as(), vars(first).get("text", "").strip()
        if look.legend and look.style == "unseen":
            yield look.legend.format_map(first._terms(board))
        elif text:
            yield text[0].upper() + text[1:].rstrip(".") + "."
        elif isinstance(first, Candidates):
            cells = sorted({cell for clue in (first, *others) for cell in clue._cells()})
            yield _in_full(first._with(cells=tuple(cells)), board)
        elif others and first._cells() and _is_everywhere([first, *others], board):
            yield f"{_in_full(first, board)} The same holds wherever those cells can be shifted to."
        else:
            yield from (_in_full(clue, board) for clue in (first, *others))
