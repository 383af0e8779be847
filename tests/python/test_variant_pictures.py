"""Pictures of killers, jigsaws and other sizes, and of variants that cannot be read."""

from random import Random

import pytest
from click.testing import CliRunner
from PIL import ImageFont

import ninefold
from ninefold._cli import main
from screenshots import STYLES, screenshot
from training.fonts import face_of
from variant_pictures import READ, REFUSED, rules_of, variant_picture

FACES = [[face_of(ImageFont.load_default(72))]]


@pytest.mark.parametrize("kind", READ)
def test_a_variant_is_read_with_its_rules(kind):
    file, sudoku = variant_picture(kind, FACES, Random(kind), photo=kind in ("killer", "jigsaw", "6x6"))
    (record,) = ninefold.read(file)
    assert not record.error and rules_of(record.sudoku) == rules_of(sudoku)


@pytest.mark.parametrize(
    ("kind", "marks"),
    [
        ("whisper", "lines"),
        ("between", "lines"),
        ("XV", "signs between cells"),
        ("odd and even", "shapes"),
        ("sandwich", "clues outside it"),
    ],
)
def test_marks_that_were_not_read_get_a_refusal_and_no_verdict(kind, marks):
    file, _ = variant_picture(kind, FACES, Random(kind), photo=False)
    result = CliRunner().invoke(main, ["solve", "-"], file)
    assert result.exit_code == 2 and marks in result.output and "not read" in result.output


def test_digits_that_need_a_rule_in_words_get_no_verdict():
    rules = [ninefold.clues.AntiKnight()]
    solution = ninefold.solve(ninefold.Sudoku("123456789".ljust(81, "."), rules)).solution
    givens = "".join(digit if cell % 11 in (0, 3, 7) else "." for cell, digit in enumerate(solution))
    assert (ninefold.count(ninefold.Sudoku(givens, rules), 2), ninefold.count(givens, 2)) == (1, 2)
    (record,) = ninefold.read(screenshot(givens, STYLES["plain"], None, Random(2)).file)
    assert "a rule such as anti-knight was not read" in record.error


def test_an_unclear_total_that_decides_the_solution_gets_no_verdict():
    (record,) = ninefold.read(variant_picture("few cages", FACES, Random(54), photo=True)[0])
    assert "r8c3, which is unclear" in record.error


def test_a_few_shaded_cells_make_no_variant():
    (puzzle,) = ninefold.generate(seed=3)
    file, _ = screenshot(puzzle, STYLES["plain"]._replace(prizes=3), None, Random(2))
    assert ninefold.solve(file) == ninefold.solve(puzzle)


@pytest.mark.sweep
def test_no_picture_gets_a_wrong_verdict():
    random, kinds = Random(1), [kind for kind in READ | REFUSED if kind != "16x16"]
    for number in range(2 * len(kinds)):
        file, sudoku = variant_picture(kinds[number % len(kinds)], FACES, random, photo=number % 2 == 1)
        (record,) = ninefold.read(file)
        assert record.error or ninefold.solve(record.sudoku) == ninefold.solve(sudoku), number
