"""Rectangles, other digits, overlapping grids and layers, with every type of clue."""

import json
from pathlib import Path
from random import Random

import pytest

import clue_checks
import ninefold
from boards_of_every_shape import BOARDS, inside_any_of, sample
from clue_checks import as_digits
from clue_samples import KINDS
from ninefold import Layer, PuzzleError, Sudoku, clues
from ninefold._model.document import from_document, to_document


def assert_agrees(sudoku):
    expected = sorted(clue_checks.solutions(to_document(sudoku)))
    assert sorted(map(as_digits, ninefold.solutions(sudoku))) == expected, sudoku
    assert ninefold.candidates(sudoku) == clue_checks.candidates_in(expected, len(sudoku.givens)), sudoku
    return len(expected)


@pytest.mark.parametrize("kind", KINDS)
def test_every_clue_on_every_board_alone_and_as_one_of_several(kind):
    random, counts = Random(kind), []
    for name in BOARDS:
        for sudoku in filter(
            None, [sample(random, name, kind), sample(random, name, kind, inside_any_of(random, name))]
        ):
            assert from_document(json.loads(json.dumps(to_document(sudoku)))) == sudoku
            counts.append(assert_agrees(sudoku))
    assert any(counts)


@pytest.mark.parametrize("seed", range(4))
@pytest.mark.parametrize("lacking", [(), "lacks"])
def test_a_doppelganger(seed, lacking):
    layers = [Layer("lacks", range(1, 5), 12)] if lacking else []
    empty = Sudoku(side=4, digits=range(5), layers=layers, constraints=[clues.Doppelganger(lacking)])
    found, random = list(ninefold.solutions(empty)), Random(seed)
    assert all(
        clue_checks.is_solution(as_digits(grid), to_document(empty)) for grid in random.sample(found, 20)
    )
    shown = random.sample(range(16), 6)
    givens = "".join(mark if cell in shown else "." for cell, mark in enumerate(found[seed]))
    plain = Sudoku(givens, [clues.Doppelganger()], digits=range(5))
    assert assert_agrees(plain) == sum(all(grid[cell] == givens[cell] for cell in shown) for grid in found)


@pytest.mark.parametrize(("grids", "cells"), [("samurai", 369), ("twodoku", 153), ("butterfly", 144)])
def test_overlapping_grids_are_each_a_sudoku(grids, cells):
    empty = Sudoku(grids=grids)
    solution = ninefold.solve(empty).solution
    assert len(solution) == cells and clue_checks.is_solution(as_digits(solution), to_document(empty))
    assert ninefold.solve(ninefold.minimize(Sudoku(solution, grids=grids), symmetry="rotate180")) == (
        "unique",
        solution,
    )


def test_a_board_of_over_a_thousand_cells():
    corners = [(6 * row, 6 * column) for row in range(5) for column in range(7) if row % 2 == column % 2]
    sudoku = Sudoku(grids=corners, constraints=[clues.Cage(["r33c45", "r33c44"], 17)])
    solution = ninefold.solve(sudoku).solution
    assert len(solution) == 1242 and clue_checks.is_solution(as_digits(solution), to_document(sudoku))


def test_givens_may_list_the_gaps_between_grids():
    rows = ["1...  ", "....  ", "......", "......", "  ....", "  ...2"]
    numbers = [[int(mark) if mark.isdigit() else 0 for mark in row] for row in rows]
    assert Sudoku("\n".join(rows), side=4, grids="twodoku") == Sudoku(numbers, side=4, grids="twodoku")
    numbers[0][5] = 3
    with pytest.raises(PuzzleError, match="in a gap"):
        Sudoku(numbers, side=4, grids="twodoku")


def test_zero_is_a_given_only_where_it_is_a_digit():
    assert Sudoku([0, None] * 8, digits=range(4)).givens == "0." * 8
    assert Sudoku([0, None] * 8).givens == "." * 16


def test_cells_go_by_their_names():
    shade = Layer("shade", (0, 1))
    named = [
        clues.Arrow("r1c1", ["R1C2", 2]),
        clues.Given(shade["r2c1"], 1),
        clues.Even("r4c3 r4c4"),
        clues.Odd(shade),
    ]
    numbered = [clues.Arrow([0], [1, 2]), clues.Given(20, 1), clues.Even([14, 15]), clues.Odd(range(16, 32))]
    sudoku = Sudoku(side=4, constraints=named, layers=[shade])
    assert sudoku == Sudoku(side=4, constraints=numbered, layers=[shade])
    assert sudoku.describe(named[1]) == "Given: shade:r2c1 is 1."


