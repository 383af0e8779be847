"""Variants in the page: drafts replayed as a setter's edits, and hard puzzles on one worker against the pool.

FILES are JSON Lines, as for variants.py. Drafts have their `true_candidates`, and hard puzzles that `tier`.
"""

import json
import sys
from pathlib import Path
from statistics import geometric_mean, median, quantiles
from typing import Any

from playwright.sync_api import Page

from browser import chromium, flask_server, open_backend
from contest import print_table
from ninefold._board.digits import digits_in, symbols
from ninefold._model.document import from_document

LEAST_MS = 100  # of a search that is worth sharing
EDIT = """async ({ givens, expected, ...rules }) => {
    const { board } = await import(document.querySelector("script[src]").src);
    const variant = { ...rules, title: "", author: "", prose: "", warnings: [] };
    const blank = { entries: ".".repeat(givens.length), marks: Array(givens.length).fill(0) };
    const frame = () => new Promise(requestAnimationFrame);
    if (board.position.variant?.side !== rules.side)
        board.load({ givens, ...blank, variant: { ...variant, constraints: [] } });
    board.setMode("givens");
    board.setOwn(true);
    await new Promise((resolve) => setTimeout(resolve, 150));
    let [last, longest] = [await frame(), 0];
    const began = performance.now();
    board.setUp({ givens, ...blank, variant });
    const cells = [...document.querySelectorAll("[role=gridcell]")];
    const isRight = (cell, at) => givens[at] !== "." || cell.dataset.marks === expected[at];
    const observer = new MutationObserver(() => {
        if (!done && !document.querySelector(".unproved") && cells.every(isRight)) done = performance.now();
    });
    let done = 0;
    observer.observe(document.querySelector("#board"), { subtree: true, attributes: true });
    while (!done && performance.now() - began < 60000) {
        const now = await frame();
        [last, longest] = [now, Math.max(longest, now - last)];
    }
    observer.disconnect();
    if (!done) throw new Error("The true candidates never appeared.");
    return [done - began, longest];
}"""
RACE = """async (puzzle) => {
    const variants = (await import(`${assets}worker/api/variants.js`)).variantsOf(backend);
    const [program] = await Promise.all([variants.lower(puzzle), variants.prepare(2)]);
    const best = { 1: Infinity, 2: Infinity };
    for (const poolSize of [2, 1, 1, 2, 2, 1]) {
        const began = performance.now();
        await variants.search(program, { poolSize });
        best[poolSize] = Math.min(best[poolSize], performance.now() - began);
    }
    return [best[1], best[2]];
}"""


def rules_of(entry: dict[str, Any]) -> dict[str, Any]:
    rules = {key: entry.get(key) for key in ("side", "box", "regions", "constraints")}
    return rules | {"givens": from_document(entry).givens}


def replay(page: Page, url: str, drafts: list[dict[str, Any]]) -> None:
    # The timings would compete for the cores.
    page.route(
        "**/site/timings/index.js",
        lambda route: route.fulfill(body="export function mount() {}", content_type="text/javascript"),
    )
    page.goto(url)
    page.get_by_role("button", name="Set a variant").click()
    page.get_by_label("I am setting this puzzle").check()
    page.get_by_text("The cells show their true candidates").wait_for()
    results = []
    for draft in sorted(drafts, key=lambda draft: (draft["parent"], len(draft["constraints"]))):
        expected = [symbols(digits_in(mask << 1)) for mask in draft["true_candidates"]]
        results.append(page.evaluate(EDIT, rules_of(draft) | {"expected": expected}))
    rows = {
        name: [len(times), median(times), quantiles(times, n=10)[-1], max(times)]
        for name, times in zip(
            ("Edit to true candidates on screen", "Longest frame"), zip(*results, strict=True), strict=True
        )
    }
    print_table("Drafts, ms", ["edits", "median", "90th percentile", "slowest"], rows)


def race(page: Page, url: str, puzzles: list[dict[str, Any]]) -> None:
    open_backend(page, url)
    times = {entry["id"]: page.evaluate(RACE, rules_of(entry)) for entry in puzzles}
    rows = {name: [one, two, one / two] for name, (one, two) in times.items() if one > LEAST_MS}
    totals = [sum(column) for column in zip(*times.values(), strict=True)]
    rows[f"Geometric mean of those {len(rows)}"] = list(map(geometric_mean, zip(*rows.values(), strict=True)))
    rows[f"All {len(times)} together"] = [*totals, totals[0] / totals[1]]
    print_table("Counting to two", ["one worker, ms", "a pool of two, ms", "speed-up"], rows)


def main(paths: list[Path]) -> None:
    entries = [json.loads(line) for path in paths for line in path.read_text("utf-8").splitlines()]
    with flask_server() as url, chromium() as browser:
        if drafts := [entry for entry in entries if "true_candidates" in entry]:
            replay(browser.new_context(service_workers="block").new_page(), url, drafts)
        if hard := [
            entry for entry in entries if entry.get("tier") == "hard" and "true_candidates" not in entry
        ]:
            race(browser.new_page(), url, hard)


if __name__ == "__main__":
    main([Path(name) for name in sys.argv[1:]])
