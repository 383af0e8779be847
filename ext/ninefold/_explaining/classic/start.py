"""Where a player stands: the mistakes to undo, and the position that deductions start from."""

from ninefold._board.board import square_board
from ninefold._board.classic import BLANK, CELLS, PEERS, UNITS, UNITS_OF, cell_name, unit_name
from ninefold._board.digits import digits_in, mask_of
from ninefold._explaining.classic.engine import Position
from ninefold._explaining.classic.path import next_step, open_steps, solution_path
from ninefold._explaining.classic.repertoire import repertoire
from ninefold._explaining.classic.wording.phrases import box_of, removals
from ninefold._explaining.marks import Marks, Pencilling, read_marks
from ninefold._explaining.mistakes import missing_candidate, wrong_entry
from ninefold._explaining.names import Names, keys
from ninefold._explaining.rating import only_solution
from ninefold._explaining.step import Step
from ninefold._solving.puzzle import Puzzle, as_record, filled_in

_BOARD = square_board(9, (3, 3))


def _wrong_entry(cell: int, digit: int, right: str, marks: tuple[int, ...]) -> Step:
    """`right` is the line of the givens and the correct entries."""
    clashes = [(unit, peer) for unit in UNITS_OF[cell] for peer in UNITS[unit] if right[peer] == str(digit)]
    cause, cells = "", (cell, *(peer for _, peer in clashes[:1]))
    for unit, peer in clashes[:1]:
        cause = f"{unit_name(unit)} already has its {digit} in {cell_name(peer)}"
    step = wrong_entry((cell, digit), f"{digit} in {cell_name(cell)}", unit_name(box_of(cell)), cause, marks)
    step.units, step.cells = (box_of(cell),), cells
    return step


def _missing_candidate(cell: int, digit: int) -> Step:
    step = missing_candidate((cell, digit), f"{digit} in {cell_name(cell)}", unit_name(box_of(cell)))
    step.units = (box_of(cell),)
    return step


class Start:
    def __init__(self, puzzle: Puzzle, entries: Puzzle | None, marks: Marks | None, without: Names) -> None:
        self._without = keys(without)
        self._known = repertoire(self._without)
        game = as_record(puzzle)
        shown = filled_in(game, entries)
        marked = read_marks(game.marks if marks is None else marks, _BOARD)
        solution = only_solution(game.puzzle)
        right = "".join(digit if digit == solution[cell] else BLANK for cell, digit in enumerate(shown))
        self._givens, self._solution = game.puzzle, list(map(int, solution))
        self.position = position = Position(game.puzzle, solution)
        for cell in CELLS:
            if right[cell] != game.puzzle[cell]:
                position.place((cell, self._solution[cell]))

        wrong = {cell: int(shown[cell]) for cell in CELLS if shown[cell] != right[cell]}
        fitting = position.masks()
        for cell in wrong:
            fitting[cell] = 0
        blocked = ((peer, digit) for cell, digit in wrong.items() for peer in PEERS[cell])
        self._pencilling = pencilling = Pencilling(_BOARD, marked, fitting, blocked, self._solution)
        self.mistakes = [
            _wrong_entry(cell, digit, right, position.digits(cell) * pencilling.are_complete)
            for cell, digit in wrong.items()
        ]
        self.mistakes += (_missing_candidate(cell, self._solution[cell]) for cell in pencilling.missing)
        for cell, mask in pencilling.ruled_out.items():
            for digit in digits_in(mask):
                position.eliminate((cell, digit))
        pencilling.pass_over(self._next, self._take)

    def _next(self) -> Step | None:
        return next_step(self.position, self._known)

    def _take(self, step: Step) -> str:
        self.position.apply(step)
        return removals(step.eliminations)

    def hint(self) -> Step | None:
        steps = self._introduce([] if self.mistakes else list(filter(None, [self._next()])), False)
        return steps[0] if steps else None

    def open_steps(self, only: Names = ()) -> list[Step]:
        return self._introduce(open_steps(self.position, repertoire(self._without, keys(only))), False)

    def path(self, as_rated: bool) -> list[Step]:
        return self._introduce(solution_path(self.position, self._known, as_rated), True)

    def _introduce(self, steps: list[Step], are_in_turn: bool) -> list[Step]:
        """The mistakes and then `steps`, each knowing where it stands."""
        steps, masks = [*self.mistakes, *steps], self.position.masks()
        filled = mask_of(cell for cell in CELLS if not masks[cell])
        start = tuple(mask or 1 << digit for mask, digit in zip(masks, self._solution, strict=True))
        for place, step in enumerate(steps):
            step._before = self._givens, start, filled, tuple(steps[: place * are_in_turn])
        return self._pencilling.introduce(steps)
