"""Whether the Timings panel's "Head to head" can be trusted.

An engine meets itself, which should be a tie, and itself with 5% more work, which should be found. First on
simulated noise, where the true ratio is known; then with real engines in Chromium, which takes a quiet
machine. The exit status is 1 if fewer than 19 in 20 verdicts of a kind are right.
"""

import argparse
import json
import sys
from itertools import cycle, islice
from pathlib import Path
from statistics import median
from typing import Any

from browser import chromium, flask_server, open_backend, static_server
from steps import run
from toolchain import ENV

Duel = dict[str, Any]

TRUTHS = {"the same engine twice is tied": 1, "5% more work is found": 1.05}
SUBJECTS = ["sliced-wheel-worker", "bitmask-js-main", "sliced-bare-worker", "bitmask-js-worker"]
SIMULATION = Path(__file__).with_name("simulated-duel.js")

SIMULATE = """
    const [address, runs, ...truths] = process.argv.slice(1);
    const { MACHINES, simulate } = await import(address);
    const found = {};
    for (const machine in MACHINES) {
        const duels = (truth) => Array.from({ length: runs }, (_, seed) => simulate(machine, +truth, seed));
        found[machine] = await Promise.all(truths.map((truth) => Promise.all(duels(truth))));
    }
    console.log(JSON.stringify(found));
"""

MEET = """async ([subject, truth, budgetMs]) => {
    const load = (name) => import(`${assets}site/lib/measuring/${name}.js`);
    const { bundledWorkload, repeat } = await load("workload");
    globalThis.host ??= (await load("page-host")).pageHost();
    const [algorithm, runtime, placement] = subject.split("-");
    const engine = (await load("contender")).contenderFor(backend, { algorithm, runtime, placement }, 1);

    // Twenty copies of the puzzles make a workload, so that 5% more of it is the same work again.
    const easy = await bundledWorkload("easy", 32, 1);
    const workload = { ...easy, puzzles: repeat(easy.puzzles, 20) };
    // Both sides are padded alike, and get no credit for the puzzles that are added.
    function padded(factor) {
        let batch = [];
        function solve(puzzles, options) {
            const copies = Math.round((factor * puzzles.length) / easy.puzzles.length);
            if (batch.length !== copies * easy.puzzles.length) batch = repeat(easy.puzzles, copies);
            return engine.solve(batch, options);
        }
        return { ...engine, solve };
    }
    const options = { host, signal: new AbortController().signal, callMs: 10, budgetMs };
    const { ratio, rounds } = await (await load("duel")).duel([1, truth].map(padded), workload, options);
    return { ...(await load("judgement")).judgeRatio(ratio), ...ratio, rounds };
}"""


def is_right(duel: Duel, truth: float) -> bool:
    found = duel["certainty"] == "firm"
    return bool(duel["decided"] and not found if truth == 1 else found and duel["median"] > 1)


def tally(results: list[list[Duel]]) -> bool:
    """Prints a line for each truth, and says whether all reach 19 in 20."""
    passed = True
    for (claim, truth), duels in zip(TRUTHS.items(), results, strict=True):
        right = sum(is_right(duel, truth) for duel in duels)
        undecided = sum(not duel["decided"] for duel in duels)
        line = f"  {claim}: {right} of {len(duels)}, with {undecided} undecided"
        line += f", in a median of {median(duel['rounds'] for duel in duels):.0f} rounds"
        if "held" in duels[0]:
            line += f"; the interval held at every look in {sum(duel['held'] for duel in duels)}"
        print(line, flush=True)
        passed &= 20 * right >= 19 * len(duels)
    return passed


def simulated(runs: int) -> bool:
    arguments = map(str, [SIMULATION.as_uri(), runs, *TRUTHS.values()])
    found = json.loads(run("node", "--input-type=module", "--eval", SIMULATE, *arguments, env=ENV))
    passed = True
    for machine, results in found.items():
        print(f"Simulated: {machine}")
        passed &= tally(results)
    return passed


def real(runs: int, seconds: float, isolated: bool) -> bool:
    print(f"Real engines, {'with' if isolated else 'without'} isolation")
    results: list[list[Duel]] = [[] for _ in TRUTHS]
    with chromium() as browser, (flask_server if isolated else static_server)() as url:
        page = browser.new_page()
        open_backend(page, url)
        for subject in islice(cycle(SUBJECTS), runs):
            for truth, duels in zip(TRUTHS.values(), results, strict=True):
                duel = page.evaluate(MEET, [subject, truth, 1000 * seconds])
                duels.append(duel)
                interval = f"{duel['low']:.3f} to {duel['high']:.3f}, {duel['rounds']:4} rounds"
                print(f"    {subject:20} work {truth:.2f}: {interval}: {duel['text']}", flush=True)
    return tally(results)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--simulated", type=int, default=200, help="duels of each kind on each noise")
    parser.add_argument("--real", type=int, default=20, help="duels of each kind with real engines")
    parser.add_argument("--seconds", type=float, default=120, help="of samples, before a real duel gives up")
    parser.add_argument("--isolated", action="store_true", help="give the real duels the finer clock")
    options = parser.parse_args()
    passed = not options.simulated or simulated(options.simulated)
    passed &= not options.real or real(options.real, options.seconds, options.isolated)
    sys.exit(not passed)


if __name__ == "__main__":
    main()
