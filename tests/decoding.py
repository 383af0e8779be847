"""One puzzle's record, with damage raised."""

from ninefold import PuzzleError
from ninefold._formats.foreign.notations import from_object
from ninefold._formats.values import from_value


def decode(text):
    record = from_value(text)
    if record.error:
        raise PuzzleError(record.error)
    return record


def decode_object(value):
    return from_object(value, 1)
