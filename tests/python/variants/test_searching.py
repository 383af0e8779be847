"""Budgets, forks, threads and builds must change nothing about a search's answer."""

import _thread
import signal
from concurrent.futures import ProcessPoolExecutor
from threading import Timer

import pytest

import ninefold
from drafts import changed, killer
from ninefold import Sudoku, clues
from ninefold._kernels import general
from ninefold._kernels.general import engine
from ninefold._solving import packed, running
from ninefold._solving.effort import Effort
from ninefold._solving.running import program_of
from oracle import INKALA, LEETCODE

EMPTY = "." * 81


def searched(sudoku, limit, budget, kernel=general.Search):
    search = kernel(program_of(sudoku, Effort()), limit)
    while not search.run(budget):
        pass
    return search.count, search.nodes, search.first


def with_open_digits(side, digits):
    """A full grid without its lowest digits, which can go back in many ways."""
    grid = ninefold.solve(Sudoku(side=side)).solution
    return Sudoku([0 if int(mark, 36) <= digits else int(mark, 36) for mark in grid])


@pytest.fixture
def eager_threads(monkeypatch):
    monkeypatch.setattr(packed, "processors", lambda: 4)
    monkeypatch.setattr(running, "_SHORT_SEARCH", 1)
    monkeypatch.setattr(running, "NODES_PER_TURN", 8)


@pytest.mark.parametrize("seed", range(4))
def test_the_course_of_a_search_depends_on_neither_budget_nor_vector_width(seed):
    sudoku, _ = killer(seed)
    whole = searched(sudoku, 50, 10**9)
    assert whole[1] > 100
    assert searched(sudoku, 50, 1) == searched(sudoku, 50, 97, engine.Search) == whole
    assert searched(sudoku, 1, 10**9)[2] == whole[2]


def test_a_budget_stops_a_search():
    search = general.Search(program_of(Sudoku(None, [clues.AntiKing()]), Effort()), 10**9)
    assert not search.run(1000)
    assert 1000 <= search.nodes < 1016


def test_a_turn_has_fewer_nodes_where_they_are_costly():
    indexers = Sudoku(None, [clues.RowIndex(range(625)), clues.ColumnIndex(range(625))], side=25)
    search = general.Search(program_of(indexers, Effort()), 2)
    assert not any(search.run(64) for _ in range(3))
    assert 0 < search.nodes < 64


@pytest.mark.parametrize("wrap", [list, lambda inner: [clues.AnyOf(inner)]])
def test_the_clock_is_watched_while_clues_are_prepared(wrap):
    class LateEffort(Effort):
        def check(self):
            raise TimeoutError

    with pytest.raises(TimeoutError):
        program_of(Sudoku(None, wrap([clues.Sandwich(range(25), 177)]), side=25), LateEffort())


def test_a_choice_of_sums_prunes_before_one_is_chosen():
    either = clues.AnyOf([clues.Cage([0, 1], 3), clues.Cage([0, 1], 17)])
    masks = general.Search(program_of(Sudoku(None, [either]), Effort()), 2).propagate()
    assert masks[:2] == [sum(1 << digit for digit in (1, 2, 8, 9))] * 2


def test_a_lockout_over_a_whole_row_is_refuted_without_a_guess():
    search = general.Search(program_of(Sudoku(None, [clues.Lockout(range(20), 10)], side=20), Effort()), 2)
    assert search.run(1)
    assert (search.count, search.nodes) == (0, 0)


@pytest.mark.parametrize("total", [0, 150, 299])
def test_a_sandwich_fits_the_largest_grid(total):
    solution = ninefold.solve(Sudoku(None, [clues.Sandwich(range(25), total)], side=25)).solution
    row = [int(symbol, 36) for symbol in solution[:25]]
    first, last = sorted((row.index(1), row.index(25)))
    assert sum(row[first + 1 : last]) == total


def test_derived_sums_spare_the_guessing():
    """Two cages leave one cell of a box, and the rest of its row makes that a 1. No cage alone says so."""
    cages = [clues.Sum([0, 1, 9, 10], 20), clues.Sum([11, 18, 19, 20], 20), clues.Sum([0, 1, 3, 4], 22)]
    count, nodes, _ = searched(Sudoku(None, [*cages, clues.Sum([5, 6, 7, 8], 22)]), 2, 10**9)
    assert count == 0
    assert nodes < 200


