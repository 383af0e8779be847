import json
import pickle

import pytest
from click.testing import CliRunner

from ninefold import PuzzleError, Record, explain, hint, rate, solve
from ninefold._board.classic import candidates, with_digit
from ninefold._bridge import call
from ninefold._cli import main
from oracle import INKALA, LEETCODE
from referee import Referee
from showcase import SHOWCASE

SOLUTION = solve(LEETCODE).solution
EMPTY = "." * 81
TWO_SOLUTIONS = "534..8912672195348198342567859..1423426853791713924856961537284287419635345286179"
NO_SOLUTION = with_digit(LEETCODE, 2, "1")
CLASH = with_digit(LEETCODE, 2, "5")


def marked(cell, digits):
    return [digits if other == cell else "" for other in range(81)]


def all_but(cell, digits, line=LEETCODE):
    """Every digit that fits, but for `digits` in `cell`."""
    return [digits if other == cell else candidates(line, other) for other in range(81)]


def test_the_last_cell():
    step = hint(LEETCODE, with_digit(SOLUTION, 2, "."))
    assert (step.technique, step.placements, step.eliminations) == ("Full House", ((2, 4),), ())
    assert step.where == "Look at row 1."
    assert step.why == "r1c3 is the last empty cell in row 1, which lacks only 4. Place 4 there."


def test_a_finished_puzzle_has_no_steps():
    assert hint(LEETCODE, SOLUTION) is None
    assert explain(SOLUTION) == []


@pytest.mark.parametrize(
    ("digit", "cause", "cells"),
    [
        ("1", "the puzzle cannot be finished with it there", (2,)),
        ("7", "row 1 already has its 7 in r1c5", (2, 4)),
    ],
)
def test_a_wrong_entry_comes_first(digit, cause, cells):
    step = hint(LEETCODE, with_digit(EMPTY, 2, digit), marked(3, "2"))
    assert (step.technique, step.retractions, step.cells) == ("Wrong Entry", ((2, int(digit)),), cells)
    assert step.why == f"The {digit} in r1c3 is wrong: {cause}. Take it out."
    assert step.where == "Check your entries in box 1."


@pytest.mark.parametrize("digits", ["12", [1, 2], {"1", "2"}])
def test_a_wrongly_erased_candidate_comes_before_any_deduction(digits):
    step = hint(LEETCODE, marks=all_but(2, digits))
    assert (step.technique, step.restorations) == ("Missing Candidate", ((2, 4),))


def test_explain_undoes_every_mistake_and_then_solves():
    steps = explain(LEETCODE, with_digit(with_digit(EMPTY, 2, "1"), 5, "2"), all_but(3, "2"))
    assert [step.technique for step in steps[:3]] == ["Wrong Entry", "Wrong Entry", "Missing Candidate"]
    placed = dict(candidate for step in steps[3:] for candidate in step.placements)
    assert "".join(str(placed.get(cell, given)) for cell, given in enumerate(LEETCODE)) == SOLUTION


def test_stale_marks_and_marks_under_digits_are_ignored():
    marks = ["123456789" if given == "." else "1" for given in LEETCODE]
    assert explain(LEETCODE, marks=marks) == explain(LEETCODE)


def test_rightly_erased_candidates_are_used():
    truth = solve(INKALA).solution
    assert hint(INKALA).technique == "Nested Contradiction"
    assert hint(INKALA, marks=all_but(1, truth[1], INKALA)).placements == ((1, int(truth[1])),)


def hints_in_turn(puzzle):
    referee = Referee(puzzle, solve(puzzle).solution)
    while step := hint(puzzle, *referee.position()):
        referee.check(step)
        referee.apply(step)
        yield step
    assert referee.placed == referee.truth


@pytest.mark.parametrize("puzzle", SHOWCASE[:3])
def test_an_explanation_is_the_hints_less_some_that_only_remove(puzzle):
    hints, path = list(hints_in_turn(puzzle)), explain(puzzle)
    assert path[0] == hints[0]
    assert [step for step in path if step.placements] == [step for step in hints if step.placements]
    assert len(path) < len(hints)
    later = iter(hints)
    for step in path:
        assert any((step.technique, step.where) == (other.technique, other.where) for other in later)


def test_a_saved_game_brings_its_entries_and_marks():
    game = Record(1, LEETCODE, entries=with_digit(EMPTY, 2, "1"), marks=tuple(map("".join, all_but(3, "2"))))
    assert [step.technique for step in explain(game)[:2]] == ["Wrong Entry", "Missing Candidate"]
    assert hint(game, EMPTY, marked(0, "")) == hint(LEETCODE)


