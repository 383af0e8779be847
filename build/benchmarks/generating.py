"""Generating minimal puzzles against qqwing, if it is installed; then new puzzles in Chromium.

make bench SUITE=generating
"""

import resource
import shutil
import sys
from statistics import median, quantiles

from browser import chromium, flask_server, open_backend
from ninefold._explaining.rating import LABELS
from steps import run

ROUNDS = 5
NEW_PUZZLES = 40
# The page's own request. Each seed is another click on "New puzzle".
TIME_EACH = """async ([difficulty, clicks]) => {
    const { generate } = await import("./worker/api/index.js");
    const times = [];
    for (let seed = 0; seed < clicks; seed++) {
        const began = performance.now();
        await generate(1, { difficulty, seed, symmetry: "rotate180" });
        times.push(performance.now() - began);
    }
    return times;
}"""


def microseconds_each(puzzles: int, *command: str) -> float:
    """Processor time for each puzzle that the command prints, its start-up included."""
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    printed = run(*command).split()
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    if len(set(printed)) != puzzles:
        sys.exit(f"{command[0]} printed {len(set(printed))} different puzzles, not {puzzles}.")
    return 1e6 * (after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime) / puzzles


def natively() -> None:
    ours, theirs = [], []
    for seed in range(ROUNDS):
        request = ("generate", "-n", "20000", "--seed", str(seed), "--jobs", "1")
        ours.append(microseconds_each(20_000, sys.executable, "-m", "ninefold", *request))
        if shutil.which("qqwing"):
            theirs.append(microseconds_each(200, "qqwing", "--generate", "200", "--one-line"))
    print(f"Minimal puzzles on one thread, median of {ROUNDS} interleaved rounds")
    print(f"  ninefold {median(ours):8.1f} us each")
    if theirs:
        print(f"  qqwing   {median(theirs):8.1f} us each, {median(theirs) / median(ours):.0f} times as long")
    else:
        print("  qqwing is not installed")


def in_chromium() -> None:
    print(f"A new puzzle in Chromium, {NEW_PUZZLES} seeds, in ms: median, 95%, most")
    with flask_server() as url, chromium() as browser:
        page = browser.new_page()
        open_backend(page, url)
        page.evaluate("backend.prepare({ runtime: 'wheel', placement: 'worker' })")
        print(f"  {'first':8} {page.evaluate(TIME_EACH, ['medium', 1])[0]:8.0f}  (with its imports)")
        for difficulty in LABELS:
            times = page.evaluate(TIME_EACH, [difficulty, NEW_PUZZLES])
            print(f"  {difficulty:8} {median(times):8.0f}{quantiles(times, n=20)[-1]:8.0f}{max(times):8.0f}")


if __name__ == "__main__":
    natively()
    in_chromium()
