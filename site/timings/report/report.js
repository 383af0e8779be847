// Everything that one run found. It is also the exported format, which docs/timings.md describes.

import { ALGORITHM_LABELS, engineId, RUNTIMES } from "../../../worker/engines.js";

/** @import { Algorithm, Engine, Runtime } from "../../../worker/engines.js" */

export const FORMAT = "ninefold-timings";
export const VERSION = 1;

/** From the lightest to the heaviest, as rows are listed. @type {Runtime[]} */
export const RUNTIME_ORDER = ["js", "bare", "wheel", "python"];

/** The matrix of engines, and the jobs that are timed at each size of pool. */
export const SERIES_LABELS = {
  matrix: "Engines",
  batch: "The workload",
  "hard-batch": "A hard batch",
  "hard-split": "One hard puzzle",
  "easy-split": "One easy puzzle",
};

/**
 * @typedef {keyof typeof SERIES_LABELS} Series
 * @typedef {Engine & {series: Series, threads: number} & import("../measure/measurement.js").Measurement} Row
 *
 * @typedef {object} Startup A runtime's first moments in one worker.
 * @property {Runtime} runtime
 * @property {Algorithm} algorithm
 * @property {number} bytes
 * @property {number} bootMs including the download
 * @property {number} puzzles in the first run, and in the warm one
 * @property {number} firstRunMs
 * @property {number} warmRunMs
 *
 * @typedef {object} Report
 * @property {string} createdAt
 * @property {"quick" | "full"} kind
 * @property {boolean} finished
 * @property {string} browser
 * @property {number} cores
 * @property {number} clockStepMs
 * @property {boolean} isolated
 * @property {string} workload
 * @property {string} workloadId equal for equal puzzles
 * @property {number} workloadSize
 * @property {number} limit
 * @property {Row[]} rows
 * @property {Startup[]} startup
 */

/** @param {Row} row */
export const rowId = (row) => `${row.series}-${engineId(row)}-${row.threads}`;

/** @param {Pick<Report, "rows">} report */
export const matrixRows = (report) => report.rows.filter((row) => row.series === "matrix");

/**
 * @param {Report} report
 * @param {Engine} engine
 */
export const findRow = (report, engine) =>
  matrixRows(report).find((row) => engineId(row) === engineId(engine));

/** @param {Row} row */
export function placeName({ placement, threads }) {
  return { main: "main thread", worker: "one worker", pool: `pool of ${threads}` }[placement];
}

/** @param {Row} row */
export function rowName(row) {
  const engine = `${ALGORITHM_LABELS[row.algorithm]}, ${RUNTIMES[row.runtime].label}, ${placeName(row)}`;
  return row.series === "matrix" ? engine : `${SERIES_LABELS[row.series]}: ${engine}`;
}
