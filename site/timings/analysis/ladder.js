// The way from the slowest engine to the fastest, changing one thing at a time.

import { ALGORITHM_LABELS, RUNTIMES } from "../../../worker/engines.js";
import { compareMeasurements } from "../measure/measurement.js";
import { findRow, matrixRows, placeName } from "../report/report.js";

/**
 * @import { Report, Row } from "../report/report.js"
 * @typedef {{row: Row, label: string, comparison?: import("../measure/statistics.js").Comparison}} Step
 */

/** In order. A change whose engine was not measured is passed over. */
const CHANGES = /** @type {const} */ ([
  { algorithm: "pruned" },
  { algorithm: "bitmask" },
  { algorithm: "sliced" },
  { placement: "worker" },
  { runtime: "bare" },
  { runtime: "wheel" },
  { placement: "pool" },
]);

/** @type {(change: (typeof CHANGES)[number], row: Row) => string} */
function describe(change, row) {
  if ("algorithm" in change) return `Algorithm: ${ALGORITHM_LABELS[row.algorithm].toLowerCase()}`;
  if ("runtime" in change) return `Runtime: ${RUNTIMES[row.runtime].label.toLowerCase()}`;
  return `Placement: ${placeName(row)}`;
}

/**
 * @param {Report} report
 * @returns {Step[]}
 */
export function ladder(report) {
  const measured = matrixRows(report).filter((row) => row.samples.length && row.algorithm !== "auto");
  let last = measured.at(0);
  if (!last) return [];
  const start = `${ALGORITHM_LABELS[last.algorithm]}, ${RUNTIMES[last.runtime].label}, ${placeName(last)}`;
  /** @type {Step[]} */
  const steps = [{ row: last, label: start }];
  for (const change of CHANGES) {
    const row = findRow(report, { ...last, ...change });
    if (!row || measured.indexOf(row) <= measured.indexOf(last)) continue;
    steps.push({ row, label: describe(change, row), comparison: compareMeasurements(last, row) });
    last = row;
  }
  return steps;
}
