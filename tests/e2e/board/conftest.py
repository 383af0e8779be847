import pytest
from playwright.sync_api import expect

from e2e.board.player import PATIENCE_MS, Player, player_with_python, without_pyodide

expect.set_options(timeout=PATIENCE_MS)


@pytest.fixture
def player(page):
    """A first visit, on which Pyodide never arrives: the board must not need it."""
    without_pyodide(page.context)
    player = Player(page).open()
    yield player
    assert not player.errors


@pytest.fixture(scope="package")
def python_page(browser, browser_context_args):
    with player_with_python(browser, browser_context_args) as player:
        yield player


@pytest.fixture
def python_player(python_page):
    """A cleared board with Pyodide ready. The page is shared, since Pyodide is slow to start."""
    python_page.click("Clear")
    python_page.notices.evaluate("notices => notices.replaceChildren()")
    yield python_page
    assert not python_page.errors
