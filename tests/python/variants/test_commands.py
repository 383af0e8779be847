import json

import pytest
from click.testing import CliRunner

import clue_checks
import ninefold
from ninefold import Layer, Sudoku, clues
from ninefold._cli import main
from ninefold._cli.output import draw
from ninefold._model.document import to_document
from oracle import LEETCODE

THERMO = clues.Thermo([0, 1, 2, 3])
UNIQUE = Sudoku(".... .41. 2..3 ....", [THERMO, clues.Cage([0, 1], 3)])
SEVERAL = Sudoku("." * 16, [THERMO])
IMPOSSIBLE = Sudoku(".... 1... .... ...2", [THERMO])


def text(sudoku):
    return json.dumps(to_document(sudoku), separators=(",", ":"))


def run(*words, text=None):
    return CliRunner().invoke(main, words, input=text, catch_exceptions=False)


def table(result):
    return [line.split("\t") for line in result.stdout.splitlines()]


def brute(sudoku):
    return ["".join(map(str, grid)) for grid in clue_checks.solutions(to_document(sudoku))]


def test_solve_keeps_variants_in_their_place_among_classic_puzzles():
    result = run("solve", "-", text="\n".join([LEETCODE, text(UNIQUE), text(IMPOSSIBLE), LEETCODE]))
    classic = [ninefold.solve(LEETCODE).solution, "unique"]
    assert table(result) == [classic, [*brute(UNIQUE), "unique"], [text(IMPOSSIBLE), "unsolvable"], classic]
    assert result.exit_code == 1


@pytest.mark.parametrize("options", [[], ["--time-budget=600"]])
def test_count_prints_puzzles_that_can_be_read_back(options):
    result = run("count", "-", *options, text=f"{text(SEVERAL)}\n{LEETCODE}\n")
    assert table(result) == [[text(SEVERAL), str(len(brute(SEVERAL)))], [LEETCODE, "1"]]
    assert [record.sudoku for record in ninefold.read(result.stdout)] == [SEVERAL, Sudoku(LEETCODE)]


def test_json_holds_the_whole_puzzle():
    answer = json.loads(run("solve", "--json", text(UNIQUE)).stdout)
    assert (answer["puzzle"], answer["solution"]) == (json.loads(text(UNIQUE)), *brute(UNIQUE))


def test_solve_prints_the_layers():
    layers = [Layer("pair", (0, 1), 2)]
    puzzle = text(Sudoku(UNIQUE.givens, [THERMO, clues.Greater("pair")], layers=layers))
    assert table(run("solve", puzzle)) == [[*brute(UNIQUE), "unique", "pair:10"]]
    assert json.loads(run("solve", "--json", puzzle).stdout)["layers"] == {"pair": "10"}


def test_check_keeps_to_a_time_budget():
    result = run("check", "--limit=4000000000", "--time-budget=0.05", text(Sudoku("." * 81, [THERMO])))
    assert result.exit_code == 1 and "ran out" in result.stderr


def test_a_puzzle_that_runs_out_of_time_leaves_the_others_their_turn():
    endless = text(Sudoku("." * 81, [THERMO]))
    result = run("count", "--limit=4000000000", "--time-budget=0.2", "--json", endless, text(UNIQUE))
    first, second = map(json.loads, result.stdout.splitlines())
    assert (first["error"], second["count"]) == ("the time budget of 0.2 s ran out", 1)
    assert result.exit_code == 1
    assert run("solve", "--time-budget=nan", LEETCODE).exit_code == 2


def test_convert_never_drops_clues():
    refused = run("convert", text(UNIQUE))
    assert (refused.exit_code, refused.stdout) == (2, "")
    assert "a 4x4 puzzle with thermo and cage clues" in refused.stderr and "--to json" in refused.stderr


@pytest.mark.parametrize("form", ["json", "fpuzzles", "iss"])
def test_convert_writes_what_it_reads(form):
    written = run("convert", f"--to={form}", text(SEVERAL), LEETCODE).stdout
    assert [record.sudoku for record in ninefold.read(written)] == [SEVERAL, Sudoku(LEETCODE)]


def test_candidates():
    cells = ["".join(sorted(set(digits))) for digits in zip(*brute(SEVERAL), strict=True)]
    result = run("candidates", text(SEVERAL), text(IMPOSSIBLE))
    assert [line.split() for line in result.stdout.splitlines()] == [cells, ["."] * 16]
    assert result.exit_code == 1


def test_needless():
    assert UNIQUE.describe(UNIQUE.constraints[1]) in table(run("needless", text(UNIQUE)))[0]
    refused = run("needless", text(SEVERAL))
    assert refused.exit_code == 1 and "more than one solution" in refused.stderr


def test_contradiction():
    result = run("contradiction", "--json", text(IMPOSSIBLE), text(UNIQUE))
    found, none = (json.loads(line)["contradiction"] for line in result.stdout.splitlines())
    assert found == [{"type": "thermo", "cells": [0, 1, 2, 3]}, {"type": "given", "cell": 4, "value": 1}]
    assert (none, result.exit_code) == (None, 1)


def test_a_grid_of_another_size_is_drawn_so_that_it_can_be_read_back():
    sudoku = Sudoku("12.... ...3.. .4.... ....5. ..6... .....1")
    drawn = draw(sudoku.givens, sudoku=sudoku)
    assert drawn.splitlines()[:2] == ["+-------+-------+", "| 1 2 . | . . . |"]
    assert next(ninefold.read(drawn)).sudoku == sudoku


def test_minimize_takes_a_variant():
    full = Sudoku(ninefold.solve(UNIQUE).solution, UNIQUE.constraints)
    (record,) = ninefold.read(run("minimize", text(full)).stdout)
    assert record.sudoku == ninefold.minimize(full) != full
