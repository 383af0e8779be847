"""Without a time budget, a search for what may not exist still has to end."""

import time
from collections.abc import Iterable, Iterator
from typing import TypeVar

from ninefold._board.errors import PuzzleError

_Item = TypeVar("_Item")
_clock = getattr(time, "thread_time", time.monotonic)  # so that a busy machine gives up no sooner


class GivenUpError(PuzzleError):
    pass


def given_up(tries: str) -> GivenUpError:
    return GivenUpError(f"{tries} met these wishes; with a time budget, more are made")


def most_seconds(cells: int) -> int:
    """For one puzzle on a board of any kind."""
    return 90 if cells > 100 else 30


def patiently(work: Iterable[_Item], seconds: float | None) -> Iterator[_Item]:
    """Raises GivenUpError in place of the next item, once the work has taken so long."""
    worked, began = 0.0, _clock()
    for item in work:
        worked += _clock() - began
        yield item
        if seconds and worked > seconds:
            raise given_up(f"no draft in {seconds:g} s of work")
        began = _clock()
