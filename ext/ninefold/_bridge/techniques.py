"""Hints and ratings for the page.

A position is as the board keeps it: `givens`, `entries`, and `marks` as 81 masks with bit 0 for digit 1.
An answer has `steps`, with the fields of `ninefold.Step`, and the `candidates` that the first deduction among
them works from, as masks.
"""

from collections.abc import Sequence

from ninefold._explaining.classic.start import Start
from ninefold._explaining.rating import rate as rate_puzzle
from ninefold._explaining.rating_many import rate_lines
from ninefold._explaining.step import Step, as_json
from ninefold._explaining.summary import Summary

Answer = dict[str, object]


def _start(givens: str, entries: str | None, marks: list[int] | None, without: Sequence[str]) -> Start:
    digits = [[digit for digit in range(1, 10) if mask >> digit - 1 & 1] for mask in marks or ()]
    return Start(givens, entries, digits or None, without)


def _answer(start: Start, found: list[Step]) -> Answer:
    masks = [mask >> 1 for mask in start.position.masks()]
    return {"candidates": masks, "steps": list(map(as_json, found))}


def hint(
    givens: str, entries: str | None = None, marks: list[int] | None = None, without: Sequence[str] = ()
) -> Answer:
    start = _start(givens, entries, marks, without)
    step = start.hint()
    return _answer(start, [step] if step else [])


def steps(
    givens: str, entries: str | None = None, marks: list[int] | None = None, without: Sequence[str] = ()
) -> Answer:
    start = _start(givens, entries, marks, without)
    return _answer(start, start.open_steps())


def explain(
    givens: str,
    entries: str | None = None,
    marks: list[int] | None = None,
    without: Sequence[str] = (),
    as_rated: bool = False,
) -> Answer:
    """Also the `summary`, in words."""
    start = _start(givens, entries, marks, without)
    path = start.path(as_rated)
    return {**_answer(start, path), "summary": Summary(path).text}


def rate(givens: str) -> dict[str, object]:
    """`value`, `technique` and `label`."""
    return as_json(rate_puzzle(givens))


def rate_all(puzzles: list[str]) -> list[dict[str, object] | None]:
    return [as_json(rating) if rating else None for rating in rate_lines(puzzles)]
