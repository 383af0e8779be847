"""Leaving techniques out, listing the open steps, following the rating's path, and summaries."""

import json

import pytest
from click.testing import CliRunner

import technique_table
from ninefold import PuzzleError, explain, generate, hint, rate, solve
from ninefold._board.classic import with_digit
from ninefold._cli import techniques as commands
from ninefold._explaining.classic.repertoire import named
from ninefold._explaining.classic.table import BY_NAME
from ninefold._explaining.hints import steps, summarize
from oracle import INKALA, LEETCODE
from referee import check_path
from showcase import SHOWCASE, past_the_basics

NEEDS_AN_X_WING = "...5.....4.7.3......9.7.234.15..6.97...8.......6......6.......8..2.1.4.59........"
NEEDS_A_RECTANGLE = "2.8...........54.65..4........5.3.......8..14.9.6.....9....184...1.3.5.27....6..1"
DIRECT_HIDDEN_PAIR = "...2......9.4.813..7..1..4..13....972.......5......8..4.1.9.....6.....5....3...68"


def names(found):
    return {step.technique for step in found}


def test_the_docs_have_the_table():
    page = technique_table.PAGE.read_text(encoding="utf-8")
    assert technique_table.with_table(page) == page


@pytest.mark.parametrize(
    "family",
    sorted({name for each in BY_NAME.values() for name in each.families} - {"singles", "contradictions"}),
)
def test_a_family_can_be_left_out(family):
    for puzzle in SHOWCASE[:3]:
        path = explain(puzzle, without=family)
        check_path(puzzle, path, solve(puzzle).solution)
        assert not any(family in BY_NAME[name].families for name in names(path))


def test_a_hint_leaves_out_what_it_is_told_to():
    position = past_the_basics(NEEDS_AN_X_WING, 3.0).position()
    assert hint(NEEDS_AN_X_WING, *position).technique == "Hidden Pair"
    assert hint(NEEDS_AN_X_WING, *position, without="subsets").technique == "X-Wing"
    assert hint(NEEDS_AN_X_WING, *position, without=["subsets", "X-Wing"]).rating >= 4
    assert "Unique Rectangle" in names(explain(NEEDS_A_RECTANGLE))
    assert "Unique Rectangle" not in names(explain(NEEDS_A_RECTANGLE, without="uniqueness"))


@pytest.mark.parametrize(
    ("spelling", "proper"),
    [
        ("xwing", ["X-Wing"]),
        (" Simple coloring", ["Simple Colouring"]),
        ("naked_pairs, hidden pair,", ["Naked Pair", "Hidden Pair"]),
        ("BUG", ["BUG"]),
        ("Contradiction", ["Contradiction", "Nested Contradiction"]),
    ],
)
def test_names_may_be_typed_freely(spelling, proper):
    assert named(spelling) == {BY_NAME[name] for name in proper}


def test_leaving_out_chains_leaves_out_all_that_are_called_so():
    assert {technique for name, technique in BY_NAME.items() if "Chain" in name} <= named("chains")


@pytest.mark.parametrize("function", [hint, explain, steps, summarize])
def test_an_unknown_name_is_refused(function):
    with pytest.raises(ValueError, match=r"called 'swordfsh'\. Did you mean 'Swordfish'"):
        function(LEETCODE, without=["swordfsh"])


@pytest.mark.parametrize("function", [hint, explain])
def test_being_stuck_is_not_taken_for_being_finished(function):
    with pytest.raises(
        PuzzleError, match="60 cells still empty, the puzzle needs a technique that was left out"
    ):
        function(INKALA, without="contradictions")


def test_is_there_an_x_wing_here():
    position = past_the_basics(NEEDS_AN_X_WING, 3.0).position()
    everything = steps(NEEDS_AN_X_WING, *position)
    assert everything[0] == hint(NEEDS_AN_X_WING, *position)
    assert steps(NEEDS_AN_X_WING, *position, only="x-wing") == [
        s for s in everything if s.technique == "X-Wing"
    ]
    assert names(steps(NEEDS_AN_X_WING, *position, without="chains")) == names(everything) - {
        technique.name for technique in named("chains")
    }
    assert steps(NEEDS_AN_X_WING, *position, only="BUG+1") == []


