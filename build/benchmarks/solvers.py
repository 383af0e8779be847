"""Microseconds per puzzle, counting to two solutions: our engines and others, natively and in Chromium.

A file among FILES that ends in .so or .wasm is an outside solver. docs/performance.md says what it exports.
"""

import argparse
from collections.abc import Mapping
from pathlib import Path

from assemble import SITE
from contest import BUNDLED, Contestant, grids, native, packed, print_table, race
from contest.in_browser import arenas
from ninefold._kernels import engine

# These would take minutes over a whole set, so they get an evenly spread sample of it.
SAMPLE_SIZES = {"dancing-links (npm), on a sample": 100, "sliced, in JavaScript": 1000}


def compare(title: str, field: Mapping[str, Contestant], sets: list[Path], rounds: int) -> None:
    """Print the times, then the first contestant's time as a share of each other's."""
    columns = []
    for path in sets:
        puzzles = grids(packed(path))
        strides = {name: max(len(puzzles) // SAMPLE_SIZES.get(name, len(puzzles)), 1) for name in field}
        columns.append(
            race({name: (field[name], puzzles[:: strides[name]].tobytes()) for name in field}, rounds)
        )
    names = [path.stem for path in sets]
    print_table(
        f"{title}, µs per puzzle", names, {name: [times[name] for times in columns] for name in field}
    )
    ours, *others = field
    shares = {name: [times[ours] / times[name] for times in columns] for name in others}
    print_table(f"Time of {ours} over that of", names, shares)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("files", nargs="*", type=Path, metavar="FILES")
    parser.add_argument("--rounds", type=int, default=7)
    parser.add_argument("--only", choices=["native", "browser"])
    parser.add_argument("--baseline", type=Path, nargs="*", default=[], help="dist/site of another checkout")
    options = parser.parse_args()
    sets = [path for path in options.files if path.suffix not in (".so", ".wasm")] or BUNDLED

    if options.only != "browser":
        field = {
            "solve_packed": native.library(),
            "solve_packed, any solution": native.library(smallest=False),
            **({"AVX2 build": native.kernel("auto", "_avx2")} if engine.can_use_avx2() else {}),
            "portable build": native.kernel("auto", ""),
            "single kernel": native.kernel("single"),
            "solve, one puzzle per call": native.one_by_one(smallest=True),
            "solve, any solution": native.one_by_one(smallest=False),
        }
        field |= {path.stem: native.outsider(path) for path in options.files if path.suffix == ".so"}
        compare("Native, one thread", field, sets, options.rounds)
    if options.only != "native":
        with arenas(SITE, *options.baseline) as (browser, *baselines):
            field = {
                "the wheel": browser.contestant("product", algorithm="auto", runtime="wheel"),
                "bare wasm": browser.contestant("product", algorithm="auto", runtime="bare"),
                "bare wasm, one puzzle per call": browser.contestant(
                    "each", algorithm="auto", runtime="bare"
                ),
                "the same, any solution": browser.contestant("each", algorithm="any", runtime="bare"),
                "sliced, in JavaScript": browser.contestant("product", algorithm="sliced", runtime="js"),
                "dancing-links (npm), on a sample": browser.contestant("dancingLinks"),
            }
            field |= {path.stem: browser.outsider(path) for path in options.files if path.suffix == ".wasm"}
            for site, other in zip(options.baseline, baselines, strict=True):
                field[f"the wheel of {site}"] = other.contestant("product", algorithm="auto", runtime="wheel")
            compare("One Chromium worker", field, sets, options.rounds)


if __name__ == "__main__":
    main()
