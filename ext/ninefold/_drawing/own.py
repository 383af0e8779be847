"""Rules of one's own, in the look that their author chose. A letter ties each to its words."""

from collections.abc import Iterator
from itertools import groupby

from ninefold._clues.clue import Clue
from ninefold._drawing import cages, lines, marks
from ninefold._drawing.letters import own_key
from ninefold._drawing.shapes import TINTS, Disc, Shape, Text, fitted, moved
from ninefold._drawing.sheet import Sheet


def colour_of(letter: str) -> str:
    return TINTS[(ord(letter[-1]) - ord("a")) % len(TINTS)]


def _parts(clue: Clue, sheet: Sheet) -> tuple[list[int], str, str]:
    """Its cells on the grid, where those of a layer behind it count as the grid's; its letter; and a
    colour."""
    board, letter = sheet.board, sheet.letters[own_key(clue)]
    behind = (cell for cell in clue._cells() if not ((layer := board.plane_of(cell).layer) and layer.shape))
    cells = [cell for cell, _ in groupby(board.cell_at[board.places[cell]] for cell in behind)]
    return cells, letter, colour_of(letter)


def line(clue: Clue, sheet: Sheet) -> Iterator[Shape]:
    cells, letter, colour = _parts(clue, sheet)
    yield from lines.lettered(cells, colour, letter, sheet) if cells else ()


def cage(clue: Clue, sheet: Sheet) -> Iterator[Shape]:
    cells, letter, _ = _parts(clue, sheet)
    yield from cages.caged(cells, letter, cages.DASHES, sheet) if cells else ()


def dots(clue: Clue, sheet: Sheet) -> Iterator[Shape]:
    cells, letter, colour = _parts(clue, sheet)
    for cell in dict.fromkeys(cells):
        centre = moved(sheet.centre(cell), (0.31 - 0.29 * sheet.claim((cell, "dot")), -0.31))
        yield from (Disc(centre, 0.14, colour), fitted(centre, letter, 0.2, 0.24, True))


def shading(clue: Clue, sheet: Sheet) -> Iterator[Shape]:
    cells, letter, colour = _parts(clue, sheet)
    yield from marks.shaded(cells, colour, sheet)
    yield from (
        Text(moved(centre, (0.36, 0.36)), letter, 0.19) for centre in sheet.centres(dict.fromkeys(cells))
    )
