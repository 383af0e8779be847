"""A batch through the wheel in one worker and in the pool, taking turns, timed from the page in Chromium."""

import argparse
from pathlib import Path
from statistics import median

from browser import chromium, flask_server, open_backend
from steps import ROOT

MEASURE = """async ({ text, workers, rounds, leastMs, reuses }) => {
    const { repeat, verify } = await import(`${assets}site/lib/measuring/workload.js`);
    const engine = (placement) => ({ algorithm: "auto", runtime: "wheel", placement });
    let kept;
    const solve = (placement, batch) =>
        backend.solve(engine(placement), batch, { poolSize: workers, into: kept?.subarray(0, batch.length) });
    await backend.prepare(engine("pool"), { poolSize: workers });

    const puzzles = new TextEncoder().encode(text);
    const { counts } = await solve("pool", puzzles);
    let batch = puzzles;
    for (let warmUp = 0; warmUp < 3; warmUp++) {
        const { totalMs } = await solve("worker", batch);
        batch = repeat(puzzles, Math.ceil((batch.length / puzzles.length) * (leastMs / totalMs)));
    }
    if (reuses) kept = new Uint8Array(batch.length);
    const samples = { worker: [], pool: [], tenthMs: [] };
    const tenth = batch.subarray(0, 81 * Math.floor(batch.length / 810));
    for (let round = 0; round < rounds; round++) {
        for (const placement of round % 2 ? ["worker", "pool"] : ["pool", "worker"]) {
            kept?.fill(1);
            const result = await solve(placement, batch);
            verify({ puzzles, limit: 2, counts }, result, batch.length / 81);
            samples[placement].push([result.totalMs, result.computeMs]);
        }
        samples.tenthMs.push((await solve("worker", tenth)).totalMs);
    }
    return { size: batch.length / 81, ...samples };
}"""


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    bundled = [ROOT / "puzzles" / f"{name}.txt" for name in ("minimal", "hard")]
    parser.add_argument("files", nargs="*", type=Path, default=bundled)
    parser.add_argument("--workers", type=int, default=2)
    parser.add_argument("--rounds", type=int, default=5)
    parser.add_argument("--seconds", type=float, default=1.1, help="each file is repeated to last this long")
    parser.add_argument("--reuse", action="store_true", help="write the solutions to memory that is in use")
    options = parser.parse_args()
    settings = {"workers": options.workers, "rounds": options.rounds, "leastMs": 1000 * options.seconds}
    settings["reuses"] = options.reuse
    print(f"Medians of {options.rounds}. Messaging is the share of the time that the busiest worker is idle.")
    print(f"{'':14}{'puzzles':>10}{'one worker':>14}{'messaging':>11}{'pool':>11}{'messaging':>11}  speed-up")
    with chromium() as browser, flask_server() as url:
        page = browser.new_page()
        open_backend(page, url)
        for path in options.files:
            text = "".join(line[:81] for line in path.read_text(encoding="ascii").splitlines())
            found = page.evaluate(MEASURE, settings | {"text": text})
            row = f"{path.stem:14}{found['size']:10,}   "
            for samples in (found["worker"], found["pool"]):
                row += f"{1000 * median(total for total, _ in samples) / found['size']:8.3f} us"
                row += f"{median(1 - compute / total for total, compute in samples):11.1%}"
            ratios = [one[0] / pool[0] for one, pool in zip(found["worker"], found["pool"], strict=True)]
            print(f"{row}  {median(ratios):.2f} ({min(ratios):.2f}-{max(ratios):.2f})")
            growth = median(
                one[0] / tenth for one, tenth in zip(found["worker"], found["tenthMs"], strict=True)
            )
            print(f"{'':14}one worker takes {growth:.1f} times as long as on a tenth of them", flush=True)


if __name__ == "__main__":
    main()
