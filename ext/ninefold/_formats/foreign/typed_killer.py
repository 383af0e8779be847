"""Reads a killer as a person types it from paper: a map of letters with their totals, or a cage a line."""

import re
from collections.abc import Sequence

from ninefold import clues
from ninefold._board.errors import PuzzleError
from ninefold._formats.foreign.draft import Decoded, Draft, areas
from ninefold._formats.foreign.signs import CAGE_LINE, TOTALS, map_cells

_PLACE = re.compile(r"(?i)r(\d\d?) ?c(\d\d?)")
_TOTAL = re.compile(r"(\w\w?)\s*[=:]\s*(\d{1,3}|\?)(?!\w)")


def _lines(text: str) -> list[str]:
    return [line.strip() for line in text.split("\n") if re.match(r"(?!\s*#).*\w", line)]


def _killer(names: Sequence[str | None], totals: dict[str, str], side: int) -> Decoded:
    draft, cages = Draft(side), [(cage, totals[str(names[cage[0]])]) for cage in areas(names)]
    draft.add(clues.Cage(cage, None if total == "?" else int(total)) for cage, total in cages)
    sudoku, written = draft.finish().sudoku, [total for _, total in cages]
    # The totals of a whole killer show where its digits start.
    if all(names) and "?" not in written and 2 * sum(map(int, written)) == side * side * (side - 1):
        return Decoded(sudoku._replace(digits=tuple(range(side))))
    return Decoded(sudoku)


def read_map(text: str) -> Decoded:
    """A cell without a cage is a full stop, and a cage without a total has `?` for it."""
    lines = [line for line in text.split("\n") if re.match(r"(?!\s*#).*[\w.]", line)]
    rows = [map_cells(line) for line in lines if not TOTALS.match(line)]
    written = " ".join(re.sub(r"^\s*\w{3,}:", "", line) for line in lines if TOTALS.match(line))
    if stray := re.search(r"[^\s,;.]+", _TOTAL.sub(" ", written)):
        raise PuzzleError(f"{stray[0]!r:.20} is not a total such as a=15")
    for number, row in enumerate(rows, 1):
        if len(row) != len(rows):
            raise PuzzleError(f"the map has {len(rows)} rows, but row {number} has {len(row)} cells")
    cells, pairs = "".join(map("".join, rows)), _TOTAL.findall(written)
    fold = str.lower if cells.islower() else str.upper if cells.isupper() else str
    names, totals = [None if name == "." else name for row in rows for name in row], {}
    for name, total in pairs:
        if fold(name) in totals or fold(name) not in names:
            raise PuzzleError(
                f"the cage {name} {'has two totals' if fold(name) in totals else 'is not on the map'}"
            )
        totals[fold(name)] = total
    if lacking := next((name for name in names if name and name not in totals), None):
        raise PuzzleError(f"the cage {lacking} has no total; if it has none, write {lacking}=?")
    return _killer(names, totals, len(rows))


def read_cages(text: str, side: int = 0) -> Decoded:
    """Without the `side`, cages that fill a smaller grid show it. Otherwise it is 9."""
    names: dict[tuple[int, int], str] = {}
    totals = {}
    for line in _lines(text):
        if not (found := CAGE_LINE.match(line)) or re.search(r"\w", _PLACE.sub("", line[found.end() :])):
            raise PuzzleError(f"{line!r:.60} is not a total and its cells, such as 15 r1c3 r1c4")
        totals[line] = found[1]
        for row, column in _PLACE.findall(line):
            if (place := (int(row) - 1, int(column) - 1)) in names:
                raise PuzzleError(f"r{row}c{column} is listed twice")
            names[place] = line
    reach = max(map(max, names)) + 1
    is_stated = side or reach == 9 or 4 * len(names) > 3 * reach**2 >= 48
    draft = Draft(side or (reach if is_stated or reach > 9 else 9))
    cells = {draft.cell(*place): name for place, name in names.items()}
    sudoku = _killer([cells.get(cell) for cell in range(draft.grid.size)], totals, draft.side).sudoku
    doubt = f"its size, which was taken for {draft.side}x{draft.side}; put its grid above the cages"
    return Decoded(sudoku if is_stated else sudoku._with(unread=(doubt,)))


def read_layers(text: str) -> Decoded:
    """The size, rows with each cage's total in one of its cells, and rows of the cages' numbers."""
    _, *rows = map(str.split, text.strip().split("\n"))
    cells = [cell for row in rows for cell in row]
    written, names = cells[: len(cells) // 2], cells[len(cells) // 2 :]
    pairs = [
        (name, total) for name, total in zip(names, written, strict=True) if total.isdigit() and int(total)
    ]
    if sorted(name for name, _ in pairs) != sorted(set(names)):
        raise PuzzleError("each cage of the map needs exactly one total in the rows above it")
    return _killer(names, dict(pairs), len(rows) // 2)
