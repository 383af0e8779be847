import json
from itertools import count as counter
from types import SimpleNamespace

import numpy as np
import pytest
from click.testing import CliRunner
from hypothesis import given, settings
from hypothesis import strategies as st

import oracle
from ninefold import PuzzleError, count, generate, minimize, rate, read, solve
from ninefold._cli import main
from ninefold._kernels import engine
from ninefold._setting import production
from ninefold._solving import packed
from oracle import INKALA, LEETCODE

IMAGES = {
    "none": lambda row, column: (row, column),
    "rotate180": lambda row, column: (8 - row, 8 - column),
    "rotate90": lambda row, column: (column, 8 - row),
    "mirror": lambda row, column: (row, 8 - column),
    "flip": lambda row, column: (8 - row, column),
    "diagonal": lambda row, column: (column, row),
    "antidiagonal": lambda row, column: (8 - column, 8 - row),
}
SEEDS = st.integers(0, 2**64 - 1)


def orbit(cell, symmetry):
    cells = set()
    while cell not in cells:
        cells.add(cell)
        row, column = IMAGES[symmetry](*divmod(cell, 9))
        cell = 9 * row + column
    return cells


def assert_minimal(line, symmetry="none"):
    assert oracle.count(line) == 1
    for cell in (cell for cell in range(81) if line[cell] != "."):
        group = orbit(cell, symmetry)
        assert all(line[other] != "." for other in group)
        assert count("".join("." if c in group else line[c] for c in range(81)), limit=2) == 2


@pytest.mark.parametrize("symmetry", IMAGES)
@settings(max_examples=10)
@given(seed=SEEDS)
def test_puzzles_are_unique_symmetric_and_minimal(symmetry, seed):
    for line in generate(3, seed=seed, symmetry=symmetry):
        assert_minimal(line, symmetry)


@pytest.mark.parametrize("difficulty", ["easy", "medium", "hard", "expert", "extreme"])
@pytest.mark.parametrize("symmetry", IMAGES)
def test_every_difficulty_can_be_had_with_every_symmetry(difficulty, symmetry):
    for line in generate(2, seed=3, symmetry=symmetry, difficulty=difficulty):
        assert rate(line).label == difficulty
        assert oracle.count(line) == 1
        assert 81 - line.count(".") >= {"easy": 36, "medium": 28}.get(difficulty, 17)


def test_a_seed_gives_these_puzzles_on_every_platform():
    assert generate(seed=1) == [
        "7......1..457.............93......9.6.1.9....4...8..75....1..2....8.4...98...3.47"
    ]
    assert generate(seed=2**64 - 1, symmetry="rotate180") == [
        "...6...274....2.58.82..13......59....9.3.8.1....14......78..94.84.2....151...3..."
    ]


@pytest.mark.parametrize("difficulty", [None, "hard"])
def test_the_sequence_does_not_depend_on_count_threads_or_vector_width(difficulty, monkeypatch):
    size = 100 if difficulty else 3000
    many = generate(size, seed=5, difficulty=difficulty)
    assert len(set(many)) == size
    for few in (0, 1, 17):
        assert generate(few, seed=5, difficulty=difficulty) == many[:few]
    assert generate(size, seed=5, difficulty=difficulty, threads=3) == many
    monkeypatch.setattr(packed, "Job", engine.Job)
    assert generate(size, seed=5, difficulty=difficulty) == many


def test_seeds_share_no_puzzles():
    lines = [line for seed in (0, 1, 2, None, None) for line in generate(100, seed=seed)]
    assert len(set(lines)) == 500


def test_one_seed_shares_no_solution_among_wishes_about_hardness():
    orders = [{"difficulty": label} for label in (None, "easy", "medium", "hard", "expert")]
    orders += [{"difficulty": "easy", "symmetry": "mirror"}, {"technique": "naked single"}]
    orders += [{"rating": (1, 2)}, {"rating": (1, 3)}, {"rating": (1, 3), "clues": 30}]
    lines = [line for wishes in orders for line in generate(20, seed=1, **wishes)]
    assert len({solve(line).solution for line in lines}) == len(lines)


def test_a_wish_gives_the_same_puzzles_however_it_is_written():
    assert generate(seed=1, rating=3) == generate(seed=1, rating=[3.0, 3])
    assert generate(seed=1, technique="XY-Wing") == generate(seed=1, technique="xy-wing")


