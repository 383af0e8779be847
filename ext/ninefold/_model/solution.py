"""A solution as text, with its layers beside it."""

from collections.abc import Sequence

from ninefold._board.board import Board
from ninefold._board.digits import SYMBOLS

_AS_SYMBOLS = SYMBOLS.encode().ljust(256)


class Layered(str):
    """The grid's digits. `layers` has each layer's by its name, in the same form."""

    layers: dict[str, str]


def solution_text(values: Sequence[int], board: Board) -> str:
    return with_layers(bytes(values).translate(_AS_SYMBOLS).decode(), board)


def with_layers(text: str, board: Board) -> str:
    """From a character for each cell, the layers' too."""
    if not board.plan.layers:
        return text
    layered = Layered(text[: board.size])
    layered.layers = {
        layer.name: text[cells.start : cells.stop] for layer, cells, _ in board.planes.values() if layer
    }
    return layered
