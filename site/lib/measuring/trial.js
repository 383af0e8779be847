// One contender on one workload: its warm-up, and then a sample at a time.

import { unmeasured } from "./measurement.js";
import { puzzleCount, repeat, verify } from "./workload.js";

const STEPS_PER_SAMPLE = 100;
const FIRST_NODE_BUDGET = 1000;
const LARGEST_BATCH = 65536;
/** Calls run back to back for about this long, and then the page gets a frame. */
const STRETCH_MS = 35;
/** A call this long warms itself up. */
const LONG_CALL_MS = 50;
/** Warm-up ends after this many calls in a row without a gain of a tenth, or else after the most calls. */
const WARM_UP = { steadyCalls: 3, mostCalls: 12 };

/**
 * @typedef {import("./workload.js").Answers & {nodes: number, cutOff: boolean, finished?: number,
 *   computeMs: number}} Outcome
 *
 * @typedef {object} Contender
 * @property {(puzzles: Uint8Array, options: {limit: number, maxNodes?: number, signal: AbortSignal})
 *   => Outcome | Promise<Outcome>} solve
 * @property {(signal: AbortSignal) => Promise<unknown>} [prepare] loads what it needs, untimed
 * @property {number} [leastBatch] puzzles that it needs in one call to get up to speed
 *
 * @typedef {object} Host where samples are taken
 * @property {() => number} now
 * @property {number} clockStepMs
 * @property {<T>(work: (signal: AbortSignal) => Promise<T>, signal: AbortSignal)
 *   => Promise<{value: T, stallMs: number}>} undisturbed does the work at a quiet moment, again if need be
 *
 * @typedef {{host: Host, signal: AbortSignal, callMs: number, cutOffMs: number}} Conditions
 */

export class Trial {
  measurement = unmeasured();
  #contender;
  #workload;
  #conditions;
  #copies = 1;
  /** @type {number | undefined} set while the contender has not finished the workload */
  #maxNodes = FIRST_NODE_BUDGET;

  /** @param {Contender} contender @param {import("./workload.js").Workload} workload @param {Conditions} conditions */
  constructor(contender, workload, conditions) {
    this.#contender = contender;
    this.#workload = workload;
    this.#conditions = conditions;
  }

  async warmUp() {
    await this.#contender.prepare?.(this.#conditions.signal);
    await this.#findNodeBudget();
    if (this.#maxNodes === undefined) await this.#findBatchSize();
  }

  /** A batch's size moves the time per puzzle by a few percent, so close rivals take the same. @param {Trial} rival */
  matchBatches(rival) {
    const larger = Math.max(this.#copies, rival.#copies);
    if (larger <= 1.5 * Math.min(this.#copies, rival.#copies)) this.#copies = rival.#copies = larger;
  }

  /** Gives the time that it took. */
  async takeSample() {
    const { host, callMs } = this.#conditions;
    const spanMs = Math.max(STEPS_PER_SAMPLE * host.clockStepMs, callMs / 2);
    const sample = { puzzles: 0, totalMs: 0, computeMs: 0, stallMs: 0 };
    while (sample.totalMs < spanMs) {
      const stretch = await this.#stretch(Math.min(STRETCH_MS, spanMs - sample.totalMs));
      sample.puzzles += stretch.puzzles;
      sample.totalMs += stretch.totalMs;
      sample.computeMs += stretch.computeMs;
      sample.stallMs = Math.max(sample.stallMs, stretch.stallMs);
      if (stretch.cutOff) this.measurement.status = "lower-bound";
    }
    if (this.measurement.status === "waiting") this.measurement.status = "measured";
    this.measurement.batch = this.#copies * puzzleCount(this.#workload.puzzles);
    this.measurement.samples.push(sample);
    return sample.totalMs;
  }

  /** Raises the budget until the workload is finished, or has used up its time twice running. */
  async #findNodeBudget() {
    const { cutOffMs } = this.#conditions;
    for (let overruns = 0; overruns < 2 && this.#maxNodes !== undefined; ) {
      const { cutOff, totalMs } = await this.#stretch(0);
      const room = cutOffMs / totalMs;
      overruns = room < 1.25 ? overruns + 1 : 0;
      this.#maxNodes = cutOff ? Math.ceil(this.#maxNodes * Math.min(8, Math.max(1, room))) : undefined;
    }
  }

  /** Sizes the batch by the best speed so far, until the optimising compilers have stopped raising it. */
  async #findBatchSize() {
    const { callMs, cutOffMs, host } = this.#conditions;
    const distinct = puzzleCount(this.#workload.puzzles);
    const leastCopies = (this.#contender.leastBatch ?? 1) / distinct;
    let copyMs = Number.POSITIVE_INFINITY;
    let steadyCalls = 0;
    for (let call = 0; call < WARM_UP.mostCalls && steadyCalls < WARM_UP.steadyCalls; call++) {
      const { totalMs, computeMs, puzzles } = await this.#stretch(Math.max(callMs / 4, 4 * host.clockStepMs));
      // Sized by the whole time, a batch that is mostly round trip would never grow.
      const latestMs = (Math.max(computeMs || totalMs, totalMs / 8) / puzzles) * distinct;
      steadyCalls = latestMs > 0.9 * copyMs ? steadyCalls + 1 : 0;
      copyMs = Math.min(copyMs, latestMs);
      // A lone puzzle stays alone: what matters then is the wait for one answer.
      if (distinct > 1) {
        const wanted = Math.max(callMs / copyMs, Math.min(leastCopies, cutOffMs / copyMs));
        this.#copies = Math.max(1, Math.round(Math.min(wanted, LARGEST_BATCH / distinct)));
      }
      if (steadyCalls && copyMs > LONG_CALL_MS) return;
    }
  }

  /**
   * Calls the contender once, and again until `leastMs` have passed. Answers are checked after the clock stops.
   * @param {number} leastMs
   */
  async #stretch(leastMs) {
    const { host } = this.#conditions;
    const batch = repeat(this.#workload.puzzles, this.#copies);
    const { value, stallMs } = await host.undisturbed(async (signal) => {
      const options = { limit: this.#workload.limit, maxNodes: this.#maxNodes, signal };
      const outcomes = [];
      const start = host.now();
      let totalMs;
      do {
        outcomes.push(await this.#contender.solve(batch, options));
        totalMs = host.now() - start;
      } while (totalMs < leastMs);
      return { outcomes, totalMs };
    }, this.#conditions.signal);

    const { outcomes, totalMs } = value;
    const size = puzzleCount(batch);
    for (const outcome of outcomes)
      verify(this.#workload, outcome, outcome.cutOff ? (outcome.finished ?? 0) : size);
    this.measurement.nodes = outcomes[0].nodes / size;
    return {
      puzzles: size * outcomes.length,
      totalMs,
      computeMs: outcomes.reduce((sum, outcome) => sum + outcome.computeMs, 0),
      stallMs,
      cutOff: outcomes.some((outcome) => outcome.cutOff),
    };
  }
}
