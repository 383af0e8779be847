"""Timed uses of the library and the command line, for baseline.py. Only public names, so any release runs it.

It prints the tasks' names as a line of JSON, and then the seconds of each task that is named to it.
"""

import json
import subprocess
import sys
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from itertools import count, cycle, islice
from pathlib import Path
from tempfile import TemporaryDirectory
from time import perf_counter
from typing import Any

import ninefold

Tasks = Iterator[tuple[str, Callable[[], object]]]
LINES = 300_000


def each(call: Callable[[Any], object], inputs: Iterable[Any]) -> Callable[[], object]:
    kept = list(inputs)
    return lambda: list(map(call, kept))


def command(*arguments: str | Path) -> Callable[[], object]:
    line = [sys.executable, "-m", "ninefold", *arguments]
    return lambda: subprocess.run(line, stdout=subprocess.DEVNULL, check=True)


def order(size: int, **wishes: Any) -> Callable[[], object]:
    """With a new seed in each round, since one may give other puzzles in another release."""
    seeds = count()
    return lambda: ninefold.generate(size, seed=next(seeds), **wishes)


def without_files() -> Tasks:
    yield "count, a million", lambda: ninefold.count("." * 81)
    yield "count, two threads", lambda: ninefold.count("." * 81, 3_000_000, threads=2)
    yield "generate, minimal", lambda: ninefold.generate(2000, seed=1)
    yield "generate, hard", order(100, difficulty="hard")
    yield "generate, a Skyscraper", order(20, technique="Skyscraper")
    yield "generate, rated 7.0", order(20, rating=(7, None))
    yield "generate, 20 clues", lambda: ninefold.generate(10, seed=1, clues=20)
    (puzzle,) = ninefold.generate(1, seed=1)
    yield "neighbours", lambda: list(ninefold.neighbours(puzzle, 2, 2))
    yield "ninefold solve, one puzzle", command("solve", puzzle)
    yield "ninefold generate", command("generate", "-n", "5000", "--seed", "1", "--jobs", "1")


def classic(path: Path, scratch: Path) -> Tasks:
    puzzles = [record.puzzle for record in ninefold.read(path)]
    many, few = list(islice(cycle(puzzles), LINES)), puzzles[:: max(len(puzzles) // 20, 1)]
    packed = "".join(many[:50_000]).encode()
    yield "solve_packed", lambda: ninefold.solve_packed(packed)
    yield "solve_packed, two threads", lambda: ninefold.solve_packed(packed, threads=2)
    yield "solve_many", lambda: list(ninefold.solve_many(many[:50_000]))
    yield "solve", each(ninefold.solve, many[:10_000])
    yield "canonical", each(ninefold.canonical, many[:20_000])
    yield "rate", each(ninefold.rate, many[:100])
    yield "hint", each(ninefold.hint, many[:200])
    yield "explain", each(ninefold.explain, few)
    yield "diagnose", each(ninefold.diagnose, (line.replace("1", ".", 1) for line in few))
    yield "svg", each(ninefold.svg, few * 3)
    layouts = {"lines": "{1}\n", "CSV": "{0},{1},easy\r\n", "hash and rating": "{0:012x} {1}  7.2\n"}
    for name, layout in layouts.items():
        (file := scratch / f"{path.stem} {name}").write_text("".join(map(layout.format, range(LINES), many)))
        yield f"ninefold solve, {name}", command("solve", "--jobs=1", file)
    yield "ninefold solve, two jobs", command("solve", "--jobs=2", scratch / f"{path.stem} lines")


def variants(path: Path) -> Tasks:
    tiers = defaultdict(list)
    for line in path.read_text("utf-8").splitlines():
        entry = json.loads(line)
        puzzle = {key: entry[key] for key in ("side", "box", "regions", "givens", "constraints")}
        tiers["candidates" if "true_candidates" in entry else entry.get("tier", "all")].append(puzzle)
    for tier, puzzles in tiers.items():
        yield tier, each(ninefold.candidates if tier == "candidates" else ninefold.solve, puzzles)


def tasks_of(path: Path, scratch: Path) -> Tasks:
    if path.suffix in (".jpg", ".png"):
        return iter([("read", lambda: list(ninefold.read(path)))])
    return variants(path) if path.suffix == ".jsonl" else classic(path, scratch)


def main(paths: list[Path]) -> None:
    report = partial(print, flush=True)
    with TemporaryDirectory() as scratch:
        tasks = dict(without_files())
        for path in paths:
            tasks |= {f"{path.stem}: {name}": task for name, task in tasks_of(path, Path(scratch))}
        report(json.dumps(list(tasks)))
        for name in sys.stdin:
            began = perf_counter()
            tasks[name.strip()]()
            report(perf_counter() - began)


if __name__ == "__main__":
    main([Path(name) for name in sys.argv[1:]])
