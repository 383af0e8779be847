import pytest
from flask import Response, request

import browser as hosts
from assemble import SITE
from e2e.board.player import NO_PYODIDE, NO_TIMINGS, Player, player_with_python
from serve import create_app


@pytest.fixture(scope="session")
def lean_url():
    """A host on which Pyodide never arrives: the board must not need it. A route would turn the cache off."""
    app = create_app(SITE)

    @app.before_request
    def stub():
        for path, script in (NO_PYODIDE, NO_TIMINGS):
            if request.path.endswith(path):
                return Response(script, mimetype="text/javascript")
        return None

    with hosts.serving(app) as url:
        yield url


@pytest.fixture(scope="session")
def lean_page(browser, browser_context_args, lean_url):
    with browser.new_context(**browser_context_args | {"base_url": lean_url}) as context:
        yield Player(context.new_page())


@pytest.fixture
def player(lean_page):
    """A cleared board with empty storage. Its tab is shared, so take `visit` to add scripts or routes."""
    page = lean_page.page
    lean_page.errors.clear()
    yield lean_page.open().clear()
    for other in {*page.context.pages} - {page}:
        other.close()
    page.evaluate("clear.click(), localStorage.clear(), sessionStorage.clear()")
    assert not lean_page.errors


@pytest.fixture
def visit(new_context, lean_url):
    """Makes a first visit without Pyodide, in a context with the given options."""
    players = []

    def visit(address="./", **options):
        players.append(Player(new_context(**options).new_page()).open(lean_url + address.removeprefix("./")))
        return players[-1]

    yield visit
    assert not [error for player in players for error in player.errors]


@pytest.fixture(scope="session")
def python_page(browser, browser_context_args):
    with player_with_python(browser, browser_context_args) as player:
        yield player


@pytest.fixture
def python_player(python_page):
    """A cleared board with Pyodide ready. The page is shared, since Pyodide is slow to start."""
    python_page.wait_for_python()
    python_page.errors.clear()
    yield python_page
    python_page.page.evaluate(
        """() => {
            document.querySelector("dialog")?.close();
            for (const fold of document.querySelectorAll("details")) fold.open = false;
            clear.click();
            notices.replaceChildren();
        }"""
    )
    assert not python_page.errors
