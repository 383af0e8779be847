// Other programs only ever add time to a sample, and in bursts, so everything here goes by rank.

/** Two copies of one engine can differ by a few percent for a whole run, so less than this is no finding. */
const SMALLEST_FACTOR = 1.05;
const Z_95 = 1.96;

/**
 * @typedef {{median: number, low: number, high: number}} Summary
 * @typedef {object} Comparison
 * @property {"faster" | "slower" | "unclear" | "unknown"} verdict "unknown" when the two cannot be compared
 * @property {number} speedUp the ratio of the medians: below 1 when slower, NaN when unknown
 * @property {boolean} atLeast the slower side was cut off, so the true gap is wider
 */

/** @type {Comparison} */
export const UNKNOWN = { verdict: "unknown", speedUp: Number.NaN, atLeast: false };

/** @param {number[]} values */
const sum = (values) => values.reduce((total, value) => total + value, 0);

/** @param {number[]} values */
export function median(values) {
  const sorted = values.toSorted((a, b) => a - b);
  return (sorted[(sorted.length - 1) >> 1] + sorted[sorted.length >> 1]) / 2;
}

/**
 * How many values may be dropped from each end while the rest still enclose the true median 95 times in 100.
 * The number of values below the true median is binomial, whatever their distribution.
 * @param {number} count
 */
function spareRanks(count) {
  let logChance = -count * Math.LN2;
  let tail = Math.exp(logChance);
  for (let spare = 0; ; spare++) {
    logChance += Math.log((count - spare) / (spare + 1));
    tail += Math.exp(logChance);
    if (tail > 0.025) return spare;
  }
}

/**
 * The median with its 95% confidence interval. Below six values the interval is their whole range.
 * @param {number[]} values at least one
 * @returns {Summary}
 */
export function summarize(values) {
  const sorted = values.toSorted((a, b) => a - b);
  const spare = spareRanks(sorted.length);
  return { median: median(sorted), low: sorted[spare], high: sorted[sorted.length - 1 - spare] };
}

/**
 * A rank-sum test, in standard deviations: positive when `after` tends to be the smaller. Ranks count from the
 * slow end and are squared, so the fast samples, which were disturbed least, weigh most.
 * @param {number[]} before
 * @param {number[]} after
 */
function rankScore(before, after) {
  const all = [...before, ...after].sort((a, b) => b - a);
  /** Ties share the middle of their ranks. @param {number} value */
  const weight = (value) => (1 + (all.indexOf(value) + all.lastIndexOf(value)) / 2) ** 2;
  const weights = all.map(weight);
  const mean = sum(weights) / all.length;
  const variance = sum(weights.map((each) => (each - mean) ** 2)) / (all.length - 1);
  const excess = sum(after.map(weight)) - mean * after.length;
  return excess / Math.sqrt((variance * before.length * after.length) / all.length);
}

/**
 * What changing from one set of times to another bought. A difference is clear when the ranks show it at
 * the 95% level and the medians are at least 5% apart the same way.
 * @param {number[]} before
 * @param {number[]} after
 * @returns {Comparison}
 */
export function compare(before, after) {
  if (!before.length || !after.length) return UNKNOWN;
  const speedUp = median(before) / median(after);
  const score = rankScore(before, after);
  if (score > Z_95 && speedUp >= SMALLEST_FACTOR) return { verdict: "faster", speedUp, atLeast: false };
  if (score < -Z_95 && speedUp <= 1 / SMALLEST_FACTOR) return { verdict: "slower", speedUp, atLeast: false };
  return { verdict: "unclear", speedUp, atLeast: false };
}
