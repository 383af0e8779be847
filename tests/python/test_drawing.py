"""Drawings, as SVG and in books."""

import json
import os
import resource
from random import Random
from xml.etree import ElementTree

import pypdfium2
import pytest
from click.testing import CliRunner

import ninefold
import oracle
from clue_samples import KINDS, random_sudoku
from ninefold import Layer, Sudoku, clues
from ninefold._cli import main
from ninefold._drawing.picture import legend, picture
from ninefold._drawing.shapes import CHARACTER, Path, Text, outlines
from ninefold._drawing.sheet import corners
from steps import ROOT

PUZZLES = ninefold.generate(7, seed=1, difficulty="easy")


def texts_in(svg):
    return [element.text for element in ElementTree.fromstring(svg).iterfind(".//{*}text")]


def run(*arguments, text):
    return CliRunner().invoke(main, list(map(str, arguments)), text)


def written_in(sudoku):
    return [shape for part in picture(sudoku).parts for shape in part.shapes if isinstance(shape, Text)]


def assert_is_drawn_within_the_picture(sudoku):
    width, height, margin, parts = picture(sudoku)
    for shape in (shape for part in parts for shape in part.shapes):
        for x, y in shape.points if isinstance(shape, Path) else [shape.centre]:
            assert min(x, y, width - x, height - y) >= -margin - 0.21
    captions = texts_in(ninefold.svg(sudoku))
    assert not sudoku.constraints or captions[-1].endswith(".")


@pytest.mark.parametrize("kind", KINDS)
def test_every_type_of_clue_is_drawn_within_the_picture_and_has_a_sentence(kind):
    for seed in range(8):
        assert_is_drawn_within_the_picture(random_sudoku(Random(seed), kind))


@pytest.mark.parametrize("name", ["rules/published.jsonl", "variants/corpus.jsonl", "variants/drafts.jsonl"])
def test_every_published_puzzle_is_drawn(corpus, name):
    for line in (corpus / name).read_text().splitlines():
        (record,) = ninefold.read(json.loads(line).get("text", line))
        assert not record.error
        assert_is_drawn_within_the_picture(record.sudoku)


@pytest.mark.parametrize("count", [2, 3, 4])
def test_outside_clues_that_share_a_place_shrink_and_keep_apart(count):
    kinds = [clues.Sandwich, clues.XSum, clues.Skyscraper, clues.NumberedRoom][:count]
    sudoku = Sudoku(None, [kind(range(9), 5) for kind in kinds])
    places = [complex(*text.centre) for text in written_in(sudoku)]
    assert picture(sudoku).margin < 1.4
    assert all(abs(one - other) > 0.45 for at, one in enumerate(places) for other in places[:at])


@pytest.mark.parametrize(
    "clue",
    [
        clues.Sum(range(32), 12345),
        clues.Sandwich(range(16), 119),
        clues.LittleKiller(range(0, 256, 17), 1200),
    ],
)
def test_a_large_total_keeps_clear_of_the_walls(clue):
    (text,) = written_in(Sudoku(None, [clue], side=16))
    half = CHARACTER * text.size * len(text.text) / 2
    assert 0.05 + half < text.centre[0] % 1 < 0.95 - half


def test_clues_that_look_alike_and_differ_are_told_apart():
    alike = [
        clues.Whisper([0, 1], 5),
        clues.Whisper([9, 10], 4),
        clues.Cage([20, 40], 7),
        clues.Pair([5, 4], [(1, 2)]),
    ]
    sudoku = Sudoku(None, alike)
    assert [text.text for text in written_in(sudoku)] == ["W5", "W4", "7 A", "A", "?"]
    words = " ".join(legend(sudoku))
    assert all(part in words for part in ("(W4): neighbours on it differ by 4", "same capital", "one of 21"))


def test_a_line_s_letter_avoids_a_dot():
    (letter,) = written_in(Sudoku(None, [clues.Renban([0, 1, 2]), clues.Ratio([0, 1])]))
    assert letter.centre == (2, 0.5)


def test_panels_stand_side_by_side_where_the_page_has_their_cells():
    layers = [Layer(name, (1, 2), (1, 2)) for name in ("a", "a_long_name", "b")]
    assert corners(Sudoku(side=6, layers=layers)._board)[36:] == [
        (7, 0),
        (7, 1),
        (7, 3),
        (7, 4),
        (9, 0),
        (9, 1),
    ]


def test_a_rule_that_is_not_drawn_is_said_once_if_it_holds_everywhere():
    shade = Layer("shade", (1, 2), look="shading")
    squares = Sudoku(side=4)._board.squares()
    mixed = [clues.Quadruple([shade[cell] for cell in square], [1, 2]) for square in squares]
    assert len(legend(Sudoku(None, mixed, side=4, layers=[shade]))) == 2
    assert len(legend(Sudoku(None, mixed[1:], side=4, layers=[shade]))) == 9


