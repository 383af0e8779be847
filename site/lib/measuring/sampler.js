// Times several contenders on the same puzzles, in turns. docs/timings.md gives the method.

import { causeOf } from "../dom.js";
import { isTentative, relativeWidth } from "./measurement.js";
import { Trial } from "./trial.js";

/** Sampling ends early once every interval is this narrow, relative to its median. */
const PRECISE_WIDTH = 0.06;

/**
 * @typedef {import("./measurement.js").Measurement} Measurement
 * @typedef {object} Plan
 * @property {number} callMs a batch is sized to keep the solver busy for about this long
 * @property {number} cutOffMs a contender that needs longer for the workload gets a lower bound
 * @property {number} leastRounds
 * @property {number} mostRounds
 * @property {number} budgetMs no round beyond the least begins after this much sampling
 */

/** @type {Plan} */
const DEFAULT_PLAN = { callMs: 12, cutOffMs: 250, leastRounds: 9, mostRounds: 150, budgetMs: 4000 };

/**
 * Rotated by one place each round and reversed every other, so nobody keeps a place or a predecessor.
 * @template T
 * @param {T[]} items
 * @param {number} round
 */
function orderFor(items, round) {
  const shift = (round >> 1) % items.length;
  const rotated = [...items.slice(shift), ...items.slice(0, shift)];
  return round % 2 ? rotated.reverse() : rotated;
}

/**
 * A run that was cut off gets only a few: more would measure its budget again.
 * @param {Measurement} measurement
 */
function wantsSample(measurement) {
  const { status } = measurement;
  return status === "measured" || (status === "lower-bound" && isTentative(measurement));
}

/** @param {Measurement} measurement */
function isPrecise(measurement) {
  return measurement.status === "measured"
    ? relativeWidth(measurement) <= PRECISE_WIDTH
    : !wantsSample(measurement);
}

/**
 * A contender that throws or answers wrongly is marked failed, and the rest go on. Rejects when aborted.
 * @param {import("./trial.js").Contender[]} contenders
 * @param {import("./workload.js").Workload} workload
 * @param {Partial<Plan> & {host: import("./trial.js").Host, signal?: AbortSignal,
 *   onProgress?: (measurements: Measurement[], fraction: number) => void}} options
 * @returns {Promise<Measurement[]>} in the contenders' order
 */
export async function measure(contenders, workload, options) {
  const { host, signal = new AbortController().signal, onProgress, ...choices } = options;
  const plan = { ...DEFAULT_PLAN, ...choices };
  const trials = contenders.map((contender) => new Trial(contender, workload, { ...plan, host, signal }));
  const measurements = trials.map((trial) => trial.measurement);

  /** @param {Trial} trial @param {() => Promise<unknown>} work */
  async function attempt(trial, work) {
    try {
      await work();
    } catch (cause) {
      signal.throwIfAborted();
      Object.assign(trial.measurement, { status: "failed", error: causeOf(cause), samples: [] });
    }
  }

  // Each gets a first sample at once, so that there is something to show.
  const warmUpShare = 0.25;
  for (const [index, trial] of trials.entries()) {
    await attempt(trial, () => trial.warmUp().then(() => trial.takeSample()));
    onProgress?.(measurements, (warmUpShare * (index + 1)) / trials.length);
  }
  // Those samples were not taken in turns, so the first round replaces them.
  const early = new Set(trials.filter((trial) => wantsSample(trial.measurement)));

  let spentMs = 0;
  for (let round = 1; round <= plan.mostRounds; round++) {
    for (const trial of orderFor(trials, round - 1)) {
      if (!wantsSample(trial.measurement)) continue;
      await attempt(trial, () => trial.takeSample());
      const { samples } = trial.measurement;
      if (early.delete(trial)) samples.shift();
      // Time lost to the user or a hidden tab is not charged to the budget.
      spentMs += samples.at(-1)?.totalMs ?? 0;
    }
    const spent = Math.max(spentMs / plan.budgetMs, round / plan.mostRounds);
    const done = Math.min(round / plan.leastRounds, measurements.every(isPrecise) ? 1 : spent, 1);
    onProgress?.(measurements, warmUpShare + (1 - warmUpShare) * done);
    if (done === 1) break;
  }
  return measurements;
}
