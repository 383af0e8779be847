"""Fixtures on top of pytest-playwright's. `page.goto("./")` opens the site on the Flask server."""

import pytest

import browser as hosts


@pytest.fixture(scope="session")
def browser_type_launch_args(browser_type_launch_args):
    return browser_type_launch_args | hosts.launch_options()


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
