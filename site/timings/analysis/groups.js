// Sorts the matrix into groups inside which a speed-up has one kind of cause.

import { ALGORITHM_LABELS, RUNTIMES } from "../../../worker/engines.js";
import { matrixRows, placeName } from "../report/report.js";

/**
 * @import { Report, Row } from "../report/report.js"
 * @typedef {{varies: "algorithm" | "host", title: string, fixed: string, rows: Row[]}} Group
 */

/**
 * The rows of the runtime and placement that ran the most algorithms; the first such, on a tie.
 * @param {Pick<Report, "rows">} report
 */
export function algorithmRows(report) {
  const rows = matrixRows(report);
  return rows
    .map((row) => rows.filter((other) => other.runtime === row.runtime && other.placement === row.placement))
    .reduce((best, next) => (next.length > best.length ? next : best), []);
}

/**
 * @param {Pick<Report, "rows">} report
 * @returns {Group[]}
 */
export function groups(report) {
  /** @type {Group[]} */
  const found = [];
  const byAlgorithm = algorithmRows(report);
  if (byAlgorithm.length > 1) {
    const fixed = `all in ${RUNTIMES[byAlgorithm[0].runtime].label},  ${placeName(byAlgorithm[0])}`;
    found.push({ varies: "algorithm", title: "Change the algorithm", fixed, rows: byAlgorithm });
  }
  // The sliced algorithm leads: it is the best that every runtime has.
  for (const algorithm of /** @type {const} */ (["sliced", "auto", "bitmask", "pruned", "naive"])) {
    const rows = matrixRows(report).filter((row) => row.algorithm === algorithm);
    const shownAlready = rows.length === 1 && byAlgorithm.length > 1 && byAlgorithm.includes(rows[0]);
    if (rows.length === 0 || shownAlready) continue;
    const fixed = `all with the ${ALGORITHM_LABELS[algorithm].toLowerCase()} algorithm`;
    found.push({ varies: "host", title: "Change where it runs", fixed, rows });
  }
  return found;
}
