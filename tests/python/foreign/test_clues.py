"""What the clues of other programs mean."""

from itertools import permutations, product

import pytest

from decoding import decode, fpuzzles, maker, read
from ninefold import clues as c
from ninefold import count
from ninefold._model.sudoku import Sudoku

ROW, COLUMN = tuple(range(9)), tuple(range(0, 81, 9))
FALLING, RISING = c.Diagonal(range(0, 81, 10)), c.Diagonal(range(8, 73, 8))


@pytest.mark.parametrize(
    ("source", "expected"),
    [
        (fpuzzles(**{"diagonal+": True, "diagonal-": False}), [RISING]),
        (
            fpuzzles(cells=[{"givenPencilMarks": [4, 2], "centerPencilMarks": [2]}]),
            [c.Candidates([0], [2, 4])],
        ),
        (fpuzzles(killercage=[{"cells": ["R1C1", "R1C2"]}]), [c.Cage([0, 1])]),
        (
            fpuzzles(arrow=[{"cells": ["R1C1", "R1C2"], "lines": [["R1C2", "R2C2", "R3C2"], ["R1C1"]]}]),
            [c.Arrow([0, 1], [10, 19])],
        ),
        (fpuzzles(renban=[{"lines": [["R1C1", "R1C2", "R2C2", "R1C1"]]}]), [c.Renban([0, 1, 10])]),
        (fpuzzles(whispers=[{"lines": [["R1C1", "R1C2"]]}]), [c.Whisper([0, 1], 5)]),
        (fpuzzles(xsum=[{"cell": "R10C1", "value": "9"}, {"cell": "R0C1"}]), [c.XSum(COLUMN[::-1], 9)]),
        (fpuzzles(sandwichsum=[{"cell": "R1C0", "value": "0"}]), [c.Sandwich(ROW, 0)]),
        (
            fpuzzles(littlekillersum=[{"cell": "R0C3", "direction": "DL", "value": "7"}]),
            [c.LittleKiller([1, 9], 7)],
        ),
        (
            fpuzzles(
                ratio=[{"cells": ["R1C1", "R1C2"], "value": "3"}], negative=["ratio"], nonconsecutive=True
            ),
            [c.Ratio([0, 1], 3), c.Negative([1], [3], except_=[[0, 1]])],
        ),
        (fpuzzles(negative=["ratio", "xv"]), [c.Negative(ratios=[2]), c.Negative(sums=[5, 10])]),
        (maker({"type": 10}, {"type": 11}, {"type": 12, "disabled": True}), [FALLING, RISING]),
        (
            maker({"type": 102, "cells": [4, 3]}, {"type": 601, "cells": [0]}),
            [c.Maximum([3, 4]), c.ColumnIndex([0])],
        ),
        (
            maker(
                {"type": 202, "clues": [{"edge": 19, "value": 5}, {"edge": 10, "value": 10}], "negative": [5]}
            ),
            [c.XV([9, 10], 5), c.XV([1, 10], 10), c.Negative(sums=[5], except_=[[1, 10], [9, 10]])],
        ),
        (
            maker({"type": 15}, {"type": 201, "clues": [{"edge": 1, "value": 2}, {"edge": 2, "value": 3}]}),
            [c.Ratio([0, 1]), c.Ratio([1, 2], 3), c.Negative([1], except_=[[0, 1]])],
        ),
        (
            maker({"type": 15}, {"type": 201, "clues": [{"edge": 1}], "overrideNegativeDifferences": False}),
            [c.Ratio([0, 1]), c.Negative([1])],
        ),
        (
            maker({"type": 200, "clues": [{"edge": 1, "value": 4}]}, {"type": 201, "negative": [2]}),
            [c.Difference([0, 1], 4), c.Negative(ratios=[2], except_=[[0, 1]])],
        ),
        (maker({"type": 300, "slow": True, "thermometers": [[1, 0]]}), [c.SlowThermo([1, 0])]),
        (maker({"type": 301, "cages": [{"cells": [0, 1], "value": 0}]}), [c.Cage([0, 1])]),
        (maker({"type": 302, "groups": [[0, 40, 80]]}), [c.Clone([0, 40], [40, 80])]),
        (maker({"type": 303, "clues": [{"corner": 12, "digits": [7]}]}), [c.Quadruple([1, 2, 10, 11], [7])]),
        (
            maker({"type": 400, "lines": [[0, 1, 2], [5, 6], [1, 10]]}),
            [c.Renban([0, 1, 2, 10]), c.Renban([5, 6])],
        ),
        (maker({"type": 401, "lines": [[0, 1]], "minDifference": 4}), [c.Whisper([0, 1], 4)]),
        (maker({"type": 404, "lines": [[2, 3, 12, 11]]}), [c.RegionSum([2, 3, 12, 11])]),
        (maker({"type": 404, "lines": [[2, 3, 12, 11, 2]]}), [c.RegionSum([2, 11, 3, 12])]),
        (maker({"type": 404, "lines": [[2, 3, 11]], "singleRegionTotals": True}), [c.RegionSum([2, 11, 3])]),
        (maker({"type": 406, "lines": [[0, 1]], "groups": [14, 112, 896]}), [c.Entropic([0, 1])]),
        (maker({"type": 406, "lines": [[0, 1]], "groups": [682, 340]}), [c.Modular([0, 1], 2)]),
        (maker({"type": 407, "lines": [[0, 1, 2]]}), [c.Lockout([0, 1, 2], 4)]),
        (
            maker({"type": 408, "bulbsWithArrows": [{"bulbCells": [0], "arrows": [[0, 1, 2]]}]}),
            [c.Arrow([0], [1, 2])],
        ),
        (
            maker(
                {
                    "type": 500,
                    "clues": [
                        {"outerCell": n, "diagonal": d, "value": 9}
                        for n, d in ((3, 1), (43, -1), (33, 1), (118, 1))
                    ],
                }
            ),
            [c.LittleKiller(cells, 9) for cells in ([1, 9], [17, 7], [9, 1], [80])],
        ),
        (maker({"type": 503, "clues": [{"outerCell": 21, "value": 2}]}), [c.Skyscraper(ROW[::-1], 2)]),
        ("..AntiKing\n  .Whisper~r1c1~r1c2", [c.AntiKing(), c.Whisper([0, 1], 5)]),
        (".~R1C1_1_2_3~R1C1_2_3_4", [c.Candidates([0], [2, 3])]),
        (".GreaterThan~R1C2~R5C5~R1C1~R2C2", [c.Greater([1, 0]), c.Greater([1, 10])]),
        (".XSum~C1~~7.Sandwich~0~R1", [c.XSum(COLUMN[::-1], 7), c.Sandwich(ROW, 0)]),
        (
            ".LittleKiller~9~R9C8.LittleKiller~8~R2C9",
            [c.LittleKiller([79, 71], 9), c.LittleKiller([17, 7], 8)],
        ),
        (".PillArrow~2~R1C2~R1C1~R2C2~R3C2", [c.Arrow([0, 1], [10, 19])]),
        (".And.Sum~7_=_2_1~R1C1~R1C2.End", [c.WeightedSum([0, 1], [2, 1], 7)]),
        (".Cage~7~R1C1~R1C2~R1C1", [c.Cage([0, 1]), c.Sum([0, 1, 0], 7)]),
        (".Quad~R1C1~3~3", [c.Quadruple([0, 1, 9, 10], [3, 3])]),
        (".Shape~4x4.PairX~MGD~_n~R1C1~R1C2~~R2C1~R2C2", [c.Nabner([0, 1]), c.Nabner([4, 5])]),
        (".Shape~4x4.Pair~MGD~_~R1C1~R1C2~R1C3", [c.Whisper([0, 1, 2], 2)]),
        (".Shape~4x4.Pair~C~_~R1C1~R1C2", [c.Pair([0, 1], [[1, 2]])]),
        (
            ".Shape~4x4.Binary~-~~R1C1~R1C2",
            [c.Pair([0, 1], [[1, 1], [1, 2], [1, 3], [1, 4], [2, 1], [2, 2]])],
        ),
        (".Shape~4x4.NoBoxes.DisjointSets", [c.ExtraRegion([n, n + 2, n + 8, n + 10]) for n in (0, 1, 4, 5)]),
        ("https://sigh.github.io/Interactive-Sudoku-Solver/?mode=all&q=.Diagonal%7E1", [RISING]),
        ("3x3:d:k:" + "769:769:" + "2:" * 79, [FALLING, RISING, c.Cage([0, 1], 3)]),
        (
            "j<<<<<<<<" * 8 + "0<0000>A^",
            [
                *(c.Cage(range(n, n + 9), 45) for n in range(0, 63, 9)),
                c.Cage([*range(63, 72), 80], 45),
                c.Cage([72, 73]),
                c.Cage([78, 79], 10),
            ],
        ),
        ("1.3......" + "123456789" * 80, [c.Candidates([0], [1, 3])]),
    ],
)
def test_clues_are_read(source, expected):
    found = read(source)
    assert list(found.sudoku.constraints) == expected and not found.warnings


