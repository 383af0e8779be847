"""Reading pasted text and dropped files for the page."""

from ninefold._formats.reader import read
from ninefold._formats.record import Record


def _describe(record: Record) -> dict[str, object]:
    if record.error:
        return {"line": record.line, "label": record.label, "error": record.error}
    marks = [sum(1 << int(digit) - 1 for digit in cell) for cell in record.marks or [""] * 81]
    position = {"givens": record.puzzle, "entries": record.entries, "marks": marks}
    return {"line": record.line, "label": record.label, "error": None, **position}


def paste(text: str) -> dict[str, object]:
    """The first record in `text`, and whether `more` follow it.

    It has `line`, `label` and `error`. If `error` is null it is also a position for the board:
    `givens`, `entries`, and `marks` as 81 masks with bit 0 for digit 1.
    """
    records = read(text)
    return {**_describe(next(records)), "more": next(records, None) is not None}
