/**
 * New puzzles, made a moment at a time so that an order can be cancelled.
 *
 * @import { Sudoku, Watchable, Wishes } from "./types.js"
 * @typedef {(count: number, wishes: Wishes, signal: AbortSignal | undefined, report: (done: number) => void) => Promise<any[]>} Maker
 */
import { sharedBackend } from "./backend.js";
import { drop, newNumber, python } from "./python.js";

/** Classic 9x9 puzzles come in batches, from one worker. @type {Maker} */
async function inBatches(count, wishes, signal, report) {
  const order = { number: newNumber(), wishes: { count, ...wishes } };
  const made = [];
  try {
    while (made.length < count) {
      made.push(...(await python("setting.work", order, { signal, pinned: true })));
      report(made.length);
    }
  } finally {
    drop("setting.work", order.number);
  }
  return made;
}

/** Any worker can take up any other puzzle, at any of its drafts. @type {Maker} */
async function inThePool(count, { seed, ...wishes }, signal, report) {
  const made = Array(count);
  const failure = new AbortController();
  const options = { signal: failure.signal };
  const stop = () => failure.abort(signal?.reason);
  let [begun, done] = [0, 0];
  async function lane() {
    for (let number = begun++; number < count; number = begun++) {
      for (let draft = 0; !made[number]; report(done)) {
        [made[number], draft] = await python("setting.craft", { wishes, seed, number, draft }, options);
        if (made[number]) done++;
      }
    }
  }
  signal?.throwIfAborted();
  signal?.addEventListener("abort", stop);
  try {
    await Promise.all(Array.from({ length: Math.min(count, sharedBackend().poolSize) }, lane));
  } finally {
    signal?.removeEventListener("abort", stop);
    failure.abort();
  }
  return made;
}

/** @type {(count?: number, options?: Wishes & Watchable) => Promise<(string | Sudoku)[]>} */
export async function generate(count = 1, { signal, onProgress, ...wishes } = {}) {
  if (!(Number.isInteger(count) && count >= 0))
    throw new RangeError(`The count must be a whole number, not ${count}.`);
  const { seed, isClassic } = await python("setting.begin", wishes, { signal });
  const make = isClassic ? inBatches : inThePool;
  return make(count, { ...wishes, seed }, signal, (done) => onProgress?.(done, count));
}
