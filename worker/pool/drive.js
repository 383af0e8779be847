/**
 * Runs a search in slices of time, so that its thread can paint, or see a cancel message, in between.
 *
 * @import { Solvers } from "../engines.js"
 * @import { Outcome, Progress, Task } from "./protocol.js"
 * @typedef {{signal?: AbortSignal, onProgress?: (progress: Progress) => void}} Controls
 */

/** Few enough for the slowest engine; it grows until one call takes about this long. */
const FIRST_BUDGET = 512;
const CALL_MS = 2;
const LARGEST_BUDGET = 2 ** 22;

/** Lets waiting tasks run. A timer would idle for 4 ms each time, and for a second in a hidden tab. */
export function breathe() {
  const { port1, port2 } = new MessageChannel();
  return new Promise((resolve) => {
    port1.onmessage = () => resolve(port1.close());
    port2.postMessage(null);
  });
}

/** Work done since this thread last let other tasks run. Shared, so that short searches add up to a slice. */
let unbrokenMs = 0;
let restAwaited = false;

/** @param {number} ms */
function noteWork(ms) {
  unbrokenMs += ms;
  if (restAwaited) return;
  restAwaited = true;
  setTimeout(() => {
    unbrokenMs = 0;
    restAwaited = false;
  });
}

/**
 * @param {(budget: number) => boolean} run Visits about that many nodes. True once it is done.
 * @param {{nodes: number}} search
 * @param {{sliceMs: number, maxNodes: number, budget?: number, signal?: AbortSignal, onSlice(): void}} controls
 */
export async function inSlices(run, search, { sliceMs, maxNodes, budget = FIRST_BUDGET, signal, onSlice }) {
  let [now, restedMs, done] = [performance.now(), 0, false];
  while (!done) {
    const left = maxNodes === Infinity ? budget : maxNodes - search.nodes;
    if (left <= 0) break;
    if (unbrokenMs >= sliceMs) {
      restedMs -= now;
      onSlice();
      await breathe();
      signal?.throwIfAborted();
      [unbrokenMs, now] = [0, performance.now()];
      restedMs += now;
    }
    const before = now;
    done = run(Math.min(budget, left));
    now = performance.now();
    noteWork(now - before);
    if (now - before < CALL_MS / 2) budget = Math.min(2 * budget, LARGEST_BUDGET);
    else if (now - before > 2 * CALL_MS) budget = Math.ceil(budget / 2);
  }
  return { done, restedMs };
}

/**
 * @param {Solvers} solvers
 * @param {Task} task
 * @param {Uint8Array<ArrayBuffer>} puzzles Given away: the solutions may take their place.
 * @param {Controls & {sliceMs: number}} controls
 * @returns {Promise<Outcome>}
 */
export async function drive(
  solvers,
  { algorithm, limit, maxNodes },
  puzzles,
  { sliceMs, signal, onProgress },
) {
  signal?.throwIfAborted();
  const began = performance.now();
  const search = solvers.start(algorithm, puzzles, limit);
  try {
    const onSlice = () => onProgress?.({ finished: search.finished, nodes: search.nodes });
    const run = (/** @type {number} */ budget) => search.run(budget);
    const { done, restedMs } = await inSlices(run, search, { sliceMs, maxNodes, signal, onSlice });
    const { nodes, finished } = search;
    const { solutions, counts } = search.result(puzzles);
    return {
      solutions,
      counts,
      nodes,
      finished,
      cutOff: !done,
      computeMs: performance.now() - began - restedMs,
    };
  } finally {
    search.free();
  }
}
