// What the sampler records for one contender, and the figures that follow from it.

import { compare, summarize, UNKNOWN } from "./statistics.js";

/**
 * @typedef {object} Sample
 * @property {number} puzzles how many it was asked to solve
 * @property {number} totalMs from asking to having the answers
 * @property {number} computeMs the part of that spent in the solver
 * @property {number} stallMs the longest gap between frames meanwhile
 *
 * @typedef {object} Measurement
 * @property {"waiting" | "measured" | "lower-bound" | "failed"} status
 * @property {string} error why it failed
 * @property {number} batch puzzles in one call
 * @property {number} nodes visited for each puzzle
 * @property {Sample[]} samples
 */

/** @returns {Measurement} */
export const unmeasured = () => ({ status: "waiting", error: "", batch: 0, nodes: 0, samples: [] });

/** With fewer samples on each side, no difference can be clear. */
export const TELLING_SAMPLES = 4;

/** @param {Measurement} measurement */
export const isTentative = ({ samples }) => samples.length < TELLING_SAMPLES;

/** @param {Measurement} measurement */
const msPerPuzzle = ({ samples }) => samples.map(({ totalMs, puzzles }) => totalMs / puzzles);

/**
 * Milliseconds for each puzzle.
 * @param {Measurement} measurement one with samples
 */
export const timePerPuzzle = (measurement) => summarize(msPerPuzzle(measurement));

/**
 * The width of the interval, as a fraction of the median.
 * @param {Measurement} measurement one with samples
 */
export function relativeWidth(measurement) {
  const { median, low, high } = timePerPuzzle(measurement);
  return (high - low) / median;
}

/**
 * The fraction of the time spent in the solver. It is taken over all samples at once, because the solver's
 * part of one sample can be shorter than a step of the clock.
 * @param {Measurement} measurement one with samples
 */
export function computeShare({ samples }) {
  const compute = samples.reduce((sum, sample) => sum + sample.computeMs, 0);
  return Math.min(1, compute / samples.reduce((sum, sample) => sum + sample.totalMs, 0));
}

/** @param {Measurement} measurement */
export const longestStall = ({ samples }) => Math.max(0, ...samples.map((sample) => sample.stallMs));

/**
 * Like `compare`, but a lower bound proves something only when it is the slower side.
 * @param {Measurement} before
 * @param {Measurement} after
 * @returns {import("./statistics.js").Comparison}
 */
export function compareMeasurements(before, after) {
  const comparison = compare(msPerPuzzle(before), msPerPuzzle(after));
  if (before.status === "measured" && after.status === "measured") return comparison;
  const [slower, faster] = comparison.verdict === "faster" ? [before, after] : [after, before];
  const proven = slower.status === "lower-bound" && faster.status === "measured";
  return proven && comparison.verdict !== "unclear" ? { ...comparison, atLeast: true } : UNKNOWN;
}
