"""Hints and the walkthrough, as a player meets them."""

import pytest
from playwright.sync_api import expect

import ninefold
import oracle
from e2e.board.player import AMBIGUOUS, PHONE, PUZZLE, player_with_python
from ninefold._explaining.hints import steps as open_steps
from ninefold._explaining.hints import summarize
from ninefold._explaining.names import families
from referee import Referee

NEEDS_A_CHAIN = "5.9....8..4.......1....3429...59.6....67.45....7.36...4358....7.......6..8....1.5"
ENDS_WITH_A_CHAIN = "569...381243...75617865342931459.67.9267.45..857.369..435861297791.2586.682...1.5"
NEEDS_A_CONTRADICTION = "37...68......3....6.15..9.....94...8.3......4.......51.......4.5..1.3....6.4..53."


@pytest.fixture(scope="module")
def shared_player(browser, browser_context_args):
    with player_with_python(browser, browser_context_args) as player:
        yield player


@pytest.fixture
def player(shared_player):
    shared_player.page.set_viewport_size({"width": 1280, "height": 800})
    shared_player.click("Clear")
    yield shared_player
    assert not shared_player.errors


def start(player, puzzle):
    player.paste(puzzle)
    player.sees("solution")
    assert player.givens() == puzzle


def panel(player):
    return player.page.locator("#hints")


def links(player):
    return player.page.locator("#board .link").count()


def reach_the_reason(player):
    for label in ("Hint", "Which technique?", "Why?"):
        player.click(label)


def test_hints_lead_from_start_to_end_through_a_chain(player):
    start(player, ENDS_WITH_A_CHAIN)
    onward = player.button("Hint").element_handle()
    onward.focus()
    chains = 0
    referee = Referee(ENDS_WITH_A_CHAIN, ninefold.solve(ENDS_WITH_A_CHAIN).solution)
    while step := ninefold.hint(ENDS_WITH_A_CHAIN, *referee.position()):
        referee.apply(step)
        player.press("Enter")
        player.page.wait_for_function("button => button.textContent === 'Which technique?'", arg=onward)
        player.press("Enter", "Enter")
        assert step.why in panel(player).inner_text()
        assert links(player) == len(step.links)
        if step.links:
            assert len(player.cells_saying("marks")) == player.digits().count(".")
        chains += bool(step.links)
        player.press("Enter")
    assert chains
    assert oracle.completes(ENDS_WITH_A_CHAIN, player.digits())
    player.press("Enter")
    expect(panel(player)).to_contain_text("finished")


def test_each_stage_gives_away_only_its_share_and_apply_can_be_undone(player):
    start(player, PUZZLE)
    step = ninefold.hint(PUZZLE)
    ((cell, digit),) = step.placements
    player.click("Hint")
    expect(panel(player)).to_contain_text(step.where)
    expect(panel(player)).not_to_contain_text(step.technique)
    player.click("Which technique?")
    expect(panel(player)).to_contain_text(step.what)
    assert player.cells_saying("look here") == player.cells_saying("highlighted") == []
    player.click("Why?")
    assert player.cells_saying("look here") == [cell]
    assert {PUZZLE[blocker] for blocker in player.cells_saying("highlighted")} == {str(digit)}
    assert player.digits() == PUZZLE
    player.click("Apply")
    assert player.digits()[cell] == str(digit)
    player.click("Undo")
    assert player.digits() == PUZZLE


def test_mistakes_come_first(player):
    start(player, PUZZLE)
    player.click("Fill in all candidates")
    player.enter(2, "1", "ArrowRight", "m", "6", "m")
    reach_the_reason(player)
    expect(panel(player)).to_contain_text("The 1 in r1c3 is wrong")
    player.click("Apply")
    assert player.digits() == PUZZLE
    reach_the_reason(player)
    expect(panel(player)).to_contain_text("Missing Candidate")
    player.click("Apply")
    assert player.labels()[3].endswith("marks 2 6")


