"""No verdict on what was not read."""

import json
from pathlib import Path

import pytest
from click.testing import CliRunner

import ninefold
from ninefold import PuzzleError, Sudoku, clues, read
from ninefold._bridge import formats as page
from ninefold._cli import main
from ninefold._model.unread import in_rules

KNIGHT = "Cells a knight's move apart cannot contain the same digit."
UNKNOWN = "Digits in the corners are all prime."
CAGE = {"killercage": [{"cells": ["R1C1", "R1C2"], "value": "3"}]}
SOLUTION = "1234341221434321"
PROPER = SOLUTION[:12] + "...."
LINE = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79"


def fpuzzles(rules="", givens="." * 16, **keys):
    side = round(len(givens) ** 0.5)
    cells = [{} if digit == "." else {"value": int(digit), "given": True} for digit in givens]
    grid = [cells[at : at + side] for at in range(0, len(cells), side)]
    return json.dumps({"size": side, "grid": grid, "ruleset": rules, **keys})


def unread(text):
    return next(read(text)).sudoku.unread


@pytest.mark.parametrize(
    "sentence",
    [
        "Normal sudoku rules apply.",
        "Place the digits 1 to 4 once each in every row, column and box.",
        "Digits in a cage sum to the total in its corner, and cannot repeat within it.",
        "Thanks to my testers. Good luck!",
        "Have fun!",
        "Once upon a time a dragon lived in a cave.",
        "The sum of all digits in a cage is given in its corner.",
        "https://example.org/my-puzzles",
    ],
)
def test_words_that_add_nothing(sentence):
    assert ninefold.count(fpuzzles(sentence, **CAGE)) == 48


@pytest.mark.parametrize(
    "sentence",
    [
        KNIGHT,
        UNKNOWN,
        "Digits increase along a thermometer.",
        "Digits in a cage sum to its total, and orthogonal neighbours are never consecutive.",
        "Digits in a cage multiply to its total.",
        "Digits may repeat in cages.",
        "Digits may repeat in boxes.",
        "All cages have the same sum.",
        "Given digits do not repeat.",
        "Each cage total is prime.",
        "Cages show their sums; r1c1 is less than r4c4.",
        "Place the digits 0 to 3 in every row, column and box.",
        "The solution has rotational symmetry.",
        "Cage totals are off by one.",
        "One of the cages is lying.",
        "Normal sudoku rules do not apply.",
        "Normal sudoku rules apply, and r1c1 is less than r1c2.",
        "Ziffern im Rösselsprung sind verschieden.",
    ],
)
def test_words_that_may_add_a_rule_are_quoted(sentence):
    with pytest.raises(PuzzleError, match="ignore_unread=True") as refusal:
        ninefold.count(fpuzzles(f"Normal sudoku rules apply. {sentence}", **CAGE))
    assert sentence in str(refusal.value) and '"Normal sudoku rules apply."' not in str(refusal.value)


@pytest.mark.parametrize(
    ("keys", "its_own", "another"),
    [
        ("thermometer", "Digits increase from bulb to tip.", "Digits on a purple line are consecutive."),
        (
            "whispers",
            "Neighbours on a line differ by at least 2.",
            "Neighbours on a line differ by at least 3.",
        ),
        ("difference", "Digits at a white dot are consecutive.", "Digits at a black dot are in ratio 1:2."),
        (
            "difference",
            "Not all dots are given.",
            "Not all dots are given, and cells a knight's move apart differ.",
        ),
        (
            "difference",
            "Cells without a dot may or may not be consecutive.",
            "Cells without a dot cannot be consecutive.",
        ),
    ],
)
def test_one_clue_does_not_vouch_for_another(keys, its_own, another):
    cells = ["R1C1", "R1C2"]
    clue = {keys: [{"cells": cells} if keys == "difference" else {"lines": [cells]}]}
    assert [what.split('"')[1] for what in unread(fpuzzles(f"{its_own} {another}", **clue))] == [another]


def test_a_sentence_is_accounted_for_only_if_it_adds_no_rule():
    drawn = [
        *(clues.Cage([0, 1], 5), clues.Arrow([2], [3, 4]), clues.Thermo([9, 10]), clues.Whisper([11, 12], 5)),
        *(clues.Renban([13, 14]), clues.Palindrome([20, 30]), clues.Between([21, 22, 23])),
        *(clues.RegionSum([29, 30]), clues.Difference([40, 41]), clues.Ratio([42, 43])),
        *(clues.XV([50, 51], 10), clues.XV([52, 53], 5), clues.Odd([60]), clues.Even([61])),
        *(
            clues.Quadruple([70, 71, 79, 80], [1]),
            clues.Sandwich(range(9), 10),
            clues.LittleKiller([1, 9], 7),
        ),
    ]
    sudoku, lines = (
        Sudoku(None, drawn),
        Path(__file__).with_name("sentences.txt").read_text("utf-8").splitlines(),
    )
    assert [line for line in lines[1:] if bool(in_rules(sudoku, line[2:])) != (line[0] == "+")] == []