def centres(cells, side):
    return [(cell % side + 0.5, cell // side + 0.5) for cell in cells]


def test_a_ring_has_two_outlines_and_cells_that_only_touch_have_one_each():
    ring = sorted(map(sorted, outlines(centres([0, 1, 2, 4, 6, 8, 9, 10], 4), 0.25)))
    assert ring == [
        [(0.25, 0.25), (0.25, 2.75), (2.75, 0.25), (2.75, 2.75)],
        [(0.75, 0.75), (0.75, 2.25), (2.25, 0.75), (2.25, 2.25)],
    ]
    assert list(map(len, outlines(centres([0, 5], 4)))) == [4, 4]


def test_a_notebook_gets_the_givens_and_the_totals():
    (record,) = ninefold.read(oracle.LEETCODE)
    assert texts_in(record._repr_svg_()) == list(oracle.LEETCODE.replace(".", ""))
    assert ninefold.svg(oracle.LEETCODE)._repr_svg_() == record._repr_svg_()
    assert texts_in(Sudoku(None, [clues.Cage([0, 1], 17)])._repr_svg_())[0] == "17"


@pytest.mark.parametrize(
    ("per_page", "paper", "width"), [(1, "a4", 595), (2, "letter", 612), (4, "A4", 595), (6, "a4", 595)]
)
def test_a_book_has_its_title_puzzles_and_solutions(tmp_path, per_page, paper, width):
    text = "".join(f"{puzzle} Tag {number} für Жанна\n" for number, puzzle in enumerate(PUZZLES, 1))
    options = ["--title", "A <b>Week", "--per-page", per_page, "--paper", paper]
    assert run("book", "-", "-o", tmp_path / "b.pdf", *options, text=text).exit_code == 0
    book = pypdfium2.PdfDocument(tmp_path / "b.pdf")
    title, *pages, solutions = (page.get_textpage().get_text_range() for page in book)
    assert round(book[0].get_width()) == width and "A <b>Week" in title
    assert len(pages) == -(-7 // per_page) and "Tag 1 für Жанна" in pages[0] and "Easy" in pages[0]
    assert PUZZLES[6].replace(".", "") in "".join(pages[-1].split())
    assert all(next(oracle.solutions(puzzle)) in "".join(solutions.split()) for puzzle in PUZZLES)


def test_a_book_of_variants_states_their_rules(tmp_path):
    text = "".join((ROOT / "puzzles" / "variants.jsonl").read_text("utf-8").splitlines(True)[:2])
    assert run("book", "-", "-o", tmp_path / "b.pdf", text=text).exit_code == 0
    assert (
        "rise from the bulb" in pypdfium2.PdfDocument(tmp_path / "b.pdf")[0].get_textpage().get_text_range()
    )


@pytest.mark.parametrize("command", ["book", "svg"])
def test_nothing_is_written_unless_every_puzzle_is_proper(tmp_path, command):
    result = run(command, "-", "-o", tmp_path / "out", text=f"{PUZZLES[0]}\n{'.' * 81}\n")
    assert result.exit_code == 1 and "line 2: the puzzle has more than one solution" in result.stderr
    assert not (tmp_path / "out").exists()


def test_each_puzzle_and_solution_gets_an_svg_file(tmp_path):
    assert run("svg", "-", "-o", tmp_path, text="\n".join(PUZZLES[:2])).exit_code == 0
    assert len(list(tmp_path.iterdir())) == 4
    assert texts_in((tmp_path / "solution-002.svg").read_text()) == list(next(oracle.solutions(PUZZLES[1])))


@pytest.mark.parametrize(("command", "name"), [("book", "b.pdf"), ("svg", "")])
def test_a_failed_write_leaves_the_old_files_and_names_the_new(tmp_path, command, name):
    assert run(command, "-", "-o", tmp_path / name, text=PUZZLES[0]).exit_code == 0
    before = {path: path.read_bytes() for path in tmp_path.iterdir()}
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    # A puzzle's SVG still fits, but not that of its solution.
    resource.setrlimit(resource.RLIMIT_FSIZE, (max(map(len, before.values())) - 1000, limits[1]))
    try:
        result = run(command, "-", "-o", tmp_path / name, text=PUZZLES[1])
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)
    assert (
        result.exit_code == 2 and f"cannot write {tmp_path / (name or 'solution-001.svg')}" in result.stderr
    )
    assert {path: path.read_bytes() for path in tmp_path.iterdir()} == before


@pytest.mark.parametrize(("command", "path"), [("book", "missing/b.pdf"), ("svg", "file/folder")])
def test_the_path_is_checked_before_the_work(tmp_path, command, path):
    (tmp_path / "file").touch()
    result = run(command, "-", "-o", tmp_path / path, text="." * 81)
    assert result.exit_code == 2 and result.stderr.startswith(f"Error: cannot write {tmp_path / path}: ")


def test_a_replaced_book_keeps_its_link_and_its_mode(tmp_path):
    (tmp_path / "real").touch(0o600)
    (tmp_path / "link").symlink_to("real")
    assert run("book", "-", "-o", tmp_path / "link", text=PUZZLES[0]).exit_code == 0
    assert (tmp_path / "link").is_symlink() and (tmp_path / "real").stat().st_mode & 0o777 == 0o600
    assert (tmp_path / "real").read_bytes().startswith(b"%PDF")


@pytest.mark.parametrize(
    "title", ["Donaudampfschifffahrtsgesellschaftskapitän", "W" * 300, "Many words " * 500]
)
def test_a_long_title_stays_on_its_page(tmp_path, title):
    assert run("book", "-", "-o", tmp_path / "b.pdf", "--title", title, text=PUZZLES[0]).exit_code == 0
    page = pypdfium2.PdfDocument(tmp_path / "b.pdf")[0]
    text = page.get_textpage()
    for left, bottom, right, top in map(text.get_rect, range(text.count_rects())):
        assert 40 < left < right < page.get_width() - 40 and 40 < bottom < top < page.get_height()
    assert "".join(title[:300].split()) in "".join(text.get_text_range().split())


def test_a_title_that_is_not_text_is_refused(tmp_path):
    result = run("book", "-", "-o", tmp_path / "b.pdf", "--title", os.fsdecode(b"f\xfcr"), text=PUZZLES[0])
    assert result.exit_code == 2 and "not UTF-8" in result.stderr