def test_a_removal_can_be_made_by_hand_over_the_marks_of_the_hint_and_fill_keeps_it(player):
    steps = ninefold.explain(NEEDS_A_CHAIN)
    place, step = next((place, step) for place, step in enumerate(steps) if step.eliminations)
    start(player, NEEDS_A_CHAIN)
    for cell, digit in (placement for single in steps[:place] for placement in single.placements):
        player.enter(cell, str(digit))
    reach_the_reason(player)
    expect(panel(player)).to_contain_text(step.why)
    marks = "cells => cells.map((cell) => cell.dataset.marks)"
    expected = player.cells.evaluate_all(marks)
    for cell, digit in step.eliminations:
        player.enter(cell, f"Shift+Digit{digit}")
        expected[cell] = expected[cell].replace(str(digit), "")
    assert player.cells.evaluate_all(marks) == expected
    player.click("Fill in all candidates")
    assert player.cells.evaluate_all(marks) == expected
    reach_the_reason(player)
    expect(panel(player)).to_contain_text(steps[place + 1].why)


def test_a_few_marks_are_not_taken_for_all_the_candidates(player):
    start(player, NEEDS_A_CHAIN)
    player.enter(1, "m", "2", "m")
    reach_the_reason(player)
    expect(panel(player)).to_contain_text(ninefold.hint(NEEDS_A_CHAIN).why)
    expect(panel(player)).to_contain_text("Your pencil marks are taken as partial")


@pytest.mark.parametrize("key", ["4", "Escape"])
def test_a_move_or_escape_takes_the_hint_away(player, key):
    start(player, PUZZLE)
    reach_the_reason(player)
    player.enter(2, key)
    expect(player.button("Hint")).to_be_visible()
    assert player.cells_saying("look here") == []


def test_a_hint_and_a_check_do_not_outlast_their_highlights(player):
    start(player, PUZZLE)
    player.enter(2, "1")
    player.click("Check my work")
    player.sees("1 wrong entry")
    player.click("Hint")
    expect(player.button("Which technique?")).to_be_visible()
    player.sees("One solution")
    player.click("Check my work")
    player.sees("1 wrong entry")
    expect(player.button("Hint")).to_be_visible()
    assert player.cells_saying("wrong") == [2]


@pytest.mark.parametrize(("role", "name"), [("button", "Next"), ("slider", "Step")])
def test_escape_ends_a_walkthrough_from_its_own_controls(player, role, name):
    start(player, PUZZLE)
    player.click("Show every step")
    panel(player).get_by_role(role, name=name).press("Escape")
    expect(player.button("Back to my game")).to_be_hidden()
    expect(player.button("Hint")).to_be_focused()


def test_a_board_without_one_solution_gets_the_reason(player):
    player.click("Hint")
    expect(panel(player)).to_contain_text("Type in a puzzle first")
    start(player, AMBIGUOUS)
    player.click("Show every step")
    expect(panel(player).get_by_role("alert")).to_contain_text("more than one solution")


def test_the_walkthrough_goes_both_ways_and_keeps_the_game(player):
    start(player, NEEDS_A_CHAIN)
    game, steps = player.labels(), ninefold.explain(NEEDS_A_CHAIN)
    player.click("Show every step")
    player.click("Skip the singles")
    chain = next(step for step in steps if step.eliminations)
    expect(panel(player)).to_contain_text(chain.why)
    at_the_chain = player.labels()
    player.click("Next")
    assert player.labels() != at_the_chain
    player.click("Previous")
    assert player.labels() == at_the_chain

    slider = panel(player).get_by_role("slider")
    slider.press("End")
    assert oracle.completes(NEEDS_A_CHAIN, player.digits())
    slider.press("Home")
    expect(panel(player)).to_contain_text(f"Step 1 of {len(steps)}")
    player.click("Back to my game")
    assert player.labels() == game
    expect(player.button("Hint")).to_be_visible()


