"""The second press of a double tap never works a control that came under it meanwhile."""

import re

import pytest
from playwright.sync_api import expect

from e2e.board.player import EMPTY, MISTYPED, PHONE, PUZZLE, Player, edited, without_timings

PAUSE_MS = 120


def centre(control):
    box = control.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def double_tap(player, point):
    """The second tap is stamped as prompt, however long a busy machine takes to send it."""
    session = player.page.context.new_cdp_session(player.page)
    began = player.page.evaluate("Date.now()")
    for delay in (0, PAUSE_MS):
        stamp = {"timestamp": (began + delay) / 1000}
        touch = [{"x": point[0], "y": point[1]}]
        session.send("Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": touch, **stamp})
        session.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": [], **stamp})
        player.page.wait_for_timeout(PAUSE_MS)


def over_key(player, control, key):
    """Scrolls `control` to where the pad has `key` at the top of the page, and gives a point on both."""
    player.page.evaluate("scrollTo(0, 0)")
    x, y = centre(player.button(key))
    player.page.evaluate("by => scrollBy(0, by)", centre(control)[1] - y)
    assert control.evaluate("(control, [x, y]) => control.contains(document.elementFromPoint(x, y))", [x, y])
    return x, y


def test_a_double_tap_on_check_my_work_writes_nothing(visit):
    player = visit(f"./?p={PUZZLE}", **PHONE)
    expect(player.button("Hint")).to_be_visible()  # its panel moves the button
    player.cells.nth(2).tap()
    double_tap(player, over_key(player, player.button("Check my work"), "7"))
    assert player.digits() == PUZZLE
    player.sees("Nothing to check")


def test_a_double_tap_on_a_repair_writes_nothing(new_context):
    context = new_context(**PHONE)
    without_timings(context)
    player = Player(context.new_page()).open(f"./?p={MISTYPED}")
    player.click("Set up")
    player.wait_for_python()
    double_tap(player, over_key(player, player.page.get_by_role("button", name="Likeliest"), "7"))
    assert player.digits() == PUZZLE


def test_a_double_click_on_rewind_does_not_reach_what_takes_its_place(player):
    before = player.start_game()
    player.enter(5, "2")
    player.click("Check my work")
    player.button("Rewind to the first mistake").dblclick(position={"x": 150, "y": 30})
    assert player.labels() == before
    expect(player.cells.nth(5)).to_be_focused()


def test_a_double_click_on_count_on_does_not_stop_it(player):
    player.paste(edited(EMPTY, {0: "1"}))
    player.button("Count on").dblclick()
    expect(player.page.locator("#findings")).to_contain_text(re.compile(r"At least [\d,]{6,} solutions…"))


@pytest.mark.parametrize("keys", ["11", "12"])
def test_quick_taps_on_one_key_or_on_neighbours_all_count(visit, keys):
    player = visit(**PHONE).clear()
    edge = player.button("2").bounding_box()
    for key in keys:
        player.page.touchscreen.tap(edge["x"] + (12 if key == "2" else -16), edge["y"] + 20)
    assert player.givens() == keys.ljust(81, ".")
