"""Every step is sound, and what it shows the player is really on the board."""

from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import oracle
from benchmarks.rating import read_rated
from ninefold import Step, explain, rate, solve
from ninefold._board.classic import cell_name
from ninefold._explaining.classic.table import BY_NAME
from ninefold._explaining.hints import steps
from referee import Referee, check_path
from showcase import SHOWCASE, past_the_basics

PUZZLES = Path(__file__).parents[3] / "puzzles"
MINIMAL = (PUZZLES / "minimal.txt").read_text().split()
# "Loki", by mith (enjoysudoku forum, 2022): the first puzzle known to need suppositions three deep.
LOKI = "57....9..........8.1.........168..4......28.9..2.9416.....2.....6.9.82.4...41.6.."
DIRECT = [name for name in BY_NAME if name.startswith("Direct")]


def depth(step):
    return max((1 + depth(substep) for substep in step.substeps), default=0)


@pytest.mark.parametrize("puzzle", SHOWCASE)
def test_a_path_reaches_the_oracles_solution(puzzle):
    (solution,) = oracle.solutions(puzzle)
    check_path(puzzle, explain(puzzle), solution)


@pytest.fixture(scope="module")
def refereed():
    """Steps of the showcase, each with the referee at the position that it is open in."""
    found = []
    for puzzle in SHOWCASE:
        for as_rated in (False, True):
            referee = Referee(puzzle, solve(puzzle).solution)
            for step in explain(puzzle, as_rated=as_rated):
                found.append((step, referee.copy()))
                referee.apply(step)
        referee = past_the_basics(puzzle)
        found += [(step, referee) for step in steps(puzzle, *referee.position())]
        referee = Referee(puzzle, solve(puzzle).solution)
        found += [(step, referee) for only in (DIRECT, "subsets") for step in steps(puzzle, only=only)]
    return found


@pytest.fixture(scope="module")
def shown(refereed):
    return [step for step, _ in refereed]


def test_the_showcase_has_every_technique_and_the_referee_accepts_it(refereed, shown):
    assert {step.technique for step in shown} == set(BY_NAME)
    for step, referee in refereed:
        referee.check(step)


@pytest.mark.parametrize("name", BY_NAME)
def test_the_referee_refuses_a_true_conclusion_that_the_pattern_does_not_give(refereed, name):
    step, referee = next(found for found in refereed if found[0].technique == name)
    digits = {digit for _, digit in step.candidates}
    far = max(
        sorted(referee.live - referee.truth - set(step.eliminations)),
        key=lambda other: (other[1] not in digits, min(abs(other[0] - cell) for cell in step.cells)),
    )
    forged = Step(**vars(step) | {"eliminations": (*step.eliminations, far)})
    with pytest.raises(AssertionError):
        referee.check(forged)


def test_suppositions_nest_as_deep_as_a_puzzle_needs():
    path = explain(LOKI)
    check_path(LOKI, path, solve(LOKI).solution)
    assert max(map(depth, path)) == 3


@pytest.mark.slow
@pytest.mark.parametrize(("name", "size"), [("minimal.txt", 200), ("hard.txt", 10)])
def test_paths_of_bundled_puzzles(name, size):
    for puzzle in (PUZZLES / name).read_text().split()[:size]:
        check_path(puzzle, explain(puzzle), solve(puzzle).solution)


@pytest.mark.sweep
@pytest.mark.parametrize("name", ["se_rated.txt", "forum_hardest_se.csv"])
def test_paths_of_the_corpus(corpus, name):
    needs_trial = []
    for puzzle, rating in read_rated(corpus / "techniques" / name):
        path = explain(puzzle)
        check_path(puzzle, path, solve(puzzle).solution)
        if 7.0 <= rating <= 8.4:
            needs_trial.append(any(step.substeps for step in path))
    assert sum(needs_trial) <= 0.1 * len(needs_trial)


@pytest.mark.sweep
def test_rated_paths_of_the_corpus(corpus):
    for puzzle, _ in read_rated(corpus / "techniques" / "se_rated.txt"):
        path, rating = explain(puzzle, as_rated=True), rate(puzzle)
        check_path(puzzle, path, solve(puzzle).solution)
        hardest = max(path, key=lambda step: step.rating)
        assert (hardest.rating, hardest.technique) == (rating.value, rating.technique)


def test_steps_that_nothing_needs_are_dropped():
    """A few stay because a pattern has all the options of a unit that its argument does not use."""
    spare = []
    for puzzle in MINIMAL[:30]:
        path, solution = explain(puzzle), solve(puzzle).solution
        for index in (index for index, step in enumerate(path) if index and step.eliminations):
            try:
                check_path(puzzle, path[:index] + path[index + 1 :], solution)
            except AssertionError:
                spare.append(False)
            else:
                spare.append(True)
    assert sum(spare) < 0.1 * len(spare)


def test_the_stages_give_away_more_and_more(shown):
    for step in shown:
        assert step.where.startswith("Look at ")
        assert step.technique not in step.where
        assert step.what.startswith(f"{step.technique}: ")
        for cell, digit in step.placements + step.eliminations:
            assert cell_name(cell) in step.why
            assert str(digit) in step.why
            assert cell_name(cell) not in step.what
        if not step.cases:
            assert not any(cell_name(cell) in step.where for cell, _ in step.placements)


@pytest.mark.slow
@settings(max_examples=10, deadline=None, derandomize=True)
@given(st.sampled_from(MINIMAL), st.randoms(use_true_random=True), st.floats(0, 0.9))
def test_every_open_step_is_sound_whatever_the_player_has_rightly_done(puzzle, random, share):
    referee = Referee(puzzle, solve(puzzle).solution)
    placed = [candidate for candidate in sorted(referee.truth) if random.random() < share / 4]
    erased = [candidate for candidate in sorted(referee.live - referee.truth) if random.random() < share]
    referee.apply(Step("", why="", placements=placed, eliminations=erased))
    for only in ((), DIRECT, "contradictions"):
        for step in steps(puzzle, *referee.position(), only=only):
            referee.check(step)
