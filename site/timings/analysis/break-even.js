// How long a job takes from a cold start, and at which sizes a runtime is ahead.

import { isTentative, timePerPuzzle } from "../../lib/measuring/measurement.js";
import { byAlgorithm, finding } from "./findings.js";

/**
 * @typedef {"ahead" | "behind" | "unclear"} Standing
 * @typedef {import("./findings.js").Finding & {startMs: number, puzzleMs: number, early: Standing,
 *   late: Standing, turn: number}} Cost It stands `early` to the baseline below `turn` puzzles, and then `late`.
 */

/** @type {(cost: Cost, puzzles: number) => number} */
export const totalMs = (cost, puzzles) => cost.startMs + puzzles * cost.puzzleMs;

/** @type {(cost: Cost, puzzles: number) => Standing} */
export const standing = (cost, puzzles) => (puzzles < cost.turn ? cost.early : cost.late);

/**
 * Each runtime in one worker, on the best algorithm that two of them ran.
 * @param {import("../report/report.js").Report} report
 * @returns {Cost[]} the baseline first, which is the lightest runtime; or nothing
 */
export function costs({ rows, startup }) {
  const series = rows.some((row) => row.series === "heavy") ? "heavy" : "matrix";
  const started = startup.flatMap(({ runtime, bootMs, firstRunMs, warmRunMs }) =>
    rows
      .filter((row) => row.series === series && row.runtime === runtime && row.placement === "worker")
      .filter((row) => row.status === "measured" && !isTentative(row))
      .map((row) => ({ ...finding(row), startMs: bootMs + Math.max(0, firstRunMs - warmRunMs) })),
  );
  const rivals = byAlgorithm(started)
    .map(({ row }) => started.filter((other) => other.row.algorithm === row.algorithm))
    .findLast((some) => some.length > 1);

  return (rivals ?? []).map(({ row, startMs }, at, [first]) => {
    const found = finding(row, at ? first.row : undefined);
    const [own, base] = [row, first.row].map(timePerPuzzle);
    const lead = first.startMs - startMs;
    // From the verdict, which may be a duel's and not the ratio of these medians.
    const puzzleMs = base.median / (found.comparison?.speedUp ?? 1);
    const late = found.mark !== "firm" ? "unclear" : puzzleMs < base.median ? "ahead" : "behind";
    // If the difference is unclear, a lead lasts until the widest gap that the intervals allow has used it up.
    const gap =
      late === "unclear" ? Math.max(own.high - base.low, base.high - own.low) : puzzleMs - base.median;
    const turn = Math.abs(lead / gap);
    const early = !(turn > 1) ? late : lead > 0 ? "ahead" : "behind";
    return { ...found, startMs, puzzleMs, early, late, turn };
  });
}
