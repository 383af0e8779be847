"""Searches in the build of the general kernel that checks every reason as it is made."""

from random import Random

import pytest

from clue_samples import LOCAL_KINDS, random_clue
from drafts import changed, draft, fits
from ninefold import Layer, Sudoku, clues
from ninefold._kernels import general
from ninefold._solving.effort import Effort
from ninefold._solving.running import program_of

checked = pytest.importorskip("ninefold._kernels.general.engine_checked")


def reasons_checked(sudoku, nodes=400):
    """Looking for candidates keeps the learner at work."""
    search = checked.Search(program_of(sudoku, Effort()), 2**62, True)
    search.run(nodes)
    count, unsound = search.reasons
    assert not unsound, sudoku
    return count


def test_no_other_build_spends_time_on_checks():
    sudoku, _ = draft(Random(1), "cage", 6, 12, 36)
    search = general.Search(program_of(sudoku, Effort()), 2**62, True)
    search.run(400)
    assert reasons_checked(sudoku) > search.reasons[0] == 0


@pytest.mark.parametrize("kind", LOCAL_KINDS)
def test_each_type_of_clue_alone_and_under_guards(kind):
    random = Random(kind)
    sudoku, _ = draft(random, kind, 6, 12, 36)
    others = (random_clue(random, random.choice([kind, "cage"]), sudoku._board) for _ in range(50))
    usable = (clue for clue in others if fits(clue, sudoku))
    either = [clues.AnyOf([clue, next(usable)]) for clue in sudoku.constraints]
    assert reasons_checked(sudoku) + reasons_checked(changed(sudoku, None, either))


@pytest.mark.parametrize("area", [None, 6])
def test_connected_cells(area):
    random, pieces = Random(0), [clues.Connected("grid", [digit], area) for digit in range(1, 6)]
    givens = (random.sample([1, 1, 2, 2, 3, 4, 5, *[0] * 23], 30) for _ in range(10))
    puzzles = (Sudoku(each, pieces, shape=(5, 6), digits=range(1, 6), houses=False) for each in givens)
    assert sum(reasons_checked(sudoku, 1000) for sudoku in puzzles) > 100


@pytest.mark.parametrize("seed", range(4))
def test_regions(seed):
    random, region = Random(seed), Layer("region", range(1, 6), look="regions")
    near = [
        [25 + cell + step for step in (0, 1, 6, 5, -4, -6)]
        for cell in random.sample([6, 7, 8, 11, 12, 13, 17], 3)
    ]
    counts = [clues.ChaosCount(cells[0] - 25, cells) for cells in near]
    sudoku = Sudoku(side=5, layers=[region], constraints=[clues.Chaos(region), *counts])
    assert reasons_checked(sudoku, 1500) > 100
