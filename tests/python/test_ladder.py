"""The three backtrackers in Cython, and the pruned one in plain Python."""

from functools import partial

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import ladder_boards
from ninefold import PuzzleError
from ninefold._kernels import Job
from ninefold._kernels.ladder.interpreted import PrunedJob
from oracle import ANTI_BRUTE_FORCE, INKALA, has_clash

JOBS = {name: partial(Job, algorithm=name) for name in ("naive", "pruned", "bitmask")}
JOBS["interpreted"] = PrunedJob
each_job = pytest.mark.parametrize("make_job", JOBS.values(), ids=JOBS)


def finish(make_job, boards, limit, budget=10**9):
    job = make_job("".join(boards).encode(), limit)
    while not job.run(budget):
        pass
    text = job.solutions.decode()
    return [(text[81 * index :][:81], count) for index, count in enumerate(job.counts)], job.nodes


def tree_size(board):
    """The definition of a node, written out: the board, and each way to go on from it without a clash."""
    cell = board.replace("0", ".").find(".")
    children = [board[:cell] + digit + board[cell + 1 :] for digit in "123456789" if cell >= 0]
    return 1 + sum(tree_size(child) for child in children if not has_clash(child))


@settings(max_examples=40)
@given(st.randoms(use_true_random=True), st.sampled_from([1, 2, 5, 1000]), st.integers(1, 50))
def test_answers_match_the_oracle_and_nodes_match_each_other_whatever_the_budget(rng, limit, budget):
    boards = [ladder_boards.damaged(rng) for _ in range(3)]
    whole = finish(JOBS["bitmask"], boards, limit)
    assert whole[0] == [ladder_boards.expected(board, limit) for board in boards]
    for make_job in JOBS.values():
        assert finish(make_job, boards, limit, budget) == whole


def test_nodes_are_those_of_the_search_tree():
    boards = ladder_boards.sample(12)
    assert {finish(make_job, boards, 10**6)[1] for make_job in JOBS.values()} == {sum(map(tree_size, boards))}


@each_job
def test_a_hard_puzzle(make_job):
    assert finish(make_job, [INKALA], 1) == ([ladder_boards.expected(INKALA, 1)], 49_559)


@each_job
def test_the_budget_is_kept_exactly(make_job):
    job = make_job(ANTI_BRUTE_FORCE.encode(), 2)
    assert not job.run(1000)
    assert not job.run(234)
    assert (job.nodes, job.finished) == (1234, 0)


@each_job
def test_a_stray_byte_is_refused(make_job):
    with pytest.raises(PuzzleError, match="1 to 9"):
        make_job(b"x" * 81, 2)
