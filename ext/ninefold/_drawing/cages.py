"""Clues that are drawn round their cells."""

from collections.abc import Iterable, Sequence

from ninefold._board.board import Board
from ninefold._board.digits import symbols
from ninefold._clues.cells import Given
from ninefold._clues.clue import Clue, OnCells, WithValue
from ninefold._clues.counts import CountDistinct, SameValues
from ninefold._clues.sums import EqualSum
from ninefold._drawing.shapes import CHARACTER, Path, Shapes, box, fitted, moved
from ninefold._drawing.sheet import Sheet

DASHES, DOTS = (0.08, 0.08), (0.005, 0.07)


def pieces_of(cells: Iterable[int], board: Board) -> list[list[int]]:
    """Those that are joined edge to edge, in reading order."""
    left, pieces = set(cells), []
    while left:
        pieces.append(piece := [min(left)])
        for cell in piece:
            left.discard(cell)
            piece += (near := left.intersection(board.neighbours(cell)))
            left -= near
    return pieces


def _corner_label(text: str, cell: int, sheet: Sheet) -> Shapes:
    """It keeps clear of the cell's walls."""
    label = fitted(sheet.centre(cell), text, 0.24, 0.82)
    half = CHARACTER * label.size * len(text) / 2 + 0.015
    centre = moved(label.centre, (half - 0.435, 0.23 * sheet.claim((cell, "label")) - 0.33))
    yield Path(box(centre, half, 0.11), "", 0, "paper", True)
    yield label._replace(centre=centre)


def outlined(cells: Sequence[int], dash: tuple[float, ...], sheet: Sheet) -> Shapes:
    inset = 0.09 + 0.06 * sheet.claim(*((cell, "cage") for cell in cells))
    width = 0.032 if dash == DOTS else 0.02
    return (Path(loop, "ink", width, "", True, dash) for loop in sheet.outlines(cells, inset))


def caged(cells: Sequence[int], label: str, dash: tuple[float, ...], sheet: Sheet) -> Shapes:
    """A capital letter ties together the pieces of one that has several."""
    yield from outlined(cells, dash, sheet)
    first, *others = pieces_of(cells, sheet.board)
    tag = sheet.tag("pieces").upper() if others else ""
    if label or tag:
        yield from _corner_label(f"{label} {tag}".strip(), first[0], sheet)
    for piece in others:
        yield from _corner_label(tag, piece[0], sheet)


def label_of(clue: Clue, board: Board) -> str:
    return clue._look.label.format_map(clue._terms(board))


def cage(clue: OnCells, sheet: Sheet) -> Shapes:
    return caged(clue.cells, label_of(clue, sheet.board), DASHES, sheet)


def dotted_cage(clue: OnCells, sheet: Sheet) -> Shapes:
    return caged(clue.cells, label_of(clue, sheet.board), DOTS, sheet)


def tagged_cages(clue: EqualSum | SameValues, sheet: Sheet) -> Shapes:
    label = clue._look.label + sheet.tag(clue.type)
    return (shape for group in clue.groups for shape in caged(group, label, DOTS, sheet))


def lunchbox(clue: WithValue, sheet: Sheet) -> Shapes:
    yield Path(sheet.centres(clue.cells), "rule", 0.02)
    yield from outlined(clue.cells, DASHES, sheet)
    yield from _corner_label(f"L{clue.value}", min(clue.cells), sheet)


def counter(clue: CountDistinct, sheet: Sheet) -> Shapes:
    label, centre = clue._look.label + sheet.tag(clue.type), sheet.centre(clue.counter)
    yield Path(box(centre, 0.36, 0.36), closed=True)
    yield Path(box(moved(centre, (0.3, 0.34)), 0.15, 0.1), "", 0, "paper", True)
    yield fitted(moved(centre, (0.3, 0.34)), label, 0.22, 0.3)
    yield from caged(clue.cells, label, DOTS, sheet)


def given(clue: Given, sheet: Sheet) -> Shapes:
    return _corner_label(f"is {symbols([clue.value])}", clue.cell, sheet)
