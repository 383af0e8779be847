// Times the fastest of a run's pools at each size, on batches and on lone puzzles.

import { poolSizes } from "../analysis/scaling.js";
import { timePerPuzzle } from "../measure/measurement.js";
import { puzzleCount } from "../measure/workload.js";
import { fullPlan } from "./plans.js";
import { newRow } from "./run.js";
import { bundledWorkload, pack } from "./workloads.js";

/** Arto Inkala's puzzle of 2012. Proving it unique keeps the bitmask search busy for long enough to share. */
const HARD_PUZZLE = "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..";
const HARD_BATCH = 256;

/**
 * @param {import("./run.js").Run} run
 * @param {number} from the fraction of the run that is done
 */
export async function timeScaling(run, from) {
  const [fastest] = run.report.rows
    .filter((row) => row.threads > 1 && row.status === "measured")
    .sort((one, other) => timePerPuzzle(one).median - timePerPuzzle(other).median);
  if (!fastest) return;
  const runtime = fastest.runtime === "python" ? "wheel" : fastest.runtime;
  /** @param {"bitmask" | "sliced"} algorithm */
  const poolFor = (algorithm) => /** @type {const} */ ({ algorithm, runtime, placement: "pool" });
  const jobs = /** @type {const} */ ([
    ["batch", fastest, run.workload],
    ["hard-batch", poolFor("sliced"), await bundledWorkload("hard", HARD_BATCH, 2)],
    ["hard-split", poolFor("bitmask"), { puzzles: pack([HARD_PUZZLE]), limit: 2 }],
    ["easy-split", poolFor("bitmask"), await bundledWorkload("easy", 1, 2)],
  ]).slice(puzzleCount(run.workload.puzzles) > 1 ? 0 : 1);
  const share = (1 - from) / jobs.length;
  for (const [index, [series, engine, workload]] of jobs.entries()) {
    const rows = poolSizes(fastest.threads).map((size) => newRow(engine, size, series));
    run.report.rows.push(...rows);
    const start = from + share * index;
    await run.measure(rows, workload, fullPlan(rows), {
      doing: "Timing each size of pool",
      from: start,
      to: start + share,
    });
  }
}
