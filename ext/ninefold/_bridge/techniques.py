"""Hints and ratings for the page.

A position is as the board keeps it: `givens`, `entries`, and `marks` as 81 masks with bit 0 for digit 1.
A step has the fields of `ninefold.Step`, with lists for its tuples.
"""

from ninefold import _hints, _rating
from ninefold._techniques.step import as_json


def _digits(marks: list[int] | None) -> list[list[int]] | None:
    if marks is None:
        return None
    return [[digit for digit in range(1, 10) if mask >> digit - 1 & 1] for mask in marks]


def hint(givens: str, entries: str | None = None, marks: list[int] | None = None) -> dict[str, object] | None:
    step = _hints.hint(givens, entries, _digits(marks))
    return as_json(step) if step else None


def explain(
    givens: str, entries: str | None = None, marks: list[int] | None = None
) -> list[dict[str, object]]:
    return [as_json(step) for step in _hints.explain(givens, entries, _digits(marks))]


def rate(givens: str) -> dict[str, object]:
    """`value`, `technique` and `label`."""
    return as_json(_rating.rate(givens))
