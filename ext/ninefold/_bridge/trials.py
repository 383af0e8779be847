"""A setter's questions, whose searches worker/api/trials.js runs. The caller gives each a `number`."""

from typing import Any

from ninefold._board.errors import PuzzleError
from ninefold._model.document import clue_document, from_document
from ninefold._model.sudoku import Sudoku
from ninefold._setting import pruning
from ninefold._solving.effort import Effort
from ninefold._solving.running import program_of
from ninefold._solving.trials import Question, Round

_Answer = dict[str, Any]
_open: dict[int, tuple[Question[_Answer], Round]] = {}


def _named(sudoku: Sudoku, numbers: list[int]) -> list[_Answer]:
    clues = sudoku._clues()
    return [
        {**clue_document(clues[at]), "number": at, "text": clues[at]._say(sudoku._board)} for at in numbers
    ]


def _needless(sudoku: Sudoku) -> Question[_Answer]:
    return {"clues": _named(sudoku, (yield from pruning.needless(sudoku)))}


def _contradiction(sudoku: Sudoku) -> Question[_Answer]:
    numbers, note = yield from pruning.contradiction(sudoku)
    return {"clues": _named(sudoku, numbers), "extras": {"note": note}}


def _state(number: int) -> tuple[Question[_Answer], Round]:
    if number not in _open:
        raise PuzzleError("Python was restarted during the search; try again")
    return _open[number]


def _advance(number: int, question: Question[_Answer], counts: Any) -> _Answer:
    """The next `trials` and the `share` that is done, or else the answer."""
    try:
        asked = question.send(counts)
    except StopIteration as end:
        return dict(end.value)
    _open[number] = question, asked
    trials = [{"limit": trial.limit, "patience": trial.patience} for trial in asked.trials]
    return {"trials": trials, "share": asked.share}


def begin(number: int, name: str, puzzle: dict[str, Any]) -> _Answer:
    ask = {"needless": _needless, "contradiction": _contradiction}[name]
    return _advance(number, ask(from_document(puzzle)), None)


def program(number: int, place: int) -> bytes:
    return program_of(_state(number)[1].trials[place].sudoku, Effort()).tobytes()


def resume(number: int, counts: list[int | None]) -> _Answer:
    return _advance(number, _state(number)[0], counts)


def forget(number: int) -> None:
    _open.pop(number, None)
