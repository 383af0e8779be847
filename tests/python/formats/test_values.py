"""The forms in which the library takes a puzzle."""

from array import array

import numpy as np
import pytest

from ninefold import PuzzleError, read, solve, solve_many
from ninefold._solving.puzzle import as_line
from oracle import INKALA, LEETCODE
from printers import framed, numbers, plain, rows

TABLE = np.array(numbers(LEETCODE))
FORMS = {
    "zeros": LEETCODE.replace(".", "0"),
    "text": f"Monday\n{framed(LEETCODE)}\n",
    "bytes": LEETCODE.encode(),
    "record": next(read(LEETCODE)),
    "rows of ints": numbers(LEETCODE),
    "none for a blank": numbers(LEETCODE, None),
    "minus one": tuple(map(tuple, numbers(LEETCODE, -1))),
    "rows of characters": rows(LEETCODE),
    "empty strings": rows(LEETCODE, ""),
    "row strings": plain(LEETCODE).split(),
    "row strings with spaces": plain(LEETCODE, " ").split("\n"),
    "flat": TABLE.ravel().tolist(),
    "characters": list(LEETCODE),
    "array module": array("h", TABLE.ravel().tolist()),
    "list of arrays": list(TABLE),
    "list of scalars": list(TABLE.ravel()),
    "column-major": np.asfortranarray(TABLE),
    "strided": np.repeat(np.repeat(TABLE, 2, 0), 3, 1)[::2, ::3],
    "reversed": TABLE[::-1, ::-1].copy()[::-1, ::-1],
    "nan": np.where(TABLE, TABLE, np.nan),
    "masked": np.ma.array(np.where(TABLE, TABLE, 1), mask=TABLE == 0),
    "array of text": np.array(rows(LEETCODE)),
    "array of objects": np.array(numbers(LEETCODE, None)),
    "view of a line": memoryview(LEETCODE.encode()),
    **{
        dtype: TABLE.astype(dtype)
        for dtype in ["i1", "u1", "i2", ">u2", "i4", ">i4", "u8", ">i8", "f2", "f4", "g", "T"]
    },
}


@pytest.mark.parametrize("puzzle", FORMS.values(), ids=FORMS)
def test_forms(puzzle):
    assert as_line(puzzle) == LEETCODE


@pytest.mark.parametrize(
    ("puzzle", "cause"),
    [
        (LEETCODE[1:], "80 cells"),
        (f"{LEETCODE}\n{INKALA}", "second puzzle"),
        (__file__, "file's name"),
        (next(read("nothing")), "no puzzle found"),
        ([], "0 cells"),
        ([0] * 82, "82 cells"),
        (numbers(LEETCODE)[:8], "8 rows"),
        ([[0] * 8, [0] * 10, *[[0] * 9] * 7], "row 1 has 8 cells"),
        ([[0] * 9] * 8 + [0], "some items"),
        ([12] + [1] * 80, "r1c1"),
        ([0] * 80 + [256 + 5], "r9c9"),
        ([0] * 80 + [2.5], "r9c9"),
        (TABLE * 256, "r1c1"),
        (TABLE > 0, "must hold real numbers"),
        (TABLE.astype(complex), "must hold real numbers"),
        (TABLE.astype("M8[s]"), "must hold real numbers"),
        (next(read(__file__)), "file's name"),
        (np.zeros((4, 5), int), "4 rows"),
        (np.zeros((3, 27), int), "3 rows"),
        (np.zeros((2, 9, 9), int), r"shape is \(2, 9, 9\)"),
    ],
    ids=lambda value: value if isinstance(value, str) and len(value) < 25 else "",
)
def test_refusals(puzzle, cause):
    with pytest.raises(PuzzleError, match=cause):
        as_line(puzzle)


@pytest.mark.parametrize("value", [None, 5, {"a": 1}, np.int64(3)])
def test_other_types(value):
    with pytest.raises(TypeError, match="a puzzle is"):
        as_line(value)


def test_a_stack_of_arrays_is_many_puzzles():
    stack = np.array([numbers(LEETCODE), numbers(INKALA)], dtype=np.int8)
    assert (
        list(solve_many(stack)) == list(solve_many(stack.reshape(2, 81))) == [solve(LEETCODE), solve(INKALA)]
    )
