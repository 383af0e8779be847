// The findings as the points of three charts, each with its table.

import { RUNTIMES } from "../../../worker/engines.js";
import { capitalised, formatNumber, formatTime } from "../../lib/format.js";
import { timePerPuzzle, timeText } from "../../lib/measuring/measurement.js";
import {
  engineName,
  isScaling,
  jobName,
  nameOf,
  rowId,
  rowName,
  SCALING_SERIES,
  sameWork,
} from "../report/report.js";
import { costs, standing, totalMs } from "./break-even.js";
import { finding, findings, ladder, poolInTable } from "./findings.js";

/**
 * @import { Report } from "../report/report.js"
 * @typedef {{x: number, y: number, key: string, name: string, mark: string}} Point `key` picks its colour, and
 *   `name` is that colour's in the legend
 */

/** @param {Report} report @param {Report} [opened] */
export function ladderFigure(report, opened) {
  const points = ladder(findings(report.rows)).map(({ row, comparison, mark }, y) => {
    const twin = opened?.rows.find((other) => rowId(other) === rowId(row) && other.status === "measured");
    const { median: x, low, high } = timePerPuzzle(row);
    return {
      x,
      y,
      low,
      high,
      mark,
      key: row.runtime,
      name: RUNTIMES[row.runtime].label,
      time: timeText(row),
      label: comparison
        ? capitalised(nameOf(row, comparison.change))
        : `On ${jobName(report, row)}: ${engineName(row)}`,
      bought: comparison?.text ?? "",
      from: x * (comparison?.speedUp ?? 1),
      openedMs: opened && twin && sameWork(report, opened, row) ? timePerPuzzle(twin).median : undefined,
    };
  });
  const lines = points.map(({ label, time, bought }) => [label, time, bought || "baseline"]);
  return { points, table: [["Step", "Per puzzle", "Against the step above"], ...lines] };
}

/** @param {Report} report */
export function breakEvenFigure(report) {
  const all = costs(report);
  const turning = all.filter((cost) => cost.early !== cost.late);
  // Far enough for every line to have left its start-up behind.
  const sizes = [10, ...all.map((cost) => cost.startMs / cost.puzzleMs), ...turning.map((cost) => cost.turn)];
  const power = Math.min(12, Math.ceil(Math.log10(Math.max(...sizes)) + 0.5));
  /** @type {(cost: import("./break-even.js").Cost, x: number) => Point} */
  const point = (cost, x) => ({
    x,
    y: totalMs(cost, x),
    key: cost.row.runtime,
    name: RUNTIMES[cost.row.runtime].label,
    mark: cost.comparison && standing(cost, x) === "unclear" ? "unclear" : "firm",
  });
  const lines = Array.from({ length: power + 1 }, (_, at) => [
    formatNumber(10 ** at),
    ...all.map((cost) => {
      const total = formatTime(totalMs(cost, 10 ** at), 2);
      return cost.comparison ? `${total}, ${standing(cost, 10 ** at)}` : total;
    }),
  ]);
  const names = all.map(({ row }, at) => `${RUNTIMES[row.runtime].label}${at ? "" : " (baseline)"}`);
  return {
    points: all.flatMap((cost) =>
      Array.from({ length: 8 * power + 1 }, (_, at) => point(cost, 10 ** (at / 8))),
    ),
    crossings: turning.filter((cost) => cost.late !== "unclear").map((cost) => point(cost, cost.turn)),
    table: [["Puzzles", ...names], ...lines],
  };
}

/** Where the table has the largest pool, the curve ends with the table's finding. @param {Report} report */
export function scalingFigure(report) {
  const all = findings(report.rows);
  const keys = report.rows.some(isScaling) ? SCALING_SERIES : [];
  const found = keys.flatMap((key) => {
    const [own, last] = [all.filter(({ row }) => row.series === key), poolInTable(all, key)];
    const curve = last?.comparison
      ? [...(own.length ? own : [finding(last.comparison.baseline)]), last]
      : own;
    return curve.map((each) => ({ ...each, key, name: capitalised(jobName(report, (last ?? each).row)) }));
  });
  const points = found.flatMap(({ row, comparison, mark, key, name }) => {
    const y = comparison?.speedUp ?? Number(row.threads === 1 && row.status === "measured");
    return y
      ? { x: row.threads, y, key, name, mark: comparison?.certainty === "bound" ? "bound" : mark }
      : [];
  });
  const lines = found.map(({ row, comparison }) => [rowName(row), timeText(row), comparison?.text ?? "–"]);
  return { points, table: [["Job", "Per puzzle", "Against one worker"], ...lines] };
}
