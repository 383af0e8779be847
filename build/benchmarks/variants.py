"""Variants, natively and in the wheel, beside any outside solver. docs/performance.md says what that reads.

FILES are JSON Lines, each a puzzle in our own form or the `text` of one, which `tier` and `family` group. A
puzzle that comes with its `true_candidates` is asked for those, and any other is counted to two.
"""

import argparse
import json
import shlex
import subprocess
from collections import defaultdict
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from statistics import geometric_mean
from typing import Any

from browser import chromium, flask_server, open_backend
from contest import print_table
from in_wheel import in_wheel
from ninefold._formats.foreign.writers import WRITERS
from ninefold._model.document import from_document
from variant_task import perform

Entry = dict[str, Any]
Solver = Callable[[Entry, str, float], dict[str, Any]]
Results = dict[str, dict[str, Any]]
PEER = "peer"
# A solver goes on with a puzzle for this long, or this many rounds; the first of them also warm it up.
SECONDS_EACH, MOST_ROUNDS = 0.5, 14


@contextmanager
def outsider(command: str) -> Iterator[Solver]:
    pipe = subprocess.PIPE
    with subprocess.Popen(shlex.split(command), stdin=pipe, stdout=pipe, text=True) as process:

        def solve(entry: Entry, task: str, seconds: float) -> Any:
            assert process.stdin and process.stdout
            iss = entry.get("text") or entry.get("iss_text") or WRITERS["iss"](from_document(entry))
            request = {"puzzle": entry, "iss": iss, "task": task, "seconds": seconds}
            print(json.dumps(request), file=process.stdin, flush=True)
            return json.loads(process.stdout.readline())

        yield solve


@contextmanager
def wheel() -> Iterator[Solver]:
    with flask_server() as url, chromium() as browser:
        open_backend(page := browser.new_page(), url)
        yield in_wheel(page, perform)


def ours(solve: Solver) -> Solver:
    return lambda entry, task, seconds: solve(entry.get("text", entry), task, seconds)


def race(entry: Entry, solvers: dict[str, Solver], seconds: float) -> Results:
    """Each solver's quickest run. They take turns."""
    task, key = ("candidates", "true_candidates") if "true_candidates" in entry else ("count", "count")
    runs: dict[str, list[dict[str, Any]]] = {name: [] for name in solvers}
    for _ in range(MOST_ROUNDS):
        for name, solve in solvers.items():
            if sum(run["seconds"] for run in runs[name]) < SECONDS_EACH:
                runs[name].append(run := solve(entry, task, seconds))
                if None not in (run["count"], entry.get(key)) and run[task] != entry[key]:
                    raise SystemExit(f"{name} gave a wrong answer for {entry.get('id')}")
    return {name: min(runs[name], key=lambda run: run["seconds"]) for name in solvers}


def print_groups(title: str, groups: dict[str, list[Results]], names: list[str]) -> None:
    def row(group: list[Results]) -> Iterator[float]:
        yield len(group)
        for name in names:
            total, guesses = (sum(each[name][key] for each in group) for key in ("seconds", "guesses"))
            yield from (1e3 * total, guesses, 1e6 * total / max(guesses, 1))
        for name in rivals:
            ratios = [each[PEER]["seconds"] / each[name]["seconds"] for each in group]
            yield from (geometric_mean(ratios), min(ratios))

    rivals = [name for name in names if name != PEER and PEER in names]
    columns = [f"{name}, {what}" for name in names for what in ("ms", "guesses", "µs a guess")]
    columns += [f"{PEER} over {name}{what}" for name in rivals for what in ("", ", least")]
    print_table(title, ["puzzles", *columns], {key: list(row(groups[key])) for key in sorted(groups)})


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("files", nargs="+", type=Path, metavar="FILES")
    parser.add_argument("--peer", metavar="COMMAND", help="an outside solver")
    parser.add_argument("--tiers", nargs="*", help="only these")
    parser.add_argument("--seconds", type=float, default=60, help="for one run of one puzzle")
    parser.add_argument("--native", action="store_true", help="leave out the wheel")
    options = parser.parse_args()
    entries = [json.loads(line) for path in options.files for line in path.read_text("utf-8").splitlines()]
    tiers, families = defaultdict[str, list[Results]](list), defaultdict[str, list[Results]](list)
    with ExitStack() as stack:
        solvers: dict[str, Solver] = {"native": ours(perform)}
        if not options.native:
            solvers["wheel"] = ours(stack.enter_context(wheel()))
        if options.peer:
            solvers[PEER] = stack.enter_context(outsider(options.peer))
        for entry in entries:
            if options.tiers and entry.get("tier") not in options.tiers:
                continue
            results = race(entry, solvers, options.seconds)
            tiers[entry.get("tier", "all")].append(results)
            families[entry.get("family", "all")].append(results)
            if max(run["seconds"] for run in results.values()) > 0.05:
                times = (
                    f"{name} {'>' if run['count'] is None else ''}{1e3 * run['seconds']:,.1f} ms"
                    for name, run in results.items()
                )
                print(f"{entry.get('id')}: {', '.join(times)}", flush=True)
    print_groups("Tier", tiers, list(solvers))
    print_groups("Family", families, list(solvers))


if __name__ == "__main__":
    main()
