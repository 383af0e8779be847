// What the sampler records for one contender, and the figures that follow from it.

import { formatNumber, formatTime, timeUnit } from "../format.js";
import { median, sum, summarize } from "./statistics.js";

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
export const msPerPuzzle = ({ samples }) => samples.map(({ totalMs, puzzles }) => totalMs / puzzles);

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
  return Math.min(1, sum(samples.map((each) => each.computeMs)) / sum(samples.map((each) => each.totalMs)));
}

/** @param {Measurement} measurement */
export function timeText(measurement) {
  const { status } = measurement;
  if (!measurement.samples.length) return status === "failed" ? status : "not run";
  return `${status === "lower-bound" ? "≥\u00a0" : ""}${formatTime(timePerPuzzle(measurement).median)}`;
}

/** @param {Measurement} measurement */
export function intervalText(measurement) {
  if (measurement.status === "lower-bound") return "lower bound";
  if (isTentative(measurement)) return "";
  const { median, low, high } = timePerPuzzle(measurement);
  const [size, unit] = timeUnit(median);
  return `${formatNumber(low / size)}–${formatNumber(high / size)}\u00a0${unit}`;
}

/**
 * The length of its bar, as a fraction of the longest. A lower bound may be any length, so it fills the scale.
 * @type {(own: Measurement, all: Measurement[]) => number}
 */
export function barLength(own, all) {
  const ms = (/** @type {Measurement} */ each) => median(msPerPuzzle(each)) || 0;
  return own.status === "lower-bound" ? 1 : ms(own) && ms(own) / Math.max(...all.map(ms));
}

/** Many samples narrow an interval on any device, so their middle half counts too. @param {Measurement} measurement */
function spread(measurement) {
  const times = msPerPuzzle(measurement).sort((a, b) => a - b);
  const quarter = times.length >> 2;
  const middle = (times[times.length - 1 - quarter] - times[quarter]) / median(times);
  return Math.max(middle, relativeWidth(measurement));
}

/** A warning, if one is due. @param {Measurement[]} measurements */
export function aboutNoise(measurements) {
  const width = median(measurements.filter(({ status }) => status === "measured").map(spread));
  if (!(width > 0.4)) return "";
  return `This device seems busy: a typical engine's time spans ${Math.round(100 * width)}% of its median, which hides small differences. Close other programs and run again.`;
}
