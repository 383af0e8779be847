"""What a first visit shows, and where."""

import pytest
from playwright.sync_api import expect

import oracle
from e2e.board.player import EMPTY, PUZZLE, link_to, phone

PHONES = [(375, 553), (360, 640), (320, 568)]


def test_a_first_visit_holds_an_example_and_one_click_clears_it_for_typing(visit):
    player = visit()
    player.sees("An example")
    assert oracle.count(player.givens()) == 1
    player.click("Type your own")
    assert player.digits() == EMPTY
    player.press("1", "2")
    player.reload()
    assert player.givens() == "12".ljust(81, ".")
    expect(player.button("Type your own")).to_be_hidden()


def test_typing_at_the_example_starts_a_puzzle_unless_a_cell_was_chosen(visit):
    typist, player = visit(), visit()
    typist.page.keyboard.type(PUZZLE[:9])
    assert typist.givens() == PUZZLE[:9].ljust(81, ".")
    example = player.givens()
    player.enter(example.index("."), "4")
    assert (player.givens(), player.digits()) == (example, example.replace(".", "4", 1))


def test_a_first_visit_by_link_has_no_earlier_game(visit):
    player = visit(f"./?p={PUZZLE}")
    player.sees("30 givens")
    expect(player.notices).to_be_empty()
    expect(player.page.get_by_text("Earlier games")).to_be_hidden()


def test_a_desktop_shows_the_board_the_verdict_and_the_room_for_the_timings(visit):
    player = visit(viewport={"width": 1280, "height": 800})
    glance = player.page.locator("#glance")
    for part in (player.grid, player.button("Undo"), player.button("Solve"), glance):
        expect(part).to_be_in_viewport(ratio=1)
    assert glance.bounding_box()["height"] > 200


@pytest.mark.parametrize(("width", "height"), PHONES)
def test_a_phone_shows_the_board_with_its_verdict_and_the_timings_after_one_tap(visit, width, height):
    player = visit(**phone(width, height))
    for part in (player.grid, player.button("9"), player.button("Solve"), player.button("Type your own")):
        expect(part).to_be_in_viewport(ratio=1)
    assert player.page.evaluate("document.documentElement.scrollWidth") == width
    player.page.get_by_role("navigation").get_by_role("link", name="Timings").tap()
    expect(player.page.locator("#glance")).to_be_in_viewport(ratio=1)
    assert player.page.evaluate("document.elementFromPoint(100, 30).closest('#glance') !== null")


def test_a_short_phone_shows_the_mistakes_with_what_can_be_done_about_them(visit):
    player = visit(link_to(PUZZLE, {2: "1", 3: "2"}), **phone(375, 553))
    player.button("Check my work").tap()
    player.sees("2 wrong entries")
    for part in (player.grid, player.button("Erase them")):
        expect(part).to_be_in_viewport(ratio=0.99)
