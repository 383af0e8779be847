"""Counting and listing the solutions of one puzzle."""

from collections import deque
from collections.abc import Iterable, Iterator
from operator import index

from ninefold._board.classic import BLANK, CELLS, candidates, with_digit
from ninefold._solving.effort import Effort
from ninefold._solving.packed import MOST_PER_SEARCH, new_job, run_job, turns_of
from ninefold._solving.parallel import in_turns
from ninefold._solving.puzzle import Puzzle, as_line_or_variant, as_written

# Splitting a search costs some milliseconds, so one this short is finished on the spot.
_SHORT_SEARCH = 100_000
# Enough parts that threads finish together, though parts differ greatly in size.
_PARTS_PER_THREAD = 32


def _children(line: str, cell: int) -> list[str]:
    return [with_digit(line, cell, digit) for digit in candidates(line, cell)]


def _split(line: str, parts: int) -> list[str]:
    """Puzzles that share out the line's solutions: at least `parts` of them, if there are so many."""
    lines = deque([line])
    while 0 < len(lines) < parts and BLANK in lines[0]:
        parent = lines.popleft()
        fewest = min((_children(parent, cell) for cell in CELLS if parent[cell] == BLANK), key=len)
        lines += fewest
    return list(lines)


def _count_in_parts(line: str, limit: int, effort: Effort) -> int:
    trial = new_job(line.encode(), limit, smallest=False)
    if trial.run(_SHORT_SEARCH):
        return trial.counts[0]
    lines = _split(line, effort.threads * _PARTS_PER_THREAD)
    job = new_job("".join(lines).encode(), limit, smallest=False)

    def enough() -> bool:
        effort.check()
        return sum(job.counts) >= limit

    in_turns((turns_of(job, place, 1) for place in range(job.size)), effort.threads, enough)
    return min(sum(job.counts), limit)


def _count(line: str, limit: int, effort: Effort) -> int:
    most = min(limit, MOST_PER_SEARCH)
    is_plain = effort.threads == 1 and not effort.time_budget
    found = run_job(line.encode(), most, False)[1][0] if is_plain else _count_in_parts(line, most, effort)
    if found < most or most == limit:
        return found
    # More solutions than a kernel's counter holds: add up the parts.
    found = 0
    for part in _split(line, _PARTS_PER_THREAD):
        found += _count(part, limit - found, effort) if found < limit else 0
    return found


class _PartialCount(int):
    unread: tuple[str, ...]


def count(
    puzzle: Puzzle,
    limit: int = 1_000_000,
    *,
    threads: int | None = 1,
    time_budget: float | None = None,
    ignore_unread: bool = False,
) -> int:
    """The number of solutions, or `limit` if there are that many or more. `threads=None` uses every core.

    Raises TimeoutError after `time_budget` seconds. If something was not read, the count has it as `unread`.
    """
    if index(limit) < 1:
        raise ValueError(f"the limit must be at least 1, not {limit}")
    effort = Effort(threads, time_budget)
    whole = as_line_or_variant(record := as_written(puzzle), ignore_unread, effort)
    if isinstance(whole, str):
        found = _count(whole, index(limit), effort)
    else:
        from ninefold._solving import general

        found = general.count(whole, index(limit), effort)
    if record._variant and record._variant.unread:
        found = _PartialCount(found)
        found.unread = record._variant.unread
    return found


def solutions(
    puzzle: Puzzle, *, time_budget: float | None = None, ignore_unread: bool = False
) -> Iterator[str]:
    """Every solution, lazily. Those of a classic puzzle come in increasing order.

    Raises TimeoutError once `time_budget` seconds have passed since the call.
    """
    effort = Effort(1, time_budget)
    whole = as_line_or_variant(puzzle, ignore_unread, effort)
    if isinstance(whole, str):
        return _solutions_of([whole], effort)
    from ninefold._solving import general

    return map(whole._in_alphabet, general.solutions(whole, effort))


def _solutions_of(lines: Iterable[str], effort: Effort) -> Iterator[str]:
    for line in lines:
        effort.check()
        packed, (found,) = run_job(line.encode(), 2)
        if found:
            yield (smallest := packed.decode())
        if found > 1:
            yield from _solutions_of(_successors(line, smallest), effort)


def _successors(line: str, smallest: str) -> Iterator[str]:
    """Puzzles that share out the line's other solutions, by where they first exceed the smallest."""
    for cell in reversed(CELLS):
        if line[cell] == BLANK:
            children = _children(smallest[:cell] + line[cell:], cell)
            yield from (child for child in children if child[cell] > smallest[cell])
