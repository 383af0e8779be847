import json
from itertools import permutations, product
from random import Random
from urllib.parse import quote

import pytest

from decoding import decode, decode_object
from ninefold import PuzzleError, count
from ninefold import clues as c
from ninefold._formats.foreign import lzstring
from ninefold._model.sudoku import Sudoku

ROW, COLUMN = tuple(range(9)), tuple(range(0, 81, 9))
FALLING, RISING = c.Diagonal(range(0, 81, 10)), c.Diagonal(range(8, 73, 8))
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


KNIGHT = fpuzzles(4, [{"value": 3, "given": True}, {"value": 2}], antiknight=True, title="Small")
DATA = lzstring.pack(KNIGHT)


@pytest.mark.parametrize(
    "text",
    [
        json.dumps(KNIGHT, indent=2),
        DATA,
        f"https://www.f-puzzles.com/?load={DATA}",
        f"f-puzzles.com/?load={DATA.replace('+', ' ')}",
        f"https://f-puzzles.com/?load={quote(DATA, safe='')}&x=1",
        f"https://sudokupad.app/fpuzzles{quote(DATA)}?setting-nogrid=1",
        f"https://app.crackingthecryptic.com/sudoku/?puzzleid=fpuz{DATA}",
        f"https://app.crackingthecryptic.com/sudoku/fpuz{DATA}",
        f"fpuzzles{DATA}",
    ],
)
def test_f_puzzles_data_is_found_in_every_wrapping(text):
    assert (decode(text).sudoku, decode(text).label) == (Sudoku("3" + "." * 15, [c.AntiKnight()]), "Small")


def test_data_packed_by_the_lz_string_library_unpacks():
    assert lzstring.unpack("N4IgLglmA2CmIC4QDsCXgagkLwbghPZAGhAENEBtARjwqsoF0BfIA===") == {
        "title": "né€🙂",
        "a": [1, 1, 1, 1, 1],
    }


def test_squeezed_slashes_are_put_back():
    puzzles = [{"a": Random(seed).choices(range(9), k=400)} for seed in (761, 1612)]
    squeezed = [(data, puzzle) for puzzle in puzzles if "//" in (data := lzstring.pack(puzzle))]
    assert squeezed
    assert all(lzstring.unpack(data.replace("//", "/")) == puzzle for data, puzzle in squeezed)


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


def test_a_sudokumaker_link_holds_givens_and_a_title():
    puzzle = maker(cells=[{"given": True, "value": 5}, {"value": 4}], name="Five")
    link = "https://sudokumaker.app/?puzzle=" + quote(lzstring.pack(puzzle).replace("/", "-").rstrip("="))
    assert (decode(link).sudoku, decode(link).label) == (Sudoku("5" + "." * 80), "Five")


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


@pytest.mark.parametrize(
    ("source", "warning"),
    [
        (fpuzzles(line=[{"lines": [["R1C1", "R1C2"]]}], text=[{"value": "?"}]), "(line, text)"),
        (fpuzzles(line=[{"fromConstraint": "Renban"}]), 'a drawing named "Renban"'),
        (fpuzzles(cells=[{"c": "#A8A8A8"}]), "coloured cells"),
        (
            fpuzzles(ruleset="Normal sudoku rules apply. Primes never touch."),
            'the sentence "Primes never touch."',
        ),
        (fpuzzles(ruleset="Normal sudoku rules apply.", cage=[{"value": "msgcorrect: Well done"}]), None),
        (fpuzzles(ruleset=["Primes never touch."]), "Primes"),
        (fpuzzles(quadruple=[{"cells": ["R1C1", "R1C2", "R2C1", "R2C2"]}]), "an empty quadruple"),
        (drawing(metadata={"nonconsecutive": True}), 'the option "nonconsecutive"'),
        (drawing(rules="Primes never touch.", metadata={"rules": "Have fun!"}), "Primes"),
        (maker(cells=[{"value": 5}]), "none of which is marked as given"),
        (maker(cells=[{"given": True, "candidates": 6}]), "given pencil marks"),
        (maker({"type": 2000, "lines": [[]]}), "(line)"),
        (maker({"type": 13, "solverIgnored": True}), "ignored by the solver"),
        (maker({"type": 4000, "lightCells": [0]}), None),
    ],
)
def test_what_may_hide_a_rule_is_marked_as_unread(source, warning):
    warnings = read(source).warnings
    assert warning in "".join(warnings) if warning else not warnings


