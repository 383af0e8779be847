"""The general kernel against plain checks and a plain search."""

from bisect import bisect_left
from itertools import islice
from random import Random

import pytest

import clue_checks
import ninefold
from clue_checks import as_digits, candidates_in, is_solution
from clue_samples import KINDS, random_clue, random_sudoku
from drafts import changed, draft, killer
from ninefold import clues
from ninefold._model.document import to_document

BLANKS = {4: 16, 5: 17, 6: 21, 7: 22, 9: 29, 16: 40, 20: 50, 25: 60}


def assert_agrees(sudoku):
    expected = sorted(clue_checks.solutions(to_document(sudoku)))
    assert sorted(map(as_digits, ninefold.solutions(sudoku))) == expected, sudoku
    assert ninefold.count(sudoku) == len(expected)
    assert ninefold.candidates(sudoku) == candidates_in(expected, len(sudoku.givens))
    status, solution = ninefold.solve(sudoku)
    assert status in [("unsolvable", "invalid"), ("unique",), ("multiple",)][min(2, len(expected))]
    assert as_digits(solution) in expected if expected else solution is None
    return min(2, len(expected))


def sides_for(kind, sides):
    fits = {"windoku": (4, 9, 16, 25), "disjoint": (4, 6, 9, 16, 20), "region_sum": (4, 6, 9, 16, 20)}
    return [side for side in sides if side in fits.get(kind, sides)]


@pytest.mark.slow
@pytest.mark.parametrize("kind", KINDS)
def test_small_puzzles_with_no_solution_one_or_many(kind):
    random, outcomes = Random(kind), set()
    for side in sides_for(kind, (4, 5, 6, 7, 9)):
        for size in (0, 2, 6):
            sudoku, _ = draft(random, kind, side, size, BLANKS[side])
            if sudoku.givens.count(".") <= BLANKS[side]:
                stray = random_clue(random, kind, sudoku._board)
                outcomes |= {
                    assert_agrees(sudoku),
                    assert_agrees(changed(sudoku, None, [*sudoku.constraints, stray])),
                }
    outcomes |= {assert_agrees(random_sudoku(random, kind, [4], others=3)) for _ in range(6)}
    assert {0, 1 if kind == "global_modular" else 2} <= outcomes  # that one leaves few grids


@pytest.mark.slow
@pytest.mark.parametrize("side", [16, 20, 25])
def test_large_puzzles_that_are_nearly_full(side):
    random = Random(side)
    for kind in ("cage", "sandwich", "x_sum", "skyscraper", "nabner", "lockout", "arrow", "zipper"):
        assert assert_agrees(draft(random, kind, side, 2, BLANKS[side])[0])


@pytest.mark.parametrize("kind", KINDS)
def test_listing_and_candidates_agree_where_brute_force_cannot_go(kind):
    """Listing is mostly the sweeper's work, and candidates the learner's, so each checks the other."""
    random = Random(kind)
    sudoku, hidden = draft(random, kind, 9, 30, 81)
    if hidden:
        order, bare = random.sample(range(81), 81), sudoku

        def revealing(number):
            return changed(bare, [digit * (cell in order[:number]) for cell, digit in enumerate(hidden)])

        fewest = bisect_left(range(81), True, key=lambda number: ninefold.count(revealing(number), 300) < 300)
        sudoku = revealing(fewest)
    grids = [as_digits(line) for line in islice(ninefold.solutions(sudoku), 300)]
    assert hidden in grids if hidden else not grids
    assert len(set(map(tuple, grids))) == len(grids)
    document = to_document(sudoku)
    assert all(is_solution(grid, document) for grid in grids[::10])
    assert ninefold.candidates(sudoku) == candidates_in(grids, 81)


@pytest.mark.parametrize("seed", range(20))
def test_a_choice_among_clues_on_the_same_cells(seed):
    random = Random(seed)
    cells = random.sample(range(16), random.randint(2, 4))
    makers = [
        lambda line: clues.Arrow(line[:1], line[1:]),
        lambda line: clues.Sum(line, random.randint(1, 20)),
        lambda line: clues.Cage(cells, random.randint(3, 10)),
        lambda line: clues.Lunchbox(cells, random.randint(0, 5)),
        lambda line: clues.WeightedSum(line * 2, [random.randint(-2, 2) for _ in line * 2], 2),
    ][seed % 4 :][:2]
    choice = [random.choice(makers)(random.sample(cells, len(cells))) for _ in range(1 + seed % 5)]
    assert_agrees(ninefold.Sudoku("1" + "." * 15, [clues.AnyOf(choice)]))


@pytest.mark.parametrize("seed", range(12))
def test_derived_sums_lose_no_solution_of_a_killer(seed):
    sudoku, hidden = killer(seed, (6, 8, 9)[seed % 3], largest=4)
    grids = [as_digits(line) for line in ninefold.solutions(sudoku)]
    assert hidden in grids
    assert all(is_solution(grid, to_document(sudoku)) for grid in grids[:50])
    assert ninefold.candidates(sudoku) == candidates_in(grids, len(sudoku.givens))


@pytest.mark.parametrize(
    ("layout", "grids"),
    [({"side": 4}, 288), ({"side": 4, "box": None}, 576), ({"side": 5}, 161_280)],
)
def test_the_known_numbers_of_empty_grids(layout, grids):
    assert ninefold.count(ninefold.Sudoku(**layout)) == grids
