import { compareMeasurements } from "../measure/measurement.js";
import { SERIES_LABELS } from "../report/report.js";

/** @import { Report, Series } from "../report/report.js" */

/**
 * Every size up to 4, then about two for each doubling, and always the largest.
 * @param {number} largest
 */
export function poolSizes(largest) {
  return [...[1, 2, 3, 4, 6, 8, 12, 16, 24, 32, 48].filter((size) => size < largest), largest];
}

/**
 * For each job, every size of pool against a pool of one.
 * @param {Report} report
 */
export function scaling(report) {
  return /** @type {Series[]} */ (["batch", "hard-batch", "hard-split", "easy-split"]).flatMap((series) => {
    const rows = report.rows.filter((row) => row.series === series && row.status === "measured");
    if (rows.length < 2 || rows[0].threads !== 1) return [];
    const points = rows.map((row) => ({ row, comparison: compareMeasurements(rows[0], row) }));
    return { series, label: SERIES_LABELS[series], points };
  });
}