def test_open_steps_start_with_mistakes_and_end_with_the_puzzle():
    listed = steps(LEETCODE, with_digit(LEETCODE, 2, "1"), only="singles")
    assert listed[0].technique == "Wrong Entry"
    assert listed[1:] == steps(LEETCODE, only="singles")
    assert steps(LEETCODE, solve(LEETCODE).solution) == []


def test_trial_and_error_is_listed_only_when_nothing_else_is_open():
    assert "Contradiction" not in names(steps(NEEDS_AN_X_WING))
    assert names(steps(NEEDS_AN_X_WING, only="contradictions")) == {"Contradiction"}
    assert names(steps(INKALA)) == {"Nested Contradiction"}


def test_the_rated_path_has_the_step_that_the_rating_names():
    assert "Direct Hidden Pair" not in names(explain(DIRECT_HIDDEN_PAIR))
    for puzzle in [DIRECT_HIDDEN_PAIR, *SHOWCASE, *generate(60, seed=3)]:
        path, rating = explain(puzzle, as_rated=True), rate(puzzle)
        check_path(puzzle, path, solve(puzzle).solution)
        hardest = max(path, key=lambda step: step.rating)
        assert (hardest.rating, hardest.technique) == (rating.value, rating.technique)


def test_the_rated_path_goes_on_from_a_game():
    referee = past_the_basics(SHOWCASE[0])
    for step in explain(SHOWCASE[0], *referee.position(), as_rated=True, without="uniqueness"):
        referee.check(step)
        referee.apply(step)
    assert referee.placed == referee.truth


def test_a_summary():
    path, summary = explain(NEEDS_A_RECTANGLE), summarize(NEEDS_A_RECTANGLE)
    used = [step.technique for step in path]
    number = used.index("Unique Rectangle") + 1
    assert dict(summary.techniques) == {name: used.count(name) for name in used}
    assert (summary.steps, summary.hardest) == (len(path), "Unique Rectangle")
    first, last = summary.hard_part
    assert first <= number <= last
    assert max(step.rating for step in path[: first - 1] + path[last:]) <= 4.4
    assert f"step {number} (Unique Rectangle)" in str(summary)
    assert str(summarize(LEETCODE)).endswith("No part is hard.")
    assert summarize(solve(LEETCODE).solution).hardest is None


def run(command, *arguments):
    return CliRunner().invoke(getattr(commands, command), arguments)


def test_the_commands_take_the_controls():
    assert "Unique Rectangle" in run("explain", NEEDS_A_RECTANGLE).stdout
    assert "Unique Rectangle" not in run("explain", "--without", "uniqueness,fish", NEEDS_A_RECTANGLE).stdout
    assert "Direct Hidden Pair" in run("explain", "--as-rated", DIRECT_HIDDEN_PAIR).stdout
    assert run("explain", "--summary", LEETCODE).stdout == f"{LEETCODE}\t{summarize(LEETCODE)}\n"
    assert json.loads(run("explain", "--json", LEETCODE).stdout)["summary"]["steps"] == 51
    assert "Naked Single" in run("hint", "--without", "hidden single", LEETCODE).stdout
    listed = json.loads(run("steps", "--json", "--only", "naked single", LEETCODE).stdout)["steps"]
    assert [step["why"] for step in listed] == [step.why for step in steps(LEETCODE, only="naked single")]
    assert "No such step is open." in run("steps", "--only", "bug", LEETCODE).stdout


def test_the_commands_refuse_an_unknown_name():
    result = run("hint", "--without", "magic", LEETCODE)
    assert result.exit_code == 2
    assert "no technique or family is called 'magic'" in result.stderr


def test_names_may_come_from_an_iterator():
    assert steps(LEETCODE, only=iter(["singles"])) == steps(LEETCODE, only="singles") != []
