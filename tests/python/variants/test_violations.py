"""What a grid breaks, and why a puzzle has no solution."""

from itertools import product
from random import Random

import pytest
from click.testing import CliRunner

import clue_checks
import ninefold
from boards_of_every_shape import BOARDS, full_grid, sample
from clue_samples import KINDS, LOCAL_KINDS
from drafts import changed, killer
from ninefold import Layer, Sudoku, clues
from ninefold._cli import main
from ninefold._diagnosis import totals
from ninefold._formats.foreign.writers import WRITERS
from ninefold._model.document import clue_document, to_document
from oracle import LEETCODE


def judged(sudoku, values):
    size, layers = len(sudoku.givens), {}
    for layer, cells, _ in list(sudoku._board.planes.values())[1:]:
        layers[layer.name] = values[cells.start : cells.stop]
    return ninefold.violations(sudoku, values[:size], layers)


@pytest.mark.parametrize("kind", KINDS)
def test_a_full_grid_breaks_just_the_clues_that_it_should_and_part_of_one_no_more(kind):
    random = Random(kind)
    for sudoku in filter(None, (sample(random, name, kind) for name in BOARDS)):
        sudoku = changed(sudoku, "." * len(sudoku.givens))
        for is_spoilt in (False, False, True):
            grid = full_grid(random, changed(sudoku, None, []))
            # These have no meaning once a digit repeats in a row.
            if is_spoilt and not any(word in repr(sudoku) for word in ("Sandwich", "FullRank")):
                grid[random.randrange(len(sudoku.givens))] = random.choice(sudoku.digits)
            holds = clue_checks.holds(clue_document(sudoku.constraints[0]), grid, to_document(sudoku))
            assert any(each.clue for each in judged(sudoku, grid)) != holds, (sudoku, grid)
            part = [None if random.random() < 0.4 else value for value in grid]
            assert not holds or not any(each.clue for each in judged(sudoku, part)), (sudoku, part)


@pytest.mark.parametrize("kind", sorted(set(LOCAL_KINDS) - {"sandwich", "full_rank", "any_of", "all_of"}))
def test_with_blanks_a_clue_is_broken_just_if_no_digits_for_them_would_do(kind):
    """Sandwiches and ranks have no meaning once a digit repeats in a row, and the last two may hold them."""
    random = Random(kind)
    for sudoku in filter(None, (sample(random, name, kind) for name in ("from zero", "rectangle", "layers"))):
        sudoku, clue = changed(sudoku, "." * len(sudoku.givens)), sudoku.constraints[0]
        puzzle, document, cells = to_document(sudoku), clue_document(clue), sorted(set(clue._cells()))
        board = clue_checks.board_of(puzzle)
        for _ in range(12):
            grid = list(map(random.choice, board.values))
            blanks = random.sample(cells, min(len(cells) - 1, random.randint(1, 2)))
            ways = product(*(board.values[cell] for cell in blanks))
            changes = (dict(zip(blanks, way, strict=True)) for way in ways)
            grids = ([change.get(cell, value) for cell, value in enumerate(grid)] for change in changes)
            can_hold = any(clue_checks.holds(document, each, puzzle, board) for each in grids)
            part = [None if cell in blanks else value for cell, value in enumerate(grid)]
            assert any(each.clue for each in judged(sudoku, part)) != can_hold, (sudoku, part)


def test_a_line_that_is_broken_across_a_blank_blames_only_the_digits_that_do_it():
    sudoku = Sudoku(constraints=[clues.Thermo(range(5))])
    assert [each.cells for each in ninefold.violations(sudoku, "1.5.6" + "." * 76)] == [(2, 4)]


