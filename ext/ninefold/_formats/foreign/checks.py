"""Checks on the values in another program's data, and the errors that they raise."""

import json
import re
from collections.abc import Collection, Iterator, Sequence
from contextlib import contextmanager
from itertools import accumulate
from typing import Any

from ninefold._board.checks import whole
from ninefold._board.errors import PuzzleError
from ninefold._model.sudoku import MOST_CLUE_CELLS, MOST_CLUES
from ninefold._model.words import paragraphs

TOO_LARGE = f"a puzzle may have {MOST_CLUES:,} clues that list {MOST_CLUE_CELLS:,} cells, and this has more"
_DEEPEST = 32
_BRACKET = re.compile(r'"(?:[^"\\]|\\.)*+"?|([\[\]{}])')
_NUMBER = re.compile(r"\s*-?[0-9]{1,9}\s*")


@contextmanager
def within(name: str) -> Iterator[None]:
    """Puts the name of a format or a rule, if there is one, before any fault."""
    try:
        yield
    except PuzzleError as error:
        raise PuzzleError(f"{name}: {error}" if name else str(error)) from None
    except RecursionError:
        raise PuzzleError("its brackets are nested too deeply") from None


def unsupported(rule: str) -> PuzzleError:
    return PuzzleError(f"{rule} is not supported, and without it the count would be wrong")


def parse_json(text: str) -> Any:
    """Raises ValueError. `json` recurses, which deep nesting would make fatal in Pyodide."""
    steps = (1 if bracket in "[{" else -1 for bracket in _BRACKET.findall(text) if bracket)
    if max(accumulate(steps), default=0) > _DEEPEST:
        raise ValueError(f"brackets are nested more than {_DEEPEST} deep")
    return json.loads(text)


def fields(value: Any, what: str, known: Collection[str]) -> dict[str, Any]:
    """An object whose keys are all known. One that is false or empty says nothing, whatever its name."""
    if not isinstance(value, dict):
        raise PuzzleError(f"{what} must be an object, not {value!r:.40}")
    for key, item in value.items():
        if key not in known and item not in (None, False, "", []):
            raise PuzzleError(f"the key {key!r:.40} in {what} is not known, and it may be a rule")
    return value


def listed(value: Any, what: str) -> Sequence[Any]:
    """A list, which may be missing."""
    if not isinstance(value, list | tuple | None):
        raise PuzzleError(f"{what} must be a list, not {value!r:.40}")
    if value and len(value) > MOST_CLUE_CELLS:
        raise PuzzleError(TOO_LARGE)
    return value or ()


def number(value: Any, what: str) -> int:
    """A whole number, which may be written as text."""
    return int(value) if isinstance(value, str) and _NUMBER.fullmatch(value) else whole(value, what)


def optional_number(value: Any, what: str) -> int | None:
    return None if value in (None, "", "?") else number(value, what)


def flag(value: Any, what: str) -> bool:
    if value not in (None, False, True):
        raise PuzzleError(f"{what} must be true or false, not {value!r:.40}")
    return bool(value)


def as_paragraphs(*texts: Any) -> str:
    """Each is a text, a list of them, or missing."""
    parts = (part for text in texts for part in (text if isinstance(text, list) else [text]))
    return "\n".join(dict.fromkeys(filter(None, map(paragraphs, parts))))
