"""The scheduler of searches that run in turns."""

import threading
from itertools import count, repeat

import pytest

from ninefold._solving.parallel import in_turns


@pytest.mark.parametrize("threads", [1, 2, 5])
def test_splitting_loses_and_repeats_nothing(threads):
    visited, splits = [], []

    def turns(left):
        def split():
            splits.append(half := left[len(left) // 2 :])
            del left[len(left) // 2 :]
            return turns(half)

        while left:
            visited.append(left.pop())
            yield split if len(left) > 1 else None

    in_turns([turns(list(range(2000)))], threads)
    assert sorted(visited) == list(range(2000))
    assert bool(splits) == (threads > 1)


@pytest.mark.parametrize("threads", [1, 3])
def test_enough_ends_endless_searches(threads):
    looks = count()
    in_turns([repeat(None) for _ in range(9)], threads, lambda: next(looks) > 100)
    assert 100 < next(looks) < 130


@pytest.mark.parametrize("place", [0, 1, 2])
def test_one_failure_ends_them_all_and_leaves_no_thread(place):
    searches, before = [repeat(None), repeat(None)], threading.active_count()
    searches.insert(place, (None if left else 1 // left for left in (2, 1, 0)))
    with pytest.raises(ZeroDivisionError):
        in_turns(searches, 3)
    assert threading.active_count() == before
