"""Fixtures on top of pytest-playwright's. `page.goto("./")` opens the site on the Flask server."""

import pytest
from playwright.sync_api import expect

import browser as hosts
from e2e.board.player import NO_PYODIDE, PATIENCE_MS, stub

expect.set_options(timeout=PATIENCE_MS)

# As if "Run when the page opens" had been unticked. Nothing is stored, since tests look at the storage.
TIMINGS_OFF = """{
    const { getItem } = Storage.prototype;
    Storage.prototype.getItem = function (key) {
        const off = key === "ninefold.timings.on-load" && !globalThis.timingsOnLoad;
        return off ? "off" : getItem.call(this, key);
    };
}"""


@pytest.fixture(scope="session")
def browser(browser):
    """No page runs the timings on load, since they keep every core busy, unless it has `timings_on_load`."""
    plain = browser.new_context

    def new_context(**options):
        context = plain(**options)
        context.add_init_script(TIMINGS_OFF)
        return context

    browser.new_context = new_context
    return browser


@pytest.fixture
def timings_on_load(page):
    page.add_init_script("globalThis.timingsOnLoad = true")


@pytest.fixture
def no_python(page):
    """Pyodide never arrives. Its start is most of what a page costs."""
    stub(page.context, *NO_PYODIDE)


@pytest.fixture(scope="session")
def browser_type_launch_args(browser_type_launch_args):
    options = hosts.launch_options()
    # A machine without a GPU would emulate one, and optimising Pyodide's wasm takes longer than most tests.
    flags = ["--disable-gpu", "--js-flags=--liftoff-only"]
    return browser_type_launch_args | options | {"args": [*options["args"], *flags]}


@pytest.fixture(scope="session")
def flask_url():
    with hosts.flask_server() as url:
        yield url


@pytest.fixture(scope="session")
def static_url():
    """The site under a sub-path, on a server that sends no special headers."""
    with hosts.static_server() as url:
        yield url


@pytest.fixture(scope="session")
def browser_context_args(browser_context_args, flask_url):
    # A service worker would hide requests from `page.route`, and copy the whole site in every test.
    return browser_context_args | {"base_url": flask_url, "service_workers": "block"}


@pytest.fixture
def backend_page(page, flask_url):
    """A page without the interface, whose scripts can use the globals `backend` and `assets`."""
    hosts.open_backend(page, flask_url)
    return page


@pytest.fixture(scope="session")
def shared_backend_page(browser, flask_url):
    """The same for tests that leave nothing behind, so that Pyodide starts once for them all."""
    with browser.new_context() as context:
        page = context.new_page()
        hosts.open_backend(page, flask_url)
        page.evaluate("async () => { backend = (await import('./worker/api/backend.js')).sharedBackend() }")
        yield page
