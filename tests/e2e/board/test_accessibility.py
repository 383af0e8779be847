import pytest
from playwright.sync_api import expect

from e2e.board.player import AMBIGUOUS, CLASHING, MISTYPED, PHONE, Player, without_timings


@pytest.mark.parametrize("screen", [{}, PHONE], ids=["desktop", "phone"])
def test_axe_finds_nothing_in_any_state(new_context, screen):
    context = new_context(**screen)
    without_timings(context)
    player = Player(context.new_page()).open()
    player.sees("An example")
    assert player.violations() == []
    player.clear().sees("Enter a puzzle")
    assert player.violations() == []
    player.start_game()
    player.click("Fill in all candidates")
    player.enter(5, "2", "m")
    assert player.violations() == []
    player.click("Check my work")
    player.sees("wrong")
    assert player.violations() == []
    player.click("Solve")
    player.sees("Unique")
    player.page.get_by_text("Keyboard", exact=True).dispatch_event("click")
    assert player.violations() == []
    player.wait_for_python()
    for puzzle in (CLASHING, MISTYPED, AMBIGUOUS):
        player.paste(puzzle)
        expect(player.page.get_by_role("list", name="Repairs", exact=True)).to_be_visible()
        assert player.violations() == []
    player.page.get_by_text("Earlier games").dispatch_event("click")
    player.paste("no puzzle")
    player.is_told("could not be read")
    assert player.violations() == []
