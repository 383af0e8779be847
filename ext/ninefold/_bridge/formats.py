"""Reading pasted text and dropped files for the page."""

from array import array
from itertools import filterfalse

from ninefold._formats.reader import Reader, read
from ninefold._formats.record import Record
from ninefold._formats.run import Run, is_damaged, packed

_readers: dict[int, Reader] = {}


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


def feed(piece: bytes, reading: int, last: bool = False) -> tuple[dict[str, object], bytes]:
    """Read the next piece of a file. `reading` is the caller's number for that file.

    The bytes are the readable puzzles, packed, and then their line numbers as 64-bit floats. The value has
    their `count`, their `labels` joined by newlines ("" if none has one), and `faults`: for each damaged
    record, how many of the puzzles come `before` it, and its `line`, `label` and `error`.
    """
    reader = _readers.setdefault(reading, Reader())
    found = reader.feed(piece)
    if last:
        found += _readers.pop(reading).close()
    lines = array("d")
    labels: list[str] = []
    faults = []
    for item in found:
        if isinstance(item, Run):
            lines.fromlist(item.lines.tolist())
            labels += item.labels()
        elif item.error:
            faults.append({"before": len(lines), **_describe(item)})
        else:
            lines.append(item.line)
            labels.append(item.label.replace("\n", " "))
    puzzles = packed(filterfalse(is_damaged, found))
    value = {"count": len(lines), "labels": "\n".join(labels) if any(labels) else "", "faults": faults}
    return value, puzzles + lines.tobytes()


def forget(reading: int) -> None:
    """Drop a file that will not be read to its end."""
    _readers.pop(reading, None)