def test_a_box_indexer_binds_its_cell_to_the_rest_of_the_box():
    pairs = read(fpuzzles(4, boxindexer=[{"cells": ["R1C2"]}])).sudoku.constraints
    boxes = [dict(zip((0, 1, 4, 5), digits, strict=True)) for digits in permutations(range(1, 5))]
    fitting = [box for box in boxes if all(tuple(map(box.get, pair.cells)) in pair.allowed for pair in pairs)]
    assert fitting == [box for box in boxes if box[(0, 1, 4, 5)[box[1] - 1]] == 2]


@pytest.mark.parametrize(
    ("block", "expected"),
    [
        ({"type": 405, "lines": [[0, 1, 2], [9, 10]]}, c.Sequence([0, 1, 2])),
        ({"type": 16, "groups": [0b1110, 0b1110000, 0b1110000000]}, c.GlobalEntropy()),
        ({"type": 16, "groups": [0b10010010, 0b100100100, 0b1001001000]}, c.GlobalModular()),
        (
            {"type": 304, "cages": [{"cells": [0, 1], "value": "1502"}]},
            c.LookAndSay([0, 1], [(1, 5), (0, 2)]),
        ),
        ({"type": 306, "cells": [10, 0]}, c.CountingCircles([0, 10])),
    ],
)
def test_sudokumaker_s_clues_of_other_kinds(block, expected):
    assert read(maker(block)).sudoku == Sudoku(None, [expected])


