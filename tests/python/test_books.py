"""Books to be bound, from a TOML file."""

import re
from pathlib import Path

import pypdfium2
import pytest
from click.testing import CliRunner

import ninefold
import oracle
from ninefold._cli import main

BOOK = """
title = "Mixed"
author = "A. Setter"
black = true

[[section]]
title = "Small"
side = 4
count = 100
per_page = 6

[[section]]
title = "From a file"
file = "classics.txt"

[[section]]
title = "Cages"
kind = "killer+whisper"
count = 2
per_page = 4

[[section]]
title = "Large"
side = 16
count = 1
"""
ONE_SECTION = 'title = "T"\n{}\n[[section]]\n{}\n'


def build(folder, text, *options):
    (folder / "book.toml").write_text(text, "utf-8")
    (folder / "classics.txt").write_text(f"{oracle.LEETCODE} First\n{oracle.ANTI_BRUTE_FORCE}\n")
    return CliRunner().invoke(main, ["book", f"{folder}/book.toml", "-o", f"{folder}/b.pdf", "-j1", *options])


def texts_of(pdf):
    return [" ".join(page.get_textpage().get_text_range().split()) for page in pdf]


@pytest.fixture(scope="module")
def pdf(tmp_path_factory):
    folder = tmp_path_factory.mktemp("book")
    assert "105 puzzles" in build(folder, BOOK).stdout
    return pypdfium2.PdfDocument(folder / "b.pdf")


def test_a_book_has_front_matter_and_sections_that_open_on_the_right(pdf):
    pages = texts_of(pdf)
    assert len(pages) % 2 == 0 and pdf[0].get_size() == (432, 648) and "© A. Setter" in pages[1]
    listed = re.findall(r"(\w[\w ]+?)(?: \([\d–]+\))?[ .]+\. (\d+)", pages[2].removeprefix("Contents"))
    assert [title for title, _ in listed] == ["Small", "From a file", "Cages", "Large", "Solutions"]
    assert all(int(page) % 2 and title in pages[int(page) - 1] for title, page in listed)


def test_rules_are_explained_once(pdf):
    whole = " ".join(texts_of(pdf))
    assert [whole.count(rule) for rule in ("total in its corner", "Whisper (W)", "G is 16", "1 to 4")] == [
        1
    ] * 4


def test_a_puzzle_and_its_solution_point_at_each_other(pdf):
    pages = texts_of(pdf)
    [(number, page)] = [(number, page) for number, page in enumerate(pages, 1) if "101 First" in page]
    answers = "".join(pages[int(re.search(r"Solution on page (\d+)", page)[1]) - 1].split())
    assert f"101page{number}{next(oracle.solutions(oracle.LEETCODE))}" in answers


def test_answers_are_compact_and_all_differ(pdf):
    pages = [page for page in texts_of(pdf)[3:] if "Solutions" in page]
    grids = re.findall(r"page \d+ ((?:[1-4] ?){16})", " ".join(pages))[:100]
    assert len(pages) <= 4 and len({grid.replace(" ", "") for grid in grids}) == 100


def test_pages_keep_out_of_the_gutter_and_use_no_colour(pdf):
    for number in (n for n, page in enumerate(texts_of(pdf)) if "Cages" in page or "Solutions" in page):
        image = pdf[number].render().to_pil().convert("RGB")
        left, top, right, bottom = image.point(lambda level: 255 - level).getbbox()
        inner, outer = (432 - right, left) if number % 2 else (left, 432 - right)
        assert inner >= 53 and min(outer, top, 648 - bottom) >= 34
        assert image.getchannel("R").tobytes() == image.getchannel("G").tobytes()


def test_a_killer_has_a_page_to_itself_where_two_would_make_its_totals_small(pdf):
    assert [page.count("Solution on") for page in texts_of(pdf) if re.search(r" 10[34] ", page)][:2] == [1, 1]


def test_a_book_comes_out_the_same_and_another_title_has_other_puzzles(tmp_path):
    def made(title):
        assert build(tmp_path, f'title = "{title}"\n[[section]]\ncount = 1').exit_code == 0
        return (tmp_path / "b.pdf").read_bytes()

    first, again, other = map(made, "AAB")
    grids = (texts_of(pypdfium2.PdfDocument(each))[5][1:] for each in (first, other))
    assert first == again and len(set(grids)) == 2


def test_a_book_may_have_its_own_font_words_and_rules(tmp_path):
    font = Path(pytest.importorskip("reportlab").__file__).parent / "fonts" / "Vera.ttf"
    book = f'font = "{font}"\nsize = "A5"\n[words]\nsolution_on = "Решение: {{}}"'
    result = build(tmp_path, ONE_SECTION.format(book, 'count = 1\ntitle = "数独"\nrules = "Eins bis neun."'))
    pages = texts_of(pypdfium2.PdfDocument(tmp_path / "b.pdf"))
    assert "Eins bis neun." in pages[4] and "Fill" not in pages[4] and "Решение: 7" in pages[5]
    assert b"BitstreamVeraSans" in (tmp_path / "b.pdf").read_bytes() and "lacks '数独'" in result.stderr


