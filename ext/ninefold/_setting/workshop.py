"""Makes puzzles of any kind: a board, a solution, clues that are true of it, and then the givens."""

from collections.abc import Iterator
from itertools import count

from ninefold._board.plan import Cells
from ninefold._board.symmetry import orbits
from ninefold._model.sudoku import Sudoku
from ninefold._setting import placers
from ninefold._setting.hardening import Caging, Carving, hardened
from ninefold._setting.kinds import KINDS
from ninefold._setting.patience import given_up, most_seconds, patiently
from ninefold._setting.recipe import Recipe
from ninefold._setting.seeds import Dice
from ninefold._setting.styles import Style, most_drafts, style_of
from ninefold._setting.trials import Trials, givens_in, with_givens
from ninefold._solving.effort import Effort

_PATIENCE = 5000  # nodes, for a grid
_CUTS = 30  # of a jigsaw's regions, for one that has a grid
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
        recipe, cells = self._recipe, self._blank.board.size
        seconds = None if self._effort.time_budget else most_seconds(cells)
        tried = (
            self._draft(style_of(recipe, cells, at), Dice(seed, f"{number} {at}")) for at in count(first)
        )
        for drafts, made in enumerate(patiently(tried, seconds), first + 1):
            yield made
            if made:
                return
            if seconds and drafts >= most_drafts(recipe, cells):
                raise given_up(f"none of {drafts:,} drafts of a {recipe} puzzle")

    def _draft(self, style: Style, dice: Dice) -> Sudoku | None:
        recipe = self._recipe
        self._effort.check()
        for _ in range(_CUTS if "jigsaw" in recipe.kinds else 1):
            trials, grid = self._filled(dice)
            if grid:
                break
        else:
            return None
        slate = placers.Slate(trials.board, grid, dice, style.richness, len(self._placers))
        if self._placers:
            trials = trials.with_clues([clue for place in self._placers for clue in place(slate)])
        way = Caging(slate) if style.is_bare else Carving(self._orbits, dice, style.guesses, style.fewest)
        draft = way.first(trials, grid)
        if draft and style.toughness:
            draft = hardened(draft, way, style.toughness, self._effort)
        if not draft or sum(map(len, draft.given)) > recipe.clues[1]:
            return None
        given: list[Cells] | None = draft.given
        if recipe.difficulty:
            from ninefold._setting.grading import Grader  # slow to import in Pyodide

            spare = [] if style.is_bare else sorted({*self._orbits} - {*draft.given})
            grader = Grader(draft.trials.sudoku, draft.grid, recipe.difficulty, self._effort)
            given = grader.eased(draft.given, spare, dice)
        if given is None or len(givens := givens_in(draft.grid, given)) > recipe.clues[1]:
            return None
        return with_givens(draft.trials.sudoku, givens)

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
