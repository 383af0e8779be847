"""What goes into a book. Lengths are in points."""

import re
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from ninefold._model.sudoku import Sudoku

_POINTS = {"in": 72, "mm": 72 / 25.4, "cm": 72 / 2.54, "pt": 1}
_NUMBER, _UNIT = r"(\d{1,4}(?:\.\d+)?)", r" *(in|mm|cm|pt)(?:ch|ches)?"
_PAPERS = {"a4": "210x297mm", "a5": "148x210mm", "letter": "8.5x11in"}
_SIDES = (200, 2000)
MOST_ON_A_PAGE = 12
WORDS = {
    "contents": "Contents",
    "puzzles": "Puzzles",
    "solutions": "Solutions",
    "solution_on": "Solution on page {}",
    "puzzle_on": "page {}",
    **{label: label.capitalize() for label in ("easy", "medium", "hard", "expert", "extreme")},
}


class Entry(NamedTuple):
    sudoku: Sudoku
    solution: str
    label: str
    difficulty: str


class Section(NamedTuple):
    entries: Sequence[Entry]
    per_page: int
    """At most."""
    title: str = ""
    text: str = ""
    rules: str | None = None
    """In place of ours."""


class Design(NamedTuple):
    size: tuple[float, float]
    margin: float
    gutter: float = 0
    is_bound: bool = False
    """Or else it is a handout, which has nothing but a title page, the puzzles and their solutions."""
    title: str = ""
    subtitle: str = ""
    author: str = ""
    copyright: str = ""
    black: bool = False
    font: Path | None = None
    bold_font: Path | None = None
    words: Mapping[str, str] = WORDS


def length(text: str) -> float:
    if not (found := re.fullmatch(_NUMBER + _UNIT, text.strip().lower())):
        raise ValueError(f'a length is a number and in, mm, cm or pt, such as "0.5in", not {text!r:.40}')
    return float(found[1]) * _POINTS[found[2]]


def page_size(text: str) -> tuple[float, float]:
    """Without a unit, it is in inches."""
    text = text.strip().lower().replace('"', "in")
    sides = rf"{_NUMBER}(?:{_UNIT})? *[x×] *{_NUMBER}(?:{_UNIT})?"
    if not (found := re.fullmatch(sides, _PAPERS.get(text, text))):
        raise ValueError(f"a size is {', '.join(_PAPERS)}, or as in 6x9in or 148x210mm, not {text!r:.40}")
    width, height = (
        float(found[at]) * _POINTS[found[at + 1] or found[4] or found[2] or "in"] for at in (1, 3)
    )
    if not _SIDES[0] <= min(width, height) <= max(width, height) <= _SIDES[1]:
        raise ValueError(
            f"a page's sides must be from 3 to 27 inches, which {text} is not; is its unit right?"
        )
    return width, height
