"""Pencil marks rule digits out only when they are complete."""

from pathlib import Path

import pytest

from ninefold import explain, hint, solve
from ninefold._board.classic import BOXES, CELLS, DIGITS, candidates, with_digit
from oracle import INKALA, LEETCODE

MINIMAL = (Path(__file__).parents[3] / "puzzles" / "minimal.txt").read_text().split()
NEEDS_A_CHAIN = "5.9....8..4.......1....3429...59.6....67.45....7.36...4358....7.......6..8....1.5"


def fitting(line):
    return ["".join(candidates(line, cell)) * (line[cell] == ".") for cell in CELLS]


def pairs_in_boxes(line):
    fits, marks = fitting(line), [""] * 81
    for box in BOXES:
        for digit in DIGITS:
            places = [cell for cell in box if digit in fits[cell]]
            for cell in places * (len(places) <= 2):
                marks[cell] += digit
    return marks


def pairs_in_cells(line):
    return [digits * (len(digits) <= 2) for digits in fitting(line)]


def lines_along(puzzle):
    for step in explain(puzzle):
        for cell, digit in step.placements:
            yield puzzle
            puzzle = with_digit(puzzle, cell, str(digit))


@pytest.mark.parametrize("notation", [pairs_in_boxes, pairs_in_cells])
def test_marking_only_pairs_changes_no_hint(notation):
    for puzzle in MINIMAL[:25]:
        for line in lines_along(puzzle):
            assert hint(puzzle, line, notation(line)) == hint(puzzle, line)


@pytest.mark.parametrize("digit", "124")
def test_a_lone_mark_is_neither_a_single_nor_a_mistake(digit):
    step = hint(INKALA, marks=[digit * (cell == 1) for cell in CELLS])
    assert step == hint(INKALA)
    assert step.assumption.startswith("Your pencil marks are taken as partial, since r1c3 has none")


def test_a_hint_says_what_it_assumed():
    assert hint(LEETCODE).assumption == ""
    assert "taken as complete" in hint(LEETCODE, marks=fitting(LEETCODE)).assumption
    without_ones = [digits.replace("1", "") for digits in fitting(INKALA)]
    assert "partial, since box 1 has no 1" in hint(INKALA, marks=without_ones).assumption


def test_taking_out_a_wrong_entry_keeps_the_marks_complete():
    line = with_digit(LEETCODE, 2, "1")
    assert hint(LEETCODE, line, fitting(line)).restorations == ((2, 1), (2, 2), (2, 4))


def test_hints_move_on_for_whoever_marks_only_the_cells_that_they_change():
    line, marks, assumed = NEEDS_A_CHAIN, [""] * 81, ""
    for _ in range(200):
        if not (step := hint(NEEDS_A_CHAIN, line, marks)):
            break
        assumed += step.assumption
        for cell, digit in step.placements:
            line = with_digit(line, cell, str(digit))
        for cell, digit in step.eliminations:
            marks[cell] = (marks[cell] or fitting(line)[cell]).replace(str(digit), "")
    assert line == solve(NEEDS_A_CHAIN).solution
    assert "But they show that you have removed" in assumed
