// The panel's own duel, between made-up engines whose true ratio is known, on a made-up clock.

import { duel } from "../../site/lib/measuring/duel.js";
import { judgeRatio } from "../../site/lib/measuring/judgement.js";
import { pack } from "../../site/lib/measuring/workload.js";

/** @typedef {(random: () => number, ms: number, call: number) => number} Noise The factor by which a call is slowed. */

const SOLVED = pack(["123456789456789123789123456214365897365897214897214365531642978642978531978531642"]);
const CALL_MS = 10;

/** Log-normal. @type {(random: () => number, deviation: number) => number} */
const jitter = (random, deviation) =>
  Math.exp(deviation * Math.sqrt(-2 * Math.log(1 - random())) * Math.cos(2 * Math.PI * random()));

/** @type {Record<string, {noise: Noise, clockStepMs?: number}>} */
export const MACHINES = {
  "2% of jitter": { noise: (random) => jitter(random, 0.02) },
  "10% of jitter": { noise: (random) => jitter(random, 0.1) },
  "10% of jitter, a 1 ms clock": { noise: (random) => jitter(random, 0.1), clockStepMs: 1 },
  "drift, and bursts in 3 calls of 10": {
    noise: (random, ms) =>
      jitter(random, 0.02) * (1 + 0.15 * Math.sin(ms / 300)) * (random() < 0.3 ? 1 + 2 * random() : 1),
  },
  "every other call 10% slower": { noise: (random, _, call) => jitter(random, 0.02) * (call % 2 ? 1.1 : 1) },
};

/** Mulberry32. @param {number} seed */
function seeded(seed) {
  let state = seed;
  return () => {
    state = (state + 0x6d2b79f5) | 0;
    let bits = Math.imul(state ^ (state >>> 15), state | 1);
    bits ^= bits + Math.imul(bits ^ (bits >>> 7), bits | 61);
    return ((bits ^ (bits >>> 14)) >>> 0) / 2 ** 32;
  };
}

/**
 * One duel in which the second engine takes `truth` times as long. `held` is whether the interval held the truth
 * at every look.
 * @param {string} machine @param {number} truth @param {number} seed
 */
export async function simulate(machine, truth, seed) {
  const { noise, clockStepMs = 0.005 } = MACHINES[machine];
  const random = seeded(seed);
  let [ms, calls, held] = [0, 0, true];
  /** @type {import("../../site/lib/measuring/trial.js").Host} */
  const host = {
    clockStepMs,
    now: () => Math.floor(ms / clockStepMs) * clockStepMs,
    undisturbed: async (work, signal) => ({ value: await work(signal), stallMs: 0 }),
  };
  const engines = [1, truth].map((work) => ({
    solve() {
      const computeMs = CALL_MS * work * noise(random, ms, calls++);
      ms += computeMs;
      return { solutions: SOLVED, counts: [1], nodes: 1, cutOff: false, computeMs };
    },
  }));
  /** @param {{low: number, high: number}} interval */
  function onRound({ low, high }) {
    held &&= low <= truth && truth <= high;
  }
  const options = { host, signal: new AbortController().signal, callMs: CALL_MS, random, onRound };
  const { ratio, rounds } = await duel(engines, { puzzles: SOLVED, limit: 1 }, options);
  onRound(ratio);
  return { ...judgeRatio(ratio), ...ratio, rounds, held };
}
