"""This checkout's time over another's, on the same public calls: natively, and in Chromium through npm.

    make bench SUITE=baseline FILES="puzzles/minimal.txt puzzles/variants.jsonl" ARGS="--checkout ../old"

The other checkout must have run `make test`. FILES are classic puzzles, variants as JSON Lines, and pictures.
"""

import argparse
import json
import os
import subprocess
import sys
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from statistics import median, quantiles

from playwright.sync_api import Browser

import ninefold
import npm_package
from browser import chromium, static_server
from contest import print_table
from steps import ROOT

Tasks = dict[str, Callable[[], float]]
LEAST_ROUNDS = 5
# Each is the body of an async function of the package and some classic puzzles.
IN_CHROMIUM = {
    "solveMany": "await ninefold.solveMany(Array(30).fill(puzzles).flat())",
    "solveMany, a pool": "await ninefold.solveMany(Array(100).fill(puzzles).flat(), { pool: 2 })",
    "solve": "for (const puzzle of puzzles.slice(0, 300)) await ninefold.solve(puzzle)",
    "count": "await ninefold.count('.'.repeat(81), 1e6)",
    "hint": "for (const puzzle of puzzles.slice(0, 30)) await ninefold.hint(puzzle)",
    "explain": "for (const puzzle of puzzles.slice(0, 5)) await ninefold.explain(puzzle)",
    "rate": "for (const puzzle of puzzles.slice(0, 20)) await ninefold.rate(puzzle)",
    "generate": "await ninefold.generate(8, { seed: 1, difficulty: 'hard' })",
}
COLD_START = "await ninefold.hint(puzzles[0])"


@contextmanager
def natively(checkout: Path, files: list[Path]) -> Iterator[Tasks]:
    command = [Path(sys.executable), Path(__file__).with_name("library_tasks.py"), *files]
    env, pipe = os.environ | {"PYTHONPATH": str(checkout / "ext")}, subprocess.PIPE
    with subprocess.Popen(command, env=env, stdin=pipe, stdout=pipe, text=True) as process:
        asking, answers = process.stdin, process.stdout
        assert asking and answers

        def timed(name: str) -> Callable[[], float]:
            def seconds() -> float:
                print(name, file=asking, flush=True)
                return float(answers.readline())

            return seconds

        yield {name: timed(name) for name in json.loads(answers.readline())}


@contextmanager
def in_chromium(checkout: Path, browser: Browser, puzzles: list[str]) -> Iterator[Tasks]:
    def timed(body: str, is_cold: bool = False) -> Callable[[], float]:
        script = f"""async (puzzles) => {{
            const began = performance.now();
            const ninefold = await import("./browser.js");
            {body};
            return (performance.now() - began) / 1000;
        }}"""

        def seconds() -> float:
            if not is_cold:
                return float(page.evaluate(script, puzzles))
            with browser.new_page() as fresh:
                fresh.goto(f"{url}package.json")
                return float(fresh.evaluate(script, puzzles))

        return seconds

    with static_server(checkout / "dist" / "npm") as url, browser.new_page() as page:
        page.goto(f"{url}package.json")
        tasks = {name: timed(body) for name, body in IN_CHROMIUM.items()}
        yield tasks | {"a first hint, from a cold start": timed(COLD_START, True)}


def in_turns(ours: Callable[[], float], theirs: Callable[[], float], seconds: float) -> list[float]:
    """Both median times in ms, and the quartiles of their ratio within a round. The first round warms up."""
    rounds = [(ours(), theirs())]
    while len(rounds) <= LEAST_ROUNDS or sum(map(sum, rounds[1:])) < seconds:
        rounds.append((ours(), theirs()) if len(rounds) % 2 else (theirs(), ours())[::-1])
    low, middle, high = quantiles(mine / other for mine, other in rounds[1:])
    return [*(1e3 * median(times) for times in zip(*rounds[1:], strict=True)), middle, low, high]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("files", nargs="*", type=Path, metavar="FILES")
    parser.add_argument("--checkout", type=Path, required=True)
    parser.add_argument("--seconds", type=float, default=4, help="for each task")
    parser.add_argument("--only", default="", help="the tasks whose names hold this")
    options = parser.parse_args()
    npm_package.build()
    puzzles = [record.puzzle for record in ninefold.read(ROOT / "puzzles" / "minimal.txt")]
    with ExitStack() as stack:
        browser, sides = stack.enter_context(chromium()), []
        for checkout in (ROOT, options.checkout.resolve()):
            packaged = stack.enter_context(in_chromium(checkout, browser, puzzles))
            tasks = stack.enter_context(natively(checkout, options.files))
            sides.append(tasks | {f"Chromium: {name}": task for name, task in packaged.items()})
        ours, theirs = sides
        rows = {
            name: in_turns(ours[name], theirs[name], options.seconds) for name in ours if options.only in name
        }
    print_table("Task", ["here, ms", "there, ms", "here over there", "lower quartile", "upper"], rows)


if __name__ == "__main__":
    main()
