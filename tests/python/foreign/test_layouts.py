"""The sizes, regions and digits of other programs' grids."""

import pytest

from decoding import fpuzzles, maker, read
from ninefold import clues as c
from ninefold._model.sudoku import Sudoku

JIGSAW = ((0, 1, 2, 4), (3, 5, 6, 7), (8, 9, 12, 13), (10, 11, 14, 15))


@pytest.mark.parametrize(
    ("source", "expected"),
    [
        (fpuzzles(4, [{}, {}, {"region": 0}, {}, {}, {"region": 1}]), Sudoku(side=4, regions=JIGSAW)),
        (fpuzzles(4, [{"region": None}] * 16), Sudoku(side=4, box=None)),
        (fpuzzles(5), Sudoku(side=5)),
        (maker(minDigit=0, maxDigit=8), Sudoku(digits=range(9))),
        (maker(size=6, cells=[], constraints=[]), Sudoku(side=6, box=None)),
        (".Shape~4x4.NoBoxes.Jigsaw~4x4~0001011122332233", Sudoku(side=4, regions=JIGSAW)),
        (".Shape~4x4.Jigsaw~0001011122332233", Sudoku(None, map(c.ExtraRegion, JIGSAW), side=4)),
        ("1" + "." * 15 + "\naaababbbccddccdd", Sudoku("1" + "." * 15, regions=JIGSAW)),
        ("1004" + "0" * 12, Sudoku("1..4" + "." * 12)),
        ("1,,,4\n,,,\n,,,\n,,,", Sudoku("1..4" + "." * 12)),
        ("1 . | . 4\n. . | . .\n----+----\n. . | . .\n. . | . .", Sudoku("1..4" + "." * 12)),
        ("16|..|..\n" + "..|..|..\n" * 5, Sudoku("16" + "." * 34, box=(3, 2))),
        ("16. ...\n" + "... ...\n" * 5, Sudoku("16" + "." * 34)),
        *(
            (text, Sudoku("1AG" + "." * 253))
            for text in (
                "1AG" + "0" * 253,
                "ajp" + "." * 253,
                "011016" + "00" * 253,
                ".11016" + ".." * 253,
                "1 10 16" + " 0" * 253,
                "011016" + ".." * 13 + ("\n" + ".." * 16) * 15,
                "A" + "." * 24 + "J" + "." * 21 + "P" + "ABCDEFGHIJKLMNOP" * 253,
            )
        ),
        ("09F" + "." * 253, Sudoku("09F" + "." * 253, digits=range(16))),
        ("AXY" + "." * 622, Sudoku("1OP" + "." * 622)),
    ],
)
def test_grids_are_read(source, expected):
    assert (read(source).sudoku, read(source).warnings) == (expected, ())
