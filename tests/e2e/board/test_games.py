"""Each game has its own identity. tests/js/board/identity.test.js tries every order of these moves."""

import json

from playwright.sync_api import expect

from e2e.board.player import PUZZLE, SOLUTION, Player, edited, link_to
from oracle import INKALA
from steps import ROOT

STARTED = "30 givens, 1 of 51 filled"


def test_a_shared_game_stays_after_an_undo_past_it_and_a_move(player):
    player.start_game()
    player.open(link_to(INKALA, {1: "1", 2: "2"})).sees("21 givens")
    shared = player.labels()
    player.click("Undo")
    player.enter(5, "8")
    player.resume("21 givens, 2 of 60 filled")
    assert player.labels() == shared


def test_a_game_that_is_undone_to_before_its_start_is_listed_with_all_its_moves(player):
    player.paste(INKALA)
    before = player.start_game()
    player.press(*["Control+z"] * 4)
    assert player.digits() == INKALA
    player.enter(1, "1")
    player.resume(STARTED)
    assert player.labels() == before


def test_undo_in_play_stops_at_the_puzzle_as_it_was_typed(player):
    player.type(PUZZLE)
    player.click("Start playing")
    for cell in (2, 3, 5):
        player.enter(cell, SOLUTION[cell])
    player.press(*["Control+z"] * 5)
    player.enter(6, "9")
    assert (player.givens(), player.digits()) == (PUZZLE, edited(PUZZLE, {6: "9"}))


def test_a_link_that_is_opened_again_offers_the_game_in_progress(player):
    player.start_game()
    player.open(link_to(INKALA, {})).sees("21 givens")
    player.enter(1, "1")
    friends = player.labels()
    player.click("Back to it")
    player.open(link_to(INKALA, {})).is_told("in progress")
    assert player.digits() == INKALA
    player.click("Go on with it")
    assert player.labels() == friends


def test_typing_over_a_game_in_set_up_leaves_it_among_the_earlier_games(player):
    before = player.start_game()
    player.click("Set up")
    player.enter(0)
    player.type(INKALA)
    assert player.digits() == INKALA
    player.reload()
    player.resume(STARTED)
    assert player.labels() == before
    expect(player.earlier_games).to_have_count(1)


def test_typing_over_a_puzzle_that_was_only_typed_keeps_it_too(player):
    player.type(PUZZLE)
    player.enter(0)
    player.type(INKALA)
    player.resume("30 givens, 0 of 51 filled")
    assert player.digits() == PUZZLE


def test_rewind_does_not_reach_into_an_earlier_game_of_the_same_puzzle(player):
    player.paste(PUZZLE)
    player.click("Solve")
    player.sees("Unique")
    assert player.digits() == SOLUTION
    player.open(link_to(PUZZLE, {2: "1", 3: "2"})).sees("49 cells")
    player.click("Check my work")
    player.sees("2 wrong entries")
    assert player.button("Rewind to the first mistake").count() == 0
    player.sees("history starts after the first mistake")


def test_a_tab_reloads_its_own_game_after_another_has_played_on(player):
    before = player.start_game()
    other = Player(player.page.context.new_page()).open()
    other.enter(5, "8")
    player.reload()
    assert player.labels() == before
    player.resume("30 givens, 2 of 51 filled")
    assert player.labels() == other.labels()


def test_a_shared_game_without_a_move_outlasts_browsing(player):
    player.open(link_to(PUZZLE, {2: "4"})).sees("50 cells")
    for cell in range(25):
        player.paste(edited(SOLUTION, {cell: "."}))
    player.resume(STARTED)
    assert player.digits() == edited(PUZZLE, {2: "4"})


def test_a_deleted_game_can_be_brought_back(player):
    player.start_game()
    player.paste(INKALA)
    player.page.get_by_text("Earlier games").click()
    player.page.get_by_role("button", name="Delete the game").click()
    expect(player.earlier_games).to_have_count(0)
    player.click("Bring it back")
    expect(player.earlier_games).to_contain_text(STARTED)


def test_what_version_1_saved_opens_on_the_page(visit):
    sample = json.loads((ROOT / "tests/js/board/releases/version-1.json").read_text())
    player = visit()
    player.page.evaluate("saves => { Object.assign(localStorage, saves) }", sample["localStorage"])
    player.reload()
    assert player.digits() == edited(INKALA, {1: "1"})
    assert player.labels()[2].endswith("marks 2 6 9")
    assert visit(f"./#{sample['link'].split('#')[1]}").labels() == player.labels()
    player.resume("30 givens, 2 of 51 filled")
    expect(player.earlier_games).to_have_count(3)


def test_the_browser_is_asked_to_keep_the_storage_once_there_is_work(player):
    player.page.evaluate("window.asked = 0; navigator.storage.persist = async () => ++asked; 0")
    player.paste(INKALA)
    assert player.page.evaluate("asked") == 0
    player.start_game()
    assert player.page.evaluate("asked") == 1
