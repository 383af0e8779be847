"""How long a hint takes in Chromium, from the page's request to the worker's reply.

    make bench SUITE=hints FILES="puzzles/minimal.txt puzzles/hard.txt" ARGS="--sample 10"

It follows hints from the start to the end of an evenly spaced sample of each file. Singles are most of any
path and take no time, so the other hints are also reported apart.
"""

import argparse
import re
from pathlib import Path

import numpy as np

from browser import chromium, flask_server, open_backend
from ninefold import solve
from ninefold._board.classic import BLANK

FOLLOW_HINTS = """async (givens) => {
    const entries = [...givens];
    const marks = Array(81).fill(511);
    const timings = [];
    for (;;) {
        const position = { givens, entries: entries.join(""), marks };
        const start = performance.now();
        const [step] = (await backend.python("techniques.hint", position)).value.steps;
        if (!step) return { timings, solution: entries.join("") };
        timings.push([step.technique, performance.now() - start]);
        for (const [cell, digit] of step.placements) entries[cell] = digit;
        for (const [cell, digit] of step.eliminations) marks[cell] &= ~(1 << (digit - 1));
    }
}"""
# Python is started by another module, so that the first hint pays only for loading the techniques.
FIRST_HINT = """async (givens) => {
    await backend.solve({ algorithm: "auto", runtime: "wheel", placement: "worker" },
        new TextEncoder().encode(givens), { limit: 2 });
    const start = performance.now();
    await backend.python("techniques.hint", { givens });
    return performance.now() - start;
}"""
SINGLES = {"Full House", "Hidden Single", "Naked Single"}


def sample_of(path: Path, size: int) -> list[str]:
    puzzles = re.findall(r"[\d.]{81}", path.read_text(encoding="utf-8"))
    return [puzzle.replace("0", BLANK) for puzzle in puzzles[:: max(1, len(puzzles) // size)][:size]]


def summary(milliseconds: list[float]) -> str:
    if not milliseconds:
        return "none"
    median, high, most = np.percentile(milliseconds, [50, 95, 100])
    return (
        f"{len(milliseconds):5}, median {median:.1f} ms, 95th percentile {high:.1f} ms, longest {most:.1f} ms"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("files", nargs="+", type=Path)
    parser.add_argument("--sample", type=int, default=20, help="how many puzzles to take from each file")
    options = parser.parse_args()
    samples = {path.name: sample_of(path, options.sample) for path in options.files}
    with flask_server() as url, chromium() as browser:
        page = browser.new_page()
        open_backend(page, url)
        first = page.evaluate(FIRST_HINT, samples[options.files[0].name][0])
        print(f"The first hint, once Python is running: {first:.0f} ms")
        for name, puzzles in samples.items():
            timings = []
            for puzzle in puzzles:
                followed = page.evaluate(FOLLOW_HINTS, puzzle)
                if followed["solution"] != solve(puzzle).solution:
                    raise SystemExit(f"The hints did not solve {puzzle}")
                timings += followed["timings"]
            print(f"{name}: {len(puzzles)} puzzles")
            print(f"  all hints    {summary([took for _, took in timings])}")
            print(
                f"  past singles {summary([took for technique, took in timings if technique not in SINGLES])}"
            )


if __name__ == "__main__":
    main()
