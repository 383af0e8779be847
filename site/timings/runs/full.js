// The run that the user sets up: any workload, any part of the matrix, and scaling.

import { RUNTIMES } from "../../../worker/engines.js";
import { poolSizes } from "../analysis/scaling.js";
import { timePerPuzzle } from "../measure/measurement.js";
import { puzzleCount } from "../measure/workload.js";
import { newRow, Run } from "./run.js";
import { timeStartup } from "./startup.js";
import { bundledWorkload, pack } from "./workloads.js";

/**
 * @import { Row, Series } from "../report/report.js"
 * @typedef {object} Choices
 * @property {import("./workloads.js").NamedWorkload} workload
 * @property {import("../../../worker/engines.js").Engine[]} engines
 * @property {number} poolSize
 */

/** Arto Inkala's puzzle of 2012. Proving it unique keeps the bitmask search busy for long enough to share. */
const HARD_PUZZLE = "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..";

const PLAN = { callMs: 30, cutOffMs: 400, leastRounds: 7, mostRounds: 60 };
const BUDGET_PER_ROW_MS = 600;

/** @param {Row[]} rows */
export const fullPlan = (rows) => ({ ...PLAN, budgetMs: BUDGET_PER_ROW_MS * rows.length });

/**
 * Times the fastest of the pools at each size, on a batch and on lone puzzles.
 * @param {Run} run
 * @param {Choices} choices
 * @param {number} from the fraction of the run that is done
 */
async function timeScaling(run, { workload, poolSize }, from) {
  const [fastest] = run.report.rows
    .filter((row) => row.placement === "pool" && row.status === "measured")
    .sort((one, other) => timePerPuzzle(one).median - timePerPuzzle(other).median);
  if (!fastest) return;
  const runtime = fastest.runtime === "python" ? "wheel" : fastest.runtime;
  const splitter = /** @type {const} */ ({ algorithm: "bitmask", runtime, placement: "pool" });
  const batch =
    puzzleCount(workload.puzzles) > 1 ? workload : await bundledWorkload("easy", 32, workload.limit);
  const jobs = /** @type {const} */ ([
    ["batch", fastest, batch],
    ["hard-split", splitter, { puzzles: pack([HARD_PUZZLE]), limit: 2 }],
    ["easy-split", splitter, await bundledWorkload("easy", 1, 2)],
  ]);
  const share = (1 - from) / jobs.length;
  for (const [index, [series, engine, puzzles]] of jobs.entries()) {
    const rows = poolSizes(poolSize).map((size) => newRow(engine, size, series));
    run.report.rows.push(...rows);
    const stage = {
      doing: "Timing each size of pool",
      from: from + share * index,
      to: from + share * (index + 1),
    };
    await run.measure(rows, puzzles, fullPlan(rows), stage);
  }
}

/**
 * @param {import("./run.js").Lab} lab
 * @param {import("./run.js").Controls} controls
 * @param {Choices} choices
 */
export async function fullRun(lab, controls, choices) {
  const { workload, engines, poolSize } = choices;
  const rows = engines.map((engine) => newRow(engine, poolSize));
  const run = new Run(lab, controls, "full", workload, [...rows]);
  const needsPyodide = engines.some(({ runtime }) => RUNTIMES[runtime].needsPyodide);
  await timeStartup(run, "js", 0);
  await timeStartup(run, "bare", 0);
  if (needsPyodide) await timeStartup(run, "wheel", 0.01);
  if (engines.some(({ runtime }) => runtime === "python")) await timeStartup(run, "python", 0.02);

  const scales = poolSize > 1 && engines.some(({ placement }) => placement === "pool");
  const to = scales ? rows.length / (rows.length + 3 * poolSizes(poolSize).length) : 1;
  await run.measure(rows, workload, fullPlan(rows), { doing: "Timing the engines in turns", from: 0.03, to });
  if (scales) await timeScaling(run, choices, to);
  return run.report;
}
