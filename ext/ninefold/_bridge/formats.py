"""Reading pasted text and dropped files for the page."""

from array import array

from ninefold._board.errors import PuzzleError
from ninefold._formats.reader import Reader, read_one
from ninefold._formats.record import EMPTY, Record, Run

# Keeps the place of a damaged record or a variant. Its givens clash, so every engine is done with it at once.
_STAND_IN = b"1" * 81
_readers: dict[int, Reader] = {}


def _rules(record: Record) -> dict[str, object]:
    from ninefold._model.document import to_document

    sudoku = record.sudoku
    rules = to_document(sudoku._with(title="", author="", rules="", solution=None, unread=()))
    del rules["version"], rules["givens"]
    notes = {"title": sudoku.title or record.label, "author": sudoku.author, "prose": sudoku.rules}
    stored = {"solution": sudoku.solution} if sudoku.unread and sudoku.solution else {}
    return {"givens": sudoku.givens, "variant": rules | notes | stored | {"warnings": sudoku.unread}}


def objection(unread: list[str], stored: str | None, count: int, solution: str | None) -> str:
    """Why a puzzle with these `warnings` and this `stored` solution gets no verdict, or "".

    `count` and `solution` are what the clues that were read give.
    """
    from ninefold._model.unread import objection

    return objection(unread, stored, count, solution)


def _describe(record: Record) -> dict[str, object]:
    if record.error:
        return {"line": record.line, "label": record.label, "error": record.error}
    puzzle = _rules(record) if record._variant else {"givens": record.puzzle}
    cells = record.marks or [""] * len(record.entries)
    lowest = record.sudoku._board.lowest if record._variant else 1
    marks = [sum(1 << int(symbol, 26) - lowest for symbol in cell) for cell in cells]
    return {
        "line": record.line,
        "label": record.label,
        "error": None,
        **puzzle,
        "entries": record.entries,
        "marks": marks,
    }


def paste(text: str) -> dict[str, object]:
    """The first record in `text`, and whether `more` follow it.

    It has `line`, `label` and `error`. If `error` is null it is also a position for the board:
    `givens`, `entries`, `marks` as masks with bit 0 for digit 1, and any `variant`.
    """
    first, second = read_one(text)
    return {**_describe(first), "more": second is not None}


def feed(piece: bytes, reading: int, first: bool, last: bool) -> tuple[dict[str, object], bytes]:
    """Read the next piece of a file. `reading` is the caller's number for that file.

    The bytes hold each record's line number as a 64-bit float, and then the puzzles, packed. The value has
    their `count`, their `labels` joined by newlines ("" if none has one), and `details`: by index, each
    record that is damaged, a variant or a game in progress, as `paste` describes it. `skipped` is a sentence
    on the lines of prose so far, or "".
    """
    if first:
        _readers[reading] = Reader(is_live=False)
    if reading not in _readers:
        raise PuzzleError("Python was restarted while it read the file; try again")
    reader = _readers[reading]
    found = reader.feed(piece)
    if last:
        found += _readers.pop(reading).close()
    lines: list[int] = []
    puzzles, labels, details = [], [], {}
    for item in found:
        if isinstance(item, Run):
            lines += item.lines
            labels += item.labels()
            puzzles.append(item.puzzles)
            continue
        is_apart = item.error or item._variant
        if is_apart or item.marks or item.entries != EMPTY:
            details[len(lines)] = _describe(item)
        lines.append(item.line)
        labels.append(item.label)
        puzzles.append(_STAND_IN if is_apart else item.puzzle.encode())
    value = {"count": len(lines), "labels": "\n".join(labels) if any(labels) else "", "details": details}
    value["skipped"] = reader.found.skipped
    return value, b"".join([array("d", lines).tobytes(), *puzzles])


def forget(reading: int) -> None:
    """Drop a file that will not be read to its end."""
    _readers.pop(reading, None)
