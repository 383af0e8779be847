"""Writes a puzzle in our formats and in those of other programs."""

import json
from collections.abc import Callable
from typing import Literal, get_args
from urllib.parse import quote

from ninefold._board.classic import BLANK
from ninefold._board.digits import SYMBOLS, mask_of
from ninefold._formats.foreign import fpuzzles_writer, iss_writer, share
from ninefold._formats.foreign.draft import Decoded
from ninefold._model.document import to_document
from ninefold._model.sudoku import Sudoku
from ninefold._solving.puzzle import Puzzle, as_written

Format = Literal["json", "link", "fpuzzles", "sudokupad", "iss"]

WRITERS: dict[str, Callable[[Sudoku], str]] = {
    "json": lambda sudoku: json.dumps(to_document(sudoku), separators=(",", ":")),
    "link": lambda sudoku: share.fragment(Decoded(sudoku)),
    "fpuzzles": lambda sudoku: f"https://www.f-puzzles.com/?load={fpuzzles_writer.write(sudoku)}",
    "sudokupad": lambda sudoku: (
        f"https://sudokupad.app/fpuzzles{quote(fpuzzles_writer.write(sudoku, True), safe='')}"
    ),
    "iss": iss_writer.write,
}


def write(puzzle: Puzzle, format: Format = "json", *, site: str = "") -> str:
    """The puzzle with its title, author, rules in words and what was not read, as text that `read` takes.

    A "link" is a share link to the page at `site`, and also keeps a game's entries and pencil marks.
    f-puzzles and SudokuPad get a clue that they cannot hold as a drawing and words. Raises PuzzleError for
    anything else that the format cannot express.
    """
    if format not in WRITERS:
        raise ValueError(f"the format must be one of {', '.join(get_args(Format))}, not {format!r}")
    record = as_written(puzzle)
    sudoku = record.sudoku
    if not sudoku.title and format != "iss":  # where a label would cost the puzzle a second line
        sudoku = sudoku._with(title=record.label)
    if format != "link":
        return WRITERS[format](sudoku)
    marks = tuple(mask_of(map(SYMBOLS.index, cell)) >> sudoku._board.lowest for cell in record.marks or ())
    entries = record.entries if record.entries.strip(BLANK) else ""
    return site.partition("#")[0] + share.fragment(Decoded(sudoku, entries, marks))
