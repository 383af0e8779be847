"""The fast kernels, at each vector width, against the oracle and each other."""

import os
import random
from functools import cache
from importlib import import_module
from itertools import islice
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

import boards
import ninefold
import oracle
from ninefold import _kernels
from ninefold._kernels import engine

BUILDS = {"portable": True, "avx2": engine.can_use_avx2(), "avx512": engine.can_use_avx512()}
JOBS = {name: import_module(f"{engine.__name__}_{name}").Job for name in ("avx2", "avx512") if BUILDS[name]}
JOBS |= {"portable": engine.Job, "widest": _kernels.Job}
WIDTHS = [
    pytest.param(name, marks=pytest.mark.skipif(not runs, reason=f"this processor lacks {name}"))
    for name, runs in BUILDS.items()
]
ALGORITHMS = ["auto", "single", "sliced", "rescue"]
LIMIT = 20
PUZZLES = Path(__file__).parents[2] / "puzzles"


def finished(lines, limit, algorithm, budget=2**62, width="widest"):
    job = JOBS[width]("".join(lines).encode(), limit, algorithm)
    while not job.run(budget):
        pass
    return job


def answers(*arguments, **options):
    job = finished(*arguments, **options)
    text = job.solutions.decode()
    return [(text[81 * place : 81 * place + 81], count) for place, count in enumerate(job.counts)]


@cache
def judged():
    """Boards, each with up to LIMIT of the oracle's solutions."""
    return {board: list(islice(oracle.solutions(board), LIMIT)) for board in boards.of_every_kind(270)}


@pytest.mark.parametrize("width", WIDTHS)
@pytest.mark.parametrize("algorithm", ALGORITHMS)
@pytest.mark.parametrize("limit", [1, 2, LIMIT])
def test_every_kind_of_board_gets_the_oracles_answer(algorithm, width, limit):
    assert {0, 1, 2, LIMIT} <= {len(found) for found in judged().values()}
    for board, (solution, count) in zip(
        judged(), answers(judged(), limit, algorithm, width=width), strict=True
    ):
        found = judged()[board]
        assert count == min(len(found), limit), board
        if len(found) < LIMIT:
            assert solution == min(found, default=board), board
        else:
            assert oracle.completes(board, solution) and solution <= min(found), board