def test_regions_and_corners_go_by_their_names_too():
    named = Sudoku(side=4, grids=["r1c1", "r3c3"], regions=["r1c1 r1c2\nr2c1", ["r6c6", 3]])
    assert named == Sudoku(side=4, grids="twodoku", regions=[[0, 1, 4], [3, 27]])
    assert clues.Odd("\n r1c1, r1c2") == clues.Odd(["r1c1", "r1c2"])


def test_givens_may_be_rows_of_characters():
    rows = ["1. ..", ["2", ".", 0, None], "....", (0, 0, 0, 3)]
    assert Sudoku(rows).givens == "1...2..........3"


def test_a_layer_cannot_pass_for_the_grid_or_for_a_cell():
    for name in ("Grid", "R1C1"):
        with pytest.raises(PuzzleError, match="one word other than"):
            Layer(name, [1])
    with pytest.raises(PuzzleError, match="must list its cells"):
        clues.Rule(Layer("layer1", [1, 2]), lambda *_: True)


def test_a_sum_may_list_cells_again_and_again():
    cells, weights = [*range(16)] * 125, [1, -1, *[0] * 14] * 124 + [-124, 124, 1, *[0] * 13]
    assert ninefold.count(Sudoku(side=4, constraints=[clues.WeightedSum(cells, weights, 3)])) == 288 // 4


def test_a_choice_among_all_the_dominoes_of_a_large_board():
    empty = Sudoku(grids=[(6 * step, 6 * step) for step in range(14)])
    edges = empty._board.moves((0, 1), (1, 0))
    twins = clues.AnyOf([clues.AllOf([clues.Given(one, 1), clues.Given(other, 1)]) for one, other in edges])
    solution = ninefold.solve(empty).solution
    assert ninefold.count(Sudoku(solution, [twins], grids=empty.grids)) == 0


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ({"constraints": [clues.Odd(["r10c1"])]}, "r10c1 is outside the grid"),
        ({"constraints": [clues.Odd(["r1c10"])], "grids": "samurai"}, "r1c10 is outside the grid"),
        ({"constraints": [clues.Odd(["a1"])]}, "does not name a cell"),
        ({"constraints": [clues.Odd(["shade:r1c1"])]}, "no layer named 'shade'"),
        ({"constraints": [clues.Sandwich(range(9), 5)], "houses": False}, "no meaning"),
        ({"constraints": [clues.RowIndex(["r7c7"])], "grids": "samurai"}, "just one grid"),
        ({"constraints": [clues.FullRank(range(6), 1)], "shape": (4, 6)}, "one square grid"),
        ({"shape": (4, 6), "digits": range(1, 5)}, "needs that many digits"),
        ({"shape": (4, 6), "givens": [[0] * 4] * 6}, "do not fill a 4x6 grid"),
        ({"digits": range(1, 40)}, "from 0 to 25"),
        ({"regions": ["r1c1 r1c10"]}, "r1c10, which is outside the grid"),
        ({"givens": ["1234", "..x.", "....", "...."]}, "neither a digit nor a blank"),
        ({"grids": "shogun"}, "samurai, twodoku, butterfly"),
        ({"side": 25, "grids": "samurai"}, "2,000 cells"),
        ({"layers": [Layer("a", [1]), Layer("A", [1])]}, "same name"),
    ],
)
def test_a_fault_is_named(arguments, cause):
    with pytest.raises(PuzzleError, match=cause):
        Sudoku(**arguments)


def test_json_has_the_new_version_only_where_it_is_needed():
    assert to_document(Sudoku(side=6, constraints=[clues.Thermo([0, 1])]))["version"] == 1
    assert to_document(Sudoku(constraints=[clues.SumLine([0, 1], 10)]))["version"] == 2
    assert {to_document(sudoku)["version"] for sudoku in BOARDS.values()} == {2}


def test_a_file_in_version_2_opens_whole():
    document = json.loads((Path(__file__).parent / "version-2.json").read_text())
    assert document.keys() >= {"shape", "digits", "grids", "layers", "automata"}
    assert json.loads(json.dumps(to_document(from_document(document)))) == document
