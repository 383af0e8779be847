"""Finds the puzzles in a stream of text."""

import re
from collections.abc import Iterator

from ninefold._formats.record import Record, damaged


def read(source: str | bytes) -> Iterator[Record]:
    """Yield a Record for each puzzle in `source`, and for each damaged one."""
    text = source if isinstance(source, str) else source.decode("utf-8-sig", "replace")
    rows: list[str] = []
    start = found = 0
    for number, line in enumerate(text.splitlines(), 1):
        cells = re.sub(r"[\s|]", "", line).replace("0", ".")
        if match := re.search(r"(?<![\d.])[0-9.]{81}(?![\d.])", line):
            found += 1
            yield Record(number, match[0].replace("0", "."), line.replace(match[0], "").strip())
        elif re.fullmatch(r"[1-9.]{9}", cells):
            start = start if rows else number
            rows.append(cells)
            if len(rows) == 9:
                found += 1
                yield Record(start, "".join(rows))
                rows = []
        elif re.fullmatch(r"[1-9.]{5,}", cells):
            found += 1
            yield damaged(number, f"{len(cells)} cells, where a puzzle has 81 and a row has 9")
    if rows:
        yield damaged(start, f"the grid has {len(rows)} rows, not 9")
    elif not found:
        yield damaged(1, "no puzzle found")
