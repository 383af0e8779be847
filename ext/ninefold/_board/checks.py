"""Checks on the loose values that a puzzle is made from."""

import re
from collections.abc import Iterable
from itertools import islice
from operator import index
from typing import Any

from ninefold._board.errors import PuzzleError

_LONGEST = 100_000
PLACE = re.compile(r"r([0-9]{1,3})c([0-9]{1,3})", re.IGNORECASE)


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


def cell(value: Any, what: str) -> int | str:
    return value if isinstance(value, str) else whole(value, what)


def cells(value: Any, what: str) -> tuple[int | str, ...]:
    """Numbers and names. Text is names with spaces or commas between."""
    if isinstance(value, str):
        return tuple(value.replace(",", " ").split())
    return tuple(item if type(item) is int else cell(item, f"each of {what}") for item in items(value, what))


def place(name: str) -> tuple[int, int]:
    """The row and the column, from 0."""
    if not (found := PLACE.fullmatch(name.strip())):
        raise PuzzleError(f"{name!r:.40} does not name a cell, as r1c1 does")
    return int(found[1]) - 1, int(found[2]) - 1


def text(value: Any, what: str) -> str:
    if not isinstance(value, str):
        raise PuzzleError(f"{what} must be text, not {value!r:.40}")
    return value


def flag(value: Any, what: str) -> bool:
    if not isinstance(value, bool):
        raise PuzzleError(f"{what} must be true or false, not {value!r:.40}")
    return value
