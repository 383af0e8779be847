import json
from pathlib import Path

import pytest
from click.testing import CliRunner
from hypothesis import given, settings
from hypothesis import strategies as st

import oracle
from ninefold import PuzzleError, diagnose, solve, solve_packed
from ninefold._cli import main
from oracle import INKALA, LEETCODE

PUZZLES = Path(__file__).parents[2] / "puzzles"
EASY, MINIMAL = ((PUZZLES / name).read_text().split()[:100] for name in ("easy.txt", "minimal.txt"))
EMPTY = "." * 81
SOLUTION = next(oracle.solutions(LEETCODE))
# From Peter Norvig's essay "Solving Every Sudoku Puzzle".
IMPOSSIBLE = ".....5.8....6.1.43..........1.5........1.6...3.......553.....61........4........."
# r1c4, r1c5, r4c4 and r4c5 hold 6 7 over 7 6, or the reverse.
RECTANGLE = (3, 4, 30, 31)


def put(line, changes):
    return "".join(changes.get(cell, old) for cell, old in enumerate(line))


TWO_WAYS = put(SOLUTION, dict.fromkeys(RECTANGLE, "."))


def touch(one, other):
    return abs(one - other) == 1 or max(abs(one // 9 - other // 9), abs(one % 9 - other % 9)) == 1


def single_changes(line):
    for cell, old in enumerate(line):
        yield from (put(line, {cell: new}) for new in ".123456789" if new != old)
        if old != ".":
            beside = (other for other in range(81) if line[other] == "." and touch(cell, other))
            yield from (put(line, {cell: ".", other: old}) for other in beside)


@st.composite
def miscopied(draw):
    true = draw(st.sampled_from(EASY + MINIMAL))
    return true, draw(st.sampled_from(list(single_changes(true))))


@settings(max_examples=150)
@given(miscopied())
def test_the_repairs_are_exactly_the_single_changes_that_make_it_proper(pair):
    true, copy = pair
    repairs = [repair.puzzle for repair in diagnose(copy).repairs]
    if oracle.count(copy) == 1:
        assert repairs == []
        return
    changes = list(single_changes(copy))
    counts = solve_packed("".join(changes).encode())[1]
    assert sorted(repairs) == sorted(line for line, count in zip(changes, counts, strict=True) if count == 1)
    assert true in repairs
    assert oracle.count(repairs[0]) == 1


@pytest.mark.parametrize(
    "is_idle",
    [
        lambda line: len(set(line) - {"."}) == 7,
        lambda line: any(line[r : r + 18] == "." * 18 for r in (0, 9, 27, 36, 54, 63)),
    ],
    ids=["two digits", "two rows"],
)
def test_a_missed_given_is_found_when_it_leaves_a_pair_unused(is_idle):
    lines = (PUZZLES / "minimal.txt").read_text().split()
    pairs = [(true, copy) for true in lines for cell in range(81) if is_idle(copy := put(true, {cell: "."}))]
    assert pairs
    for true, copy in pairs[:10]:
        assert true in [repair.puzzle for repair in diagnose(copy).repairs]


def test_a_proper_puzzle_needs_nothing():
    diagnosis = diagnose(LEETCODE)
    assert (diagnosis.status, diagnosis.solution_count, diagnosis.solution) == ("unique", 1, SOLUTION)
    assert diagnosis.repairs == diagnosis.clashes == diagnosis.ambiguous == diagnosis.wrong == ()


def test_a_clash_names_each_of_its_units_and_still_gets_repairs():
    diagnosis = diagnose(put(LEETCODE, {1: "5"}))
    assert diagnosis.status == "invalid"
    assert diagnosis.clashes == ((5, "row 1", (0, 1)), (5, "box 1", (0, 1)))
    assert diagnosis.repairs[0] == (LEETCODE, "change", (1,), 3, "Change r1c2 from 5 to 3")


def test_symmetry_shows_where_a_given_was_missed():
    tried = 0
    for true in EASY[:20]:
        for cell in range(40):
            repairs = diagnose(put(true, {cell: "."})).repairs
            if repairs:
                tried += 1
                assert (repairs[0].kind, repairs[0].cells) == ("add", (cell,))
    assert tried > 20


def test_a_repair_that_leaves_a_minimal_puzzle_comes_before_one_that_does_not():
    def is_minimal(line):
        return all(solve(put(line, {c: "."})).status != "unique" for c in range(81) if line[c] != ".")

    mixed = 0
    for true in MINIMAL[:20]:
        repairs = diagnose(true.replace(true.strip(".")[0], ".", 1)).repairs
        minimal = [is_minimal(repair.puzzle) for repair in repairs]
        assert minimal == sorted(minimal, reverse=True)
        mixed += len(set(minimal)) == 2
    assert mixed > 5


def test_a_given_typed_a_row_low_is_nearly_always_among_the_first_three():
    slips = [
        (true, put(true, {cell: ".", cell + 9: true[cell]}))
        for true in MINIMAL[:30]
        for cell in range(18)
        if true[cell] != "." == true[cell + 9]
    ]
    shown = [(true, [repair.puzzle for repair in diagnose(copy).repairs[:3]]) for true, copy in slips]
    assert len(shown) > 80 and sum(true not in three for true, three in shown if three) < len(shown) / 20


@pytest.mark.parametrize("line", [IMPOSSIBLE, put(LEETCODE, {2: "1", 78: "3", 29: "5"})])
def test_without_a_repair_the_contradiction_is_minimal(line):
    diagnosis = diagnose(line)
    assert (diagnosis.status, diagnosis.solution) == ("unsolvable", None)
    assert diagnosis.repairs == ()
    core = put(EMPTY, {cell: line[cell] for cell in diagnosis.contradiction})
    assert solve(core).status == "unsolvable"
    for cell in diagnosis.contradiction:
        smaller = put(core, {cell: "."})
        assert oracle.completes(smaller, solve(smaller).solution)


def test_two_solutions():
    diagnosis = diagnose(TWO_WAYS)
    assert (diagnosis.status, diagnosis.solution_count, diagnosis.ambiguous) == ("multiple", 2, RECTANGLE)
    assert {(repair.cells[0], repair.digit) for repair in diagnosis.repairs if repair.kind == "add"} == {
        (cell, digit) for cell in RECTANGLE for digit in (6, 7)
    }


def test_the_count_stops_at_the_limit_and_says_so():
    assert diagnose(EMPTY).text == "The puzzle has at least 1,000 solutions."
    assert diagnose(EMPTY, limit=5).solution_count == 5
    line = put(INKALA, {78: "."})
    assert diagnose(line).text == f"The puzzle has {oracle.count(line, 1000)} solutions."
    with pytest.raises(ValueError, match="at least 2"):
        diagnose(EMPTY, limit=1)


def test_entries_that_differ_from_the_only_solution_are_wrong():
    entries = put(EMPTY, {2: "4", 3: "2", 78: "3"})
    assert diagnose(LEETCODE, entries).wrong == (3, 78)
    assert diagnose(LEETCODE, put(LEETCODE, {2: "4", 3: "2"})).wrong == (3,)
    with pytest.raises(PuzzleError, match="r1c1"):
        diagnose(LEETCODE, put(EMPTY, {0: "1"}))


def test_any_valid_completion_is_correct():
    for solution in oracle.solutions(TWO_WAYS):
        diagnosis = diagnose(TWO_WAYS, solution)
        assert (diagnosis.wrong, diagnosis.solution) == ((), solution)


def test_one_entry_takes_the_blame_if_it_can():
    assert diagnose(TWO_WAYS, put(EMPTY, {3: "7", 4: "7", 30: "7", 31: "6"})).wrong == (3,)


@given(st.dictionaries(st.integers(0, 80), st.sampled_from("123456789"), max_size=25))
def test_the_entries_that_are_not_wrong_fit_the_solution_and_no_other_could_join_them(entered):
    line = put(LEETCODE, dict.fromkeys(range(27), "."))
    entered = {cell: digit for cell, digit in entered.items() if line[cell] == "."}
    diagnosis = diagnose(line, put(EMPTY, entered), limit=2)
    kept = put(line, {cell: digit for cell, digit in entered.items() if cell not in diagnosis.wrong})
    assert oracle.completes(kept, diagnosis.solution)
    assert not any(solve(put(kept, {cell: entered[cell]})).solution for cell in diagnosis.wrong)


def test_every_kind_of_board_gets_its_count(corpus):
    for row in (corpus / "boards.tsv").read_text().splitlines()[1:]:
        name, line, count = row.split("\t")[:3]
        diagnosis = diagnose(line)
        assert diagnosis.solution_count == min(int(count.removeprefix(">=")), 1000), name
        if count == "0":
            assert diagnosis.clashes or diagnosis.repairs or diagnosis.contradiction, name


def check(*words):
    return CliRunner().invoke(main, ["check", "--jobs", "1", *words])


def test_check_lists_mended_puzzles_as_json():
    result = check("--json", put(LEETCODE, {1: "5"}), LEETCODE)
    broken, proper = map(json.loads, result.stdout.splitlines())
    assert result.exit_code == 1
    assert broken["repairs"][0]["puzzle"] == LEETCODE
    assert broken["clashes"][0] == {"digit": 5, "unit": "row 1", "cells": [0, 1]}
    assert (proper["status"], proper["repairs"]) == ("unique", [])


@pytest.mark.parametrize(
    ("line", "status", "phrase"),
    [
        (LEETCODE, 0, "exactly one solution"),
        (put(LEETCODE, {1: "5"}), 1, "more than once in box 1: r1c1, r1c2"),
        (IMPOSSIBLE, 1, "givens contradict each other"),
        (TWO_WAYS, 0, "differ at r1c4, r1c5, r4c4, r4c5"),
        (EMPTY, 0, "needs at least 17 givens"),
    ],
)
def test_check_explains_itself(line, status, phrase):
    result = check(line)
    assert result.exit_code == status
    assert phrase in result.stdout


def test_a_saved_game_brings_its_entries_as_the_puzzle_or_as_the_entries():
    game = f"53+1{LEETCODE[3:]}"
    assert diagnose(game).wrong == diagnose(LEETCODE, game).wrong == (2,)
    assert diagnose(game, EMPTY).wrong == ()