@pytest.mark.parametrize(
    ("block", "windows"),
    [({"type": 16}, [(0, 1, 3, 4), (1, 2, 4, 5)]), ({"type": 406, "lines": [[0, 1, 4]]}, [(0, 1), (1, 4)])],
)
def test_sudokumaker_s_own_groups_of_digits(block, windows):
    board = {"type": "custom", "width": 3, "height": 2, "maxDigit": 4, "cells": []}
    found = read(maker(**board, constraints=[{**block, "groups": [0b10, 0b11100]}]))
    grids = product(range(1, 5), repeat=6)
    assert count(found) == sum(
        all(len({grid[at] > 1 for at in each}) == 2 for each in windows) for grid in grids
    )


def test_sudokumaker_s_rectangle_with_digits_from_zero():
    blocks = [
        {"type": 2003},
        {"type": 200, "clues": [{"edge": 5}]},
        {"type": 303, "clues": [{"corner": 6, "digits": [0]}]},
        {"type": 502, "clues": [{"outerCell": 19, "value": 3}]},
        {"type": 500, "clues": [{"outerCell": 17, "value": 0, "diagonal": -1}]},
    ]
    board = {"type": "custom", "width": 4, "height": 2, "minDigit": 0, "maxDigit": 4}
    found = read(maker(**board, cells=[{"given": True, "value": 0}], constraints=blocks)).sudoku
    expected = [
        c.Difference([1, 5]),
        c.Quadruple([0, 1, 4, 5], [0]),
        c.XSum([4, 0], 3),
        c.LittleKiller([3], 0),
    ]
    assert found == Sudoku("0" + "." * 7, expected, shape=(2, 4), digits=range(5), box=None)


def test_sudokupad_s_compact_form():
    found = decode("https://sudokupad.app/scf5D" + "o" * 13 + "*xwtA%20**%20B*aMe")
    sudoku = Sudoku("53" + "." * 79, [FALLING, RISING, c.Windoku()])
    assert (found.sudoku, found.sudoku.title, found.sudoku.author) == (sudoku, "A * B", "Me")


def test_a_sudokupad_drawing_of_cages_is_read():
    # {ce:[[{v:1},,,],[,,,],[,,,],[,,,]],ca:[{ce:[[0,1],[1,1]],v:5,unique:t,c:00FF00},{v:'title: It\'s'}]}
    found = decode(
        "https://sudokupad.app/sclN4YwpgXA2lwG4QIwF8A06C6qrtVnm2uGWIAhtKJDAAyqL6L0moICsqArgHYC"
        "WAjp0gAXVCAg0aAMSmS08CAHJhvYQBtIAAgCSwgDqKAzouQZkQA="
    )
    assert found.sudoku == Sudoku("1" + "." * 15, [c.Cage([1, 5], 5)], box=None)
    assert found.sudoku.title == "It's"