def test_steps_are_values():
    steps = explain(SHOWCASE[0])
    assert pickle.loads(pickle.dumps(steps)) == steps
    assert len(set(steps)) == len(steps)


@pytest.mark.parametrize("function", [hint, explain, rate])
@pytest.mark.parametrize(
    ("puzzle", "message"),
    [
        (TWO_SOLUTIONS, "more than one"),
        (EMPTY, "more than one"),
        (NO_SOLUTION, "no solution"),
        (CLASH, "no solution"),
    ],
)
def test_a_puzzle_must_be_proper(function, puzzle, message):
    with pytest.raises(PuzzleError, match=message):
        function(puzzle)


@pytest.mark.parametrize(
    "marks", [["1"] * 80, marked(2, "x"), marked(2, [0]), marked(2, [12]), [511] * 81, 7]
)
def test_malformed_marks(marks):
    with pytest.raises(PuzzleError, match="marks are 81 collections"):
        hint(LEETCODE, marks=marks)


def test_entries_cannot_overwrite_a_given():
    with pytest.raises(PuzzleError, match="put 1 in r1c1, where 5 is given"):
        hint(LEETCODE, with_digit(EMPTY, 0, "1"))


def bridged(function, **arguments):
    return json.loads(call(f"techniques.{function}", json.dumps(arguments))[0])


def test_the_bridge():
    marks = [0b11 if cell == 2 else 511 for cell in range(81)]
    answer = bridged("hint", givens=LEETCODE, entries=EMPTY, marks=marks)["value"]
    assert [step["restorations"] for step in answer["steps"]] == [[[2, 4]]]
    assert answer["candidates"][:4] == [0, 0, 0b1011, 0b100010]
    assert bridged("hint", givens=SOLUTION)["value"]["steps"] == []
    assert bridged("rate", givens=LEETCODE)["value"] == {
        "value": 1.2,
        "technique": "Hidden Single",
        "label": "easy",
    }
    assert "more than one solution" in bridged("explain", givens=TWO_SOLUTIONS)["error"]
    argument = bridged("explain", givens=INKALA)["value"]["steps"][0]
    assert argument["substeps"][0]["links"][0]["start"] == argument["eliminations"]


def run(*arguments):
    return CliRunner().invoke(main, arguments)


def test_the_rate_command():
    assert run("rate", LEETCODE).stdout == f"{LEETCODE}\t1.2\tHidden Single\n"
    fields = json.loads(run("rate", "--json", LEETCODE).stdout)
    assert (fields["rating"], fields["technique"], fields["difficulty"]) == (1.2, "Hidden Single", "easy")


def test_the_rate_command_goes_on_past_an_improper_puzzle():
    result = run("rate", TWO_SOLUTIONS, LEETCODE)
    assert result.exit_code == 1
    assert "more than one solution" in result.stderr
    assert result.stdout.splitlines()[1] == f"{LEETCODE}\t1.2\tHidden Single"


def test_the_hint_command_stops_at_a_stage():
    step = hint(LEETCODE)
    assert run("hint", "--stage", "where", LEETCODE).stdout == f"{step.where}\n"
    assert run("hint", LEETCODE).stdout == f"{step.where}\n{step.what}\n{step.why}\n\n"
    assert run("hint", SOLUTION).stdout == "The puzzle is finished.\n"


def test_the_explain_command_shows_the_argument_of_a_contradiction():
    steps = explain(SHOWCASE[0])
    text = " ".join(run("explain", SHOWCASE[0]).stdout.split())
    for number, step in enumerate(steps, 1):
        assert (
            " - ".join([f"{number}. {step.technique}. {step.why}", *(sub.why for sub in step.substeps)])
            in text
        )
    assert len(json.loads(run("explain", "--json", SHOWCASE[0]).stdout)["steps"]) == len(steps)


def test_a_saved_game_can_stand_for_the_entries():
    assert hint(LEETCODE, f"53+1{LEETCODE[3:]}").retractions == ((2, 1),)


@pytest.mark.parametrize("line", ["", LEETCODE * 2, LEETCODE.replace(".", "0")])
def test_a_record_made_by_hand_is_checked(line):
    for game in (Record(1, line), Record(1, LEETCODE, entries=line)):
        with pytest.raises(PuzzleError, match="81 characters"):
            hint(game)