def test_no_cell_favours_a_digit():
    grids = [solve(line).solution for line in generate(1800, seed=8)]
    tallies = [sum(grid[cell] == digit for grid in grids) for cell in range(81) for digit in "123456789"]
    assert 140 < min(tallies) <= max(tallies) < 260


@pytest.fixture
def racing_clock(monkeypatch):
    """Each look at the clock takes a second."""
    monkeypatch.setattr(production, "time", SimpleNamespace(time=counter().__next__))


def test_a_budget_that_runs_out_warns_and_keeps_what_was_found(racing_clock):
    with pytest.warns(RuntimeWarning, match=r"budget of 2\.5 s ran out after \d+ of 1,000,000 puzzles"):
        found = generate(10**6, seed=1, time_budget=2.5)
    assert found
    assert found == generate(len(found), seed=1)


@pytest.mark.parametrize(
    ("arguments", "phrase"),
    [
        ({"count": -1}, "count"),
        ({"seed": -1}, "seed"),
        ({"seed": 2**64}, "seed"),
        ({"symmetry": "spiral"}, "rotate180"),
        ({"difficulty": "evil"}, "extreme"),
        ({"time_budget": 0}, "budget"),
        ({"time_budget": float("nan")}, "budget"),
        ({"threads": 0}, "threads"),
    ],
)
def test_a_bad_request_names_the_cause(arguments, phrase):
    with pytest.raises(ValueError, match=phrase):
        generate(**arguments)


@settings(max_examples=20)
@given(SEEDS, st.sampled_from(["none", "rotate180"]), st.sampled_from([LEETCODE, solve(INKALA).solution]))
def test_minimize_only_removes_and_leaves_nothing_to_remove(seed, symmetry, line):
    minimal = minimize(line, seed=seed, symmetry=symmetry)
    assert all(kept in (".", digit) for kept, digit in zip(minimal, line, strict=True))
    assert_minimal(minimal, symmetry)
    assert minimize(minimal, symmetry=symmetry) == minimal


def test_the_seed_picks_among_minimal_forms():
    assert minimize(LEETCODE) == minimize(LEETCODE, seed=0)
    assert len({minimize(LEETCODE, seed=seed) for seed in range(10)}) > 5


@pytest.mark.parametrize(
    ("line", "symmetry", "phrase"),
    [("." * 81, "none", "more than one"), ("1" * 81, "none", "no solution"), (INKALA, "mirror", "symmetry")],
)
def test_minimize_refuses_what_it_cannot_do(line, symmetry, phrase):
    with pytest.raises(PuzzleError, match=phrase):
        minimize(line, symmetry=symmetry)


def run(*words):
    return CliRunner().invoke(main, words)


def test_the_command_prints_what_the_library_makes():
    result = run("generate", "-n", "3", "--seed", "7", "--symmetry", "mirror", "--difficulty", "Hard")
    assert (result.exit_code, result.stderr) == (0, "")
    assert result.stdout.splitlines() == generate(3, seed=7, symmetry="mirror", difficulty="hard")


def test_json_tells_the_seed_that_was_drawn():
    row = json.loads(run("generate", "--json").stdout)
    assert generate(seed=row["seed"]) == [row["puzzle"]]


def test_the_command_says_when_it_falls_short(racing_clock):
    result = run("generate", "-n", "1000000", "--time-budget", "1.5")
    assert result.exit_code == 1
    assert f"after {len(result.stdout.split()):,} of 1,000,000 puzzles" in result.stderr
    assert run("generate", "--time-budget", "nan").exit_code == 2


def test_minimized_output_can_be_read_back():
    result = run("minimize", LEETCODE, INKALA)
    assert [record.puzzle for record in read(result.stdout)] == [minimize(LEETCODE), INKALA]
    assert result.stdout.endswith("21 givens, none removed\n")
    assert json.loads(run("minimize", "--json", LEETCODE).stdout)["minimal"] == minimize(LEETCODE)
    assert run("minimize", "." * 81).exit_code == 1


@pytest.mark.filterwarnings("error")
def test_numpy_integers_do_not_overflow():
    assert generate(np.uint8(200), seed=np.uint8(3), threads=np.int8(2)) == generate(200, seed=3)


@pytest.mark.parametrize(
    ("clues", "message"),
    [((90, 99), "80 clues at the most, not 90"), ((40, 30), "at least 40 and at most 30")],
)
def test_impossible_numbers_of_clues_are_refused_in_plain_words(clues, message):
    with pytest.raises(ValueError, match=message):
        generate(1, clues=clues, symmetry="rotate180")
