"""What the page asks of Python about a variant: clashes, what survives an edit, and share links."""

import json
from pathlib import Path
from random import Random

import pytest

import clue_checks
import ninefold
from clue_samples import KINDS, random_sudoku
from drafts import changed, draft, full_grid
from ninefold._board.digits import SYMBOLS
from ninefold._bridge import formats, variants
from ninefold._model.document import clue_document, to_document


def text(sudoku):
    return json.dumps(to_document(sudoku))


def symbols(grid):
    return "".join(SYMBOLS[digit] for digit in grid)


@pytest.mark.parametrize("kind", KINDS)
def test_a_full_grid_clashes_with_exactly_the_clues_that_it_breaks(kind):
    random = Random(kind)
    for _ in range(15):
        sudoku = random_sudoku(random, kind)
        if grid := full_grid(random, changed(sudoku, [0] * sudoku.side**2, [])):
            holds = [
                clue_checks.holds(clue_document(clue), grid, to_document(sudoku))
                for clue in sudoku.constraints
            ]
            broken = variants.clashes(text(sudoku), symbols(grid))["clues"]
            assert broken == [number for number, held in enumerate(holds) if not held]


@pytest.mark.parametrize("kind", KINDS)
def test_part_of_a_solution_never_clashes_and_keeps_its_candidates(kind):
    sudoku, grid = draft(Random(kind), kind, 9 if kind == "windoku" else 6, 5, 20)
    if grid:
        assert variants.clashes(text(sudoku), sudoku.givens) == {"cells": [], "clues": [], "words": []}
        masks = variants.allowed(text(sudoku), sudoku.givens)
        assert all(
            masks[cell] >> grid[cell] - 1 & 1 for cell, mark in enumerate(sudoku.givens) if mark == "."
        )


def test_an_edit_keeps_just_the_solutions_that_still_hold():
    before = ninefold.Sudoku("1234" + "." * 12)
    after = changed(before, None, [ninefold.clues.Cage([4, 8], 5)])
    found, _ = variants.lower_after(text(after), text(before), list(ninefold.solutions(before)), [])
    assert sorted(found["solutions"]) == sorted(ninefold.solutions(after)) and found["tighter"]
    assert not variants.lower_after(text(before), text(after), [], [])[0]["tighter"]


def test_an_edit_of_the_regions_keeps_just_the_solutions_that_fit_them():
    before = ninefold.Sudoku("1234" + "." * 12, box=None)
    after = ninefold.Sudoku(before.givens, box=(2, 2))
    found, _ = variants.lower_after(text(after), text(before), list(ninefold.solutions(before)), [])
    assert (ninefold.count(before), ninefold.count(after)) == (24, 12)
    assert sorted(found["solutions"]) == sorted(ninefold.solutions(after))


def test_a_version_2_link_opens_whole_and_a_cut_one_is_refused():
    kept = json.loads(Path(__file__).with_name("link-version-2.json").read_text("utf-8"))
    assert json.loads(json.dumps(formats.paste(f"Try this: {kept['link']}."))) == kept["opens"]
    for length in range(kept["link"].index("&d=") + 3, len(kept["link"]) - 2, 7):
        assert "the share link" in formats.paste(kept["link"][:length])["error"]