def test_a_title_names_a_variant_unless_it_may_be_a_pun():
    titles = ["July 4: Thermo Killer 2", "German Whispers", "Killer", "Arrow of time"]
    assert [bool(unread(fpuzzles(title=title, **CAGE))) for title in titles] == [True, True, False, False]


def test_the_clues_read_may_bear_an_answer_out():
    for keys in ({}, {"solution": list(map(int, SOLUTION))}):
        result = ninefold.solve(fpuzzles(UNKNOWN, PROPER, **keys))
        assert (result, result.unread) == (("unique", SOLUTION), (f'the sentence "{UNKNOWN}"',))
    assert ninefold.count(fpuzzles("All cages have the same sum.", PROPER, **CAGE)) == 1
    refused = {
        "names a rule": fpuzzles(KNIGHT, PROPER),
        "the title": fpuzzles("", PROPER, title="Thermo Sudoku"),
        "that is stored": fpuzzles(UNKNOWN, PROPER, solution=list(map(int, SOLUTION[:12] + "1234"))),
        "no solution": fpuzzles(UNKNOWN, "11" + "." * 14),
    }
    for cause, text in refused.items():
        with pytest.raises(PuzzleError, match=cause):
            ninefold.solve(text)


@pytest.mark.parametrize(
    "name",
    [
        "solve",
        "count",
        "solutions",
        "candidates",
        "needless",
        "violations",
        "diagnose",
        "minimize",
        "hint",
        "explain",
        "rate",
    ],
)
def test_every_verdict_refuses_and_can_be_told_to_go_on(name):
    text, function = fpuzzles(KNIGHT, LINE), getattr(ninefold, name)
    with pytest.raises(PuzzleError, match="knight's move"):
        function(text)
    answer, plain = function(text, ignore_unread=True), function(LINE)
    assert list(answer) == list(plain) if name == "solutions" else answer == plain


@pytest.mark.parametrize("command", ["solve", "count", "hint", "rate", "check", "candidates", "canonical"])
def test_the_command_line(command):
    refusal, answer = (
        CliRunner().invoke(main, [command, "-", *flags], fpuzzles(KNIGHT, LINE))
        for flags in ([], ["--ignore-unread"])
    )
    assert refusal.exit_code == 2 and KNIGHT in refusal.stderr and "--ignore-unread" in refusal.stderr
    assert answer.exit_code == 0 and "answered with the clues read" in answer.stderr


def test_a_count_says_what_it_left_out():
    text = fpuzzles(KNIGHT, LINE)
    assert ninefold.count(text, ignore_unread=True).unread == unread(text)
    for command in ("count", "solve"):
        result = CliRunner().invoke(main, [command, "-", "--json", "--ignore-unread"], text)
        assert KNIGHT in json.loads(result.stdout)["warnings"][0]


def test_many_ratings():
    puzzles = [LINE, fpuzzles(KNIGHT, LINE)]
    with pytest.raises(PuzzleError, match="puzzle 2: this was not read"):
        list(ninefold.rate_many(puzzles))
    assert list(ninefold.rate_many(puzzles, ignore_unread=True)) == [ninefold.rate(LINE)] * 2


@pytest.mark.parametrize("form", ["json", "link", "fpuzzles", "sudokupad", "iss"])
def test_it_travels_with_the_puzzle(form):
    text = fpuzzles(KNIGHT, line=[{"lines": [["R1C1", "R2C2"]]}], **CAGE)
    assert set(unread(ninefold.write(text, form))) == set(unread(text)) and len(unread(text)) == 2


def test_the_words_of_our_own_draft_are_never_held_against_it():
    draft = ninefold.Sudoku(side=4, title="Thermo Sudoku", rules=KNIGHT)
    assert {ninefold.count(ninefold.write(draft, form)) for form in ("json", "link", "fpuzzles")} == {288}


def test_the_page_is_told_why_for_each_outcome():
    notes = page.paste(fpuzzles(UNKNOWN, PROPER, solution=list(map(int, SOLUTION))))["variant"]
    assert page.objection(notes["warnings"], notes["solution"], 1, SOLUTION) == ""
    assert "several solutions" in page.objection(notes["warnings"], notes["solution"], 2, SOLUTION)
    assert "stored" in page.objection(notes["warnings"], notes["solution"], 1, SOLUTION[::-1][1:] + "2")
