"""Hints for variants on the page, worked out in slices so that the page can show progress and give up.

`puzzle`, `entries` and the masks of `marks` are as in variants.py. A call gives `{"progress": share}` until
it has been repeated often enough, and then an answer as in techniques.py, with each cell's `peers` and the
cells of the `houses` that steps call their units.
"""

from collections.abc import Iterator, Sequence
from itertools import repeat
from time import monotonic

from ninefold._board.digits import digits_in, mask_of
from ninefold._bridge.variants import _sudoku
from ninefold._explaining.general.course import the_only_one
from ninefold._explaining.general.entries import as_numbered
from ninefold._explaining.general.start import Start
from ninefold._explaining.step import as_json
from ninefold._explaining.summary import Summary
from ninefold._formats.record import Record
from ninefold._model.givens import as_text, values_in
from ninefold._solving import running
from ninefold._solving.effort import Effort

Answer = dict[str, object]
_SLICE_SECONDS = 0.25
_under_way: dict[object, Iterator[Answer]] = {}
_solutions: dict[str, bytes] = {}
"""Each holds only the latest."""


def _solving(puzzle: str) -> Iterator[Answer]:
    search = running.start(_sudoku(puzzle), Effort(), 2)
    while not search.run(running.NODES_PER_TURN):
        yield {"progress": 0}
    _solutions.clear()
    _solutions[puzzle] = the_only_one(search.count, search.first)


def _answering(
    question: str, puzzle: str, entries: str, marks: Sequence[int], without: Sequence[str]
) -> Iterator[Answer]:
    yield from _solving(puzzle) if puzzle not in _solutions else ()
    sudoku = _sudoku(puzzle)
    board, answer = sudoku._board, Answer()
    values = values_in(entries.ljust(len(board.values), "."))
    pencilled = [
        digits_in(mask << board.lowest & own) for mask, own in zip(marks, board.values, strict=False)
    ]
    start = Start(Record(1, variant=sudoku), values, pencilled or None, without, solution=_solutions[puzzle])
    answer["candidates"] = [mask_of(digits) >> board.lowest for digits in start.candidates]
    if question == "explain":
        yield from (Answer(progress=share) for share in start.work_ahead())
        found = start.path()
        answer["summary"] = summary = Summary(found).text
        answer["rating"] = as_json(start.rating) | {"text": summary.partition(". ")[2]}
    else:
        found = start.open_steps() if question == "steps" else list(filter(None, [start.hint()]))
    houses = [house.cells for house in board.houses]
    yield {**answer, "steps": list(map(as_json, found)), "peers": start.peers, "houses": houses}


def ask(
    question: str, puzzle: str, entries: str = "", marks: Sequence[int] = (), without: Sequence[str] = ()
) -> Answer:
    """`question` is "hint", "steps" or "explain"."""
    key, deadline = (question, puzzle, entries, tuple(marks), tuple(without)), monotonic() + _SLICE_SECONDS
    work = _under_way.pop(key, None) or _answering(question, puzzle, entries, marks, without)
    _under_way.clear()
    while "progress" in (answer := next(work)):
        if monotonic() > deadline:
            break
    _under_way[key] = work if "progress" in answer else repeat(answer)
    return answer


def renumbered(puzzle: str, entries: str, solution: str) -> str:
    """The solution, with the player's numbers for its regions."""
    board = _sudoku(puzzle)._board
    shown = values_in(entries.ljust(len(board.values), "."))
    return as_text(as_numbered(shown, [value or 0 for value in values_in(solution)], board))
