"""Runs a search of the general kernel to its end, on one thread or several."""

from __future__ import annotations

from array import array
from typing import TYPE_CHECKING, NamedTuple

from ninefold._kernels.general import Search
from ninefold._model.sudoku import Sudoku, blamed
from ninefold._program.lowering import Lowering
from ninefold._program.tables import WATCH, TooLargeError
from ninefold._solving.effort import Effort
from ninefold._solving.parallel import in_turns

if TYPE_CHECKING:
    from ninefold._solving.parallel import Turns

NO_LIMIT = 2**63
# Between turns of this many nodes, about a millisecond, Python gets to look at the clock and at Ctrl-C.
NODES_PER_TURN = 256
# A search that ends within this many is not worth threads.
_SHORT_SEARCH = 4096


class Findings(NamedTuple):
    solutions: int
    first: bytes | None
    """A value a cell. On several threads, which solution this is may vary."""
    seen: list[int]
    """For each cell, a mask of the digits that the solutions have."""


def program_of(sudoku: Sudoku, effort: Effort) -> array[int]:
    board = sudoku._board
    lowering = Lowering(board, sudoku._domains())
    watching = WATCH.set(effort.check)
    try:
        for clue in sudoku.constraints:
            lowering.add(clue._rules(board))
    except TooLargeError as error:
        raise blamed(clue, board, error) from None
    finally:
        WATCH.reset(watching)
    return lowering.finish()


def start(sudoku: Sudoku, effort: Effort, limit: int, candidates: bool = False) -> Search:
    return Search(program_of(sudoku, effort), min(limit, NO_LIMIT), candidates)


def run_alone(search: Search, effort: Effort, most_nodes: int = NO_LIMIT) -> bool:
    """False if it has not ended within `most_nodes`."""
    while not search.run(NODES_PER_TURN):
        effort.check()
        if search.nodes >= most_nodes:
            return False
    return True


def run(search: Search, effort: Effort) -> Findings:
    if run_alone(search, effort, NO_LIMIT if effort.threads == 1 else _SHORT_SEARCH):
        return Findings(search.count, search.first, search.seen)
    return _shared(search, effort)


def _shared(search: Search, effort: Effort) -> Findings:
    from threading import Lock

    found, adding = Findings(search.count, search.first, search.seen), Lock()

    def turns(part: Search) -> Turns:
        nonlocal found
        has_ended = False
        while not has_ended:
            before = part.count
            has_ended = part.run(4 * NODES_PER_TURN)
            effort.check()
            with adding:
                solutions, first, seen = found
                if part.wants_candidates:
                    part.add_seen(seen)
                    seen = part.seen
                found = Findings(
                    min(solutions + part.count - before, search.limit), first or part.first, seen
                )
            yield None if has_ended else lambda: turns(twin) if (twin := part.fork()) else None

    in_turns([turns(search)], effort.threads, lambda: found.solutions >= search.limit)
    return found
