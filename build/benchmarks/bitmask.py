"""The Cython bitmask kernel, natively, with each small trick switched, against the kernel as it is."""

import argparse
import platform
import sys
import tempfile
import time
from importlib import import_module
from pathlib import Path
from statistics import median, quantiles

from excerpts import redefined
from steps import PACKAGE, ROOT, run
from tricks import CYTHON

KERNELS = PACKAGE / "_kernels"
# The same code under another name shows how much the place of code in memory is worth.
VARIANTS = {"unchanged": {}, "unchanged-again": {}, **CYTHON}
HOST = """
from libc.stdint cimport uint32_t
from ninefold._kernels.ladder.backtracking cimport start

def solve(bytes puzzles, uint64_t budget):
    cdef State state
    cdef size_t size = len(puzzles) // 81
    cdef bytearray solutions = bytearray(puzzles), counts = bytearray(4 * size)
    cdef Batch batch = Batch(puzzles, solutions, <uint32_t*><char*>counts, size, 0, 2, False, 0, &state)
    start(&batch)
    advance(&batch, budget)
    return batch.nodes, solutions, counts
"""


def compile_variants(folder: Path) -> None:
    source = (KERNELS / "bitmask.pxd").read_text(encoding="utf-8")
    for name, replacements in VARIANTS.items():
        module = folder / f"{name.replace('-', '_')}.pyx"
        module.write_text(redefined(source, replacements) + HOST, encoding="utf-8")
    flags = f"-O3 -g0 -I{KERNELS}" + (" -mpopcnt -mbmi" if platform.machine() == "x86_64" else "")
    run(
        *(sys.executable, "-m", "Cython.Build.Cythonize", "-3", "-i", "-Xcdivision=True", "*.pyx"),
        env={"CFLAGS": flags, "PYTHONPATH": str(PACKAGE.parent)},
        cwd=folder,
    )


def compare(path: Path, rounds: int, budget: int) -> None:
    puzzles = b"".join(line[:81] for line in path.read_bytes().splitlines())
    solvers = {name: import_module(name.replace("-", "_")).solve for name in VARIANTS}
    expected = solvers["unchanged"](puzzles, budget)
    seconds: dict[str, list[float]] = {name: [] for name in solvers}
    for turn in range(rounds):
        for name in sorted(solvers, reverse=turn % 2 == 1):
            began = time.thread_time()
            answer = solvers[name](puzzles, budget)
            seconds[name].append(time.thread_time() - began)
            if answer != expected:
                sys.exit(f"The {name} variant gave another answer, or visited other nodes.")
    print(f"{path.name}: {expected[0]:,} nodes, {rounds} rounds; time against unchanged, with quartiles")
    for name, taken in seconds.items():
        low, middle, high = quantiles(
            own / base for own, base in zip(taken, seconds["unchanged"], strict=True)
        )
        cost = 1e9 * median(taken) / expected[0]
        print(f"  {name:16}{cost:6.2f} ns a node  {middle:.2f} ({low:.2f}-{high:.2f})")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("files", nargs="*", type=Path, default=[ROOT / "puzzles" / "minimal.txt"])
    parser.add_argument("--rounds", type=int, default=21)
    parser.add_argument("--nodes", type=int, default=3_000_000, help="visited in each sample")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        compile_variants(Path(folder))
        sys.path.insert(0, folder)
        for path in options.files:
            compare(path, options.rounds, options.nodes)


if __name__ == "__main__":
    main()