@pytest.mark.parametrize(("side", "digits"), [(6, 4), (9, 4), (16, 2), (20, 2)])
def test_threads_share_a_count_without_loss(eager_threads, side, digits):
    sudoku = changed(with_open_digits(side, digits), None, [clues.Candidates([0], range(1, side + 1))])
    alone = ninefold.count(sudoku)
    assert ninefold.count(sudoku, threads=4) == alone > 1
    assert ninefold.count(sudoku, alone - 1, threads=4) == alone - 1
    assert ninefold.candidates(sudoku, threads=4) == ninefold.candidates(sudoku)


@pytest.mark.parametrize("side", [6, 20])
def test_forks_share_out_every_solution_once(side):
    sudoku = Sudoku("123456456123" + "." * 24) if side == 6 else with_open_digits(20, 3)
    program = program_of(sudoku, Effort())
    whole = general.Search(program, 10**9)
    whole.run(10**9)
    parts, ended = [general.Search(program, 10**9)], []
    while parts:
        part = parts.pop()
        if part.run(40):
            ended.append(part.count)
        else:
            parts += filter(None, [part, len(parts) + len(ended) < 12 and part.fork()])
    assert len(ended) > 4
    assert sum(ended) == whole.count


@pytest.mark.parametrize("seed", range(3))
def test_threads_give_the_same_solution_of_several(eager_threads, seed):
    sudoku, _ = killer(seed)
    sudoku = changed(sudoku, None, sudoku.constraints[1:-2])
    assert ninefold.solve(sudoku, threads=4) == ninefold.solve(sudoku)
    assert ninefold.solve(sudoku).status == "multiple"


@pytest.mark.parametrize("threads", [1, 2])
@pytest.mark.parametrize(
    "puzzle", [EMPTY, Sudoku(None, [clues.AntiKing()]), Sudoku(side=25)], ids=["classic", "king", "25"]
)
def test_a_time_budget_ends_an_endless_count(puzzle, threads):
    with pytest.raises(TimeoutError, match=r"0\.05 s ran out"):
        ninefold.count(puzzle, 10**30, threads=threads, time_budget=0.05)


@pytest.mark.parametrize("puzzle", [EMPTY, Sudoku(side=12)], ids=["classic", "large"])
def test_a_time_budget_ends_a_listing(puzzle):
    with pytest.raises(TimeoutError):
        list(ninefold.solutions(puzzle, time_budget=0.05))


@pytest.mark.parametrize("threads", [1, 2])
def test_ctrl_c_ends_an_endless_count(threads):
    before = signal.signal(signal.SIGINT, signal.default_int_handler)
    Timer(0.1, _thread.interrupt_main).start()
    try:
        with pytest.raises(KeyboardInterrupt):
            ninefold.count(Sudoku(side=12), 10**30, threads=threads)
    finally:
        signal.signal(signal.SIGINT, before)


def test_many_puzzles_of_mixed_kinds_keep_their_order():
    puzzles = [
        LEETCODE,
        Sudoku(side=4),
        INKALA,
        Sudoku(LEETCODE),
        killer(1, 6)[0],
        Sudoku("11" + "." * 14),
    ] * 3
    expected = list(map(ninefold.solve, puzzles))
    assert [result.status for result in expected[:4] + expected[5:6]] == [
        "unique",
        "multiple",
        "unique",
        "unique",
        "invalid",
    ]
    assert list(ninefold.solve_many(puzzles)) == expected
    with ProcessPoolExecutor(2) as pool:
        assert list(ninefold.solve_many(puzzles, executor=pool)) == expected


def test_digits_past_nine_are_letters():
    assert set(ninefold.solve(Sudoku(side=25)).solution) == set("123456789ABCDEFGHIJKLMNOP")


def test_a_classic_sudoku_goes_to_the_classic_kernels(monkeypatch):
    monkeypatch.delattr(running, "Search")
    assert ninefold.solve(Sudoku()) == ninefold.solve(EMPTY)
    assert ninefold.count(Sudoku(INKALA)) == 1
