"""Cold starts in Chromium: Pyodide as the site boots it against stock Pyodide, and the first answer's bytes.

Every sample has a new browser context, so an empty cache, and the two kinds take turns.
"""

import argparse
import shutil
import tempfile
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager
from pathlib import Path
from statistics import median
from typing import Any

from playwright.sync_api import Browser, Request, Route, expect

from assemble import SITE, assets_folder, precompress
from browser import chromium, flask_server, open_backend, static_server
from toolchain import PYODIDE

PUZZLE = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79"
HOSTS: dict[str, Callable[[Path], AbstractContextManager[str]]] = {
    "make serve": flask_server,
    "plain host": static_server,
}
# Chromium is still busy with a new window for a while after its page has loaded.
SETTLE_MS = 1000
STOCK_FILES = ["pyodide.mjs", "pyodide.asm.js", "pyodide.asm.wasm", "python_stdlib.zip", "pyodide-lock.json"]
STOCK_WORKER = """
import { loadPyodide } from "./pyodide.mjs";
onmessage = async ({ data: [wheel, puzzle] }) => {
  const pyodide = await loadPyodide({ packages: [wheel] });
  const count = pyodide.runPython(`import ninefold; ninefold.solve_packed(b"${puzzle}")[1][0]`);
  const bytes = performance.getEntriesByType("resource").reduce((sum, file) => sum + file.encodedBodySize, 0);
  postMessage({ count, bytes });
};
"""
# Each takes the puzzle, and is timed from before its worker exists until it has the answer.
STARTS = {
    "stock": """async (puzzle) => {
        const { wheel } = await (await fetch(`${assets}manifest.json`)).json();
        const began = performance.now();
        const worker = new Worker(`${assets}stock/worker.js`, { type: "module" });
        worker.postMessage([assets + wheel, puzzle]);
        const { data } = await new Promise((resolve) => { worker.onmessage = resolve; });
        return { ...data, ms: performance.now() - began };
    }""",
    "ninefold": """async (puzzle) => {
        const engine = { algorithm: "auto", runtime: "wheel", placement: "worker" };
        const { counts, totalMs } = await backend.solve(engine, new TextEncoder().encode(puzzle));
        return { count: counts[0], bytes: backend.status("wheel").startup.bytes, ms: totalMs };
    }""",
}


@contextmanager
def site_with_stock() -> Iterator[Path]:
    with tempfile.TemporaryDirectory() as scratch:
        site = Path(shutil.copytree(SITE, Path(scratch) / "site"))
        stock = site / assets_folder().relative_to(SITE) / "stock"
        stock.mkdir()
        (stock / "worker.js").write_text(STOCK_WORKER)
        for name in STOCK_FILES:
            precompress(Path(shutil.copy(PYODIDE / name, stock)))
        yield site


def cold_start(browser: Browser, url: str, script: str) -> dict[str, Any]:
    with browser.new_context() as context:
        page = context.new_page()
        open_backend(page, url)
        page.wait_for_timeout(SETTLE_MS)
        sample: dict[str, Any] = page.evaluate(script, PUZZLE)
    if sample["count"] != 1:
        raise SystemExit("The runtime gave a wrong answer.")
    return sample


def compare_starts(browser: Browser, url: str, rounds: int) -> None:
    samples: dict[str, list[dict[str, Any]]] = {name: [] for name in STARTS}
    for turn in range(rounds):
        for name in sorted(STARTS, reverse=turn % 2 == 1):
            samples[name].append(cold_start(browser, url, STARTS[name]))
    for name, taken in samples.items():
        times = [sample["ms"] for sample in taken]
        spread = f"({min(times):.0f} to {max(times):.0f})"
        print(f"  {name:9} ready in {median(times):5.0f} ms {spread:15} {taken[0]['bytes'] / 1e6:6.2f} MB")
    pairs = list(zip(samples["ninefold"], samples["stock"], strict=True))
    time, size = (median(ours[key] / stock[key] for ours, stock in pairs) for key in ("ms", "bytes"))
    print(f"  ninefold / stock: {time:.2f} of the time, {size:.2f} of the download")


def first_answer_bytes(browser: Browser, url: str) -> int:
    """What Solve needs, headers included: it must answer while all requests after bare.wasm are held back."""
    needed: list[Request] = []
    held: list[Route] = []

    def let_through(route: Route) -> None:
        if any(request.url.endswith("bare.wasm") for request in needed):
            held.append(route)
        else:
            needed.append(route.request)
            route.continue_()

    with browser.new_context(service_workers="block") as context:
        context.route("**", let_through)
        page = context.new_page()
        page.goto(f"{url}?p={PUZZLE}")
        verdict = page.locator("#verdict")
        expect(verdict).not_to_contain_text("Loading", timeout=30_000)
        verdict.get_by_role("button", name="Solve").click()
        expect(verdict).to_contain_text("Took", timeout=30_000)
        if any("/pyodide/" in request.url for request in needed):
            raise SystemExit("Pyodide was fetched before the first answer.")
        sizes = [request.sizes() for request in needed]
        for route in held:
            route.abort()
    return sum(size["responseBodySize"] + size["responseHeadersSize"] for size in sizes)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=5)
    rounds = parser.parse_args().rounds
    with chromium() as browser, site_with_stock() as site:
        for host, server in HOSTS.items():
            with server(site) as url:
                print(f"{host}, median of {rounds} cold starts")
                compare_starts(browser, url, rounds)
                print(f"  first answer, without Pyodide: {first_answer_bytes(browser, url) / 1e3:.0f} KB")


if __name__ == "__main__":
    main()
