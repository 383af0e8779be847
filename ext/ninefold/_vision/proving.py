"""Whether a reading of the digits and totals makes a puzzle with exactly one solution."""

from collections.abc import Sequence

from ninefold import Sudoku, clues, count, solve
from ninefold._board.classic import BLANK
from ninefold._board.digits import SYMBOLS
from ninefold._vision.areas import Area, Regions

_AS_SYMBOLS = (BLANK + SYMBOLS[1:]).encode().ljust(256)
_MOST_SEARCHES = 25  # of variants, each of which takes milliseconds to prepare
_SECONDS = 8
_FEWEST_GIVENS = 17


def text_of(digits: bytes) -> str:
    return digits.translate(_AS_SYMBOLS).decode()


def unseen_rule(digits: bytes) -> str:
    """What a classic grid's picture must have had besides, in words or too faintly. Or else empty."""
    givens = text_of(digits)
    if 0 < len(givens) - givens.count(BLANK) < _FEWEST_GIVENS:
        return "some rule or clue"
    diagonals = [clues.Diagonal(list(cells)) for cells in (range(0, 81, 10), range(8, 73, 8))]
    usual: dict[str, Sequence[clues.Clue]] = {
        "anti-knight": [clues.AntiKnight()],
        "anti-king": [clues.AntiKing()],
        "non-consecutive": [clues.Negative(differences=[1])],
        "disjoint groups": [clues.Disjoint()],
        "Windoku": [clues.Windoku()],
        "diagonals": diagonals,
    }
    fitting = (name for name, rules in usual.items() if count(Sudoku(givens, rules), 2) == 1)
    return next((f"a rule such as {name}" for name in fitting), "")


class Rules:
    """All of a puzzle but its digits and totals."""

    def __init__(
        self, side: int, regions: Regions, cages: Sequence[Area], others: Sequence[clues.Clue]
    ) -> None:
        self.side, self.regions, self.cages, self.others = side, regions, cages, others
        self.is_classic = regions.box == (3, 3) and not cages and not others
        self._searches_left = _MOST_SEARCHES

    def sudoku(self, reading: bytes) -> Sudoku:
        digits, totals = reading[: self.side**2], reading[self.side**2 :]
        cages = [clues.Cage(cells, total or None) for cells, total in zip(self.cages, totals, strict=True)]
        return Sudoku(
            text_of(digits), [*cages, *self.others], box=self.regions.box, regions=self.regions.shapes
        )

    def _adds_up(self, totals: bytes) -> bool:
        side = self.side
        if sum(map(len, self.cages)) == side**2 and all(totals) and sum(totals) != side**2 * (side + 1) // 2:
            return False
        sized = ((len(cells), total) for cells, total in zip(self.cages, totals, strict=True) if total)
        return all(size * (size + 1) <= 2 * total <= size * (2 * side + 1 - size) for size, total in sized)

    def is_proper(self, reading: bytes) -> bool:
        if self.is_classic:
            return count(text_of(reading), 2) == 1
        if not (self._searches_left and self._adds_up(reading[self.side**2 :])):
            return False
        self._searches_left -= 1
        try:
            return count(self.sudoku(reading), 2, time_budget=_SECONDS) == 1
        except TimeoutError:
            self._searches_left = 0
            return False

    def solution(self, proper: bytes) -> list[int]:
        return [SYMBOLS.index(symbol) for symbol in solve(self.sudoku(proper)).solution or ""]
