"""The setter's tools, which come from the classes of clue, and the boards that they work on."""

import pytest
from playwright.sync_api import expect

from e2e.board.setting import begin_setting, drag, field, on_the_board, take
from ninefold import Layer, Sudoku, clues
from ninefold._model.document import TYPES

# These are typed, ticked, chosen under Regions, or made of code or of other clues.
SET_OTHERWISE = {"given", "negative", "chaos", "automaton", "regex", "all_of", "any_of"}


def test_every_type_of_clue_declares_a_tool():
    assert {name for name, kind in TYPES.items() if not kind._tool} == SET_OTHERWISE


@pytest.mark.sweep
def test_every_type_of_clue_has_a_tool_that_makes_one(python_player):
    player, made = python_player, set()
    begin_setting(player, 4, "Cage", is_own=False)
    field(player, "Regions").select_option("To be found")
    for kind in (kind for name, kind in TYPES.items() if name not in SET_OTHERWISE):
        if kind._tool.gesture == "switch":
            expect(field(player, kind.name)).to_be_visible()
        elif kind is not clues.RegionSum:  # it needs regions that are given
            take(player, kind.name)
            drag(player, *([0, 10] if kind._tool.gesture == "slant" else [0, 2]))
            made.add(kind.type)
    assert {clue.type for clue in on_the_board(player).constraints} == {"chaos", *made}


@pytest.mark.parametrize(
    ("tool", "drags", "typed", "made"),
    [
        ("Sum line", [[0, 1, 5, 4, 0]], "5", [clues.SumLine([0, 1, 5, 4], 5, loop=True)]),
        ("Whisper", [[0, 1, 5], [5, 4, 0]], "", [clues.Whisper([0, 1, 5, 4, 0], 2)]),
        ("Thermometer", [[0, 1, 2, 3, 2], [2, 1]], "", [clues.Thermo([0, 1])]),
        ("Cage", [[0, 1, 2, 6, 2], [1, 5], [0, 1]], "7", [clues.Cage([1, 2, 5], 7)]),
        ("Cage", [[2, 6], [0, 3]], "", [clues.Cage([2, 6]), clues.Cage([0, 1])]),
        ("Arrow", [[1, 0, 4, 8, 9]], "2", [clues.Arrow([0, 1], [4, 8, 9])]),
        ("Candidates", [[5]], "13", [clues.Candidates([5], [1, 3])]),
        ("Look-and-say cage", [[0, 1, 5]], "21", [clues.LookAndSay([0, 1, 5], [(2, 1)])]),
        ("Equal sums", [[0, 1], [14, 15]], "", [clues.EqualSum([[0, 1], [14, 15]])]),
    ],
)
def test_loops_pills_groups_dragging_back_and_overshooting(python_player, tool, drags, typed, made):
    begin_setting(python_player, 4, tool, is_own=False)
    for cells in drags:
        drag(python_player, *cells)
    python_player.page.keyboard.type(typed)
    assert on_the_board(python_player).constraints == tuple(made)


def test_cages_overlap_once_the_setter_says_so(python_player):
    player = python_player
    begin_setting(player, 4, "Thermometer", is_own=False)
    player.click("Cage")
    drag(player, 1, 5)
    drag(player, 0, 1)
    player.is_told("stops short of row 1, column 2")
    player.click("Let cages overlap")
    drag(player, 0, 1)
    assert on_the_board(player).constraints == (clues.Cage([1, 5]), clues.Cage([0, 1]))


def test_ticked_clues_become_a_choice(python_player):
    player = python_player
    begin_setting(player, 4, "Thermometer", is_own=False)
    drag(player, 0, 1)
    drag(player, 14, 15)
    expect(player.page.locator("#board [data-clue]")).to_have_count(2)
    player.page.get_by_text("Every clue", exact=True).click()
    for box in range(2):
        player.page.locator(".every-clue input").nth(box).check()
    player.click("At least one of the ticked")
    either = clues.AnyOf([clues.Thermo([0, 1]), clues.Thermo([14, 15])], look="dots")
    assert on_the_board(player).constraints == (either,)


def test_a_clue_that_makes_no_sense_is_named_by_its_place_and_the_others_stay_drawn(python_player):
    player = python_player
    begin_setting(player, 4, "Sum line", is_own=False)
    drag(player, 0, 1)
    drag(player, 14, 15)
    player.press("0")
    player.sees("Sum line at r4c3: the value must be from 1")
    expect(player.page.locator("#board [data-clue]")).to_have_count(1)


def test_sets_on_a_rectangle_with_other_digits_on_overlapping_grids_and_in_a_layer(python_player):
    player = python_player
    begin_setting(player, 4, "Cage", is_own=False)
    player.page.get_by_text("Rectangles, other digits").click()
    field(player, "Grids").select_option("Twodoku")
    expect(player.cells).to_have_count(28)
    assert on_the_board(player) == Sudoku(side=4, grids="twodoku")
    field(player, "Grids").select_option("One")
    expect(player.cells).to_have_count(16)
    field(player, "Columns").select_option("6")
    expect(player.cells).to_have_count(24)
    for typed, answer in [
        ("0-2", player.page.get_by_text("needs that many digits")),
        ("0-5", player.button("0").first),
    ]:
        field(player, "Digits in use").fill(typed)
        player.press("Enter")
        expect(answer).to_be_visible()
    player.sees("solutions")
    player.page.get_by_text("Layers of extra cells").click()
    player.click("Add the layer")
    player.click("shade")
    take(player, "Connected")
    drag(player, 0)
    player.press("1")
    player.click("Given digits")
    player.enter(7, "1")
    shade = Layer("shade", [0, 1], look="shading")
    made = [clues.Connected("shade", [1]), clues.Given(shade[7], 1)]
    assert on_the_board(player) == Sudoku(None, made, shape=(4, 6), digits=range(6), layers=[shade])
    assert not player.violations()
    player.click("Remove shade and its clues")
    assert on_the_board(player) == Sudoku(shape=(4, 6), digits=range(6))
