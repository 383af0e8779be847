"""A million lines through the page in Chromium: the time, and the gaps between frames meanwhile."""

import argparse
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import cycle, islice
from pathlib import Path

from playwright.sync_api import Page

import ninefold
from browser import chromium, static_server

WATCH_FRAMES = """() => {
    const gaps = (globalThis.gaps = []);
    let last = performance.now();
    requestAnimationFrame(function frame() {
        gaps.push(performance.now() - last);
        last = performance.now();
        if (globalThis.gaps === gaps) requestAnimationFrame(frame);
    });
}"""


@contextmanager
def watched(page: Page, doing: str) -> Iterator[None]:
    page.evaluate(WATCH_FRAMES)
    began = time.perf_counter()
    yield
    seconds = time.perf_counter() - began
    gaps = sorted(page.evaluate("gaps"))
    print(f"{doing:12}{seconds:9.1f}{gaps[len(gaps) * 99 // 100]:18.0f}{gaps[-1]:18.0f}")


def measure(page: Page, file: Path, lines: int) -> None:
    panel = page.locator("#batch")
    download = panel.get_by_role("button", name="Download CSV")
    panel.get_by_role("button", name="Try a sample").click()  # so that Python has started
    download.wait_for()
    print(f"{'':12}{'seconds':>9}{'99% of gaps, ms':>18}{'longest gap, ms':>18}")
    with watched(page, "idle"):
        page.wait_for_timeout(3000)
    with watched(page, "solving"):
        panel.locator("input[type=file]").set_input_files(file)
        panel.get_by_text(f"Done: {lines:,} puzzles").wait_for()
    with watched(page, "downloading"), page.expect_download() as saved:
        download.click()
    with saved.value.path().open("rb") as results:
        rows = sum(1 for _ in results) - 1
    print(panel.locator(".batch-outcome").inner_text(), f"The CSV has {rows:,} rows.")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file", type=Path, nargs="?", default=Path("puzzles/minimal.txt"))
    parser.add_argument("--lines", type=int, default=1_000_000)
    parser.add_argument("--labels", action="store_true", help="put a name beside each puzzle")
    options = parser.parse_args()
    puzzles = islice(cycle(record.puzzle for record in ninefold.read(options.file)), options.lines)
    with tempfile.TemporaryDirectory() as scratch, static_server() as url, chromium() as browser:
        file = Path(scratch) / "puzzles.txt"
        with file.open("w") as text:
            for number, puzzle in enumerate(puzzles):
                text.write(f"{puzzle} No. {number}\n" if options.labels else f"{puzzle}\n")
        page = browser.new_page()
        page.set_default_timeout(600_000)
        page.goto(url)
        measure(page, file, options.lines)


if __name__ == "__main__":
    main()
