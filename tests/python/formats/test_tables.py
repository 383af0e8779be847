"""Tables and collections: one record for each row, whatever has happened to it."""

import csv
import io
import json
import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import oracle
from ninefold import read
from ninefold._formats.reader import Reader
from ninefold._formats.record import records_in
from oracle import INKALA, LEETCODE
from printers import framed, plain

SOLVED = next(oracle.solutions(LEETCODE))
RENAMINGS = [str.maketrans("123456789", ("123456789" * 2)[shift : shift + 9]) for shift in range(9)]
NAMES = [
    "Monday",
    "# 2",
    "% done",
    "[draft",
    "{x",
    'say "hi"',
    "a, b; c",
    "two\nlines",
    "Top\n# 2",
    "é",
    "<b>",
]
COLUMNS = {
    "id": lambda row, _: str(row + 1),
    "name": lambda row, names: names[row],
    "rating": lambda row, _: f"{row}.5",
    "answer": lambda row, _: SOLVED.translate(RENAMINGS[row]),
    "source": lambda row, _: f"https://sudokupad.app/abc{row}",
}
CELL_DAMAGE = [
    *(
        lambda _, word=word: word
        for word in ["", "#N/A", "N/A", "NULL", "#REF!", "corrupted", "5.3E+80", "{", "["]
    ),
    *(lambda cell, size=size: cell[:size] for size in [3, 20, 40, 80]),
    *(lambda cell, mark=mark: mark + cell[1:] for mark in '[{(<"#?'),
    lambda cell: cell + "1",
]
# These befall the row as it was printed.
ROW_DAMAGE = [
    *(lambda text, size=size: text[:size] for size in [4, 30, 60, 100]),
    *(lambda text, mark=mark: mark + text for mark in ["[", "{", '"', "x,"]),
    lambda _: "lost",
]


def found(source):
    return [None if record.error else record.puzzle for record in read(source)]


def printed(cells, delimiter, quoting):
    if delimiter == "|":
        return f"| {' | '.join(cells)} |".replace("\n", " ")
    out = io.StringIO()
    csv.writer(out, delimiter=delimiter, quoting=quoting).writerow(cells)
    return out.getvalue().removesuffix("\r\n")


@settings(max_examples=200)
@given(st.data())
def test_damage_to_one_row_leaves_the_others_as_they_were(data):
    def pick(*choices):
        return data.draw(st.sampled_from(choices))

    others = data.draw(st.lists(st.sampled_from(sorted(COLUMNS)), unique=True, max_size=4))
    place, height = pick(*range(len(others) + 1)), pick(*range(3, 10))
    header = pick("puzzle", "Quizzes", "puzzle_string", *(["code", None] if others else []))
    style = pick(*",;\t|"), pick(csv.QUOTE_MINIMAL, csv.QUOTE_ALL)
    names = [pick(*NAMES) for _ in range(height)]
    blank = pick(".", "0")
    puzzles = [LEETCODE.translate(RENAMINGS[row]) for row in range(height)]
    table = [[COLUMNS[name](row, names) for name in others] for row in range(height)]
    for cells, puzzle in zip(table, puzzles, strict=True):
        cells.insert(place, puzzle.replace(".", blank))
    top = pick([], ["My puzzles"], ["Puzzles, volume 1", ""]) if header else []
    if header:
        top = [*top, printed([*others[:place], header, *others[place:]], *style)]
        top += ["|---" * len(table[0]) + "|"] * (style[0] == "|")
    texts = [printed(cells, *style) for cells in table]
    ending = pick("\n", "\r\n")
    sound = list(read(ending.join([*top, *texts, ""])))
    assert [record.puzzle for record in sound] == puzzles

    # Until a header that is known or a sound row shows the shape, a broken line may be a title or a list.
    if data.draw(st.booleans()):
        row = pick(*range(0 if header in ("puzzle", "Quizzes") else 1 if header else 2, height))
        texts[row] = pick(*ROW_DAMAGE)(texts[row].replace("\n", " "))
    else:
        row = pick(*range(height))
        table[row][place] = pick(*CELL_DAMAGE)(table[row][place]) or ("" if others else "N/A")
        texts[row] = printed(table[row], *style)
    text = ending.join([*top, *texts, ""])
    records = list(read(text))
    assert len(records) == height, text
    assert records[row].error or records[row].puzzle == puzzles[row], text
    del records[row], sound[row]
    assert [(r.error or r.puzzle, r.label) for r in records] == [(r.puzzle, r.label) for r in sound], text


def filled(text):
    names = {"P": LEETCODE, "Q": INKALA, "S": SOLVED, "A": SOLVED[:9] + LEETCODE[9:], "G": plain(LEETCODE)}
    names["X"] = SOLVED[::-1]
    return re.sub(r"\b[PQSAGX]\b", lambda name: names[name[0]], text)


