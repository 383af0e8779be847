from playwright.sync_api import expect

from e2e.board.player import PUZZLE


def on_paper(player):
    """What the cells hold while the page is laid out for a PDF."""
    player.page.evaluate(
        """addEventListener("beforeprint", () => {
            window.printed = [...document.querySelectorAll("[role=gridcell]")].map((cell) => cell.ariaLabel);
        }, { once: true })"""
    )
    player.page.pdf()
    return player.page.evaluate("printed")


def test_prints_only_the_board_on_one_page(visit):
    player = visit()
    player.start_game()
    player.page.emulate_media(media="print")
    expect(player.grid).to_be_visible()
    expect(player.page.get_by_role("button")).to_have_count(0)
    assert b"/Count 1\n" in player.page.pdf(format="A4")


def test_paper_has_the_game_without_an_open_hint_or_walkthrough(python_player):
    python_player.paste(PUZZLE)
    python_player.enter(2, "4")
    game = python_player.labels()
    for step in ("Hint", "Which technique?", "Why?"):
        python_player.click(step)
    hinted = python_player.labels()
    assert on_paper(python_player) == game != hinted == python_player.labels()

    python_player.press("Escape")
    python_player.click("Show every step")
    python_player.page.get_by_role("slider").press("End")
    assert on_paper(python_player) == game != python_player.labels()
    python_player.press("Escape")


def test_the_givens_can_be_printed_alone(player):
    player.paste(PUZZLE)
    bare = player.labels()
    game = player.start_game()
    player.page.evaluate("window.dialogs = 0; window.print = () => dialogs++; 0")
    player.click("Print givens only")
    assert on_paper(player) == bare
    assert player.labels() == game
    player.click("Print")
    assert on_paper(player) == game
    assert player.page.evaluate("dialogs") == 2
