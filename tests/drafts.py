"""Seeded variant puzzles that are built round a hidden solution."""

from dataclasses import replace
from random import Random

import clue_checks
from clue_samples import LOCAL_KINDS, WHOLE_GRID, random_clue, random_sudoku
from ninefold import PuzzleError, Sudoku, clues, solve
from ninefold._model.document import clue_document, to_document


def changed(sudoku, givens=None, constraints=None):
    constraints = sudoku.constraints if constraints is None else constraints
    return Sudoku(givens or sudoku.givens, constraints, **sudoku._plan._asdict())


def full_grid(random, empty):
    """Any solution with a random first row, or with whatever rows the layout allows."""
    row = random.sample(range(1, empty.side + 1), empty.side)
    found = solve(changed(empty, row + [0] * (empty.side**2 - empty.side))).solution or solve(empty).solution
    return found and clue_checks.as_digits(found)


def fits(clue, sudoku):
    try:
        return sudoku.describe(clue)
    except PuzzleError:
        return False


def fitting_clue(random, kind, grid, empty):
    """One that the grid satisfies, if some tries find one."""
    puzzle = to_document(empty)
    board = clue_checks.board_of(puzzle)
    for _ in range(30):
        clue = random_clue(random, kind, empty._board)
        values = range(empty.side**2 // 2 + empty.side) if getattr(clue, "value", None) is not None else ()
        document = clue_document(clue)
        for change in [{}, *({"value": value} for value in values if value)]:
            if clue_checks.holds(document | change, grid, puzzle, board):
                tried = replace(clue, **change) if change else clue
                if fits(tried, empty):
                    return tried
    return None


def draft(random, kind, side, size, blanks, kinds=LOCAL_KINDS):
    """Gives a puzzle with `kind` among about `size` clues, and a solution; or None if it found no grid."""
    sample = random_sudoku(random, kind, [side], others=0)
    empty = changed(sample, [0] * side**2, sample.constraints if kind in WHOLE_GRID else ())
    if not (grid := full_grid(random, empty)):
        return sample, None
    usable = [other for other in kinds if empty._board.regions or other != "region_sum"]
    wanted = [kind] * (kind not in WHOLE_GRID) * (1 + size // 3) + random.choices(usable, k=size - size // 3)
    found = [*empty.constraints, *filter(None, (fitting_clue(random, one, grid, empty) for one in wanted))]
    # Whole digits go first, since they leave many ways to fill the grid.
    order = sorted(range(side**2), key=lambda cell: grid[cell] + 2 * random.random())
    gone = set(order[:blanks])
    return changed(empty, [0 if cell in gone else digit for cell, digit in enumerate(grid)], found), grid


def killer(seed, side=9, largest=5):
    """A grid cut into random cages, with no givens."""
    random, empty = Random(seed), Sudoku(side=side)
    grid, free, cages = full_grid(random, empty), set(range(side**2)), []
    while free:
        cage = [min(free)]
        while len(cage) < largest:
            near = [n for c in cage for n in empty._board.neighbours(c) if n in free]
            if not (near := [n for n in near if grid[n] not in [grid[c] for c in cage]]):
                break
            cage.append(random.choice(near))
        free -= set(cage)
        cages.append(clues.Cage(sorted(cage), sum(grid[cell] for cell in cage)))
    return changed(empty, None, cages), grid
