"""Whatever is done to a puzzle's text, reading it gives a puzzle or a PuzzleError."""

import json
from contextlib import suppress
from random import Random

import pytest

from clue_samples import KINDS, random_sudoku
from decoding import decode, decode_object
from ninefold import PuzzleError
from ninefold._formats.foreign import lzstring
from ninefold._formats.foreign.writers import WRITERS

ODD_VALUES = [
    None,
    True,
    -1,
    0,
    3,
    10**30,
    1.5,
    float("nan"),
    "",
    "R1C1",
    "R0C0",
    "9" * 5000,
    "²",
    [],
    [[]],
    {},
    [{}],
]
MAKER_BLOCKS = [
    *({"type": kind} for kind in (10, 14, 15, 2000)),
    *({"type": kind, "cells": [0, 1]} for kind in (100, 103, 305)),
    *({"type": kind, "clues": [{"edge": 1, "value": 2}], "negative": [1]} for kind in (200, 201, 202)),
    *({"type": kind, "lines": [[0, 1, 2]]} for kind in (400, 401, 404, 407)),
    {"type": 301, "cages": [{"cells": [0, 1], "value": 3}]},
    {"type": 303, "clues": [{"corner": 6, "digits": [1]}]},
    {"type": 406, "lines": [[0, 1]], "groups": [10, 20]},
    {"type": 408, "bulbsWithArrows": [{"bulbCells": [0], "arrows": [[0, 1]]}]},
    *({"type": kind, "clues": [{"outerCell": 2, "diagonal": 1, "value": 3}]} for kind in (500, 501)),
]
DRAWING = {"cells": [[{"value": 1}] * 4] * 4, "regions": [[[0, 0]]], "cages": [{"cells": [[0, 1]], "sum": 3}]}
TEXTS = [
    "j<<<<<<<<" * 9,
    "3x3:d:k:" + "769:" * 81,
    "https://sudokupad.app/scf5D" + "o" * 13 + "*xtA",
    "1 . | . 4\n. . | . .\n----+----\n. . | . .\n. . | . .",
    "011016" + ".." * 253,
    "1234" * 16,
    "1" + "." * 15 + "\naaababbbccddccdd",
]


def written(kind):
    sudoku = random_sudoku(Random(kind), kind, sides=[4])
    for write in map(WRITERS.get, ("json", "fpuzzles", "iss")):
        with suppress(PuzzleError):
            yield write(sudoku)


def with_odd_value(random, value):
    if not isinstance(value, dict | list) or not value or random.random() < 0.15:
        return random.choice(ODD_VALUES)
    copy, key = value.copy(), random.choice(list(value) if isinstance(value, dict) else range(len(value)))
    copy[key] = with_odd_value(random, copy[key])
    if random.random() < 0.05:
        del copy[key]
    return copy


def outcomes(read, sources):
    found = set()
    for source in sources:
        try:
            found.add(bool(read(source)))
        except PuzzleError:
            found.add(False)
    return found


def test_odd_values_in_json():
    random = Random(1)
    texts = [text for kind in KINDS for text in written(kind) if not text.startswith(".")]
    objects = [json.loads(text) if text[0] == "{" else lzstring.unpack(text.split("=")[1]) for text in texts]
    regions = {"type": 1, "regions": [0, 0, 1, 1] * 2 + [2, 2, 3, 3] * 2}
    for block in MAKER_BLOCKS * 5:
        objects.append({"formatVersion": "1", "puzzle": {"size": 4, "constraints": [regions, block]}})
    damaged = (with_odd_value(random, value) for value in objects + [DRAWING] * 10 for _ in range(20))
    assert outcomes(decode_object, damaged) == {True, False}


def test_slips_in_text():
    random = Random(2)

    def slip(text):
        at, other = random.randrange(len(text)), random.randrange(len(text))
        typed = random.choice(["", text[other : other + 4], *".~_:0,-/%²\n\0\ud800"])
        return text[:at] + typed + text[at + random.choice([0, 1, 1, 5, len(text)]) :]

    texts = [text for kind in KINDS for text in written(kind)] + TEXTS * 8
    assert outcomes(decode, (slip(text) for text in texts for _ in range(15))) == {True, False}


@pytest.mark.parametrize(
    "text",
    ['{"a":' * 5000, '{"side":' + "9" * 5000 + "}", ".Cage" + "~R1C1" * 100_000, "N4Ig" + "A/" * 50_000, ""],
    ids=["deep", "long number", "long clue", "slashes", "empty"],
)
def test_extremes_are_refused(text):
    with pytest.raises(PuzzleError):
        decode(text)
