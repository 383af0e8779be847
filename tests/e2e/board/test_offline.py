import shutil

import pytest
from playwright.sync_api import expect

import browser as hosts
from assemble import SITE, assets_folder
from e2e.board.player import MISTYPED, PATIENCE_MS, PUZZLE, SOLUTION, Player

NEXT_VERSION = "0123456789ab"

pytestmark = pytest.mark.browser_context_args(service_workers="allow")


def visit(page, url):
    player = Player(page).open(url)
    expect(page.get_by_text("The site now works offline")).to_be_visible(timeout=4 * PATIENCE_MS)
    return player


def versions_loaded(page):
    names = page.evaluate("performance.getEntriesByType('resource').map((entry) => entry.name)")
    return {name.split("/assets/")[1].split("/")[0] for name in names if "/assets/" in name}


def deploy_next_version(site):
    old = assets_folder().name
    (site / "assets" / old).rename(site / "assets" / NEXT_VERSION)
    for path in [*site.glob("*.html"), site / "service-worker.js"]:
        path.write_text(path.read_text().replace(old, NEXT_VERSION))


def test_after_one_visit_it_solves_and_diagnoses_with_the_server_gone(page):
    with hosts.static_server() as url:
        player = visit(page, url)
    page.context.set_offline(True)
    player.open(f"{url}?p={MISTYPED}")
    player.wait_for_python()
    page.get_by_role("button", name="Likeliest").click()
    player.click("Solve")
    player.sees("Wasm wheel")
    assert player.digits() == SOLUTION
    reader = f"{url}assets/{assets_folder().name}/wasm/vision.zip"
    assert page.evaluate("url => fetch(url).then((response) => response.ok)", reader)


def test_an_update_never_mixes_versions(page, tmp_path):
    page.context.add_init_script("delete window.Worker")  # so no Pyodide starts
    site = shutil.copytree(SITE, tmp_path / "site", ignore=shutil.ignore_patterns("*.br", "*.gz"))
    with hosts.static_server(site) as url:
        old_tab = visit(page, url)
        deploy_next_version(site)
        new_tab = Player(page.context.new_page()).open(f"{url}?p={PUZZLE}")
        assert versions_loaded(new_tab.page) == {NEXT_VERSION}
        new_tab.page.evaluate(
            "navigator.serviceWorker.ready.then((registration) => registration.update()).then(() => {})"
        )
        waiting = "navigator.serviceWorker.ready.then((registration) => Boolean(registration.waiting))"
        for _ in range(PATIENCE_MS // 100):
            if new_tab.page.evaluate(waiting):
                break
            page.wait_for_timeout(200)
        assert new_tab.page.evaluate(waiting)
        new_tab.page.close()

        # The server no longer has the old tab's files, and this one has not been loaded yet.
        old_tab.page.get_by_role("group", name="Examples").get_by_role("button", name="Minimal").click()
        old_tab.sees("One solution")
        assert versions_loaded(page) == {assets_folder().name}
    old_tab.reload()
    old_tab.sees("One solution")
    assert len(versions_loaded(page)) == 1
