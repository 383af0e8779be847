// Other programs only ever add time to a sample, and in bursts, so everything here goes by rank.

/** @typedef {{median: number, low: number, high: number}} Summary */

/** @param {number[]} values */
export const sum = (values) => values.reduce((total, value) => total + value, 0);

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

/** A bet of Beta(5, 5) on the coin's bias makes the interval narrowest at about a hundred values. */
const PRIOR = 5;

/**
 * The median with a confidence sequence: 95 times in 100, it holds the true median at every look, however many
 * are taken. Values fall below the true median as a fair coin falls heads, and a bet on a biased coin wins
 * twentyfold at most once in 20 (Ville's inequality). The interval is where that bet has not won.
 * @param {number[]} values at least one, all positive
 * @returns {Summary}
 */
export function summarizeAtAnyTime(values) {
  const sorted = values.toSorted((a, b) => a - b);
  const count = sorted.length;
  let logGain = sum(sorted.map((_, at) => Math.log((2 * (PRIOR + at)) / (2 * PRIOR + at))));
  let heads = 0;
  for (; logGain >= Math.log(20); heads++) logGain += Math.log((PRIOR + heads) / (PRIOR + count - heads - 1));
  return { median: median(sorted), low: sorted[heads - 1] ?? 0, high: sorted[count - heads] ?? Infinity };
}

/**
 * A rank-sum test, in standard deviations: positive when `after` tends to be the smaller. Ranks count from the
 * slow end and are squared, so the fast samples, which were disturbed least, weigh most.
 * @param {number[]} before
 * @param {number[]} after
 */
export function rankScore(before, after) {
  const all = [...before, ...after].sort((a, b) => b - a);
  /** Ties share the middle of their ranks. @param {number} value */
  const weight = (value) => (1 + (all.indexOf(value) + all.lastIndexOf(value)) / 2) ** 2;
  const weights = all.map(weight);
  const mean = sum(weights) / all.length;
  const variance = sum(weights.map((each) => (each - mean) ** 2)) / (all.length - 1);
  const excess = sum(after.map(weight)) - mean * after.length;
  return excess / Math.sqrt((variance * before.length * after.length) / all.length);
}
