// The run that fills the panel on load.

import { ENGINES, engineId, RUNTIMES } from "../../../worker/engines.js";
import { matrixRows } from "../report/report.js";
import { PREVIEW_PLAN, QUICK_PLAN } from "./plans.js";
import { newRow, Run } from "./run.js";
import { timeScaling } from "./scaling.js";
import { timeStartup } from "./startup.js";
import { bundledWorkload } from "./workloads.js";

/** Few enough for the naive solver. Faster engines solve the same ones many times over. */
const PUZZLES = 32;
/** Each Pyodide takes tens of megabytes, and nobody has asked for this run. */
const LARGEST_POOL = 8;
const ENGINE_IDS = [
  "naive-js-main",
  "pruned-js-main",
  "bitmask-js-main",
  "bitmask-bare-main",
  "sliced-js-main",
  "sliced-js-worker",
  "sliced-js-pool",
  "sliced-bare-main",
  "sliced-bare-worker",
  "sliced-wheel-worker",
  "sliced-wheel-pool",
];

export const quickWorkload = () => bundledWorkload("easy", PUZZLES, 1);

/** @param {import("../../../worker/backend.js").Backend} backend */
export function quickRows({ poolSize }) {
  return ENGINE_IDS.flatMap((id) => ENGINES.filter((engine) => engineId(engine) === id)).map((engine) =>
    newRow(engine, Math.min(poolSize, LARGEST_POOL)),
  );
}

/**
 * Shows the engines that need no Pyodide for as long as it is on its way.
 * @param {Run} run
 * @param {import("../measure/workload.js").Workload} workload
 */
async function preview(run, workload) {
  const arrived = new AbortController();
  // A failure is told by the rows that need it.
  run.lab.backend.prepare({ runtime: "wheel", placement: "worker" }).then(
    () => arrived.abort(),
    () => {},
  );
  const rows = run.report.rows.filter((row) => !RUNTIMES[row.runtime].needsPyodide);
  const signal = AbortSignal.any([run.controls.signal, arrived.signal]);
  try {
    await run.measure(
      rows,
      workload,
      { ...PREVIEW_PLAN, signal },
      { doing: "Taking a first look", from: 0, to: 0.25 },
    );
  } catch (error) {
    if (error !== arrived.signal.reason) throw error;
  }
}

/**
 * After the preview all engines are timed afresh, so that figures that are compared were taken in turns.
 * @param {import("./run.js").Lab} lab
 * @param {import("./run.js").Controls} controls
 */
export async function quickRun(lab, controls) {
  const workload = await quickWorkload();
  const rows = quickRows(lab.backend);
  const run = new Run(lab, controls, "quick", workload, rows);

  await preview(run, workload);
  await timeStartup(run, "wheel", 0.25);
  await run.measure(rows, workload, QUICK_PLAN, { doing: "Timing the engines in turns", from: 0.3, to: 0.9 });
  // Last, since beside Pyodide's boot these short starts would be mostly waiting.
  await timeStartup(run, "js", 0.9);
  await timeStartup(run, "bare", 0.95);
  run.tell("Finishing", 1);
  return run.report;
}

/**
 * Adds scaling to a quick run, which leaves it out to be brief.
 * @param {import("./run.js").Lab} lab
 * @param {import("./run.js").Controls} controls
 * @param {import("../report/report.js").Report} report
 */
export async function addScaling(lab, controls, report) {
  const run = new Run(lab, controls, "quick", await quickWorkload(), matrixRows(report));
  await timeScaling(run, 0);
  return run.report;
}
