// The run that the user sets up: any workload, any part of the matrix, and scaling.

import { RUNTIMES } from "../../../worker/engines.js";
import { fullPlan, newReport, newRow, Run } from "./run.js";
import { poolSizes, timeScaling } from "./scaling.js";
import { timeCalls, timeStartup } from "./startup.js";

/**
 * @typedef {object} Choices
 * @property {import("../../lib/measuring/workload.js").NamedWorkload} workload
 * @property {import("../../../worker/engines.js").Engine[]} engines
 * @property {number} poolSize
 */

/** @type {(lab: Run["lab"], controls: Run["controls"], choices: Choices) => Promise<Run["report"]>} */
export async function fullRun(lab, controls, { workload, engines, poolSize }) {
  const rows = engines.map((engine) => newRow(engine, poolSize));
  const run = new Run(lab, controls, newReport(lab, "full", workload, [...rows]));
  const needsPyodide = engines.some(({ runtime }) => RUNTIMES[runtime].needsPyodide);
  await timeStartup(run, "js", 0);
  await timeStartup(run, "bare", 0);
  if (needsPyodide) await timeStartup(run, "wheel", 0.01);
  if (engines.some(({ runtime }) => runtime === "python")) await timeStartup(run, "python", 0.02);

  const scales = poolSize > 1 && engines.some(({ placement }) => placement === "pool");
  const to = scales ? rows.length / (rows.length + 4 * poolSizes(poolSize).length) : 0.98;
  const job = { rows, workload: () => workload, plan: fullPlan(rows) };
  await run.measure([job], "Timing the engines in turns", 0.03, to);
  if (scales) await timeScaling(run, workload, to);
  await timeCalls(run);
  return run.report;
}
