"""Candidates, and a step among them."""

from collections.abc import Iterator, Sequence
from math import isqrt

from ninefold._board.classic import BLANK
from ninefold._board.digits import SYMBOLS, digits_in
from ninefold._drawing.marks import shaded
from ninefold._drawing.picture import Part
from ninefold._drawing.shapes import Disc, Path, Point, Shape, Text, chevron, heading, moved
from ninefold._drawing.sheet import Sheet
from ninefold._drawing.styles import GRID, MARKS, SHADING
from ninefold._explaining.step import Candidate, Step
from ninefold._model.sudoku import Sudoku

# The width and height of a cell's candidates together, and how far they are below its centre.
_ROOMY, _UNDER_A_TOTAL = (0.72, 0.72, 0.05), (0.66, 0.57, 0.095)
_MOST_DRAWN = 8  # substeps


def position_before(step: Step, sudoku: Sudoku) -> tuple[str, list[int]] | None:
    """The digits, and the candidates of the blanks, if the step knows them."""
    if not step._before:
        return None
    _, start, filled, earlier = step._before
    masks = list(start)
    for each in earlier:
        for cell, digit in each.eliminations:
            masks[cell] &= ~(1 << digit)
        for cell, digit in each.placements:
            for peer in (peer for _, cells in sudoku._board.houses if cell in cells for peer in cells):
                masks[peer] &= ~(1 << digit)
            masks[cell], filled = 1 << digit, filled | 1 << cell
    digits = (
        SYMBOLS[mask.bit_length() - 1] if filled >> cell & 1 else BLANK for cell, mask in enumerate(masks)
    )
    return "".join(digits), [0 if filled >> cell & 1 else mask for cell, mask in enumerate(masks)]


class _Marks:
    """They lie in a cell as keys on a pad. Those of a layer behind the grid have no room."""

    def __init__(self, sudoku: Sudoku) -> None:
        self.board, self._symbols = sudoku._board, sudoku._symbols
        self.sheet = Sheet(self.board, ())
        self._in_row = isqrt(len(self.board.digits) - 1) + 1
        has_totals = any(clue._drawn_as().style.endswith(("cage", "cages")) for clue in sudoku.constraints)
        width, height, self._drop = _UNDER_A_TOTAL if has_totals else _ROOMY
        self._pitch, self.size = width / self._in_row, height / self._in_row

    def has_room(self, cell: int) -> bool:
        layer = self.board.plane_of(cell).layer
        return not layer or (bool(layer.shape) and len(layer.values) <= self._in_row**2)

    def centre(self, candidate: Candidate) -> Point:
        cell, digit = candidate
        row, column = divmod(digits_in(self.board.values[cell]).index(digit), self._in_row)
        middle = (self._in_row - 1) / 2
        offset = (column - middle) * self._pitch, (row - middle) * self.size + self._drop
        return moved(self.sheet.centre(cell), offset, 1)

    def text(self, candidate: Candidate) -> Text:
        return Text(self.centre(candidate), self._symbols[candidate[1]], self.size)

    def disc(self, candidate: Candidate, colour: str) -> Disc:
        return Disc(self.centre(candidate), 0.56 * self.size, colour)

    def arrow(self, start: Candidate, end: Candidate, is_strong: bool) -> Iterator[Shape]:
        way = heading(self.centre(start), self.centre(end))
        tail, tip = (
            moved(self.centre(start), way, 0.6 * self.size),
            moved(self.centre(end), way, -0.6 * self.size),
        )
        yield Path([tail, tip], "rule", 0.03, dash=() if is_strong else (0.08, 0.08))
        yield Path(chevron(tip, way, 0.07), "rule", 0.03)


def _over_the_marks(step: Step, marks: _Marks, masks: Sequence[int]) -> Iterator[Shape]:
    """A removal is struck out and a placement ringed, so that neither rests on colour alone."""
    removals, gains = (*step.eliminations, *step.retractions), (*step.placements, *step.restorations)
    argument = step.substeps if len(step.substeps) <= _MOST_DRAWN else ()
    supposed = (candidate for move in argument for candidate in move.placements)
    pattern = [(cell, digit) for cell, digit in (*step.candidates, *supposed) if masks[cell] >> digit & 1]
    for candidates, colour in ((pattern, "blue"), (removals, "red"), (gains, "green")):
        for candidate in (each for each in candidates if marks.has_room(each[0])):
            disc = marks.disc(candidate, colour)
            yield from (disc._replace(stroke="ink" * (colour == "green"), width=0.02), marks.text(candidate))
            slash = [moved(disc.centre, (way, -way), 0.45 * marks.size) for way in (-1, 1)]
            yield from [Path(slash, "ink", 0.02)] * (colour == "red")
    for link in (link for move in (step, *argument) for link in move.links):
        if marks.has_room(link.start[0][0]) and marks.has_room(link.end[0][0]):
            yield from marks.arrow(link.start[0], link.end[0], link.strong)


def marked(sudoku: Sudoku, masks: Sequence[int], step: Step | None) -> Iterator[Part]:
    """The cells of a step's clues are shaded, and its houses outlined."""
    marks, board = _Marks(sudoku), sudoku._board
    every = (
        (cell, digit) for cell, mask in enumerate(masks) if marks.has_room(cell) for digit in digits_in(mask)
    )
    yield Part(MARKS + 1, None, [marks.text(candidate) for candidate in every])
    if step is None:
        return
    named = (sudoku.constraints[clue]._cells() for clue in step.clues)
    lit = {*step.cells, *(cell for cells in named if 2 * len(cells) < board.size for cell in cells)}
    yield Part(SHADING - 2, None, list(shaded(sorted(lit), "lit", marks.sheet)))
    houses = () if step.substeps else (board.houses[unit].cells for unit in step.units)
    loops = (loop for cells in (*houses, *step.groups) for loop in marks.sheet.outlines(cells, 0.05))
    yield Part(GRID, None, [Path(loop, "blue", 0.08, closed=True) for loop in loops])
    yield Part(MARKS + 2, None, list(_over_the_marks(step, marks, masks)))
