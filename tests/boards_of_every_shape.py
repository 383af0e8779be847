"""Seeded puzzles on boards other than a plain square, small enough for a plain search."""

import clue_checks
import ninefold
from clue_samples import random_clue
from drafts import changed, fits
from ninefold import Layer, Sudoku, clues
from ninefold._model.document import clue_document, to_document

BOARDS = {
    "from zero": Sudoku(side=4, digits=range(4)),
    "rectangle": Sudoku(shape=(4, 6)),
    "spare digits": Sudoku(side=4, digits=range(6)),
    "digits with gaps": Sudoku(side=4, digits=(1, 2, 4, 7)),
    "no houses": Sudoku(shape=(3, 3), digits=range(1, 5), houses=False),
    "twodoku": Sudoku(side=4, grids="twodoku"),
    "layers": Sudoku(side=4, layers=[Layer("bit", (0, 1), 2), Layer("extra", (2, 5), (1, 1))]),
}
_BLANKS = {"spare digits": 5, "no houses": 4, "layers": 12}


def full_grid(random, empty):
    """A solution of the bare board, reached through random givens."""
    givens = [None] * len(empty.givens)
    for cell in random.sample(range(len(givens)), len(givens)):
        givens[cell] = random.choice(ninefold.candidates(changed(empty, givens))[cell])
    return givens + [
        random.choice(values) for values in clue_checks.board_of(to_document(empty)).values[len(givens) :]
    ]


def sample(random, name, kind, wrap=lambda clue: clue):
    """With a clue of this kind that a hidden solution satisfies, if a few tries find one. None if it is
    refused."""
    empty = BOARDS[name]
    grid, puzzle = full_grid(random, empty), to_document(empty)
    tried = [clue for _ in range(12) if fits(clue := random_clue(random, kind, empty._board), empty)]
    holding = [clue for clue in tried if clue_checks.holds(clue_document(clue), grid, puzzle)]
    if not tried:
        return None
    clue = [*holding, *tried][0]
    blanks = {cell for cell in clue._cells()[:4] if cell < len(empty.givens)}
    rest = sorted(set(range(len(empty.givens))) - blanks, key=lambda cell: grid[cell] + 2 * random.random())
    blanks.update(rest[: _BLANKS.get(name, 15) - len(blanks)])
    givens = [None if cell in blanks else grid[cell] for cell in range(len(empty.givens))]
    return changed(empty, givens, [wrap(clue)])


def inside_any_of(random, name):
    """The other branches have a given and a sum, so that they are sometimes met too."""
    board = BOARDS[name]._board

    def wrap(clue):
        both = clues.AllOf([random_clue(random, "given", board), random_clue(random, "greater", board)])
        return clues.AnyOf([clue, both, random_clue(random, "sum", board)])

    return wrap