def test_as_many_boards_as_are_asked_for_agree_with_the_oracle_in_every_build():
    for seed in range(int(os.environ.get("NINEFOLD_BOARDS", 500)) // 500):
        lines = boards.of_every_kind(500, 1000 + seed)
        expected = answers(lines, 2, "single")
        for board, (solution, count) in zip(lines, expected, strict=True):
            assert count == len(list(islice(oracle.solutions(board), 2))), board
            assert oracle.completes(board, solution) if count else solution == board
        for width in JOBS.keys() - {"widest"}:
            assert answers(lines, 2, "sliced", width=width) == expected


@pytest.mark.parametrize("algorithm", ALGORITHMS)
def test_of_very_many_solutions_the_smallest_is_returned(algorithm):
    rng = random.Random(1)
    lines = [boards.EMPTY, *(boards.thinned(rng, rng.randint(22, 40)) for _ in range(800))]
    # The bitmask solver fills cells in reading order, lowest digit first.
    smallest = [solution for solution, _ in answers(lines, 1, "bitmask")]
    assert [solution for solution, _ in answers(lines, 2, algorithm)] == smallest


def test_a_well_filled_board_seldom_needs_a_second_search_for_its_smallest_solution():
    rng = random.Random(3)
    lines = [line for _ in range(200) if ninefold.count(line := boards.thinned(rng, 35), 2) == 2]
    once = [finished([line], 2, "auto").nodes == finished([line], 2, "any").nodes for line in lines]
    assert len(lines) > 100 and 0.7 * len(lines) < sum(once) < len(lines)


@pytest.mark.parametrize("width", WIDTHS)
@pytest.mark.parametrize("limit", [1, 2, LIMIT])
@pytest.mark.parametrize("size", [40, 270])
def test_any_solution_will_do_on_request(width, limit, size):
    lines = list(judged())[:size]
    for board, (solution, count) in zip(lines, answers(lines, limit, "any", width=width), strict=True):
        assert count == min(len(judged()[board]), limit), board
        assert oracle.completes(board, solution) if count else solution == board
    assert finished(lines, limit, "any").nodes < finished(lines, limit, "auto").nodes


@pytest.mark.parametrize("width", WIDTHS)
def test_large_counts_are_exact_though_mirrored_branches_are_not_visited(width):
    rng = random.Random(3)
    lines = [boards.thinned(rng, rng.randint(24, 28)) for _ in range(60)]
    expected = answers(lines, 10**6, "single")
    assert answers(lines, 10**6, "sliced", width=width) == expected
    assert finished(lines, 10**6, "sliced", width=width).nodes < 1.9 * sum(count for _, count in expected)


@given(st.integers(0, 2**32), st.integers(1, 400), st.integers(1, 300), st.integers(1, 3000))
def test_answers_depend_on_neither_kernel_nor_width_nor_neighbours_nor_budget(seed, size, limit, budget):
    lines = boards.of_every_kind(size, seed)
    expected = answers(lines, limit, "single")
    assert answers(lines, limit, "auto", budget) == expected
    assert answers(lines[::-1], limit, "sliced", budget, "portable") == expected[::-1]


# The two kernels stall on different boards, so handing over from one to the other is itself a way out.
@pytest.mark.parametrize(("algorithm", "stalled"), [("auto", 1000), ("single", 5000), ("sliced", 5000)])
def test_boards_that_stall_guessing_are_rescued(algorithm, stalled):
    rng = random.Random(2)
    impossible = [boards.disguised(boards.NORVIG_IMPOSSIBLE, rng) for _ in range(30)]
    wide = [boards.disguised(boards.NORVIG_HARD, rng) for _ in range(30)]
    nodes = [finished([board], 2, algorithm).nodes for board in impossible + wide]
    assert stalled < max(nodes) < 30_000
    assert answers(impossible, 2, algorithm, 100) == [(board, 0) for board in impossible]
    assert answers(wide, 2, algorithm, 100) == answers(wide, 2, "rescue")


@pytest.mark.parametrize("width", WIDTHS)
@pytest.mark.parametrize("givens", [0, 5, 12])
def test_a_large_count_stays_in_the_lanes(width, givens):
    job = JOBS[width](boards.thinned(random.Random(4), givens).encode(), 10**9)
    job.run(100_000)
    before = job.nodes
    job.run(1)
    # A round visits many nodes at once, and the rescue only one.
    assert job.nodes - before > 50


@pytest.mark.parametrize("algorithm", ALGORITHMS)
def test_a_paused_job_shows_only_final_answers(algorithm):
    lines = boards.of_every_kind(600)
    whole, job = finished(lines, 5, algorithm), _kernels.Job("".join(lines).encode(), 5, algorithm)
    seen = []
    while not job.run(300):
        seen.append(done := job.finished)
        assert job.solutions == whole.solutions[: 81 * done] + "".join(lines[done:]).encode()
        assert job.counts[:done] == whole.counts[:done]
    assert len(seen) > 3 and seen == sorted(seen)


def test_a_proper_puzzle_takes_the_same_nodes_at_any_width_alone_or_in_a_batch():
    lines = (PUZZLES / "hard.txt").read_text().split()[:300]
    alone = sum(finished([line], 2, "sliced").nodes for line in lines)
    assert [finished(lines, 2, "sliced", width=width).nodes for width in JOBS] == [alone] * len(JOBS)


def test_node_counts_of_the_classics():
    nodes = {
        name: [finished([line], 2, name).nodes for line in boards.PROPER] for name in ("single", "sliced")
    }
    assert nodes == {"single": [1, 81, 1], "sliced": [1, 123, 1]}


@pytest.mark.parametrize("width", WIDTHS)
@pytest.mark.parametrize("algorithm", ["auto", "single", "sliced"])
def test_corpus_boards_get_their_counts(corpus, algorithm, width):
    rows = boards.known_counts(corpus)
    assert len(rows) > 250
    for board, expected, at_least in rows:
        [(solution, count)] = answers([board], expected + (not at_least), algorithm, width=width)
        assert count == expected, board
        assert oracle.completes(board, solution) if count else solution == board


@pytest.mark.sweep
def test_corpus_benchmark_sets_get_valid_solutions(corpus):
    sets = sorted((corpus / "bench").glob("*.txt"))
    assert sets
    for path in sets:
        lines = path.read_text().split()
        found = answers(lines, 2, "auto")
        assert all(oracle.completes(line, grid) for line, (grid, _) in zip(lines, found, strict=True))
        assert {count for _, count in found} == {2 if path.stem == "serg" else 1}
        assert answers(lines, 2, "sliced", width="portable") == answers(lines, 2, "single") == found


@pytest.mark.parametrize("width", WIDTHS)
def test_one_line_gets_a_jobs_answer(width):
    solve_line = import_module(JOBS[width].__module__).solve_line
    lines = [*judged(), boards.NORVIG_HARD, boards.NORVIG_IMPOSSIBLE]
    lines += [line.replace(".", "0") for line in lines]
    assert [solve_line(line, True)[::-1] for line in lines] == answers(lines, 2, "single")
    for line in lines:
        found, text = solve_line(line, False)
        assert oracle.completes(line.replace("0", "."), text) if found else text == line


@pytest.mark.parametrize(
    "other", ["." * 80, "." * 82, "0" + "." * 80, "é" * 81, "\ud800" * 81, b"." * 81, None]
)
def test_what_is_not_a_bare_line_is_left_to_the_parser(other):
    assert _kernels.solve_line(other, True) is None
