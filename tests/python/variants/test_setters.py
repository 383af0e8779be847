"""Needless clues, contradictions and minimal givens, each checked against its definition by brute force."""

from itertools import islice
from random import Random

import pytest

import clue_checks
import ninefold
from clue_samples import LOCAL_KINDS, random_clue
from drafts import changed, draft
from ninefold import PuzzleError, Sudoku, clues
from ninefold._model.document import to_document
from oracle import LEETCODE


def solutions_with(sudoku, kept):
    """Up to two, by brute force, of a puzzle whose givens are among the `kept` clues."""
    puzzle = to_document(changed(sudoku, "." * sudoku.side**2, kept))
    return len(list(islice(clue_checks.solutions(puzzle), 2)))


def all_but_each(kept):
    return [kept[:place] + kept[place + 1 :] for place in range(len(kept))]


def unique_draft(seed):
    random = Random(seed)
    sudoku, grid = draft(random, random.choice(LOCAL_KINDS), 4, 4, 16)
    givens = [0] * 16
    for cell in random.sample(range(16), 16):
        if ninefold.count(sudoku) > 1:
            givens[cell] = grid[cell]
            sudoku = changed(sudoku, givens)
    return sudoku


@pytest.mark.parametrize("seed", range(15))
def test_needless_clues_are_those_that_can_each_go(seed):
    sudoku = unique_draft(seed)
    every = sudoku._clues()
    verdicts = [solutions_with(sudoku, rest) == 1 for rest in all_but_each(every)]
    assert ninefold.needless(sudoku) == [clue for clue, spare in zip(every, verdicts, strict=True) if spare]


@pytest.mark.parametrize("seed", range(15))
def test_a_contradiction_takes_all_of_its_clues(seed):
    random, sudoku = Random(seed), unique_draft(seed)
    while ninefold.count(sudoku):
        stray = random_clue(random, random.choice(["cage", "thermo", "given"]), sudoku._board)
        sudoku = changed(sudoku, None, [*sudoku.constraints, stray])
    found = ninefold.contradiction(sudoku)
    assert all(clue in sudoku._clues() for clue in found)
    assert solutions_with(sudoku, found) == 0
    assert all(solutions_with(sudoku, rest) for rest in all_but_each(found))


def test_a_contradiction_among_classic_givens():
    assert ninefold.contradiction("55" + LEETCODE[2:]) == [clues.Given(0, 5), clues.Given(1, 5)]


def test_regions_that_cannot_be_filled_need_no_clue_to_contradict():
    regions = [[0, 1, 2, 7], [3, 5, 6, 10], [4, 8, 9, 11], [12, 13, 14, 15]]
    sudoku = Sudoku("1" + "." * 15, regions=regions)
    assert not list(clue_checks.solutions(to_document(changed(sudoku, "." * 16))))
    assert ninefold.contradiction(sudoku) == []


@pytest.mark.parametrize("symmetry", ["none", "rotate180", "rotate90"])
def test_minimize_keeps_the_clues_and_the_solution(symmetry):
    sudoku, _ = draft(Random(1), "thermo", 6, 3, 0)
    minimal = ninefold.minimize(sudoku, seed=3, symmetry=symmetry)
    assert minimal == changed(sudoku, minimal.givens) == ninefold.minimize(sudoku, seed=3, symmetry=symmetry)
    assert ninefold.solve(minimal) == ("unique", sudoku.givens)
    pattern = [mark == "." for mark in minimal.givens]
    if symmetry == "none":
        assert not any(isinstance(clue, clues.Given) for clue in ninefold.needless(minimal))
    else:
        assert any(pattern)
        assert pattern == pattern[::-1]


def test_minimize_gives_a_sudoku_for_a_classic_one():
    assert ninefold.minimize(Sudoku(LEETCODE)) == Sudoku(ninefold.minimize(LEETCODE))


@pytest.mark.parametrize(
    ("question", "cause"),
    [
        (ninefold.needless, "more than one"),
        (ninefold.minimize, "more than one"),
        (ninefold.contradiction, "has a solution"),
    ],
)
def test_a_question_that_does_not_fit_the_puzzle_is_refused(question, cause):
    with pytest.raises(PuzzleError, match=cause):
        question(Sudoku(side=4))


def test_a_diagnosis_refuses_a_variant_by_name():
    with pytest.raises(PuzzleError, match="9x9 puzzle with anti_king clues"):
        ninefold.diagnose(Sudoku(LEETCODE, [clues.AntiKing()]))
