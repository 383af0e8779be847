"""What the cells, digits, houses and clues of one puzzle are called."""

from collections.abc import Iterable, Sequence
from functools import lru_cache

from ninefold._board.board import Board
from ninefold._board.digits import digits_in
from ninefold._clues.own import Own
from ninefold._explaining.general.layout import Group
from ninefold._explaining.words import listed
from ninefold._model.sudoku import Sudoku

NUMBERS = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine")
_OWN_NOUNS = {"line": "line", "cage": "cage", "dots": "dotted group", "shading": "shaded group"}
_NOUNS = {
    "whisper": "whisper line",
    "renban": "renban line",
    "nabner": "nabner line",
    "zipper": "zipper line",
    "lockout": "lockout line",
    "skyscraper": "skyscraper clue",
    "sandwich": "sandwich clue",
    "x_sum": "X-sum clue",
    "greater": "greater-than sign",
    "odd": "odd clue",
    "even": "even clue",
    "negative": "negative",
}


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]


def number(count: int) -> str:
    return NUMBERS[count] if count < len(NUMBERS) else str(count)


@lru_cache(32)
def _cell_names(board: Board) -> list[str]:
    return list(map(board.name, range(len(board.values))))


@lru_cache(8192)
def _digits(mask: int, last: str, symbols: str) -> str:
    """One unbroken run of four or more is given by its ends."""
    digits = digits_in(mask)
    names = [symbols[digit] if symbols else str(digit) for digit in digits]
    is_a_run = len(digits) > 3 and digits[-1] - digits[0] < len(digits)
    return f"{names[0]} to {names[-1]}" if is_a_run else listed(names or ["nothing"], last)


def _numbered(noun: str, numbers: list[int]) -> str:
    if len(numbers) < 2:
        return " ".join([noun, *map(str, numbers)])
    is_a_run = numbers[-1] - numbers[0] == len(numbers) - 1 > 2
    which = f"{numbers[0]} to {numbers[-1]}" if is_a_run else listed(numbers)
    return f"{noun}{'es' if noun == 'box' else 's'} {which}"


class Phrases:
    """Digits above 9 go by their letters, as on the grid, unless there are clues to do arithmetic with."""

    def __init__(self, sudoku: Sudoku, as_letters: bool) -> None:
        self.sudoku, self.board = sudoku, sudoku._board
        self._symbols = sudoku._symbols if as_letters else ""
        self.names = _cell_names(self.board)

    def digit(self, digit: int) -> str:
        return self._symbols[digit] if self._symbols else str(digit)

    def digits(self, mask: int, last: str = "or") -> str:
        return _digits(mask, last, self._symbols)

    def cells(self, cells: Iterable[int], last: str = "and") -> str:
        return listed([self.names[cell] for cell in cells] or ["no cell"], last)

    def holding(self, cells: int | Sequence[int], mask: int) -> str:
        """As in "r1c1 is 1 or 2", or "r1c1 and r1c2 cannot be 9"."""
        cells = [cells] if isinstance(cells, int) else cells
        if 0 < 2 * (lacking := self.board.values[cells[0]] & ~mask).bit_count() <= mask.bit_count():
            return f"{self.cells(cells)} cannot be {self.digits(lacking)}"
        return f"{self.cells(cells)} {'is' if len(cells) == 1 else 'are each'} {self.digits(mask)}"

    def area(self, cell: int) -> str:
        """Where a cell is, without giving it away."""
        board = self.board
        if cell >= board.size:
            return f"the layer {self.names[cell].partition(':')[0]}"
        if cell in board.region_of:
            return board.houses[board.region_of[cell] - len(board.regions)].name
        return f"row {board.places[cell][0] + 1}"

    def title(self, index: int) -> str:
        """As in "the cage at r1c1"."""
        clue = self.sudoku.constraints[index]
        cells, noun = clue._cells(), _NOUNS.get(clue.type, clue.name.lower())
        if isinstance(clue, Own):
            noun = _OWN_NOUNS.get(vars(clue)["look"], "setter's rule")
        elif clue.type == "xv":
            noun = {5: "V", 10: "X"}.get(vars(clue)["value"], "sum")
        if not cells or clue.type in ("negative", "chaos"):
            return f"the {noun} rule" if not isinstance(clue, Own) else f"the {noun}"
        if clue._tool and clue._tool.gesture == "edge":
            return f"the {noun} between {self.cells(cells)}"
        if clue._tool and clue._tool.gesture == "inward":
            (row, column), (next_row, next_column) = self.board.places[cells[0]], self.board.places[cells[1]]
            if row == next_row:
                return f"the {noun} {'left' if column < next_column else 'right'} of row {row + 1}"
            return f"the {noun} {'above' if row < next_row else 'below'} column {column + 1}"
        if clue.type == "cage":
            return f"the {noun} at {self.names[min(cells)]}"
        if clue.type == "arrow":
            return f"the {noun} with its circle at {self.names[cells[0]]}"
        if "thermo" in clue.type:
            return f"the {noun} with its bulb at {self.names[cells[0]]}"
        is_a_line = clue._tool and clue._tool.gesture in ("line", "longLine", "slant")
        return f"the {noun} {'from' if is_a_line else 'at'} {self.names[cells[0]]}"

    def house(self, group: Group) -> str:
        if group.clue is None:
            return self.board.houses[group.units[0]].name
        if self.sudoku.constraints[group.clue]._cells():
            return self.title(group.clue)
        return f"the group of {self.names[group.cells[0]]} under {self.title(group.clue)}"

    def titles(self, clues: Iterable[int], last: str = "and") -> str:
        """As in "the cages at r1c1 and r1c4"."""
        titles = list(map(self.title, clues))
        if len(titles) > 1 and all(title.startswith("the cage at ") for title in titles):
            return f"the cages at {listed((title.removeprefix('the cage at ') for title in titles), last)}"
        return listed(titles, last)

    def houses(self, groups: Sequence[Group]) -> str:
        """As in "row 1 and box 2", or "rows 1 to 4 and regions 1 and 5"."""
        numbers_of: dict[str, list[int]] = {}
        for name in map(self.house, groups):
            noun, _, rest = name.partition(" ")
            numbers_of.setdefault(noun if rest.isdigit() else name, []).extend(
                map(int, [rest] * rest.isdigit())
            )
        return listed(_numbered(noun, sorted(numbers)) for noun, numbers in numbers_of.items())

    def by_mask(self, masks: dict[int, int], joint: str, last: str) -> list[str]:
        """As in "1 and 2 from r1c1 and r1c2": cells with the same digits go together."""
        cells_of: dict[int, list[int]] = {}
        for cell, mask in masks.items():
            cells_of.setdefault(mask, []).append(cell)
        return [f"{self.digits(mask, last)} {joint} {self.cells(cells)}" for mask, cells in cells_of.items()]

    def none_with(self, cuts: dict[int, int]) -> str:
        """As in "5 in r4c4, or 1 or 2 in r4c5"."""
        return ", or ".join(part.replace(" and ", " or ") for part in self.by_mask(cuts, "in", "or"))

    def some(self, digit: int) -> str:
        name = self.digit(digit)
        return f"{'an' if name in ('8', '11', '18', *'AEFHILMNO') else 'a'} {name}"
