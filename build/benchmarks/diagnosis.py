"""How often diagnose finds a slip in copying, how it ranks the true repair, and its time in Chromium.

make bench SUITE=diagnosis [FILES="a.txt b.txt"] [ARGS="--trials 1000"]
"""

import argparse
import sys
from collections.abc import Callable
from pathlib import Path
from random import Random
from statistics import median, quantiles

import ninefold
from browser import chromium, flask_server, open_backend
from ninefold._board.classic import BLANK, CELLS, DIGITS, with_digit
from steps import ROOT

TIME_EACH = """async (lines) => {
    const { diagnose } = await import(`${assets}worker/api/index.js`);
    await diagnose(".".repeat(81));
    const times = [];
    for (const givens of lines) {
        const began = performance.now();
        await diagnose(givens);
        times.push(performance.now() - began);
    }
    return times;
}"""


# Slips are drawn evenly, not by the weights that diagnose assumes.
def missed_given(line: str, cell: int, random: Random) -> str:
    return with_digit(line, cell, BLANK)


def wrong_digit(line: str, cell: int, random: Random) -> str:
    return with_digit(line, cell, random.choice(DIGITS.replace(line[cell], "")))


def shifted_cell(line: str, cell: int, random: Random) -> str:
    beside = [
        other
        for other in CELLS
        if line[other] == BLANK and abs(other // 9 - cell // 9) + abs(other % 9 - cell % 9) == 1
    ]
    return with_digit(with_digit(line, cell, BLANK), random.choice(beside), line[cell]) if beside else line


def trials(puzzles: list[str], slip: Callable[[str, int, Random], str], size: int) -> list[tuple[str, str]]:
    """Pairs of a true puzzle and a copy that the slip left without a unique solution."""
    random = Random(slip.__name__)
    pairs: list[tuple[str, str]] = []
    while len(pairs) < size:
        true = random.choice(puzzles)
        copy = slip(true, random.choice([cell for cell in CELLS if true[cell] != BLANK]), random)
        if ninefold.count(copy, limit=2) != 1:
            pairs.append((true, copy))
    return pairs


def rank(true: str, copy: str) -> int | None:
    mended = [repair.puzzle for repair in ninefold.diagnose(copy).repairs]
    return mended.index(true) + 1 if true in mended else None


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    bundled = [ROOT / "puzzles" / name for name in ("easy.txt", "minimal.txt")]
    parser.add_argument("files", nargs="*", type=Path, default=bundled)
    parser.add_argument("--trials", type=int, default=1000, help="for each slip and file")
    parser.add_argument("--timed", type=int, default=200, help="how many of them the browser repeats")
    options = parser.parse_args()

    missed = 0
    print(f"{'file':14}{'slip':14}{'found':>8}{'first':>8}{'top 3':>8}   browser ms: median, 95%, most")
    with flask_server() as url, chromium() as browser:
        page = browser.new_page()
        open_backend(page, url)
        for path in options.files:
            puzzles = [record.puzzle for record in ninefold.read(path.read_bytes())]
            for slip in (wrong_digit, shifted_cell, missed_given):
                pairs = trials(puzzles, slip, options.trials)
                ranks = [place for pair in pairs if (place := rank(*pair))]
                missed += len(pairs) - len(ranks)
                shares = [len(ranks), ranks.count(1), sum(place <= 3 for place in ranks)]
                times = page.evaluate(TIME_EACH, [copy for _, copy in pairs[: options.timed]])
                print(
                    f"{path.name:14}{slip.__name__.replace('_', ' '):14}"
                    + "".join(f"{share / len(pairs):8.1%}" for share in shares)
                    + f"{median(times):21.1f}{quantiles(times, n=20)[-1]:7.1f}{max(times):7.1f}",
                    flush=True,
                )
    if missed:
        sys.exit(f"{missed} true repairs were not found.")


if __name__ == "__main__":
    main()
