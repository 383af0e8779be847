"""Checks on the loose values that a puzzle is made from."""

from collections.abc import Iterable
from itertools import islice
from operator import index
from typing import Any

from ninefold._board.errors import PuzzleError

_LONGEST = 100_000


def whole(value: Any, what: str) -> int:
    if isinstance(value, bool) or not hasattr(value, "__index__"):
        raise PuzzleError(f"{what} must be a whole number, not {value!r:.40}")
    return index(value)


def items(value: Any, what: str) -> list[Any]:
    if isinstance(value, str | bytes | dict) or not isinstance(value, Iterable):
        raise PuzzleError(f"{what} must be a list, not {value!r:.40}")
    if len(found := list(islice(value, _LONGEST + 1))) > _LONGEST:
        raise PuzzleError(f"{what} may list {_LONGEST:,} things at most")
    return found


def wholes(value: Any, what: str) -> tuple[int, ...]:
    return tuple(item if type(item) is int else whole(item, f"each of {what}") for item in items(value, what))


def two_wholes(value: Any, what: str) -> tuple[int, int]:
    if len(found := wholes(value, what)) != 2:
        raise PuzzleError(f"{what} must hold two numbers")
    return found[0], found[1]


def text(value: Any, what: str) -> str:
    if not isinstance(value, str):
        raise PuzzleError(f"{what} must be text, not {value!r:.40}")
    return value


def flag(value: Any, what: str) -> bool:
    if not isinstance(value, bool):
        raise PuzzleError(f"{what} must be true or false, not {value!r:.40}")
    return value
