// Everything that one run found, and the names of its parts. schema.js lists the fields.

import { ALGORITHM_LABELS, engineId, RUNTIMES } from "../../../worker/engines.js";
import { capitalised } from "../../lib/format.js";

/** From the lightest to the heaviest, as rows are listed. @type {Row["runtime"][]} */
export const RUNTIME_ORDER = ["js", "bare", "wheel", "python"];

/** What the rows of each series solve. "matrix" is the run's own workload. */
export const JOBS = {
  matrix: "the workload",
  heavy: "hard puzzles",
  light: "easy puzzles",
  batch: "the workload",
  "hard-batch": "a hard batch",
  "hard-split": "one hard puzzle",
  "easy-split": "one easy puzzle",
};
/** The size of the "heavy" series' workload. */
export const HARD_PUZZLES = 64;
const RUNTIME_NAMES = {
  js: "JavaScript",
  python: "interpreted Python",
  wheel: "the wasm wheel",
  bare: "bare wasm",
};

/**
 * @typedef {import("./schema.js").Report} Report
 * @typedef {Report["rows"][number] & {duels?: Record<string, import("../../lib/measuring/statistics.js").Summary>}} Row
 *   `duels` has its time over that of each row, by id, that it has met head to head
 * @typedef {Report["startup"][number]} Startup
 * @typedef {keyof typeof JOBS} Series
 * @typedef {"algorithm" | "runtime" | "placement"} Change
 */

/** @param {Pick<Row, "series" | "algorithm" | "runtime" | "placement" | "threads">} row */
export const rowId = (row) => `${row.series}-${engineId(row)}-${row.threads}`;

/** Each is one engine at each size of pool. @type {Series[]} */
export const SCALING_SERIES = ["batch", "hard-batch", "hard-split", "easy-split"];

/** @param {Row} row */
export const isScaling = ({ series }) => SCALING_SERIES.includes(series);

/** @param {Row} row */
const isOnWorkload = ({ series }) => series === "matrix" || series === "batch";

/** @type {(one: Report, other: Report, row?: Row) => boolean} The other series are the same in every run. */
export const sameWork = (one, other, row) =>
  (row && !isOnWorkload(row)) || (one.workloadId === other.workloadId && one.limit === other.limit);

/** @type {(report: Pick<Report, "workload">, row: Row) => string} */
export const jobName = (report, row) => (isOnWorkload(row) ? report.workload : JOBS[row.series]);

/** @param {Row} row */
export const placeName = ({ placement, threads }) =>
  ({ main: "main thread", worker: "one worker", pool: `pool of ${threads}` })[placement];

/** @param {Row} row */
export const engineName = (row) =>
  `${ALGORITHM_LABELS[row.algorithm]}, ${RUNTIMES[row.runtime].label}, ${placeName(row)}`;

/** @param {Row} row */
export const rowName = (row) =>
  row.series === "matrix" ? engineName(row) : `${capitalised(JOBS[row.series])}: ${engineName(row)}`;

/** @type {(row: Row, part: Change) => string} One part of its engine, as a sentence names it. */
export function nameOf(row, part) {
  if (part === "algorithm") return ALGORITHM_LABELS[row.algorithm].toLowerCase();
  if (part === "runtime") return RUNTIME_NAMES[row.runtime];
  return `${{ main: "the ", worker: "", pool: "a " }[row.placement]}${placeName(row)}`;
}

/** @type {(row: Row, changed: Change | "host") => string} What stays the same. A host is a runtime in a placement. */
export function setting(row, changed) {
  const algorithm = `with the ${nameOf(row, "algorithm")} algorithm`;
  const runtime = `in ${nameOf(row, "runtime")}`;
  const placement = `${row.placement === "main" ? "on" : "in"} ${nameOf(row, "placement")}`;
  const kept = {
    algorithm: [runtime, placement],
    runtime: [algorithm, placement],
    placement: [algorithm, runtime],
    host: [algorithm],
  };
  return kept[changed].join(" ");
}
