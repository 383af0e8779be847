"""What the page offers a setter: blank boards, a tool for each type of clue, and rules of their own."""

from collections.abc import Iterator, Sequence
from dataclasses import MISSING, fields
from traceback import walk_tb
from typing import Any

from ninefold._board.board import Board
from ninefold._board.digits import digits_in
from ninefold._board.errors import PuzzleError
from ninefold._board.layers import LayerCell
from ninefold._board.plan import usual_box
from ninefold._bridge.variants import _sudoku
from ninefold._clues.clue import Clue
from ninefold._clues.looks import Tool
from ninefold._clues.own import Machine, Regex, Rule
from ninefold._model.document import TYPES, clue_document, to_document
from ninefold._model.sudoku import Sudoku

# How a field is typed in, by its annotation. The gesture gives the others, which are cells.
_FORMS: dict[Any, str] = {
    int: "number",
    int | None: "optional",
    bool: "flag",
    Sequence[int]: "digits",
    Sequence[Sequence[int]]: "pairs",
}
_LONGEST_START = 25
_SOURCE = "<rule>"


def blank(**board: Any) -> dict[str, Any]:
    """The JSON of an empty puzzle, from the arguments of a Sudoku."""
    sudoku = Sudoku(**board)
    return {key: value for key, value in to_document(sudoku).items() if key != "version"} | {
        "givens": sudoku.givens
    }


def _typed(kind: type[Clue]) -> Iterator[dict[str, Any]]:
    for field in sorted(fields(kind), key=lambda field: field.name != "value"):
        if form := _FORMS.get(getattr(field.type, "__origin__", None)):
            form = "each" if field.name == "weights" else form
            unset: object = [] if form in ("digits", "pairs", "each") else 0
            yield {
                "name": field.name,
                "form": form,
                "start": unset if field.default is MISSING else field.default,
            }


def _start(tool: Tool, board: Board, count: int) -> dict[str, Any]:
    start = tool.start(board, count) if callable(tool.start) else tool.start
    return start if isinstance(start, dict) else {} if start is None else {"value": start}


def _fits(kind: type[Clue], board: Board) -> bool:
    try:
        kind()._placed(board)
    except PuzzleError:
        return False
    return True


def tools(puzzle: str) -> dict[str, Any]:
    """The `tools` for a board, and its usual `box`.

    A tool has the `fields` that are typed, the main one first. `starts` has those that a clue of 1, 2, 3...
    cells begins with, and longer ones take the last. Clues of a type that `is_cage` seldom overlap.
    """
    board = _sudoku(puzzle)._board
    found = [
        {
            "type": kind.type,
            "name": kind.name,
            "gesture": tool.gesture,
            "closing": tool.closing,
            "is_cage": kind._look.style == "cage",
            "fits": tool.gesture != "switch" or _fits(kind, board),
            "fields": list(_typed(kind)),
            "starts": [
                _start(tool, board, 1 + at) for at in range(_LONGEST_START if callable(tool.start) else 1)
            ],
        }
        for kind in TYPES.values()
        if (tool := kind._tool)
    ]
    return {"tools": found, "box": usual_box(board.plan.shape, board.side)}


def _from_python(source: str, cells: list[LayerCell], text: str, look: str) -> Clue:
    defined: dict[str, Any] = {"__name__": "rule"}
    exec(compile(source, _SOURCE, "exec"), defined)
    if "rule" in defined:
        return Rule(cells, defined["rule"], text, look)._with(source=source)
    if "step" not in defined or "start" not in defined:
        raise PuzzleError("the code must define rule(), or else start and step()")
    parts = defined["start"], defined["step"], defined.get("accept", lambda _: True)
    return Machine(cells, *parts, text, look)._with(source=source)


def own_rule(
    puzzle: str, cells: list[int], language: str, source: str, text: str, look: str
) -> dict[str, Any]:
    """Runs `source` if its `language` is "python": call this only at its author's wish, in a worker apart.

    Gives the `clue`, or else an `error` and any `line` that it has.
    """
    sudoku = _sudoku(puzzle)
    board = sudoku._board
    named = [LayerCell(board.name(cell)).with_values(digits_in(board.values[cell])) for cell in cells]
    try:
        made = (
            _from_python(source, named, text, look)
            if language == "python"
            else Regex(cells, source, text, look)
        )
        clue = made._placed(board)
        clue.__post_init__()
        list(clue._rules(board))
    except BaseException as error:  # exit() too is the author's mistake
        lines = [line for frame, line in walk_tb(error.__traceback__) if frame.f_code.co_filename == _SOURCE]
        if isinstance(error, SyntaxError) and error.filename == _SOURCE:
            return {"error": f"SyntaxError: {error.msg}", "line": error.lineno}
        words = str(error) if isinstance(error, PuzzleError) else f"{type(error).__name__}: {error}"
        return {"error": words[:500], "line": lines[-1] if lines else None}
    return {"clue": clue_document(clue)}