@pytest.mark.parametrize(
    ("book", "section", "cause"),
    [
        ("colour = true", "count = 1", "the key 'colour' is not one of"),
        ("version = 2", "count = 1", "version 2"),
        ('size = "148x210"', "count = 1", "is its unit right"),
        ('margin = "3in"', "count = 1", "leave no room"),
        ("gutter = 5", "count = 1", "gutter must be text"),
        ('font = "classics.txt"', "count = 1", "TrueType"),
        ("size = 6x9", "count = 1", "line 2"),
        ("", 'file = "absent.txt"', "section 1: there is no file"),
        ("", 'file = "classics.txt"\ncount = 2', "either a file, or a count"),
        ("", 'file = "classics.txt"\n[[section]]\nfile = "classics.txt"', "has the solution of puzzle 1"),
        ("", 'count = 1\nkind = "kakuro"', "section 1: kind must be"),
        ("", "count = 1\nper_page = 13", "per_page must be"),
        ("", "count = 1\nclues = [[], 30]", "clues must be a number"),
        ("", "count = 20000", "may have 10,000"),
        ("", "count = 300\nside = 4", "only 288 such puzzles"),
        ("", 'count = 1\nkind = "killer+samurai"', "7 pt is the least"),
    ],
)
def test_a_fault_is_named_and_nothing_is_written(tmp_path, book, section, cause):
    result = build(tmp_path, ONE_SECTION.format(book, section))
    assert result.exit_code == 2 and cause in result.stderr and not (tmp_path / "b.pdf").exists()


def test_a_size_a_kind_and_a_difficulty_may_be_written_in_other_ways(tmp_path):
    section = 'kind = ["X", "thermo"]\nside = 4\ndifficulty = "Easy"\ncount = 10\nper_page = 9'
    assert build(tmp_path, ONE_SECTION.format("size = '7\" x 10\"'", section)).exit_code == 0
    pdf = pypdfium2.PdfDocument(tmp_path / "b.pdf")
    assert pdf[0].get_size() == (504, 720)
    assert [page.count("Solution on") for page in texts_of(pdf)[5:7]] == [9, 1]


def test_a_mixed_file_has_its_marks_explained_once_and_other_rules_where_they_hold(tmp_path):
    kinds = [("thermo", 6), ("kropki", 6), ("anti-knight", 6), ("whisper", 6), ("whisper", 4)]
    made = [each for kind, side in kinds for each in ninefold.generate(2, kind=kind, side=side, seed=1)]
    (tmp_path / "mixed.jsonl").write_text(
        "".join(f"{ninefold.write(each).replace(chr(10), '')}\n" for each in made)
    )
    assert build(tmp_path, ONE_SECTION.format("", 'file = "mixed.jsonl"')).exit_code == 0
    _, _, _, _, head, *rest = texts_of(pypdfium2.PdfDocument(tmp_path / "b.pdf"))
    rules = ["Thermometer", "twice the other.", "Anti-knight", "by 3 or more", "by 2 or more"]
    assert [head.count(rule) for rule in rules] == [1, 1, 0, 0, 0]
    assert [" ".join(rest).count(rule) for rule in rules] == [0, 0, 2, 2, 2]


def test_letters_are_explained_as_the_puzzle_uses_them(tmp_path):
    (large,) = ninefold.generate(1, side=16, difficulty="easy", seed=1)
    from_zero = large.givens.translate(str.maketrans("123456789ABCDEFG", "0123456789ABCDEF"))
    puzzles = {
        "E is 14, F is 15.": ninefold.Sudoku(from_zero, side=16, digits=range(16)),
        "W is 1, O is 2, R is 3, D is 4.": ninefold.Sudoku("1234341221434...", side=4, alphabet="WORD"),
    }
    for key, puzzle in puzzles.items():
        (tmp_path / "one.json").write_text(ninefold.write(puzzle))
        assert "1 puzzle on" in build(tmp_path, ONE_SECTION.format("", 'file = "one.json"')).stdout
        assert key in " ".join(texts_of(pypdfium2.PdfDocument(tmp_path / "b.pdf")))


def test_options_do_not_silently_lose_to_the_file(tmp_path):
    assert "in this file alone" in build(tmp_path, BOOK, "--paper", "a4").stderr


def test_a_handout_has_fewer_killers_to_a_page_than_classics(tmp_path):
    runner, puzzles = CliRunner(), "\n".join(ninefold.generate(4, seed=1))
    killers = runner.invoke(main, ["generate", "-n4", "-j1", "--kind=killer", "--seed=1"]).stdout
    for text, pages in ((puzzles, 2), (killers, 3)):
        assert runner.invoke(main, ["book", "-", "-o", f"{tmp_path}/b.pdf"], text).exit_code == 0
        assert len(pypdfium2.PdfDocument((tmp_path / "b.pdf").read_bytes())) == pages
