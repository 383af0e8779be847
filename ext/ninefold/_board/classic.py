"""The vocabulary of a 9x9 grid.

A cell is an index from 0 to 80, in reading order. A unit is a row, a column or a box, and a cell's peers
are the 20 others that share a unit with it. A line is 81 characters: 1 to 9, and '.' for a blank.
"""

from ninefold._board.repeats import has_repeats

BLANK = "."
DIGITS = "123456789"
CELLS = range(81)
FEWEST_GIVENS = 17
"""Of a proper puzzle, as McGuire, Tugemann and Civario proved."""

ROWS = tuple(tuple(range(9 * row, 9 * row + 9)) for row in range(9))
COLUMNS = tuple(tuple(range(column, 81, 9)) for column in range(9))
BOXES = tuple(
    tuple(box // 3 * 27 + box % 3 * 3 + place // 3 * 9 + place % 3 for place in range(9)) for box in range(9)
)
UNITS = ROWS + COLUMNS + BOXES
# For each cell, the indices into UNITS of its row, its column and its box.
UNITS_OF = tuple((cell // 9, 9 + cell % 9, 18 + cell // 27 * 3 + cell % 9 // 3) for cell in CELLS)
PEERS = tuple(frozenset(peer for unit in UNITS_OF[cell] for peer in UNITS[unit]) - {cell} for cell in CELLS)


def cell_name(cell: int) -> str:
    return f"r{cell // 9 + 1}c{cell % 9 + 1}"


def unit_name(unit: int) -> str:
    return f"{('row', 'column', 'box')[unit // 9]} {unit % 9 + 1}"


def with_digit(line: str, cell: int, digit: str) -> str:
    return line[:cell] + digit + line[cell + 1 :]


def candidates(line: str, cell: int) -> list[str]:
    """The digits that none of the cell's peers holds."""
    seen = {line[peer] for peer in PEERS[cell]}
    return [digit for digit in DIGITS if digit not in seen]


def has_clash(line: str) -> bool:
    """Whether some digit stands twice in a unit."""
    return has_repeats(UNITS, line, BLANK)
