"""solve, solve_many, solve_packed, count and solutions."""

import signal
import threading
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor
from contextlib import contextmanager
from itertools import cycle, islice
from multiprocessing import get_context

import numpy as np
import pytest

import boards
import oracle
from ninefold import PuzzleError, count, solutions, solve, solve_many, solve_packed
from ninefold._solving import counting, packed
from oracle import INKALA, LEETCODE

SOLVED = next(oracle.solutions(LEETCODE))
LOOSE = LEETCODE[:63] + "." * 18
MIXED = boards.of_every_kind(1500)


@pytest.fixture(autouse=True)
def eight_processors(monkeypatch):
    monkeypatch.setattr(packed, "processors", lambda: 8)


def test_threads_never_outnumber_processors():
    assert [packed.thread_count(asked) for asked in (1, 3, 9, 10**30, None)] == [1, 3, 8, 8, 8]


@pytest.mark.filterwarnings("error")
def test_numpy_integers_do_not_overflow():
    assert list(solve_packed(LEETCODE.encode() * 200, np.int8(2), threads=np.int8(8))[1]) == [1] * 200
    assert type(count(boards.EMPTY, np.uint8(200), threads=np.uint8(8))) is int


def test_the_four_statuses():
    assert solve(LEETCODE) == ("unique", SOLVED)
    assert solve(LOOSE) == ("multiple", min(oracle.solutions(LOOSE)))
    assert solve(boards.changed(LEETCODE, 2, "1")) == ("unsolvable", None)
    assert solve(boards.changed(LEETCODE, 2, "5")) == ("invalid", None)
    assert solve(boards.changed(LEETCODE, 2, "1").replace(".", "0")) == ("unsolvable", None)


@pytest.mark.parametrize("threads", [1, 2, 7, None])
def test_many_come_in_order(threads):
    assert list(solve_many(MIXED, threads=threads)) == [solve(board) for board in MIXED]
    assert list(solve_many([], threads=threads)) == []


def test_many_are_solved_lazily():
    with ThreadPoolExecutor(2) as executor:
        for options in ({}, {"executor": executor}):
            assert list(islice(solve_many(cycle([LEETCODE]), **options), 3)) == [("unique", SOLVED)] * 3


def test_an_unreadable_puzzle_raises_in_its_place_and_loses_nothing_before_it():
    with ThreadPoolExecutor(2) as executor:
        for options in ({}, {"executor": executor}):
            results = solve_many([*[LEETCODE] * 20, "123", LEETCODE], **options)
            assert list(islice(results, 20)) == [("unique", SOLVED)] * 20
            with pytest.raises(PuzzleError, match="puzzle 21"):
                next(results)


def test_one_text_is_not_mistaken_for_many_puzzles():
    with pytest.raises(TypeError, match="read"):
        solve_many(LEETCODE)


@contextmanager
def dask_executor():
    from distributed import Client

    with Client(n_workers=2, threads_per_worker=1, host="127.0.0.1", dashboard_address=None) as client:
        yield client.get_executor()


@pytest.mark.parametrize("opened", [lambda: ProcessPoolExecutor(2, get_context("spawn")), dask_executor])
def test_many_spread_over_other_processes(opened):
    with opened() as executor:
        assert list(solve_many(MIXED * 2, executor=executor)) == list(solve_many(MIXED * 2))


@pytest.mark.parametrize("wrap", [bytes, bytearray, memoryview, lambda raw: np.frombuffer(raw, "S81")])
def test_packed_takes_any_buffer_and_either_blank(wrap):
    unsolvable = boards.changed(LEETCODE, 2, "1").replace(".", "0")
    grids, counts = solve_packed(wrap((LEETCODE + unsolvable + LOOSE).encode()), 3)
    assert grids.decode() == SOLVED + unsolvable + solve(LOOSE).solution
    assert list(counts) == [1, 0, 3]


@pytest.mark.parametrize("size", [0, 1, 2, 129, 1500])
def test_packed_gives_the_same_on_threads(size):
    packed = "".join(MIXED[:size]).encode()
    assert solve_packed(packed, 5, threads=3) == solve_packed(packed, 5)


@pytest.mark.parametrize("offset", [0, 63, 64, 161])
def test_packed_names_every_stray_byte(offset):
    for byte in set(range(256)) - set(b".0123456789"):
        packed = bytearray(LEETCODE.encode() * 2)
        packed[offset] = byte
        with pytest.raises(PuzzleError, match=f"puzzle {offset // 81 + 1} has .* in cell {offset % 81 + 1}:"):
            solve_packed(packed)


def test_bad_sizes_limits_and_thread_counts_are_refused():
    with pytest.raises(PuzzleError, match="last one has 80"):
        solve_packed(LEETCODE[1:].encode())
    for limit in (0, -1, 2**32):
        with pytest.raises(ValueError, match="limit"):
            solve_packed(b"", limit)
    with pytest.raises(ValueError, match="limit"):
        count(LEETCODE, 0)
    with pytest.raises(ValueError, match="threads"):
        solve_packed(b"", threads=0)


@pytest.mark.parametrize("threads", [1, 3])
def test_counts_stop_at_the_limit(threads, monkeypatch):
    monkeypatch.setattr(counting, "_SHORT_SEARCH", 1)
    total = oracle.count(LOOSE, 10**6)
    for limit in (1, 2, total - 1, total, total + 1, 10**30):
        assert count(LOOSE, limit, threads=threads) == min(limit, total)
    assert count(boards.EMPTY, 50_000, threads=threads) == 50_000
    assert count(boards.NORVIG_IMPOSSIBLE, threads=threads) == 0


def test_a_count_too_large_for_one_search_is_added_up(monkeypatch):
    monkeypatch.setattr(counting, "MOST_PER_SEARCH", 3)
    assert count(LOOSE, 10**6) == oracle.count(LOOSE, 10**6) > 100
    assert count(LOOSE, 100) == 100


def test_solutions_come_in_increasing_order():
    assert list(solutions(LOOSE)) == sorted(oracle.solutions(LOOSE))
    assert list(solutions(INKALA)) == list(oracle.solutions(INKALA))
    assert list(solutions(boards.NORVIG_IMPOSSIBLE)) == []
    first = list(islice(solutions(boards.EMPTY), 200))
    assert first == sorted(set(first)) and first[0].startswith("123456789456789123")


@pytest.mark.parametrize("threads", [1, 2])
@pytest.mark.parametrize(
    "endless",
    [
        lambda threads: count(boards.EMPTY, 10**20, threads=threads),
        lambda threads: solve_packed(boards.EMPTY.encode() * 4, 2**32 - 1, threads=threads),
    ],
)
def test_long_calls_can_be_interrupted(endless, threads):
    before = threading.active_count()
    previous = signal.signal(signal.SIGALRM, signal.default_int_handler)
    try:
        with pytest.raises(KeyboardInterrupt):
            signal.setitimer(signal.ITIMER_REAL, 0.3)
            endless(threads)
    finally:
        signal.signal(signal.SIGALRM, previous)
    assert threading.active_count() <= before