@pytest.mark.parametrize(
    ("source", "cause"),
    [
        (fpuzzles(chaos=True), "f-puzzles: the key 'chaos'"),
        (fpuzzles(renban=[{"lines": [], "value": "3"}]), "renban: the key 'value'"),
        (fpuzzles(cells=[{"doubler": True}]), "'doubler'"),
        (fpuzzles(negative=["thermo"]), "negative rule 'thermo'"),
        (fpuzzles(cage=[{"cells": ["R1C1"], "value": "DR5"}]), "digital root"),
        (fpuzzles(killercage=[{"cells": ["R1C1"], "value": "<9"}]), "killercage: the value .* '<9'"),
        (fpuzzles(odd=[{"cell": "R1C10"}]), "r1c10 is outside"),
        (fpuzzles(3), "side must be from 4"),
        (fpuzzles(xv=[{"cells": ["R1C1", "R1C2"], "value": "X"}] * 5001), "5,000 clues"),
        (maker({"type": 1000}), "SudokuMaker: a custom rule in JavaScript"),
        (maker({"type": 304, "cages": [{"cells": [0], "value": "123"}]}), "pairs of a count and a digit"),
        (maker({"type": 777}), "type 777"),
        (maker({"type": 400, "lines": [], "repeats": True}), "'repeats'"),
        (maker({"type": 406, "lines": [[0, 1]], "groups": [30, 1008]}), "none may be in two"),
        (maker(type="custom", width=4, height=4), "81 cells do not fit a 4x4"),
        ({**maker(), "formatVersion": "2.0.0"}, "version '2.0.0'"),
        ({"cells": [[{}]], "lines": [{}]}, r"only drawn \(lines\)"),
        (drawing(cages=[{"cells": [[0, 0]], "type": "product", "value": "4"}]), "type 'product'"),
        (drawing(cages=[{"cells": [[0, 0]], "value": "<4", "sum": 3}]), "'<4'"),
        ("https://sudokupad.app/scf" + "o" * 13 + "K*q", "the rule 'q'"),
        ("https://sudokupad.app/abc123xyz0", "short link.*export"),
        ("https://f-puzzles.com/?id=yabc1234", "short link.*export"),
        ("https://swaroopg92.github.io/penpa-edit/?m=solve&p=abc", "Penpa"),
        (f"https://f-puzzles.com/?load={DATA[:-20]}", "cut short"),
        (".NFA~abc~_~R1C1", "ISS: NFA: its automaton is cut short"),
        (".Or.AntiKing", "its Or has no End"),
        (".Fog~R1C1", "the rule 'Fog'"),
        (".Shape~4y6", "'4y6'"),
        (".Shape~9x9~2-10", "2-10"),
        (".Sum~0_=_2~R1C1~R1C2", "one weight for each cell"),
        (".WhiteDot~R1C1~R5C5", "neighbours"),
        (".~R1C1_0", "r1c1 holds 0"),
        ("><A" + "<" * 78, "killer: the pointers at r1c. go round"),
        ("<A" + "<" * 79, "r1c1 points out"),
        ("A" + "<" * 79, "80 cells"),
        ("3x3::k:769:1025:" + "0:" * 79, "different totals"),
        ("15.." + "." * 12, "16 cells, not 81"),
        ("1P" + "." * 254, "r1c. is '.', which is neither"),
        ("001F" + "." * 252, "seem to run from 0 to 15"),
        ("1...\n....\n...\n....", "row 3 has 3 cells"),
        ("." * 729, "729 cells"),
    ],
)
def test_what_cannot_be_read_is_refused_by_name(source, cause):
    with pytest.raises(PuzzleError, match=cause):
        read(source)


def test_data_that_unpacks_without_end_is_stopped(monkeypatch):
    monkeypatch.setattr(lzstring, "LONGEST_TEXT", 1000)
    with pytest.raises(PuzzleError, match="more than 1,000 characters"):
        decode(lzstring.pack({"title": "a" * 1000}))
