"""Printing then reading, arbitrary input, and the fast path against the general one."""

import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import oracle
import printers
from ninefold import read
from ninefold._cli.output import draw
from ninefold._formats.choosing import ALL, NONE
from ninefold._formats.reader import Reader
from ninefold._formats.record import Run, records_in
from ninefold._formats.scan import Scanner

SOLVED = next(oracle.solutions(oracle.LEETCODE))
STYLES = printers.LINES | printers.GRIDS | {"terminal": lambda line: draw(line, line)}


@st.composite
def puzzles(draw):
    digits = SOLVED.translate(str.maketrans("123456789", "".join(draw(st.permutations("123456789")))))
    kept = draw(st.sets(st.integers(0, 80), min_size=17, max_size=75))
    return "".join(digit if cell in kept else "." for cell, digit in enumerate(digits))


def parsed(text, scan):
    reader = Reader(is_live=False, scans=ALL if scan else NONE)
    return [*reader.feed(text), *reader.close()]


def described(found):
    return [
        (record.line, record.error or record.puzzle, record.label, record.entries, record.marks)
        for record in records_in(found)
    ]


@settings(max_examples=300)
@given(st.lists(st.tuples(puzzles(), st.sampled_from(sorted(STYLES))), min_size=1, max_size=3))
def test_printing_then_reading_gives_the_same_puzzles(written):
    text = "".join(f"Puzzle {place}\n{STYLES[style](line)}\n" for place, (line, style) in enumerate(written))
    assert [record.puzzle for record in read(text)] == [line for line, _ in written]


@given(st.text("123456789.", min_size=81, max_size=81), st.sampled_from(["dots", "framed", "python", "link"]))
def test_any_board_reads_back_whatever_its_digits(line, style):
    assert [record.puzzle for record in read(STYLES[style](line))] == [line]


@settings(max_examples=300)
@given(puzzles(), st.sampled_from(sorted(printers.GRIDS)), st.integers(0, 8), st.booleans())
def test_a_grid_with_a_row_lost_or_doubled_is_never_another_puzzle(line, style, row, doubled):
    texts = STYLES[style](line).split("\n")
    filled = [place for place, text in enumerate(texts) if re.search("[1-9]", text)]
    place = filled[-1 - row % len(filled)]
    texts[place : place + 1] = [texts[place]] * (2 if doubled else 0)
    assert {record.puzzle for record in read("\n".join(texts)) if not record.error} <= {line}


PIECES = [
    oracle.LEETCODE,
    oracle.INKALA,
    SOLVED,
    oracle.LEETCODE.replace(".", "0"),
    oracle.LEETCODE.replace(".", "x"),
    oracle.LEETCODE.replace(".", "/", 1),
    oracle.LEETCODE[:9],
    oracle.LEETCODE[:80],
    oracle.LEETCODE.replace(".", "0", 3).replace("9", "."),
    oracle.LEETCODE[:15].replace(".", "0") + "0" * 66,
    "-" * 81,
    "7",
    "é",
]
PIECES += [*",;:|#/=\"'[]{}()<> \t\0", "name", "puzzle,solution", "Killer Sudoku", "://", "www.", "Solution"]
LAYOUTS = [("", "{}"), ("", "7,{}"), ("name,puzzle\n", "a,{}"), ("puzzle;x\n", "{};1")]
soup = st.lists(st.sampled_from(PIECES), max_size=6).map("".join)


@settings(max_examples=300)
@given(st.binary() | st.lists(soup).map("\n".join).map(str.encode))
def test_any_bytes_give_puzzles_or_a_clear_error(data):
    records = list(read(data))
    assert records
    for record in records:
        assert (
            re.fullmatch(r"line \d+: \S.*", record.error)
            if record.error
            else re.fullmatch(r"[1-9.]{81}", record.puzzle)
        )


@pytest.mark.slow
@settings(max_examples=500)
@given(
    st.lists(st.tuples(soup, st.sampled_from(PIECES[:6]), soup).map("".join), max_size=6),
    st.sampled_from(LAYOUTS),
)
def test_the_fast_path_agrees_with_the_general_one(lines, layout):
    head, row = layout
    text = head + "".join(f"{row.format(oracle.INKALA)}\n" * 4 + f"{line}\n" for line in lines or [""])
    found = parsed(text, scan=True)
    assert "Killer" in text or any(isinstance(item, Run) for item in found)
    assert described(found) == described(parsed(text, scan=False))


def test_the_scanner_stops_at_the_end_of_its_data():
    """The reader's place is one past the end once it has taken a last line without a newline."""
    assert Scanner(b" ", b".", 70).scan(b"1", 2, 5, 0, 0)[:3] == (2, 5, b"")


@given(st.lists(st.sampled_from(sorted(STYLES)), max_size=6), st.integers(1, 200))
def test_the_size_of_the_pieces_makes_no_difference(styles, size):
    data = "\r\né\r\n".join(STYLES[style](oracle.LEETCODE) for style in styles).encode("utf-8-sig")
    reader = Reader(is_live=False)
    found = [item for start in range(0, len(data), size) for item in reader.feed(data[start : start + size])]
    assert described([*found, *reader.close()]) == described(read(data))
