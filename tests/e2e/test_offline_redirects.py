"""The offline copy on a host that drops .html from addresses, as Cloudflare Pages does."""

import pytest
from flask import redirect, request
from playwright.sync_api import expect

import browser as hosts
from assemble import SITE
from serve import create_app

pytestmark = pytest.mark.browser_context_args(service_workers="allow")


def host_without_extensions():
    app = create_app(SITE)

    @app.before_request
    def drop_the_extension():
        if request.path.endswith(".html"):
            return redirect(request.path.removesuffix(".html").removesuffix("index"), 308)
        if (SITE / f"{request.path[1:]}.html").is_file():
            return app.view_functions["asset"](f"{request.path[1:]}.html")
        return None

    return hosts.serving(app)


def test_each_page_opens_offline_by_either_address(page):
    page.add_init_script("delete window.Worker")  # so no Pyodide starts
    with host_without_extensions() as url:
        page.goto(url)
        expect(page.get_by_text("The site now works offline")).to_be_visible(timeout=120_000)
        page.get_by_role("link", name="Lesson", exact=True).click()
        expect(page).to_have_url(f"{url}lesson")
    page.context.set_offline(True)
    for address in ("lesson", "lesson.html", "lesson?from=a-bookmark"):
        page.goto(url + address)
        expect(page.get_by_role("heading", level=1)).to_have_text("What makes a solver fast")
    for address in ("", "index.html"):
        page.goto(url + address)
        expect(page.locator("#verdict")).to_contain_text("One solution", timeout=30_000)
