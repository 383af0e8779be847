// Times the fastest of a run's pools at each size, on batches and on lone puzzles.

import { timePerPuzzle } from "../../lib/measuring/measurement.js";
import { bundledWorkload, pack, puzzleCount } from "../../lib/measuring/workload.js";
import { findings, poolInTable } from "../analysis/findings.js";
import { quickWorkload } from "./quick.js";
import { fullPlan, newRow, Run } from "./run.js";

/** @import { NamedWorkload } from "../../lib/measuring/workload.js" */

/** Arto Inkala's puzzle of 2012. Proving it unique keeps the bitmask search busy for long enough to share. */
const HARD_PUZZLE = "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..";
const HARD_BATCH = 256;

/** Every size up to 4, then about two for each doubling, and always the largest. @param {number} largest */
export const poolSizes = (largest) => [
  ...[1, 2, 3, 4, 6, 8, 12, 16, 24, 32, 48].filter((size) => size < largest),
  largest,
];

/** @type {(run: Run, own: NamedWorkload, from: number) => Promise<void>} `from` is the fraction of the run that is done. */
export async function timeScaling(run, own, from) {
  const [fastest] = run.report.rows
    .filter((row) => row.series !== "light" && row.threads > 1 && row.status === "measured")
    .sort((one, other) => timePerPuzzle(one).median - timePerPuzzle(other).median);
  if (!fastest) return;
  const runtime = fastest.runtime === "python" ? "wheel" : fastest.runtime;
  /** @param {"bitmask" | "sliced"} algorithm */
  const poolFor = (algorithm) => /** @type {const} */ ({ algorithm, runtime, placement: "pool" });
  const found = findings(run.report.rows);
  const candidates = /** @type {const} */ ([
    ["batch", fastest, own],
    ["hard-batch", poolFor("sliced"), await bundledWorkload("hard", HARD_BATCH, 2)],
    ["hard-split", poolFor("bitmask"), { name: "", puzzles: pack([HARD_PUZZLE]), limit: 2 }],
    ["easy-split", poolFor("bitmask"), await bundledWorkload("easy", 1, 2)],
  ]);
  const kind = (/** @type {NamedWorkload} */ { name, puzzles }) => `${name} ${puzzleCount(puzzles) > 1}`;
  // One claim has one measurement: a job like the run's own is left out, and so is a pool that the table has.
  const jobs = candidates.flatMap(([series, engine, workload]) => {
    const known = poolInTable(found, series)?.row;
    const sizes = poolSizes(fastest.threads).filter((size) => size !== known?.threads);
    if (sizes.length < 2 || (workload !== own && kind(workload) === kind(own))) return [];
    const rows = sizes.map((size) => newRow(known ?? engine, size, series));
    return { rows, workload: () => workload, plan: fullPlan(rows) };
  });
  run.report.rows.push(...jobs.flatMap((job) => job.rows));
  await run.measure(jobs, "Timing each size of pool", from, 0.98);
}

/**
 * A copy of a quick run, with the scaling that it left out to be brief.
 * @type {(lab: Run["lab"], controls: Run["controls"], report: Run["report"]) => Promise<Run["report"]>}
 */
export async function addScaling(lab, controls, report) {
  const run = new Run(lab, controls, structuredClone(report));
  await timeScaling(run, await quickWorkload(), 0);
  return run.report;
}