# P and Q are puzzles, S solves P, A is P half done, G is P in nine lines, X solves neither,
# and - is an unreadable record.
SHAPES = {
    "puzzle,attempt\nNULL,A\nP,A": "-P",
    "P,A\n,A\nP,A": "P-P",
    "1,lost,S\n2,P,S": "-P",
    "1,P,S\n2,P,S\n3,S": "PP-",
    "puzzle,grid\n1,P\n2,\n3,Q": "P-Q",
    "name,puzzle\nSmith, J,P\nJones,\nLee,Q": "P-Q",
    "name,code\nx,P\nP,S": "PP",
    "id,puzzle\n1,P\nid,puzzle\n2,Q": "PQ",
    "id,puzzle\n1,P\n\nSet two\ncode;level;by\nQ;1;me\n;2;me": "PQ-",
    "id,puzzle\n1,P\n,\n\n# more, harder\n2,Q\n\nThat is all": "PQ",
    "id,puzzle\n1,P\nMonday\nG\n2,Q": "PPQ",
    'puzzle\nP\n""\nlost\nQ': "P--Q",
    "P\n#REF!\nNULL\nQ": "P--Q",
    'id,puzzle\n1,"G"\n2,Q': "PQ",
    '{"x": "P", "y": "S"}\n{"x": "lost", "y": "S"}\n{"y": "S"}': "P--",
    '{"input": null, "target": "S"}\n{"input": "P", "target": "S"}': "-P",
    '{"puzzle":\n{"puzzle": "P"}\n{"puzzle": "Q"}': "-PQ",
    '{"puzzle": "P", "puzzle": "Q"}': "PQ",
    '[["P", "S"], [null, "S"], ["Q", null]]': "P-Q",
    '[{"puzzle": "P"}, null, {"id": 3}, {"puzzle": "Q"}]': "P--Q",
    '{"x": {"0": "P", "1": null}, "y": {"0": "S", "1": "S"}}': "P-",
    '<tr><td>S</td><td>P</td></tr>\n<p q="P" a="S"/>': "PP",
    '{"quiz": "P", "meta": {"givens": 30}}\n{"solution": "S", "meta": {"givens": 30}}': "P-",
    '{\n "puzzle": "P",\n "id": 1\n{"puzzle": "Q"}': "P-Q",
    '<game data="53\nG': "-P",
    '{"a": "P", "b": null, "c": "Q"}': "P-Q",
    "<set>\n<puzzle>P</puzzle><solution>S</solution>\n<puzzle/>\n<puzzle>\nQ\n</puzzle>\n</set>": "P-Q",
    "<set>\n<q>P</q>\n<answer>\nS\n</answer>\n<q>lost</q>\n</set>": "P-",
    ",S\nP,S": "-P",
    "S;\nS;P": "-P",
    "P|1\n#REF!|2\n#NV|3\n#¡VALOR!|4\nQ|5": "P---Q",
    'board\n""\nP\nlost\nQ': "-P-Q",
    " id | puzzle\n----+-------\n 1 | P\n 2 |\n 3 | Q\n(3 rows)": "P-Q",
    "+--+--+\n| id | puzzle |\n+--+--+\n| 1 | NULL |\n| 2 | P |\n+--+--+": "-P",
    '{"input": 5, "output": "S"}\n{"input": "P", "output": "S"}': "-P",
    "- puzzle: P\n  solution: S\n- puzzle: ''\n  solution: X\n- puzzle: Q": "P-Q",
    "<table>\n<tr><td>P</td><td>S</td></tr>\n<tr><td></td><td>S</td></tr>\n<tr><td>Q<td>\n</table>": "P-Q",
    "<tr><th>id<th>Puzzle\n<tr>\n<th>1</th>\n<td>NaN</td>\n</tr>\n<tr>\n<th>2</th>\n<td>P</td>": "-P",
    "<tr>\n<td>P</td>\n<td>S</td>\n</tr>\n<tr>\n<td>\nQ\n</td>\n<td></td>\n</tr>": "PQ",
    "<row>\n<quiz/>\n<solution>S</solution>\n</row>\n<row>\n<quiz>P</quiz>\n</row>": "-P",
    '<row q="" a="S"/>\n<row q="P" a="S"/>\n<game data="S" note=""/>': "-PS",
    '<game data="P"/>\n<game data="53\n<game\n data="Q"/>\n<game data=""/>': "P-Q-",
}


@pytest.mark.parametrize(("text", "records"), SHAPES.items())
def test_one_record_for_each_row_or_item(text, records):
    assert found(filled(text)) == [None if name == "-" else filled(name) for name in records]


