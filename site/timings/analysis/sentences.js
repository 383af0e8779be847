// The findings in words. Nothing is decided here: each claim quotes a comparison, and names its baseline.

import { capitalised, formatNumber, formatTime } from "../../lib/format.js";
import { claim, predicate } from "../../lib/measuring/judgement.js";
import { computeShare } from "../../lib/measuring/measurement.js";
import { jobName, nameOf, placeName, setting } from "../report/report.js";
import { costs } from "./break-even.js";
import { byAlgorithm, findings, poolInTable } from "./findings.js";

/**
 * @import { Finding } from "./findings.js"
 * @import { Report } from "../report/report.js"
 * @typedef {Required<Finding>} Judged
 */

const TOPICS = /** @type {const} */ (["Worker", "Pool", "WebAssembly", "Python", "Algorithm"]);

/** @param {Finding} finding @returns {finding is Judged} */
const isTelling = (finding) => !["rough", "unknown", undefined].includes(finding.comparison?.certainty);

/** @param {Judged} finding */
function topicOf({ row, comparison: { change, baseline } }) {
  if (change === "algorithm") return "Algorithm";
  if (change === "placement") return row.placement === "pool" ? "Pool" : "Worker";
  return [row.runtime, baseline.runtime].includes("python") ? "Python" : "WebAssembly";
}

/**
 * A full run has dozens of comparisons. Each workload gets a sentence on its most advanced engine; wasm one
 * more for the algorithms without SIMD; and the algorithms one for each runtime in which they were compared.
 * @type {(report: Report, found: Judged[]) => string[]}
 */
function sentences(report, found) {
  const where = (/** @type {Judged} */ { row, comparison }) =>
    `On ${jobName(report, row)}, ${setting(row, comparison.change)}`;
  /** @param {Judged} each */
  function kind(each) {
    const { series, algorithm, runtime } = each.row;
    const topic = topicOf(each);
    return [
      series,
      topic === "WebAssembly" && algorithm === "sliced",
      topic === "Algorithm" && runtime,
    ].join();
  }
  const chosen = new Map(byAlgorithm(found).map((each) => [kind(each), where(each)]));
  return [...new Set(found.map(where))]
    .filter((opening) => [...chosen.values()].includes(opening))
    .map((opening) => {
      const all = found.filter((each) => where(each) === opening);
      const pool = topicOf(all[0]) === "Pool";
      const quoted = pool ? all.slice(-1) : all;
      const claims = quoted.map(({ row, comparison }) =>
        claim(nameOf(row, comparison.change), comparison, comparison.against),
      );
      const messaging = pool ? Math.round(100 * (1 - computeShare(quoted[0].row))) : 0;
      const cause = messaging >= 10 ? ` Messaging and waiting take ${messaging}% of the pool's time.` : "";
      const point = topicOf(all[0]) === "Worker" ? " What a worker buys is a page that keeps moving." : "";
      return `${opening}, ${claims.join("; ")}.${cause}${point}`;
    });
}

/** @param {import("./break-even.js").Cost} cost */
function payback({ row, comparison, startMs, early, late, turn }) {
  const [rival, size] = [comparison?.against, `about ${formatNumber(turn, 2)} puzzles`];
  const stands = { ahead: `is ahead of ${rival}`, behind: `is behind ${rival}` };
  const start = `${capitalised(nameOf(row, "runtime"))} took ${formatTime(startMs, 2)} to start, and`;
  if (early === "unclear") return `${start} shows no clear difference from ${rival} at any size.`;
  if (early === late) return `${start} ${stands[early]} at every size.`;
  const then = late === "unclear" ? "there is no clear difference" : `it is ${late}`;
  return `${start} ${stands[early]} up to ${size}; beyond that ${then}.`;
}

/**
 * A topic that was not measured is left out.
 * @type {(report: Report) => {topic: string, sentences: string[]}[]}
 */
export function conclusions(report) {
  const all = findings(report.rows);
  const found = all.filter(isTelling).filter(({ row }) => !poolInTable(all, row.series));
  const [first, ...others] = costs(report);
  const job = first && `From a cold start, on ${jobName(report, first.row)} in one worker:`;
  const about = (/** @type {string} */ topic) => found.filter((each) => topicOf(each) === topic);
  return [
    ...TOPICS.map((topic) => ({ topic, sentences: sentences(report, about(topic)) })),
    { topic: "Start-up", sentences: job ? [job, ...others.map(payback)] : [] },
  ].filter((each) => each.sentences.length);
}

/** @param {Finding[]} found those of the glance */
export function glanceSentence(found) {
  const claims = found.filter(isTelling).map(({ row, comparison }) => {
    const subject = row.runtime === "js" ? nameOf(row, "placement") : "wasm in the pool";
    return `${subject} ${predicate(comparison)}`;
  });
  return claims.length ? `Against the main thread, ${new Intl.ListFormat("en").format(claims)}.` : "";
}

/** @param {import("../report/report.js").Row} row */
export const shortName = (row) => `${row.runtime === "js" ? "JS" : "Wasm"}, ${placeName(row)}`;

/** The glance in one line, for a phone's first screen. @param {Finding[]} found */
export function headline(found) {
  const { row, comparison } = found.findLast(isTelling) ?? {};
  return row && comparison ? `${shortName(row)}: ${comparison.text} ${comparison.link} main-thread JS` : "";
}

/** @param {Report} report */
export function finishedText({ kind, rows }) {
  const failed = rows.filter((row) => row.status === "failed").length;
  const run = `${capitalised(kind)} run finished.`;
  return failed ? `${run} ${failed} of ${rows.length} rows failed.` : `${run} Every answer was verified.`;
}
