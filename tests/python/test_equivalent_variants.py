"""Shuffling variants, and knowing them again."""

import json

import pytest
from click.testing import CliRunner

import clue_checks
import ninefold
from ninefold import Sudoku, clues
from ninefold._cli import main
from ninefold._collecting.forms import key_of
from ninefold._model.document import to_document
from ninefold._setting.kinds import KINDS


def document(sudoku):
    return json.loads(json.dumps(to_document(sudoku)))


@pytest.mark.parametrize("kind", [*KINDS, "killer+jigsaw"])
def test_a_shuffled_puzzle_is_as_unique_and_is_known_again(kind):
    puzzle, other = ninefold.generate(2, kind=kind, side=9 if kind == "windoku" else 6, seed=1)
    shuffled = ninefold.shuffle(puzzle, 5, seed=2)
    assert len(set(shuffled)) > 1 and all(ninefold.solve(each).status == "unique" for each in shuffled)
    assert {key_of(each) for each in shuffled} == {key_of(puzzle)} != {key_of(other)}


@pytest.mark.parametrize(
    ("clue", "looks"),
    [
        (clues.Cage([0, 1], 3), 16),
        (clues.Thermo([0, 1, 6]), 16),
        (clues.Ratio([0, 1]), 8),
        (clues.Arrow([0], [1, 6]), 8),
        (clues.AnyOf([clues.Cage([0, 1], 3), clues.Odd([6])]), 1),
        (clues.ColumnIndex([0, 4]), 2),
    ],
)
def test_only_the_symmetries_that_the_rules_allow_are_used(clue, looks):
    puzzle = Sudoku("." * 14 + "1.", [clue])
    shuffled = set(ninefold.shuffle(puzzle, 150, seed=3))
    counts = {len(list(clue_checks.solutions(document(each)))) for each in [puzzle, *shuffled]}
    assert len(shuffled) == looks and len(counts) == 1


def test_digits_are_interchangeable_only_where_no_clue_reads_them():
    def same(constraints):
        return key_of(Sudoku("1" + "." * 15, constraints)) == key_of(Sudoku("2" + "." * 15, constraints))

    assert same([]) and same([clues.AntiKnight()]) and not same([clues.Greater([2, 3])])


def test_dedupe_drops_what_shuffle_made_and_keeps_labels():
    made = [*ninefold.generate(2, kind="killer", seed=1), *ninefold.generate(side=16, seed=1)]
    text = "".join(json.dumps({"label": f"p{n}", **document(each)}) + "\n" for n, each in enumerate(made))
    shuffled = CliRunner().invoke(main, ["shuffle", "-n3", "--seed=1", "-"], text).stdout
    result = CliRunner().invoke(main, ["dedupe", "-"], text + shuffled)
    kept = [(record.label, record.sudoku) for record in ninefold.read(result.stdout)]
    assert kept == [(f"p{n}", each) for n, each in enumerate(made)] and "dropped 9" in result.stderr


def test_cells_that_can_trade_places_take_no_search():
    def cage_from(first, total):
        cage = clues.Cage(range(first, first + 3), total)
        return Sudoku(side=25, houses=False, grids=[(0, 0), (0, 25)], constraints=[cage])

    assert key_of(cage_from(0, 9)) == key_of(cage_from(700, 9)) != key_of(cage_from(0, 10))