@pytest.mark.parametrize("row", ["9,", "9,lost,S", "lost", "[", '9,"P,S', '"9\n",,S', "9,S", "9,,S"])
@pytest.mark.parametrize("size", [1, 50, 10_000])
def test_a_long_table_in_pieces_of_any_size(row, size):
    data = filled("id,puzzle,solution\n" + "1,P,S\n" * 6 + f"{row}\n" + "1,P,S\n" * 6).encode("utf-16")
    reader = Reader()
    parts = [item for start in range(0, len(data), size) for item in reader.feed(data[start : start + size])]
    records = list(records_in([*parts, *reader.close()]))
    assert [record.puzzle for record in records[:6] + records[7:]] == [LEETCODE] * 12
    assert records[6].error or records[6].puzzle == LEETCODE


@pytest.mark.parametrize("row", ["1,lost,S", ",S", "S;"])
def test_a_first_row_with_only_a_full_grid_waits_for_the_second(row):
    reader = Reader()
    assert reader.feed(filled(f"{row}\n")) == []
    first, second = reader.feed(filled(re.sub("lost|^(?=,)|(?<=;)$", "P", row) + "\n"))
    assert (bool(first.error), second.puzzle) == (True, LEETCODE)


@pytest.mark.parametrize("row", ["S", "S\tunique", "1,P,S"])
def test_any_other_first_row_is_answered_at_once(row):
    assert len(Reader().feed(filled(f"{row}\n"))) == 1


CELLS = range(81)
SPREADS = {
    "pandas": [(str(cell), cell) for cell in CELLS],
    "sorted as text": sorted((f"c{cell}", cell) for cell in CELLS),
    "by columns": sorted(
        ((f"r{cell // 9 + 1}c{cell % 9 + 1}", cell) for cell in CELLS), key=lambda c: c[1] % 9
    ),
    "x before y": sorted((f"x{cell % 9}_y{cell // 9}", cell) for cell in CELLS),
    "solution first": [(f"s{cell}", 81 + cell) for cell in CELLS] + [(f"p{cell}", cell) for cell in CELLS],
    "one numbering twice": [(str(cell % 81), cell) for cell in range(162)],
}


def spread(columns):
    digits = LEETCODE.replace(".", "0") + SOLVED
    rows = [[str(index), *(digits[cell] for _, cell in columns)] for index in range(3)]
    return [["", *(name for name, _ in columns)], *rows]


@pytest.mark.parametrize("columns", SPREADS.values(), ids=SPREADS)
def test_numbered_columns_go_by_their_numbers(columns):
    assert found(map(",".join, spread(columns))) == [LEETCODE] * 3


@pytest.mark.parametrize("form", [".1f", ".2f", "f", ".0e", ".2E", ".18e"])
def test_cells_may_be_written_as_floats_if_they_are_whole(form):
    header = ",".join(f"c{cell}" for cell in CELLS)
    cells = [format(int(digit), form) for digit in LEETCODE.replace(".", "0")]
    row, grid = ",".join(cells), [",".join(cells[at : at + 9]) for at in range(0, 81, 9)]
    assert found([header, row]) == found([row]) == found(grid) == [LEETCODE]
    for wrong in ("5.500000", "5.00E+01"):
        (record,) = read([header, ",".join([wrong, *cells[1:]])])
        assert f"r1c1 is '{wrong}'" in record.error


@pytest.mark.parametrize("lost", [0, 40, 80])
def test_an_index_never_makes_up_for_a_lost_column_or_cell(lost):
    columns = SPREADS["pandas"]
    records = read(map(",".join, spread(columns[:lost] + columns[lost + 1 :])))
    cause = "the header has 80 numbered columns, not 81"
    assert [record.error for record in records] == [f"line {line}: {cause}" for line in (2, 3, 4)]
    table = spread(columns)
    del table[2][1 + lost]
    assert found(map(",".join, table)) == [LEETCODE, None, LEETCODE]


def test_prose_is_counted_but_not_comments_rows_or_the_titles_of_grids():
    reader = Reader()
    reader.feed(
        filled(f"# set\nP\n\nsome words\nP\n\nMonday\n{framed(INKALA)}\n\nid,code\n1,lost\n2,P\n\nBye\n")
    )
    assert reader.close() == []
    assert reader.found.skipped == "Skipped 2 lines of text without a puzzle, from line 4."


@pytest.mark.parametrize("indent", [None, 1])
def test_an_object_with_a_long_list_of_clues_stays_whole(indent):
    value = {"side": 9, "givens": INKALA, "constraints": [{"type": "cage", "cells": [0, 1]}] * 1500}
    records = read(json.dumps([value, value], indent=indent))
    assert [len(record.sudoku.constraints) for record in records] == [1500] * 2


def test_the_corpus_of_tables(corpus):
    for name, records in json.loads((corpus / "tables" / "expected.json").read_text()).items():
        assert found(corpus / "tables" / name) == records, name
