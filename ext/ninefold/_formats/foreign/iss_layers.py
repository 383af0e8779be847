"""The rules of ISS that are about its groups of extra cells, which are our layers."""

from collections.abc import Iterator

from ninefold import clues
from ninefold._board.errors import PuzzleError
from ninefold._clues.clue import Clue
from ninefold._formats.foreign.checks import number
from ninefold._formats.foreign.iss_arguments import Arguments, Context, Reader, digits_of, first_of, ray_from

REGION_LAYER = "region"
LACKING = {"DGC": "row_lacks", "DGR": "column_lacks", "DGB": "box_lacks"}
"""A doppelganger's layers, by the prefix of their cells."""


def _connected(context: Context, arguments: Arguments) -> Iterator[Clue]:
    group, digits, size = [*arguments, "", ""][:3] if len(arguments) in (2, 3) else ("", "", "")
    cells = context.board.plane_of(context.cell(f"{group}1") if group else 0).cells
    yield clues.Connected(cells, digits_of(digits), number(size, "the size") if size else None)


def _doppelganger(context: Context, arguments: Arguments) -> Iterator[Clue]:
    planes = (context.board.planes.get(name) for name in LACKING.values())
    yield clues.Doppelganger([cell for plane in planes if plane for cell in plane.cells])


def _chaos(context: Context, arguments: Arguments) -> Iterator[Clue]:
    size = context.region_size
    yield clues.Chaos(context.board.plane(REGION_LAYER).cells, None if size == context.board.side else size)


def _in_regions(context: Context, arguments: Arguments) -> tuple[int, int, int, list[list[int]]]:
    """The counter, its cell in the regions' layer, the offset, and any segments, which are in that layer."""
    counter, labels = context.cell(first_of(arguments)), context.board.plane(REGION_LAYER).cells
    segments = context.segments(arguments[2:]) if arguments[2:] else []
    if not all(cell in labels for cells in segments for cell in cells) or not (
        segments or counter < len(labels)
    ):
        raise PuzzleError("after its first cell and its offset, it needs cells such as CC1")
    return counter, labels.start + counter, number("".join(arguments[1:2]) or 0, "the offset"), segments


def _chaos_count(context: Context, arguments: Arguments) -> Iterator[Clue]:
    counter, label, offset, segments = _in_regions(context, arguments)
    around = (context.board.step(label, down, right) for down in (0, -1, 1) for right in (0, -1, 1))
    yield clues.ChaosCount(counter, segments[0] if segments else [c for c in around if c is not None], offset)


def _chaos_arrow(context: Context, arguments: Arguments) -> Iterator[Clue]:
    counter, label, offset, arms = _in_regions(context, arguments)
    ways = ((0, -1), (0, 1), (-1, 0), (1, 0))
    yield clues.ChaosArrow(counter, arms or [ray_from(context.board, label, *way) for way in ways], offset)


RULES: dict[str, Reader] = {
    "Doppelganger": _doppelganger,
    "ConnectedValues": _connected,
    "ChaosConstruction": _chaos,
    "ChaosCount": _chaos_count,
    "ChaosArrow": _chaos_arrow,
}
