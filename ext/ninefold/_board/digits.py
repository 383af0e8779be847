"""The values that cells hold, as numbers, as characters and as masks. In a mask, value v is bit v."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import Any

from ninefold._board.checks import wholes
from ninefold._board.errors import PuzzleError

SYMBOLS = "0123456789ABCDEFGHIJKLMNOP"
"""The character of each value."""

Digits = tuple[int, ...]


def mask_of(digits: Iterable[int]) -> int:
    mask = 0
    for digit in digits:
        mask |= 1 << digit
    return mask


@lru_cache(4096)
def digits_in(mask: int) -> Digits:
    return tuple(digit for digit in range(mask.bit_length()) if mask >> digit & 1)


def span(low: int, high: int) -> int:
    """The mask of the values from `low` to `high`."""
    return (2 << high) - (1 << low) if low <= high else 0


def symbols(digits: Iterable[int]) -> str:
    return "".join(SYMBOLS[digit] for digit in digits)


def as_digits(value: Any, what: str) -> Digits:
    digits = tuple(sorted(set(wholes(value, what))))
    if not digits or digits[0] < 0 or digits[-1] >= len(SYMBOLS):
        raise PuzzleError(f"{what} must be one or more numbers from 0 to {len(SYMBOLS) - 1}")
    return digits


def in_words(digits: Sequence[int]) -> str:
    """As in "from 1 to 9" or "among 2, 4, 6"."""
    is_run = digits[-1] - digits[0] == len(digits) - 1 > 0
    return f"from {digits[0]} to {digits[-1]}" if is_run else f"among {', '.join(map(str, digits))}"
