"""What `read` makes of damaged, ambiguous and foreign input: never a wrong puzzle, and never silence."""

import gzip
import io
import json
import textwrap
import zipfile

import pytest

import oracle
from ninefold import PuzzleError, read
from oracle import INKALA, LEETCODE
from printers import data_frame, framed, numbers, plain, rows, with_axes

SOLVED = next(oracle.solutions(LEETCODE))
GRID = plain(LEETCODE)
SUKAKU = "".join("123456789" if c == "." else c.rjust(int(c), ".").ljust(9, ".") for c in LEETCODE)


def found(source):
    return [record.error or record.puzzle for record in read(source)]


def without_line(text, place):
    lines = text.split("\n")
    return "\n".join(lines[:place] + lines[place + 1 :])


def zipped(name):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w") as archive:
        archive.writestr(name, f"\n{LEETCODE}\n" * 5)
    return data.getvalue()


FROM_ZERO = LEETCODE.translate(str.maketrans("123456789", "012345678"))
TRIPLES = [(cell // 9 + 1, cell % 9 + 1, int(digit)) for cell, digit in enumerate(LEETCODE) if digit != "."]
SHARED = f"https://example.org/#ninefold=1&p={LEETCODE}"
REFUSED = [
    (zipped("puzzles.txt"), "zip archive"),
    (zipped("xl/workbook.xml"), "xlsx"),
    (gzip.compress(LEETCODE.encode()), "gzip"),
    (plain(FROM_ZERO, "", ","), "0 to 8"),
    (json.dumps(numbers(FROM_ZERO, -1)), "0 to 8"),
    (json.dumps(TRIPLES), "triples"),
    (str(TRIPLES[:27]), "triples"),
    (" ".join("{}{}{}".format(*triple) for triple in TRIPLES[:27]), "triples"),
    ("\n".join("{} {} {}".format(*triple) for triple in TRIPLES[:20]), "triples"),
    ("\n".join("{},{},{}".format(*triple) for triple in TRIPLES), "triples"),
    ("530070000600195" + "0" * 66, "rounded"),
    ("530070000600195" + "0" * 64, "rounded"),
    (f"{SHARED}&m=00", "162 characters"),
    (SHARED.replace("=1&", "=9&"), "newer version"),
    (json.dumps({"givens": LEETCODE, "constraints": [{"type": "cage"}]}), "cage needs"),
    ("", "no puzzle found"),
    ("Dear diary, 12 of them today.", "no puzzle found"),
    (LEETCODE[:80], "80 cells, not 81"),
    (LEETCODE + "1", "82 cells, not 81"),
    (LEETCODE + INKALA, "line of its own"),
    (LEETCODE[:40] + "?" + LEETCODE[41:], "cell 41 is '?'"),
    (LEETCODE[:40] + " " + LEETCODE[40:], "runs of 40 and 41"),
    (f"{LEETCODE[:80]},{SOLVED}", "80 cells"),
    (f"{LEETCODE[:30]},{SOLVED}", "30 cells"),
    (f"puzzle,solution\n,{SOLVED}", "only its solution"),
    ("quizzes,solutions\n5.3007E+80,5.34679E+80", "spreadsheet has rounded"),
    (GRID.replace(".98....6.", ".98...6."), "row 3 has 8 cells"),
    (GRID.replace("8...6...3", "8...6.o.3"), "r4c7 is 'o'"),
    (without_line(GRID, 4), "8 rows"),
    (without_line(with_axes(LEETCODE), 3), "8 rows"),
    (GRID + "\n1........", "10 rows"),
    ("\n".join([GRID, without_line(GRID, 0), GRID]), "26 rows"),
    (plain(LEETCODE, "0", ",").replace("1,9,5", "1,19,5"), "r2c5 is '19'"),
    (plain(LEETCODE, "", "\t").strip().replace("\t\n", "\n"), "row 1 has 8 cells"),
    (
        plain(
            "." + LEETCODE[1:].replace("6", ".").replace("8", ".").replace("4", ".").replace("7", "."),
            "",
            ",",
        ).replace("\n", ",\n")
        + ",",
        "unclear which",
    ),
    ("\n".join(" ".join(row.split()) for row in framed(LEETCODE, " ").split("\n")), "do not line up"),
    ("\n".join(" ".join(row.split()) for row in plain(LEETCODE, " ", " ").split("\n")), "do not line up"),
    (plain(LEETCODE, "", ",").replace("1,9,5", "1,#DIV/0!,5"), "r2c5 is '#DIV/0"),
    (
        plain(LEETCODE[:45] + "." * 9 + LEETCODE[54:], "", ",").replace(
            "\n", "\nA report,,,,,,,,\n,,,,,,,,\n", 1
        ),
        "r2c1 is 'A report'",
    ),
    (plain("." * 9 + LEETCODE[9:], "", ",") + "\n,,,,,,,,", "unclear where the grid starts"),
    (json.dumps(numbers(LEETCODE)[:8]), "8 rows"),
    (json.dumps(numbers(LEETCODE)).replace("5, 3, 0", "5, 3"), "row 1 has 8 cells"),
    (json.dumps(numbers(LEETCODE)).replace("5, 3", "5, -3"), "r1c2 is '-3'"),
    (json.dumps(numbers(LEETCODE)).replace("5, 3", "5, true"), "r1c2 is 'true'"),
    (json.dumps(numbers(LEETCODE))[:-30], "never closed"),
    (json.dumps({"puzzle": None, "solution": SOLVED}), "'puzzle' is not 81 cells"),
    (json.dumps({"puzzle": LEETCODE[:70], "solution": SOLVED}), "70 cells"),
    ("[" * 100_000, "nested more than 32"),
    ("1" * 3_000_000, "longer than 1,000,000"),
    (LEETCODE.encode("utf-16-le") * 3, "not UTF-8"),
    (bytes(range(256)) * 50, "not UTF-8"),
    (SUKAKU[:81] + "." * 9 + SUKAKU[90:], "729 cells"),
    (f"Killer Sudoku 12\n{GRID}", "killer sudoku"),
    (f"# Sudoku X\n{LEETCODE}", "sudoku x"),
    (f"{LEETCODE} Windoku", "windoku"),
    (f"<!--\n{LEETCODE}", "never closed"),
    (f"puzzle,cages\n{LEETCODE},a", "cages"),
    (json.dumps({"grid": rows(LEETCODE), "cages": [{"sum": 3, "cells": [0, 1]}]}), "cages"),
    (json.dumps({"puzzle": LEETCODE, "variant": "diagonal"}), "diagonal"),
    (json.dumps({"puzzle": LEETCODE, "rules": {"antiknight": True}}), "antiknight"),
    (f"https://www.sudokuwiki.org/jigsaw.htm?shape=1&bd={LEETCODE}", "jigsaw"),
    (f"https://www.sudokuwiki.org/sudokux.htm?bd={LEETCODE}", "sudokux"),
    ("https://www.sudokuwiki.org/sudoku.htm?bd=X9B" + "00" * 81, "variant"),
    ("https://www.sudokuwiki.org/sudoku.htm?bd=S9B" + "00" * 80, "162 characters"),
    ("https://sudokuexchange.com/play/?s=KDTRBQsV3CQ3", "not 81"),
    ("https://f-puzzles.com/?load=N4IgzglgXgpiBcBOANCALhNAbO8QGEB", "f-puzzles"),
]


@pytest.mark.parametrize(("text", "cause"), REFUSED, ids=[cause for _, cause in REFUSED])
def test_refused_with_its_cause(text, cause):
    (record,) = read(text)
    assert record.error.startswith("line ")
    assert cause in record.error
    with pytest.raises(PuzzleError, match="line "):
        record.puzzle  # noqa: B018


@pytest.mark.parametrize("error", ["#N/A", "#REF!", "#DIV/0!", "#¡VALOR!"])
@pytest.mark.parametrize("blank", ["", "0"])
def test_a_spreadsheets_error_is_named_in_whichever_cell_it_stands(error, blank):
    for place in range(81):
        cells = [error if at == place else cell.replace(".", blank) for at, cell in enumerate(LEETCODE)]
        (record,) = read([",".join(cells[at : at + 9]) for at in range(0, 81, 9)])
        assert f"r{place // 9 + 1}c{place % 9 + 1} is '{error}'" in record.error


def test_a_sukaku_in_rows_is_not_nine_puzzles():
    lines = [" ".join(textwrap.wrap(row, 9)) for row in textwrap.wrap(SUKAKU, 81)]
    assert found("\n".join(lines)) == [LEETCODE]
    assert all("Sukaku" in error for error in found("\n".join(lines[1:])))


DAMAGE = [LEETCODE[:size] for size in (80, 72, 41, 27, 12, 9, 5, 2)]
DAMAGE += [
    LEETCODE * 2,
    "#" + LEETCODE[1:],
    "Z" + LEETCODE[1:],
    LEETCODE[:50] + "\0" + LEETCODE[51:],
    "z" * 81,
]
DAMAGE += ["9" * 2_000_000, "." * 40, "0" * 30]


@pytest.mark.parametrize("damage", DAMAGE, ids=lambda damage: f"{len(damage)}{damage[0]}")
@pytest.mark.parametrize("copies", [1, 2])
def test_a_damaged_line_keeps_its_place(damage, copies):
    results = found("\n".join([INKALA] * 20 + [damage] * copies + [INKALA] * 20))
    assert [result.split(":")[0] for result in results] == (
        [INKALA] * 20 + [f"line {21 + copy}" for copy in range(copies)] + [INKALA] * 20
    )


@pytest.mark.parametrize(
    ("head", "row"),
    [
        ("id,puzzle,solution", f"7,{{}},{SOLVED}"),
        ("# no header", f"{{}};{SOLVED}"),
        ("# no header", "00015097c6c3 {}  7.2"),
        ("<opensudoku>", '<game data="{}"/>'),
        ("[", '"{}",'),
        ("", f'{{{{"puzzle": "{{}}", "solution": "{SOLVED}"}}}}'),
    ],
)
@pytest.mark.parametrize("size", [80, 40, 12])
def test_a_damaged_field_keeps_its_place(head, row, size):
    lines = [row.format(puzzle) for puzzle in [LEETCODE] * 6 + [LEETCODE[:size]] + [LEETCODE] * 6]
    results = found("\n".join([head, *lines, "]" if head == "[" else ""]))
    assert [result.split(":")[0] for result in results] == [LEETCODE] * 6 + ["line 8"] + [LEETCODE] * 6


@pytest.mark.parametrize("cut", [1, 12, 50, 93])
def test_a_json_line_cut_short_does_not_swallow_the_next(cut):
    line = json.dumps({"puzzle": LEETCODE, "id": 1})
    results = found("\n".join([line, line[:cut], line, line]))
    assert [result.split(":")[0] for result in results] == [LEETCODE, "line 2", LEETCODE, LEETCODE]


@pytest.mark.parametrize("kept", [(8, 10), (4, 5), (5, 4), (1, 8)])
@pytest.mark.parametrize("between", ["\n\n", "\nGrid 2\n", "\n# next\n"])
def test_damaged_grids_are_not_joined(kept, between):
    stumps = ["\n".join((plain(INKALA).split("\n") * 2)[:height]) for height in kept]
    first, *middle, last = read(between.join([GRID, *stumps, GRID]))
    assert first.puzzle == last.puzzle == LEETCODE
    assert middle
    assert all(record.error for record in middle)


def test_bands_are_not_joined_after_a_miscount():
    bands = [textwrap.wrap(line, 9)[at : at + 3] for line in (LEETCODE, INKALA) for at in (0, 3, 6)]
    del bands[0][1]
    assert all(record.error for record in read("\n\n".join(map("\n".join, bands))))


def test_a_damaged_grid_is_not_one_of_another_size():
    lines = data_frame(LEETCODE).split("\n")
    assert all(record.error for record in list(read("\n".join([GRID, "", *lines[:5], "", *lines[5:]])))[1:])


def test_damage_is_reported_again_once_junk_gives_way_to_puzzles():
    results = found("\0\n" * 5 + f"{INKALA}\n" * 5 + INKALA[1:])
    assert [result.split(":")[0] for result in results] == ["line 1", *[INKALA] * 5, "line 11"]


def test_a_damaged_sheet_among_others_a_row_apart():
    sheet = plain(LEETCODE, "", ",")
    results = found("\n,,,,,,,,\n".join([sheet, without_line(without_line(sheet, 2), 2), sheet]))
    assert results == [LEETCODE, "line 11: the grid has 7 rows, not 9", LEETCODE]


def test_a_variant_among_labelled_lines_is_refused_alone():
    lines = [f"{LEETCODE} {'Killer Sudoku' if number == 7 else 'Sudoku'} {number}" for number in range(12)]
    assert [record.line for record in read("\n".join(lines)) if record.error] == [8]


@pytest.mark.parametrize("blank", "?#")
@pytest.mark.parametrize("style", [str, plain, lambda line: plain(line, ".", " "), framed])
def test_a_puzzle_with_unknown_blanks_is_not_taken_for_prose(blank, style):
    text = "\n\n".join([style(INKALA), style("." + LEETCODE[1:]).replace(".", blank), style(INKALA)])
    first, middle, last = found(text)
    assert first == last == INKALA
    assert f"is '{blank}'" in middle


@pytest.mark.parametrize("field", ["", "N/A", LEETCODE[:30]])
def test_another_column_never_stands_in_for_a_damaged_puzzle(field):
    lines = [f"{puzzle},{SOLVED[:9]}{LEETCODE[9:]}" for puzzle in [*[LEETCODE] * 6, field, LEETCODE]]
    results = found("\n".join(["puzzle,attempt", *lines, ""]))
    assert [result.split(":")[0] for result in results] == [*[LEETCODE] * 6, "line 8", LEETCODE]


def test_a_short_row_of_a_table_keeps_its_place():
    results = found(f"id,puzzle,name\n1,{INKALA},a\n2,lost\n3,{INKALA},c")
    assert [result.split(":")[0] for result in results] == [INKALA, "line 3", INKALA]


def test_a_stump_among_named_puzzles_keeps_its_place():
    results = found(json.dumps({"a": INKALA, "b": LEETCODE[:20], "c": INKALA}))
    assert [result.split(":")[0] for result in results] == [INKALA, "line 1", INKALA]
