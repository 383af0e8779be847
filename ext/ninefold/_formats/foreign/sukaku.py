"""Reads Sukaku, in which each cell lists every digit in order, with a blank for one that is ruled out."""

from string import ascii_uppercase, digits

from ninefold._formats.cells import SIDES, chunks
from ninefold._formats.foreign.draft import Decoded, Draft

_BLANKS = {"..", "00", *"._*-0"}


def _alphabets(side: int, width: int) -> list[list[str]]:
    if width == 2:
        return [[f"{digit:02}" for digit in range(1, side + 1)]]
    symbols = list(digits + ascii_uppercase)
    return [symbols[1 : side + 1], *([symbols[10 : side + 10], symbols[:side]] if side > 9 else [])]


def read(word: str) -> Decoded | None:
    for side, width in ((side, width) for side in SIDES for width in (1, 2) if len(word) == width * side**3):
        marks = chunks(word.upper(), width)
        for alphabet in _alphabets(side, width):
            kept = [mark == alphabet[place % side] for place, mark in enumerate(marks)]
            gone = {mark for mark, is_kept in zip(marks, kept, strict=True) if not is_kept}
            if gone <= _BLANKS and all(map(any, cells := chunks(kept, side))):
                draft = Draft(side)
                for cell, has in enumerate(cells):
                    draft.restrict(cell, (digit for digit in draft.grid.digits if has[digit - 1]))
                letters = None if alphabet[0] in ("1", "01") else "".join(alphabet)
                return Decoded(draft.finish().sudoku._replace(alphabet=letters))
    return None
