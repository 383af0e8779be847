// How long a job takes from a cold start, and from what size a slow start is worth it.

import { RUNTIMES } from "../../../worker/engines.js";
import { compareMeasurements, timePerPuzzle } from "../measure/measurement.js";
import { findRow } from "../report/report.js";

/**
 * @import { Report, Row } from "../report/report.js"
 * @typedef {{row: Row, label: string, startMs: number, puzzleMs: number}} Cost
 */

/** @type {(cost: Cost, puzzles: number) => number} */
export const totalMs = (cost, puzzles) => cost.startMs + puzzles * cost.puzzleMs;

/**
 * Each runtime in one worker, on the best algorithm that was measured in both JavaScript and another.
 * @param {Report} report
 * @returns {Cost[]} JavaScript first, or nothing
 */
export function costs(report) {
  for (const algorithm of /** @type {const} */ (["sliced", "bitmask", "pruned", "naive"])) {
    const found = report.startup.flatMap(({ runtime, bootMs, firstRunMs, warmRunMs }) => {
      const row = findRow(report, { algorithm, runtime, placement: "worker" });
      if (row?.status !== "measured") return [];
      const startMs = bootMs + Math.max(0, firstRunMs - warmRunMs);
      return { row, label: RUNTIMES[runtime].label, startMs, puzzleMs: timePerPuzzle(row).median };
    });
    if (found.length > 1 && found[0].row.runtime === "js") return found;
  }
  return [];
}

/**
 * The number of puzzles from which the challenger stays ahead: Infinity unless it is clearly faster once warm.
 * @param {Cost} incumbent
 * @param {Cost} challenger
 */
export function breakEven(incumbent, challenger) {
  if (compareMeasurements(incumbent.row, challenger.row).verdict !== "faster") return Infinity;
  const puzzles = (challenger.startMs - incumbent.startMs) / (incumbent.puzzleMs - challenger.puzzleMs);
  return Math.max(1, Math.ceil(puzzles));
}
