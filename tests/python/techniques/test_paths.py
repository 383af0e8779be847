"""Every step is sound, and what it shows the player is really on the board."""

from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import oracle
from benchmarks.rating import read_rated
from ninefold import explain, solve
from ninefold._grid import cell_name
from ninefold._techniques.engine import Position
from ninefold._techniques.path import HINT_ORDER
from ninefold._techniques.wording.glossary import MEANINGS
from referee import SHOWCASE, check_path, open_candidates, true_candidates

PUZZLES = Path(__file__).parents[3] / "puzzles"
MINIMAL = (PUZZLES / "minimal.txt").read_text().split()
# "Loki", by mith (enjoysudoku forum, 2022): the first puzzle known to need suppositions three deep.
LOKI = "57....9..........8.1.........168..4......28.9..2.9416.....2.....6.9.82.4...41.6.."
RATING_ONLY = [
    *("direct pointing", "direct claiming", "direct hidden pair", "direct hidden triple"),
    *("three links", "four links", "four-cell wing", "five-cell wing", "six-cell wing", "seven-cell wing"),
    *("contradiction on one digit", "contradiction by chains"),
]


def depth(step):
    return max((1 + depth(substep) for substep in step.substeps), default=0)


@pytest.mark.parametrize("puzzle", SHOWCASE)
def test_a_path_reaches_the_oracles_solution(puzzle):
    (solution,) = oracle.solutions(puzzle)
    check_path(puzzle, explain(puzzle), solution)


def test_the_showcase_uses_every_technique():
    used = {step.technique for puzzle in SHOWCASE for step in explain(puzzle)}
    assert used == set(MEANINGS) - {"Wrong Entry", "Missing Candidate"}


def test_suppositions_nest_as_deep_as_a_puzzle_needs():
    steps = explain(LOKI)
    check_path(LOKI, steps, solve(LOKI).solution)
    assert max(map(depth, steps)) == 3


@pytest.mark.parametrize(("name", "size"), [("minimal.txt", 200), ("hard.txt", 10)])
def test_paths_of_bundled_puzzles(name, size):
    for puzzle in (PUZZLES / name).read_text().split()[:size]:
        check_path(puzzle, explain(puzzle), solve(puzzle).solution)


@pytest.mark.parametrize("name", ["se_rated.txt", "forum_hardest_se.csv"])
def test_paths_of_the_corpus(corpus, name):
    for puzzle, _ in read_rated(corpus / "techniques" / name):
        check_path(puzzle, explain(puzzle), solve(puzzle).solution)


def test_the_stages_give_away_more_and_more():
    for step in (step for puzzle in SHOWCASE for step in explain(puzzle)):
        assert step.where.startswith("Look at ")
        assert step.technique not in step.where
        assert step.what.startswith(f"{step.technique}: ")
        for cell, digit in step.placements + step.eliminations:
            assert cell_name(cell) in step.why
            assert str(digit) in step.why
            assert cell_name(cell) not in step.what
        assert not any(cell_name(cell) in step.where for cell, _ in step.placements)


@settings(max_examples=150)
@given(st.sampled_from(MINIMAL), st.randoms(use_true_random=True), st.floats(0, 0.9))
def test_every_finding_is_sound_whatever_the_player_has_rightly_erased(puzzle, random, share):
    solution = solve(puzzle).solution
    truth = true_candidates(solution)
    position = Position(puzzle, solution)
    for candidate in sorted(open_candidates(puzzle) - truth):
        if random.random() < share:
            position.eliminate(candidate)
    for rung in [*HINT_ORDER, *RATING_ONLY]:
        for finding in position.every(rung):
            assert set(finding.placements) <= truth, rung
            assert not truth.intersection(finding.eliminations), rung
