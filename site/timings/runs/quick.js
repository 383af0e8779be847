// The run that fills the panel on load.

import { ENGINES, ENTRANTS, engineId, RUNTIMES } from "../../../worker/engines.js";
import { TELLING_SAMPLES } from "../../lib/measuring/measurement.js";
import { bundledWorkload } from "../../lib/measuring/workload.js";
import { HARD_PUZZLES } from "../report/report.js";
import { newReport, newRow, Run } from "./run.js";
import { timeCalls, timeStartup } from "./startup.js";

/** @import { Job } from "./run.js" */

/** Each Pyodide takes tens of megabytes, and nobody has asked for this run. */
const LARGEST_POOL = 8;
export const QUICK_PLAN = { callMs: 10, cutOffMs: 400, leastRounds: 5 };
const PREVIEW_PLAN = { ...QUICK_PLAN, leastRounds: TELLING_SAMPLES, mostRounds: TELLING_SAMPLES };

/** Few enough for the naive solver. Faster engines solve the same ones many times over. */
export const quickWorkload = () => bundledWorkload("easy", 32, 1);

/**
 * Rows are compared only within a series, whose engines take turns on one workload.
 * @type {({series: import("../report/report.js").Series, engines: string[], limits: Partial<Job["plan"]>}
 *   & Omit<Job, "rows" | "plan">)[]}
 */
export const QUICK_SERIES = [
  {
    series: "heavy",
    workload: () => bundledWorkload("hard", HARD_PUZZLES, 2),
    perLane: 2,
    // Patient, since lower bounds would leave the glance of a slow device with nothing to compare.
    limits: { budgetMs: 2500, cutOffMs: 3000 },
    engines: ["js-main", "js-worker", "js-pool", "bare-worker", "wheel-worker", "wheel-pool"].map(
      (id) => `sliced-${id}`,
    ),
  },
  {
    series: "light",
    workload: quickWorkload,
    limits: { budgetMs: 500 },
    engines: ["sliced-wheel-worker", "sliced-wheel-pool"],
  },
  {
    series: "matrix",
    workload: quickWorkload,
    limits: { budgetMs: 1000 },
    engines: [
      "naive-js-main",
      "pruned-js-main",
      "bitmask-js-main",
      "sliced-js-main",
      "bitmask-bare-main",
      ...[
        "pruned-python-worker",
        "pruned-wheel-worker",
        ...Object.keys(ENTRANTS).map((name) => `${name}-wheel-worker`),
      ],
    ],
  },
];

/** @param {import("../../../worker/api/backend.js").Backend} backend */
export const quickRows = ({ poolSize }) =>
  QUICK_SERIES.flatMap(({ series, engines }) =>
    engines
      .flatMap((id) => ENGINES.filter((engine) => engineId(engine) === id))
      .map((engine) => newRow(engine, Math.min(poolSize, LARGEST_POOL), series)),
  );

/** @type {(rows: import("../report/report.js").Row[], plan: Job["plan"]) => Job[]} */
const jobs = (rows, plan) =>
  QUICK_SERIES.map((job) => ({
    ...job,
    plan: { ...plan, ...job.limits },
    rows: rows.filter((row) => row.series === job.series),
  }));

/**
 * The engines that need no Pyodide are previewed for as long as it is on its way. Then all are timed afresh,
 * so that figures that are compared were taken in turns.
 * @param {import("./run.js").Lab} lab
 * @param {import("./run.js").Controls} controls
 */
export async function quickRun(lab, controls) {
  const rows = quickRows(lab.backend);
  const run = new Run(lab, controls, newReport(lab, "quick", await quickWorkload(), rows));

  const preview = new AbortController();
  const endPreview = () => preview.abort();
  controls.signal.addEventListener("abort", endPreview);
  // A failure is told by the rows that need it.
  lab.backend.prepare({ runtime: "wheel", placement: "worker" }).then(endPreview, () => {});
  const early = rows.filter((row) => !RUNTIMES[row.runtime].needsPyodide);
  const { signal } = preview;
  await run
    .measure(jobs(early, { ...PREVIEW_PLAN, signal }), "Taking a first look", 0, 0.25)
    .catch((error) => {
      if (error !== signal.reason) throw error;
    });

  await timeStartup(run, "wheel", 0.25);
  await run.measure(jobs(rows, QUICK_PLAN), "Timing the engines in turns", 0.3, 0.9);
  // Last, since beside Pyodide's boot these short starts would be mostly waiting.
  await timeStartup(run, "js", 0.9);
  await timeStartup(run, "bare", 0.95);
  await timeCalls(run);
  return run.report;
}