def test_the_regions_of_a_chaos_construction_are_judged_as_they_are_numbered():
    layer = Layer("region", range(1, 10), look="regions")
    sudoku = Sudoku(box=None, layers=[layer], constraints=[clues.Chaos(layer)])
    grid = ninefold.solve(LEETCODE).solution
    boxes = "".join(str(cell // 27 * 3 + cell % 9 // 3 + 1) for cell in range(81))
    assert not ninefold.violations(sudoku, grid, {"region": boxes})
    assert not ninefold.violations(sudoku, grid, {"region": boxes[:40] + "." * 41})
    assert ninefold.violations(sudoku, grid, {"region": boxes[:-1] + "1"})
    assert ninefold.violations(sudoku, grid, {"region": "1" * 10 + "." * 71})


def test_a_choice_of_nothing_is_broken():
    assert ninefold.violations(Sudoku(side=4, constraints=[clues.AnyOf([])]), "1234341221434321")


def test_a_grid_is_read_and_answered_in_the_alphabet_of_its_puzzle():
    sudoku = Sudoku("1" + "." * 255, alphabet="0123456789ABCDEF")
    assert not ninefold.violations(sudoku, "0123456789abcdef\r\n" + "." * 240)
    assert [each.text for each in ninefold.violations(sudoku, "F" + "." * 255)] == ["Given: r1c1 is 0."]


def test_a_doubled_digit_is_blamed_on_its_houses():
    sudoku, _ = killer(3)
    found = [each for each in ninefold.violations(sudoku, "5.......5" + "." * 72) if not each.clue]
    assert found == [((0, 8), "Row 1 has 5 twice: r1c1, r1c9.", None)]


def test_a_classic_grid_in_any_form():
    solution = ninefold.solve(LEETCODE).solution
    assert ninefold.violations(LEETCODE, "|".join(solution)) == ninefold.violations(LEETCODE) == []
    texts = [each.text for each in ninefold.violations(LEETCODE, "3" + "." * 80)]
    assert texts == ["Given: r1c1 is 5.", "Row 1 has 3 twice: r1c1, r1c2.", "Box 1 has 3 twice: r1c1, r1c2."]


def test_a_rule_for_the_whole_grid_names_each_pair():
    sudoku = Sudoku(side=4, box=None, constraints=[clues.AntiKnight()])
    assert [each.cells for each in ninefold.violations(sudoku, "1..2..1...2.....")] == [(0, 6), (3, 10)]


def test_a_solution_brings_its_layers():
    sudoku = Sudoku(side=4, layers=[Layer("shade", (0, 1))], constraints=[clues.Connected("shade", [1], 3)])
    solution = ninefold.solve(sudoku).solution
    assert not ninefold.violations(sudoku, solution)
    solution.layers["shade"] = "1" + "0" * 13 + "11"
    assert [each.clue.type for each in ninefold.violations(sudoku, solution)] == ["connected"]


@pytest.mark.parametrize("seed", range(4))
def test_a_contradiction_is_near_and_small(seed):
    sudoku, _ = killer(seed, largest=2)
    cage = clues.Cage([76, 77], 3)
    thermo = clues.Thermo([58, 67, 76])
    others = [clue for clue in sudoku.constraints if not {76, 77} & set(clue.cells)]
    found = ninefold.contradiction(changed(sudoku, None, [*others, thermo, cage]))
    assert len(found) <= 2 and (thermo in found or cage in found)


def mistyped_killer():
    sudoku, _ = killer(1, largest=3)
    place, cage = next(
        (place, cage) for place, cage in enumerate(sudoku.constraints) if cage.value in (16, 17)
    )
    cages = [*sudoku.constraints]
    cages[place] = clues.Cage(cage.cells, cage.value - 6)
    return changed(sudoku, None, cages), cage


def test_totals_that_do_not_add_up_are_told_with_the_typo():
    sudoku, cage = mistyped_killer()
    corner = sudoku._board.name(cage.cells[0])
    assert ninefold.contradiction(sudoku).note == (
        f"The cage totals add to 399, and must add to 405."
        f" Most likely the {cage.value - 6} at {corner} should be {cage.value}."
    )


def test_a_guess_at_the_typo_that_was_cut_short_is_tried_again_and_never_denied(monkeypatch):
    sudoku, _ = mistyped_killer()
    note = ninefold.contradiction(sudoku).note
    monkeypatch.setattr("ninefold._solving.running.NODES_PER_TURN", 1)
    monkeypatch.setattr(totals, "_PATIENCES", (1, 20_000))
    assert ninefold.contradiction(sudoku).note == note
    monkeypatch.setattr(totals, "_PATIENCES", (1,))
    assert ninefold.contradiction(sudoku).note == "The cage totals add to 399, and must add to 405."


def test_check_takes_variants():
    def check(sudoku):
        return CliRunner().invoke(main, ["check", "-"], WRITERS["json"](sudoku))

    doubled = check(changed(killer(3)[0], "5.......5" + "." * 72))
    assert doubled.exit_code == 1 and doubled.output.splitlines()[1] == "  Row 1 has 5 twice: r1c1, r1c9."
    assert "add to 399" in check(mistyped_killer()[0]).output
    assert "has 288 solutions" in check(Sudoku(side=4)).output
