"""The product's main job from the page, on both kinds of host, and what becomes of it when a part fails."""

import re

import pytest
from playwright.sync_api import expect

import browser as hosts
from ladder_boards import SOLVED
from oracle import ANTI_BRUTE_FORCE, LEETCODE, completes
from serve import TYPES

SLOW = {"timeout": 90_000}


@pytest.fixture(autouse=True)
def two_cores(page):
    page.add_init_script("Object.defineProperty(navigator, 'hardwareConcurrency', { value: 2 })")


def board(page):
    return "".join(text or "." for text in page.get_by_role("grid").get_by_role("gridcell").all_inner_texts())


def verdict(page):
    return page.locator("#verdict").get_by_role("status")


def press_solve(page, engine):
    page.get_by_label("Engine", exact=True).select_option(engine)
    page.get_by_role("button", name="Solve", exact=True).click()


def expect_verdict(page, *words):
    expect(verdict(page)).to_contain_text(re.compile(".*".join(words), re.DOTALL), **SLOW)


def wait_for_the_wheel(page):
    expect(page.locator("#engine option").first).to_have_text("Wasm wheel · worker pool (default)", **SLOW)


@pytest.mark.parametrize(("host", "isolated"), [("flask_url", True), ("static_url", False)])
def test_the_wheel_solves_in_the_pool(page, request, host, isolated):
    url = request.getfixturevalue(host)
    fetched, errors = [], []
    page.context.on("response", lambda response: fetched.append((response.url, response.status)))
    page.on("pageerror", lambda error: errors.append(error))
    page.goto(f"{url}?p={LEETCODE}")
    assert page.evaluate("crossOriginIsolated") == isolated
    wait_for_the_wheel(page)
    press_solve(page, "")
    expect_verdict(page, "Unique", "Wasm wheel · worker pool")
    assert board(page) == SOLVED
    expect(page.get_by_role("region", name="Timings at a glance")).to_be_in_viewport(ratio=1)
    assert any(address.endswith(".whl") for address, _ in fetched)
    assert [(address, status) for address, status in fetched if status >= 400 or url not in address] == []
    assert errors == []


def test_a_cancelled_solve_leaves_the_board_and_the_workers_and_runs_again(page):
    ended = []
    page.on("worker", lambda worker: worker.on("close", lambda _: ended.append(worker)))
    page.goto(f"./?p={ANTI_BRUTE_FORCE}")
    press_solve(page, "naive-wheel-pool")
    expect(page.locator("#solving")).to_contain_text("nodes visited", **SLOW)
    page.locator("#solving").get_by_role("button", name="Cancel").click()
    expect_verdict(page, "Cancelled")
    assert board(page) == ANTI_BRUTE_FORCE
    press_solve(page, "auto-wheel-pool")
    expect_verdict(page, "Unique", "Wasm wheel · worker pool")
    assert completes(ANTI_BRUTE_FORCE, board(page))
    assert ended == []


def expect_failure_that_spares_javascript(page, cause):
    expect(page.locator("#failure-wheel")).to_contain_text(cause, **SLOW)
    assert board(page) == LEETCODE
    press_solve(page, "bitmask-js-pool")
    expect_verdict(page, "Unique", "JavaScript · worker pool")
    assert board(page) == SOLVED


@pytest.mark.parametrize(
    ("status", "cause"),
    [(404, "is missing from the server"), (503, "did not come: the server is busy or down")],
)
def test_a_wheel_that_does_not_come(page, status, cause):
    page.context.route("**/*.whl", lambda route: route.fulfill(status=status))
    page.goto(f"./?p={LEETCODE}")
    expect_failure_that_spares_javascript(page, f".whl {cause} (HTTP {status})")


def test_a_wrong_mime_type(page):
    with hosts.static_server(types=TYPES | {".wasm": "application/octet-stream"}) as url:
        page.goto(f"{url}?p={LEETCODE}")
        expect_failure_that_spares_javascript(page, "MIME type is application/octet-stream")


def test_a_crashed_worker(page):
    page.goto(f"./?p={LEETCODE}")
    wait_for_the_wheel(page)
    (worker,) = (worker for worker in page.workers if worker.evaluate("'_createPyodideModule' in self"))
    worker.evaluate("setTimeout(() => { throw new RangeError('out of memory'); }, 100)")
    expect_failure_that_spares_javascript(page, "A worker crashed: Uncaught RangeError: out of memory")
    press_solve(page, "auto-wheel-pool")
    expect_verdict(page, "Unique", "Wasm wheel · worker pool")
    expect(page.locator("#failure-wheel")).to_have_count(0)


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("pyodide.asm.wasm", "pyodide.asm.wasm did not load: it is missing"),
        ("pyodide.asm.js", "pyodide.asm.js"),
        ("python_stdlib.zip", "python_stdlib.zip is missing"),
        ("entry.js", "A worker could not start"),
    ],
)
def test_any_other_missing_file_is_named_and_a_later_call_recovers(backend_page, name, cause):
    prepare = "backend.prepare({ runtime: 'wheel', placement: 'worker' }).catch(() => {})"
    status = f"{prepare}.then(() => backend.status('wheel'))"
    backend_page.context.route(f"**/{name}", lambda route: route.fulfill(status=404))
    assert cause in backend_page.evaluate(status)["cause"]
    backend_page.context.unroute_all()
    assert backend_page.evaluate(status)["state"] == "ready"
