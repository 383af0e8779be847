"""Canonical forms, shuffles, neighbours, arrays and many ratings."""

from concurrent.futures import ThreadPoolExecutor
from itertools import combinations, islice, permutations, product
from random import Random

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

import boards
import ninefold
import oracle
from ninefold import PuzzleError, Sudoku, clues

PUZZLES = ninefold.generate(12, seed=5)
THREES = list(permutations(range(3)))
ORDERS = np.array(
    [
        [3 * b + i for b, o in zip(bands, inner, strict=True) for i in o]
        for bands in THREES
        for inner in product(THREES, repeat=3)
    ]
)


def smallest_by_brute_force(line):
    """All 3,359,232 arrangements, a cell at a time, keeping those that are smallest so far."""
    grid = np.array([0 if mark == "." else int(mark) for mark in line], np.int8).reshape(9, 9)
    sides = np.stack([grid, grid.T])
    side, rows, columns = (each.ravel() for each in np.indices((2, 1296, 1296), np.int16))
    labels, form = np.zeros((len(side), 10), np.int8), ""
    for row, column in product(range(9), repeat=2):
        digits, each = sides[side, ORDERS[rows, row], ORDERS[columns, column]], np.arange(len(side))
        known = labels[each, digits]
        labels[each, digits] = values = np.where(
            (known == 0) & (digits > 0), len(set(form) - {"."}) + 1, known
        )
        side, rows, columns, labels = (part[values == values.min()] for part in (side, rows, columns, labels))
        form += ".123456789"[values.min()]
    return form


@pytest.mark.slow
@pytest.mark.parametrize(
    "line", [PUZZLES[0], oracle.LEETCODE, next(oracle.solutions(PUZZLES[1])), "11" + PUZZLES[2][2:]]
)
def test_the_form_is_the_smallest_arrangement(line):
    assert ninefold.canonical(line) == smallest_by_brute_force(line)


@given(st.integers(0, 2**32))
def test_no_symmetry_changes_the_form(seed):
    for board in boards.of_every_kind(9, seed):
        form = ninefold.canonical(board)
        assert ninefold.canonical(boards.disguised(board, Random(seed))) == form == ninefold.canonical(form)


@given(st.integers(0, 2**32))
def test_boards_with_different_counts_have_different_forms(seed):
    lines = [boards.thinned(Random(seed + offset), 34) for offset in range(6)]
    assert [ninefold.count(ninefold.canonical(line)) for line in lines] == list(map(ninefold.count, lines))


@pytest.mark.sweep
def test_every_known_17_clue_puzzle_has_a_form_of_its_own(corpus):
    lines = (corpus / "bench" / "17clue.txt").read_text().split()
    assert len(set(map(ninefold.canonical, lines))) == 49_158


def test_shuffles_are_equivalent_and_follow_the_seed():
    shuffles = ninefold.shuffle(PUZZLES[0], 20, seed=1)
    assert len(set(shuffles)) == 20 and shuffles[:3] == ninefold.shuffle(PUZZLES[0], 3, seed=1)
    assert set(map(ninefold.canonical, shuffles)) == {ninefold.canonical(PUZZLES[0])}


@pytest.mark.parametrize("function", [ninefold.canonical, ninefold.neighbours])
def test_a_variant_is_refused(function):
    with pytest.raises(PuzzleError, match="anti_king"):
        function(Sudoku(PUZZLES[0], [clues.AntiKing()]))


@pytest.mark.parametrize(("remove", "add"), [(1, 0), (0, 1), (1, 1), (2, 1), (0, 2)])
def test_neighbours_are_those_that_trying_everything_finds(remove, add):
    line = (
        oracle.LEETCODE if remove < 2 and add < 2 else PUZZLES[3] if remove else PUZZLES[3].replace("1", ".")
    )
    tried = []
    for gone in combinations([cell for cell in range(81) if line[cell] != "."], remove):
        blanks = [cell for cell in range(81) if line[cell] == "." or cell in gone]
        for cells, digits in product(combinations(blanks, add), product("123456789", repeat=add)):
            new = dict.fromkeys(gone, ".") | dict(zip(cells, digits, strict=True))
            if all(line[cell] != new[cell] for cell in cells):
                board = list(line)
                for cell, mark in new.items():
                    board[cell] = mark
                tried.append("".join(board))
    counts = ninefold.solve_packed("".join(tried).encode())[1]
    expected = sorted(board for board, count in zip(tried, counts, strict=True) if count == 1)
    assert sorted(ninefold.neighbours(line, remove, add, threads=2)) == expected
    assert all(len(list(islice(oracle.solutions(board), 2))) == 1 for board in expected[:5])


@pytest.mark.parametrize("dtype", ["uint8", "int8", "int64", ">i4", "float32"])
@pytest.mark.parametrize("shape", [(-1, 81), (-1, 9, 9)])
def test_an_array_gets_the_packed_answers_in_its_own_shape(dtype, shape):
    text = "".join(boards.of_every_kind(150)).replace(".", "0").encode()
    array = np.asfortranarray((np.frombuffer(text, np.uint8) - 48).astype(dtype).reshape(shape))
    solutions, counts = ninefold.solve_array(array, threads=2)
    assert solutions.shape == array.shape
    assert ((solutions + 48).tobytes(), list(counts)) == (lambda s, c: (s, list(c)))(
        *ninefold.solve_packed(text)
    )


@pytest.mark.parametrize(
    ("array", "cause"),
    [
        (np.zeros((9, 9)), "shape"),
        (np.full((2, 81), 257), "257 in r1c1"),
        (np.full((1, 81), 1.5), "1.5"),
        (np.full((1, 81), "1"), "numbers"),
    ],
)
def test_an_unfit_array_is_refused(array, cause):
    with pytest.raises(PuzzleError, match=cause):
        ninefold.solve_array(array)


def test_many_ratings_come_in_order_however_they_are_shared_out():
    lines, expected = [*PUZZLES, "." * 81], [*map(ninefold.rate, PUZZLES), None]
    assert list(ninefold.rate_many(lines)) == list(ninefold.rate_many(lines, threads=2)) == expected
    with ThreadPoolExecutor(2) as executor:
        ratings = ninefold.rate_many([*lines, "junk"], executor=executor)
        assert list(islice(ratings, len(lines))) == expected
        with pytest.raises(PuzzleError, match="puzzle 14"):
            next(ratings)