def test_play_goes_on_from_a_step_even_past_a_mistake(player):
    start(player, NEEDS_A_CHAIN)
    player.enter(1, "2")
    game = player.digits()
    player.click("Show every step")
    player.click("Skip the singles")
    shown = player.digits()
    player.click("Play on from here")
    expect(player.button("Back to my game")).to_be_hidden()
    assert player.digits() == shown
    assert oracle.count(shown) == 1
    player.click("Undo")
    assert player.digits() == game


def test_a_contradiction_can_be_followed_to_its_dead_end(player):
    start(player, NEEDS_A_CONTRADICTION)
    steps = ninefold.explain(NEEDS_A_CONTRADICTION)
    place, step = next((place, step) for place, step in enumerate(steps) if step.substeps)
    player.click("Show every step")
    panel(player).get_by_role("slider").fill(str(place))
    player.click("Play on from here")
    reach_the_reason(player)
    game = player.digits()
    player.click("Follow the argument")
    for substep in step.substeps:
        expect(panel(player).get_by_role("group", name="Steps")).to_contain_text(substep.why)
        player.press("Enter")
    assert oracle.count(player.digits()) == 0
    player.click("Leave the argument")
    assert player.digits() == game
    expect(player.button("Apply")).to_be_focused()


def open_an_argument(player):
    start(player, oracle.INKALA)
    player.click("Show every step")
    player.click("Follow the argument")
    return ninefold.hint(oracle.INKALA)


def test_an_argument_draws_what_it_has_ruled_out_as_struck(player):
    move = next(move for move in open_an_argument(player).substeps[1:] if move.links and move.links[0].strong)
    while move.why not in panel(player).inner_text():
        player.click("Next")
    for cell, digit in move.links[0].start:
        mark = player.cells.nth(cell).locator(f"[data-digit='{digit}']")
        assert not mark.count() or mark.get_attribute("data-role") == "eliminate"
    assert player.page.locator("#board [data-role='alternate']").count() == 0


def test_escape_leaves_an_argument_and_then_the_walkthrough(player):
    open_an_argument(player)
    player.press("Escape")
    expect(panel(player)).to_contain_text("Step 1 of")
    player.press("Escape")
    expect(player.button("Hint")).to_be_visible()


def test_axe_finds_nothing_and_a_phone_shows_the_board_with_the_hint(player):
    player.page.set_viewport_size(PHONE["viewport"])
    start(player, NEEDS_A_CHAIN)
    player.click("Show every step")
    player.click("Skip the singles")
    assert player.violations() == []
    player.click("Play on from here")
    reach_the_reason(player)
    expect(player.page.get_by_role("grid")).to_be_in_viewport(ratio=0.95)
    expect(player.button("Apply")).to_be_in_viewport(ratio=1)
    assert player.violations() == []


def test_a_phone_shows_the_step_that_it_has_skipped_to(player):
    player.page.set_viewport_size(PHONE["viewport"])
    start(player, NEEDS_A_CONTRADICTION)
    player.click("Show every step")
    for _ in range(2):
        player.click("Skip the singles")
    board = player.page.locator("#board").bounding_box()
    assert player.button("Next").bounding_box()["y"] >= board["y"] + board["height"]
    expect(panel(player).locator(".hint-heading")).to_be_in_viewport(ratio=1)


@pytest.mark.parametrize("size", [(375, 553), (320, 568)])
def test_a_small_phone_shows_the_board_and_the_walkthrough(player, size):
    player.page.set_viewport_size({"width": size[0], "height": size[1]})
    start(player, NEEDS_A_CHAIN)
    for label in ("Show every step", "Skip the singles", "Next"):
        player.click(label)
        expect(player.page.get_by_role("grid")).to_be_in_viewport(ratio=0.99)
        expect(player.button("Next")).to_be_in_viewport(ratio=1)
        expect(panel(player).locator(".hint-heading:visible")).to_be_in_viewport(ratio=1)


