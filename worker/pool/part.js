/**
 * A worker's part of a search of the general kernel.
 *
 * @import { Kernel } from "../runtimes/general.js"
 * @import { Goal, Note, Report } from "./protocol.js"
 */
import { addSeen } from "../runtimes/general.js";
import { inSlices } from "./drive.js";

/** Short, since an idle worker waits this long for a fork. */
const SLICE_MS = 5;
const REPORT_MS = 30;
/** One node of a large puzzle can take a millisecond. */
const FIRST_BUDGET = 16;

/**
 * @param {Kernel} kernel
 * @param {Goal} goal
 * @param {{signal: AbortSignal, notes: Note[], send(report: Report): void}} line to the page, which adds to `notes`
 * @returns {Promise<Report>}
 */
export async function searchPart(kernel, { limit, keep, maxNodes, candidates }, { signal, notes, send }) {
  /** @type {string[]} */
  const solutions = [];
  let [reported, told, wantsFork] = [performance.now(), 0, false];

  /** @param {number} budget */
  function run(budget) {
    for (const note of notes.splice(0)) {
      if (note.type === "fork") wantsFork = true;
      else addSeen(kernel.seen, note.seen);
    }
    // The kernel stops at each solution that is to be kept.
    for (const until = kernel.nodes + budget; kernel.nodes < until; ) {
      const { count } = kernel;
      const stop = count < keep ? count + 1 : limit;
      const stopped = kernel.run(until - kernel.nodes, stop);
      if (count < keep && kernel.count > count) solutions.push(kernel.latest);
      if (kernel.count >= limit || (stopped && kernel.count < stop)) return true;
    }
    return false;
  }

  function report(cutOff = false) {
    const { count, nodes, share } = kernel;
    [reported, told] = [performance.now(), count];
    return { count, nodes, share, seen: kernel.seen.slice(), solutions: solutions.splice(0), cutOff };
  }

  function onSlice() {
    const twin = wantsFork ? kernel.fork() : undefined;
    if (twin) wantsFork = false;
    // One solution can end a search that others share, or spare them much of it.
    const isNews = kernel.count > told && (candidates || limit <= 2);
    if (twin || isNews || performance.now() - reported >= REPORT_MS) send({ ...report(), twin });
  }

  const controls = { sliceMs: SLICE_MS, budget: FIRST_BUDGET, maxNodes, signal, onSlice };
  return report(!(await inSlices(run, kernel, controls)).done);
}
