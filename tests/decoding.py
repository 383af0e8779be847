"""One puzzle's record, with damage raised, and the bare JSON of other programs."""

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


BOXES = [cell // 27 * 3 + cell % 9 // 3 for cell in range(81)]


def fpuzzles(size=9, cells=(), **keys):
    flat = [*cells, *[{}] * (size * size - len(cells))]
    return {"size": size, "grid": [flat[row * size :][:size] for row in range(size)], **keys}


def maker(*blocks, **keys):
    constraints = [{"type": 0}, {"type": 1, "regions": BOXES}, *blocks]
    return {"formatVersion": "1.5.0", "puzzle": {"cells": [{}] * 81, "constraints": constraints, **keys}}


def drawing(**keys):
    return {"cells": [[{}] * 4] * 4, "cellSize": 50, **keys}


def read(source):
    return decode(source) if isinstance(source, str) else decode_object(source)
