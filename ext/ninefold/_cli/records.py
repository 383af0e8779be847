"""One record: working on it without ending the batch, and the forms in which it is printed."""

import json
from collections.abc import Callable
from typing import Any, NamedTuple, TypeVar

from ninefold._board.errors import PuzzleError, UnreadError
from ninefold._cli import INTERNAL_ERROR, NO_SOLUTION, UNREADABLE
from ninefold._formats.record import Record
from ninefold._solving.puzzle import Puzzle, as_written

IGNORE_UNREAD = "--ignore-unread"
_Answer = TypeVar("_Answer")


class Failure(NamedTuple):
    """Why a record has no answer."""

    cause: str
    status: int


def attempt(answer: Callable[[Record], _Answer], record: Record) -> _Answer | Failure:
    """Whatever goes wrong with one record, the others still get their answers."""
    if record.error:
        return Failure(record.error, UNREADABLE)
    try:
        return answer(record)
    except UnreadError as error:
        return Failure(error.advising(IGNORE_UNREAD), UNREADABLE)
    except (PuzzleError, TimeoutError) as error:
        return Failure(str(error), NO_SOLUTION)
    except Exception as error:
        return Failure(f"internal error: {error!r}", INTERNAL_ERROR)


def printable(text: str) -> str:
    """Text from a file, made harmless for a terminal."""
    return text if text.isprintable() else "".join(mark if mark.isprintable() else " " for mark in text)


def as_value(puzzle: Puzzle) -> Any:
    """For JSON: a classic puzzle's line, or a variant in our own form."""
    if not (record := as_written(puzzle))._variant:
        return record.puzzle
    from ninefold._model.document import to_document

    return to_document(record._variant)


def compact(document: object) -> str:
    return json.dumps(document, separators=(",", ":"))


def as_text(puzzle: Puzzle) -> str:
    """The whole puzzle on one line, which can be read back."""
    return value if isinstance(value := as_value(puzzle), str) else compact(value)


def head(record: Record) -> dict[str, object]:
    """What --json prints first."""
    fields: dict[str, object] = {"line": record.line, "label": record.label}
    is_readable = record._variant or not record.error
    fields |= {"puzzle": as_value(record)} if is_readable else {"status": "unreadable"}
    if record.doubtful is not None:
        fields["doubtful"] = record.doubtful
    return {**fields, "warnings": record.warnings} if record.warnings else fields


def labelled(puzzle: str, record: Record) -> str:
    return f"{puzzle}\t{record.label}" if record.label else puzzle
