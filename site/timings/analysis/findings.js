// What a report shows. Each row is judged once, against a row that differs from it in one thing. The table
// lists those judgements, the ladder is a path through them, and the sentences quote them.

import { ALGORITHM_LABELS, engineId, PLACEMENT_LABELS } from "../../../worker/engines.js";
import { judge, judgeRatio } from "../../lib/measuring/judgement.js";
import { isTentative, timePerPuzzle } from "../../lib/measuring/measurement.js";
import { isScaling, nameOf, rowId } from "../report/report.js";

/**
 * @import { Runtime } from "../../../worker/engines.js"
 * @import { Change, Row } from "../report/report.js"
 *
 * @typedef {import("../../lib/measuring/judgement.js").Judgement
 *   & {baseline: Row, change: Change, against: string}} Comparison `against` names the baseline
 * @typedef {{row: Row, comparison?: Comparison, mark: "firm" | "bound" | "unclear"}} Finding `mark` is how to draw it
 */

const ALGORITHMS = Object.keys(ALGORITHM_LABELS);
/** What each runtime is compared with, by preference. @type {Record<Runtime, Runtime[]>} */
const RIVALS = { js: [], python: ["js"], bare: ["js", "python"], wheel: ["python", "js", "bare"] };

/** @type {(all: string[], value: string) => string[]} the nearest first */
const before = (all, value) => all.slice(0, all.indexOf(value)).reverse();

/**
 * From now on, whatever compares these two rows quotes their duel.
 * @type {(baseline: Row, row: Row, ratio: import("../../lib/measuring/statistics.js").Summary) => void}
 */
export function settle(baseline, row, ratio) {
  const inverse = { median: 1 / ratio.median, low: 1 / ratio.high, high: 1 / ratio.low };
  row.duels = { ...row.duels, [rowId(baseline)]: ratio };
  baseline.duels = { ...baseline.duels, [rowId(row)]: inverse };
}

/** @type {(row: Row, baseline?: Row, change?: Change) => Finding} */
export function finding(row, baseline, change = "runtime") {
  const ratio = baseline && row.duels?.[rowId(baseline)];
  const comparison = baseline && {
    ...(ratio ? judgeRatio(ratio) : judge(baseline, row)),
    baseline,
    change,
    against: nameOf(baseline, change),
  };
  const firm = comparison ? ["firm", "bound"].includes(comparison.certainty) : !isTentative(row);
  return { row, comparison, mark: row.status === "lower-bound" ? "bound" : firm ? "firm" : "unclear" };
}

/** @param {Row[]} rows */
export function findings(rows) {
  return rows.map((row) => {
    const peers = rows.filter((other) => other.series === row.series && other.status !== "failed");
    const alone = peers.find((other) => other.threads === 1 && other !== row);
    if (isScaling(row)) return finding(row, alone, "placement");
    const options = {
      runtime: RIVALS[row.runtime],
      placement: before(Object.keys(PLACEMENT_LABELS), row.placement),
      algorithm: before(ALGORITHMS, row.algorithm),
    };
    /** A pool is there to be compared with one worker. @type {Change[]} */
    const changes = row.placement === "pool" ? ["placement", "runtime"] : ["runtime", "placement"];
    for (const change of changes.concat("algorithm")) {
      for (const value of options[change]) {
        const baseline = peers.find((other) => engineId(other) === engineId({ ...row, [change]: value }));
        if (baseline) return finding(row, baseline, change);
      }
    }
    return finding(row);
  });
}

/**
 * The best algorithm last. "auto" only picks among the others, so it says least.
 * @template {Finding} Kind
 * @param {Kind[]} found
 */
export function byAlgorithm(found) {
  const rank = (/** @type {Finding} */ { row }) =>
    row.algorithm === "auto" ? -1 : ALGORITHMS.indexOf(row.algorithm);
  return found.toSorted((one, other) => rank(one) - rank(other));
}

/**
 * Groups that vary either the algorithm or where it runs. Each holds the baselines of its rows.
 * @param {Finding[]} found
 */
export function groups(found) {
  /** @type {Map<string, {byHost: boolean, members: Map<Row, Finding>}>} */
  const byKey = new Map();
  const baselines = new Set(found.map(({ comparison }) => comparison?.baseline));
  for (const each of found) {
    const { row, comparison } = each;
    if (isScaling(row) || (!comparison && baselines.has(row))) continue;
    const byHost = comparison?.change !== "algorithm";
    const key = [row.series, byHost ? row.algorithm : [row.runtime, row.placement]].join();
    const { members } = byKey.get(key) ?? { members: new Map() };
    byKey.set(key, { byHost, members });
    if (comparison && !members.has(comparison.baseline))
      members.set(comparison.baseline, finding(comparison.baseline));
    members.set(row, each);
  }
  return [...byKey.values()].map(({ byHost, members }) => ({
    byHost,
    members: [...members.values()].sort((one, other) => Number(!other.comparison) - Number(!one.comparison)),
  }));
}

/**
 * For each main workload, the longest chain of rows in which each is the baseline of the next.
 * @param {Finding[]} found
 */
export function ladder(found) {
  const timed = byAlgorithm(found).filter(({ row }) => row.samples.length && row.algorithm !== "auto");
  /** @type {(last: Finding) => Finding[]} */
  const pathTo = (last) => {
    const previous = timed.find(({ row }) => row === last.comparison?.baseline);
    // A step that proves nothing would still be drawn as a gain.
    return previous && last.comparison?.certainty !== "unknown"
      ? [...pathTo(previous), last]
      : [finding(last.row)];
  };
  return ["matrix", "heavy"].flatMap((series) => {
    const paths = timed.filter(({ row }) => row.series === series).map(pathTo);
    return paths.reduce((best, path) => (path.length >= Math.max(2, best.length) ? path : best), []);
  });
}

/**
 * What the table says that its fastest pool buys on a scaling series' puzzles. Scaling does not measure it again.
 * @type {(found: Finding[], series: Row["series"]) => Finding | undefined}
 */
export function poolInTable(found, series) {
  /** @type {Record<string, string>} */
  const same = { matrix: "batch", light: "batch", heavy: "hard-batch" };
  return found
    .filter(({ row }) => same[row.series] === series && row.status === "measured")
    .filter(({ row, comparison }) => row.threads > 1 && comparison?.baseline.placement === "worker")
    .sort((one, other) => timePerPuzzle(one.row).median - timePerPuzzle(other.row).median)[0];
}

/**
 * The rows of "Timings at a glance": the best algorithm in JavaScript's placements and in the wheel's pool, each
 * against the main thread.
 * @param {Row[]} rows
 */
export function glance(rows) {
  const series = rows.some((row) => row.series === "heavy") ? "heavy" : "matrix";
  const js = rows.filter((row) => row.series === series && row.runtime === "js");
  const wasm = rows.filter(
    (row) => row.series === series && row.runtime === "wheel" && row.placement === "pool",
  );
  const main = js.findLast((row) => row.placement === "main");
  const rivals = [...js, ...wasm].filter((row) => row.algorithm === main?.algorithm);
  return rivals.map((row) => finding(row, row === main ? undefined : main, "placement"));
}
