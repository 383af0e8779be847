"""Reads the two text forms of a 9x9 killer puzzle."""

from string import ascii_uppercase, digits

from ninefold import clues
from ninefold._board.classic import CELLS, cell_name
from ninefold._board.errors import PuzzleError
from ninefold._formats.foreign import shapes
from ninefold._formats.foreign.checks import number
from ninefold._formats.foreign.draft import Decoded, Draft, areas

_TOTALS = digits + ascii_uppercase + "abcdefghij"
_POINTERS = {
    **{"<": (0, -1), ">": (0, 1), "^": (-1, 0), "v": (1, 0)},
    **{"`": (-1, -1), "'": (-1, 1), ",": (1, -1), ".": (1, 1)},
}


def _head(text: str, cell: int) -> int:
    """The cell with the total that this one points to."""
    for _ in CELLS:
        if text[cell] in _TOTALS:
            return cell
        if text[cell] not in _POINTERS:
            raise PuzzleError(f"{cell_name(cell)} is {text[cell]!r}, which is neither a total nor a pointer")
        down, right = _POINTERS[text[cell]]
        if not (0 <= cell // 9 + down < 9 and 0 <= cell % 9 + right < 9):
            raise PuzzleError(f"{cell_name(cell)} points out of the grid")
        cell += 9 * down + right
    raise PuzzleError(f"the pointers at {cell_name(cell)} go round in a loop")


def read_pointers(text: str) -> Decoded:
    """A character a cell: a cage's total, or a pointer towards it."""
    text, draft = "".join(text.split()), Draft(9)
    if len(text) != len(CELLS):
        raise PuzzleError(f"{len(text)} cells, not 81")
    heads = [_head(text, cell) for cell in CELLS]
    for cage in areas(heads):
        total = _TOTALS.index(text[heads[cage[0]]])
        if total or len(cage) > 1:
            draft.add([clues.Cage(cage, total or None)])
    return draft.finish()


def read_numbers(text: str) -> Decoded:
    """After `3x3::k:`, a number a cell: its cage's total times 256, plus the cage's number."""
    boxes, diagonals, kind, *words = [*"".join(text.split()).rstrip(":").split(":"), "", ""]
    if boxes != "3x3" or diagonals not in ("", "d") or kind != "k":
        raise PuzzleError(f"it starts with {f'{boxes}:{diagonals}:{kind}:'!r:.40}, not 3x3::k: or 3x3:d:k:")
    if len(words := words[:-2]) != len(CELLS):
        raise PuzzleError(f"{len(words)} cells, not 81")
    codes = [number(word, cell_name(cell)) for cell, word in enumerate(words)]
    caged = {code for code in codes if code >> 8}
    if len({code & 255 for code in caged}) < len(caged):
        raise PuzzleError("the cells of one cage give it different totals")
    draft = Draft(9)
    draft.add(clues.Diagonal(shapes.diagonal(9, rising)) for rising in (False, True) if diagonals)
    draft.add(clues.Cage(cage, codes[cage[0]] >> 8) for cage in areas(codes) if codes[cage[0]] in caged)
    return draft.finish()
