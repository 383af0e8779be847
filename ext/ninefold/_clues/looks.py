"""How a clue is drawn, and how a setter draws it. _drawing/ and the page give these their meaning."""

from collections.abc import Callable
from typing import Any, Literal, NamedTuple, TypeAlias

from ninefold._board.board import Board


class Look(NamedTuple):
    style: str = "unseen"
    legend: str = ""
    """The rule for whoever sees the drawing, with the clue's fields in braces. If empty, the clue says it."""
    colour: str = ""
    label: str = ""
    """A line's letter, a cage's corner text with fields in braces, or the frame of a number outside."""


def line(colour: str, letter: str, rule: str) -> Look:
    return Look("line", f"{{name}} ({letter}): {rule}.", colour, letter)


def cage(label: str, legend: str) -> Look:
    return Look("cage", legend, label=label)


def outside(frame: str, legend: str) -> Look:
    return Look("outside", legend, label=frame)


Gesture: TypeAlias = (
    Literal["area", "line", "longLine", "arrow", "edge", "corner", "copy", "inward", "slant", "switch"]
    | Literal["counter", "groups", "whole", "around", "arms"]
)
"""See site/board/setter/gestures.js. A switch is a rule for the whole grid, with no cells to drag over."""


class Tool(NamedTuple):
    gesture: Gesture
    start: Callable[[Board, int], int | dict[str, Any] | None] | int | None = None
    """What the clue's value is at first; or from the board and the number of cells, that or any fields."""
    closing: int = 0
    """How many of its first cells a line repeats, to be a loop. One with a `loop` field needs none."""


def middling(board: Board, cells: int) -> int:
    return (cells * (board.digits[0] + board.digits[-1]) + 1) // 2
