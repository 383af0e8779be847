"""Makes puzzles of any kind: a board, a solution, clues that are true of it, and then the givens."""

from collections.abc import Iterator
from itertools import chain

from ninefold import clues
from ninefold._board.errors import PuzzleError
from ninefold._board.plan import Cells
from ninefold._board.symmetry import orbits
from ninefold._model.sudoku import Sudoku
from ninefold._setting import placers
from ninefold._setting.chisel import Chisel
from ninefold._setting.kinds import KINDS
from ninefold._setting.recipe import Recipe
from ninefold._setting.seeds import Dice
from ninefold._setting.styles import Style, style_of
from ninefold._setting.trials import Trials, givens_in, with_givens
from ninefold._solving.effort import Effort

_MOST_DRAFTS = 3000
_MOST_CLIMBS = 120
_PROMISING, _TOUGH = 600, 1500  # resistances: worth a rating, and enough
_PATIENCE = 5000  # nodes, for a grid or for a killer's second solution
_TRADES = 30  # tried for each cell of a jigsaw


class Workshop:
    """A puzzle depends on nothing but the recipe, the seed and its number. For one thread at a time."""

    def __init__(self, recipe: Recipe, effort: Effort) -> None:
        self._recipe, self._effort = recipe, effort
        self._placers = [place for name in recipe.kinds if (place := KINDS[name].place)]
        self._blank = Trials(recipe.blank(), effort)
        self._orbits = orbits(recipe.symmetry, self._blank.board.places)

    def drafts(self, seed: int, number: int, first: int = 0) -> Iterator[Sudoku | None]:
        """None after each that will not do, and then the puzzle."""
        for draft in range(first, _MOST_DRAFTS):
            self._effort.check()
            style = style_of(self._recipe, self._blank.board.size, draft)
            yield (made := self._draft(style, Dice(seed, f"{number} {draft}")))
            if made:
                return
        raise PuzzleError(f"none of {_MOST_DRAFTS:,} drafts of a {self._recipe} puzzle met these wishes")

    def _draft(self, style: Style, dice: Dice) -> Sudoku | None:
        recipe = self._recipe
        trials, grid = self._filled(dice)
        if not grid:
            return None
        slate = placers.Slate(trials.board, grid, dice, style.richness, len(self._placers))
        if placed := [clue for place in self._placers for clue in place(slate)]:
            trials = self._with(trials, [*trials.sudoku.constraints, *placed])
        if style.is_bare:
            sudoku, given, spare = self._without_givens(trials, slate), list[Cells](), list[Cells]()
        elif (carved := self._carved(trials.chisel, grid, style, dice)) is None:
            return None
        else:
            sudoku, given, spare = trials.sudoku, carved, sorted({*self._orbits} - {*carved})
        if sudoku and recipe.difficulty:
            from ninefold._setting.grading import Grader  # slow to import in Pyodide

            eased = Grader(sudoku, grid, recipe.difficulty, self._effort).eased(given, spare, dice)
            sudoku, given = None if eased is None else sudoku, eased or []
        givens = givens_in(grid, given)
        return with_givens(sudoku, givens) if sudoku and len(givens) <= recipe.clues[1] else None

    def _carved(self, chisel: Chisel, grid: bytes, style: Style, dice: Dice) -> list[Cells] | None:
        """Few drafts are extreme, and they are slow to rate. So for one, a few givens at a time are put back
        and others taken out, while that makes it resist more."""
        given = chisel.carve(grid, self._orbits, dice.seed(), style.fewest, style.guesses)
        if self._recipe.difficulty != "extreme":
            return given
        best = chisel.resistance(grid, chain(*given))
        for _ in range(_MOST_CLIMBS):
            if best >= _TOUGH:
                break
            self._effort.check()
            more = given + dice.shuffled(sorted({*self._orbits} - {*given}))[: 2 + len(grid) // 40]
            other = chisel.carve(grid, more, dice.seed(), style.fewest, style.guesses)
            if (resistance := chisel.resistance(grid, chain(*other))) >= best:
                given, best = other, resistance
        return given if best >= _PROMISING else None

    def _with(self, trials: Trials, constraints: list[clues.Clue]) -> Trials:
        return Trials(trials.sudoku._with(constraints=constraints), self._effort)

    def _filled(self, dice: Dice) -> tuple[Trials, bytes | None]:
        """A jigsaw's regions are cut freely if they are small. Large ones, or with more rules, would then
        seldom have a solution, so they are cut round one."""
        blank, board = self._blank, self._blank.board
        if "jigsaw" not in self._recipe.kinds:
            return blank, blank.random_grid(dice, _PATIENCE)
        is_free = not board.box or (board.side <= 9 and not blank.sudoku.constraints)
        if not (grid := bytes(board.size) if is_free else blank.random_grid(dice, _PATIENCE)):
            return blank, None
        start, tries = board.regions or board.rows, _TRADES * board.size
        regions = placers.cutter_of(board).regions(start, grid, tries, dice.seed())
        if any(map(self._is_rectangle, regions)):
            return blank, None
        trials = Trials(blank.sudoku._with(box=None, regions=tuple(regions)), self._effort)
        return trials, trials.random_grid(dice, 0) or (None if is_free else grid)

    def _is_rectangle(self, cells: Cells) -> bool:
        rows, columns = zip(*map(self._blank.board.places.__getitem__, cells), strict=True)
        return len(set(rows)) * len(set(columns)) == len(cells)

    def _without_givens(self, trials: Trials, slate: placers.Slate) -> Sudoku | None:
        """Wherever a second solution differs, the cages are cut again."""
        for _ in range(trials.board.size // 8):
            if not (found := trials.solutions({}, 2, _PATIENCE)):
                return None
            if len(found) == 1:
                return trials.sudoku
            other = found[found[0] == slate.grid]
            differing = [cell for cell, value in enumerate(other) if value != slate.grid[cell]]
            cell = differing[slate.dice.below(len(differing))]
            near = {cell, *trials.board.neighbours(cell)}
            old = trials.sudoku.constraints
            kept = [
                clue.cells for clue in old if isinstance(clue, clues.Cage) and near.isdisjoint(clue.cells)
            ]
            rest = [clue for clue in old if not isinstance(clue, clues.Cage)]
            trials = self._with(trials, [*placers.cages(slate, kept), *rest])
        return None
