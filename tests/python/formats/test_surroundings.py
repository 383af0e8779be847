"""What stands around a grid never becomes part of it, and is not dropped if it may be a rule."""

import json
import textwrap

import pytest

import ninefold
import printers
from ninefold import PuzzleError, Sudoku, read
from oracle import LEETCODE

SIX = "...4...5..232.1.......3...2..564...."
SPARSE = ".................1....23.4......532...6.......178........1....72......9.43......."
LOOSE = LEETCODE[:40].ljust(81, ".")
RULE = "Odd digits are never adjacent."


def sheet(rows):
    return "\n".join(",".join(map(str, row)).replace(".", "") for row in rows)


def test_the_numbers_of_rows_and_columns_do_not_make_a_grid_larger():
    for first, corner in ((0, ""), (1, ""), (1, 0)):
        rows = ([number, *row] for number, row in enumerate(textwrap.wrap(SIX, 6), first))
        (record,) = read(sheet([[corner, *range(first, first + 6)], *rows]))
        assert record.sudoku == Sudoku(SIX)


@pytest.mark.parametrize("margin", [1, 2, 3])
def test_nor_does_an_empty_margin(margin):
    rows = [" " * (6 + margin)] * margin + ["." * margin + row for row in textwrap.wrap(SIX, 6)]
    (record,) = read(sheet(row.replace(" ", ".") for row in rows))
    assert "size unclear" in record.error if record.error else record.sudoku == Sudoku(SIX)


def test_a_small_grid_in_a_spreadsheet():
    rows = textwrap.wrap(SIX, 6)
    assert next(read(sheet(f"{row}." for row in rows))).sudoku == Sudoku(SIX)
    assert "whole grid" in next(read(sheet([rows[0], ["Title", *"....."], "......", *rows[1:]]))).error


def test_a_small_grid_that_lost_a_row_keeps_its_place():
    records = read("..41\n.132\n2.1.\n1..3\n\n...4\n--+--\n2..1\n4..3\n\n..41\n.132\n2.1.\n1..3")
    assert [(record.line, bool(record.error)) for record in records] == [(1, 0), (6, 1), (11, 0)]


def test_overlapping_grids_are_not_one_large_grid():
    def canvas(kind):
        sudoku = Sudoku(grids=kind)
        digits = dict([*zip(sudoku._board.places, ninefold.solve(sudoku).solution, strict=True)][::2])
        side = range(max(digits)[0] + 1)
        return [[digits.get((row, column), "") for column in side] for row in side]

    rows = canvas("samurai")
    (samurai,) = read(sheet(rows))
    floats = "\n".join(",".join(cell and f"{cell}.0" for cell in row) for row in rows)
    for text in (floats, sheet([["Title", *[""] * 20], [""] * 21, *rows]), sheet([*row, ""] for row in rows)):
        assert [record.sudoku for record in read(text)] == [samurai.sudoku] and len(samurai.sudoku.grids) == 5
    with pytest.raises(PuzzleError, match="overlapping grids"):
        ninefold.solve(sheet(canvas("twodoku")))


def test_numbers_beside_a_frame_are_clues_unless_they_count_the_rows():
    def beside(form, numbers):
        walled = (f"| {printers.boxes(row, ' ', ' | ')} |" for row in printers.rows(LEETCODE))
        return "\n".join(map(form.format, walled, numbers))

    for form in ("{1} {0}", "{0} {1}"):
        assert next(read(beside(form, range(9, 0, -1)))).puzzle == LEETCODE
        assert "may be clues" in next(read(beside(form, "413322523"))).error


@pytest.mark.parametrize("style", [*printers.SPACED, "semicolons", "axes"])
def test_touching_grids_with_a_row_lost_or_doubled_are_no_other_puzzles(style):
    texts = "\n".join(map(printers.EVERY[style], (SPARSE, LEETCODE))).split("\n")
    for place in (place for place, text in enumerate(texts) if text.strip(" ;|+-")):
        for copies in (0, 2):
            changed = "\n".join([*texts[:place], *[texts[place]] * copies, *texts[place + 1 :]])
            assert {r.sudoku.givens for r in read(changed) if not r.error} <= {SPARSE, LEETCODE}, changed


@pytest.mark.parametrize(
    "form",
    [
        lambda line, words: f"Rules: {words}\n{printers.plain(line)}",
        lambda line, words: f"{printers.plain(line)}\n\nNormal sudoku rules apply. {words}",
        lambda line, words: json.dumps({"puzzle": line, "rules": words}),
        lambda line, words: f'puzzle,rules\n{line},"{words}"',
    ],
)
def test_rules_that_are_announced_beside_a_grid(form):
    with pytest.raises(PuzzleError, match=RULE):
        ninefold.solve(form(LOOSE, RULE))
    assert RULE in ninefold.solve(form(LEETCODE, RULE)).unread[0]
    usual = "Fill the grid so that every row, column and 3x3 box contains 1 to 9. No maths is needed."
    assert next(read(form(LOOSE, usual))).puzzle == LOOSE


@pytest.mark.parametrize(
    "text",
    [
        json.dumps({"puzzle": LOOSE, "variant": "queen"}),
        json.dumps({"puzzle": LOOSE, "variants": ["antiknight"]}),
        json.dumps({"puzzle": LOOSE, "whisper_lines": [[0, 1]]}),
        f"puzzle,is_diagonal\n{LOOSE},TRUE",
        f'<sudoku><grid>{LOOSE}</grid><cage sum="8" cells="0 1"/></sudoku>',
        f"{printers.plain(LOOSE)}\nA3 + A4 = 10",
        f"{printers.plain(LOOSE)}\nOdd: r1c3 r2c2",
        f"NRC Sudoku\n{printers.plain(LOOSE)}",
        f"Hyper\n{printers.plain(LOOSE)}",
        f"# Sandwich\n{LOOSE}",
    ],
)
def test_other_signs_of_a_variant(text):
    with pytest.raises(PuzzleError, match="not read"):
        ninefold.solve(text)


def test_a_column_or_key_may_say_that_there_is_no_variant():
    for text in (
        f"puzzle,variant,is_diagonal\n{LOOSE},classic,FALSE",
        json.dumps({"puzzle": LOOSE, "variant": "none", "variants": ["standard"]}),
    ):
        assert next(read(text)).puzzle == LOOSE