@pytest.mark.parametrize("label", ["Next", "Skip the singles"])
def test_what_is_pressed_again_and_again_holds_still(player, label):
    player.page.set_viewport_size(PHONE["viewport"])
    start(player, NEEDS_A_CONTRADICTION)
    player.click("Show every step")
    box = player.button(label).bounding_box()
    for _ in range(8):
        player.click(label)
        assert player.button(label).bounding_box() == box


def test_a_double_click_on_why_does_not_apply_the_step(player):
    start(player, PUZZLE)
    player.click("Hint")
    player.click("Which technique?")
    player.button("Why?").dblclick()
    expect(player.button("Apply")).to_be_visible()
    assert player.digits() == PUZZLE


def test_nothing_is_wider_than_a_phone_with_large_text(player):
    player.page.set_viewport_size(PHONE["viewport"])
    large = player.page.add_style_tag(content="html { font-size: 200% }")
    overflowing = """() => [...document.querySelectorAll("#hints *, #new-puzzle *")]
        .filter((node) => node.getBoundingClientRect().right > 360)
        .map((node) => node.outerHTML.slice(0, 80))"""
    try:
        start(player, NEEDS_A_CHAIN)
        for label in (
            "Hint",
            "Close",
            "What is open now?",
            "Close",
            "Show every step",
            "Close",
            "New puzzle",
        ):
            player.click(label)
            expect(panel(player).locator(".hint-waiting")).to_have_count(0)
            assert player.page.evaluate(overflowing) == []
    finally:
        large.evaluate("style => style.remove()")


def test_the_open_steps_can_be_browsed_by_technique_and_applied(player):
    start(player, NEEDS_A_CONTRADICTION)
    step = open_steps(NEEDS_A_CONTRADICTION, only="Cell Forcing Chain")[0]
    player.click("What is open now?")
    expect(panel(player)).to_contain_text(f"Open step 1 of {len(open_steps(NEEDS_A_CONTRADICTION))}")
    panel(player).get_by_label("Technique", exact=True).select_option(step.technique)
    expect(panel(player)).to_contain_text(step.why)
    assert player.violations() == []
    player.click("Follow the cases")
    for case in step.cases:
        expect(panel(player).get_by_text(case.why, exact=True)).to_be_visible()
        assert links(player) == len(case.links)
        player.press("Enter")
    player.press("Escape")
    player.click("Apply this step")
    expect(player.button("Hint")).to_be_visible()
    for cell, digit in step.placements:
        assert player.digits()[cell] == str(digit)
    for cell, digit in step.eliminations:
        assert str(digit) not in player.labels()[cell].split("marks")[1]


def test_families_can_be_left_out_and_the_choice_is_kept(player):
    start(player, NEEDS_A_CHAIN)
    panel(player).get_by_text("Techniques", exact=True).click()
    boxes = panel(player).get_by_role("group", name="Use these techniques").get_by_role("checkbox")
    assert {*boxes.evaluate_all("boxes => boxes.map((box) => box.value)"), "singles", "clues"} == set(
        families()
    )
    chains = panel(player).get_by_label("Chains", exact=True)
    chains.uncheck()
    try:
        player.click("Show every step")
        panel(player).get_by_text("Summary").click()
        expect(panel(player)).to_contain_text(str(summarize(NEEDS_A_CHAIN, without="chains")))
        player.click("Close")
        kept = player.page.evaluate("localStorage['ninefold-hint-options']")
        assert kept == '{"version":1,"without":["chains"]}'
        player.reload()
        panel(player).get_by_text("Techniques (1 left out)").click()
        expect(chains).not_to_be_checked()
    finally:
        chains.check()
        panel(player).get_by_text("Techniques", exact=True).click()
        player.wait_for_python()
