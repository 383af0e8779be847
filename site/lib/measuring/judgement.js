// The one place that decides what two measurements say. Sentences, charts and tables only render its answer.

import { formatNumber } from "../format.js";
import { isTentative, msPerPuzzle } from "./measurement.js";
import { median, rankScore } from "./statistics.js";

/** Two copies of one engine can differ by a few percent for a whole run, so less than this is no finding. */
const SMALLEST_FACTOR = 1.05;
const Z_95 = 1.96;
/** Head to head, a difference must clear the first factor, and a tie must lie within the second. */
const [APART, LEVEL] = [1.01, 1.03];

/**
 * @import { Measurement } from "./measurement.js"
 *
 * @typedef {object} Judgement
 * @property {"firm" | "bound" | "rough" | "unclear" | "unknown"} certainty "bound" if the slower side was cut
 *   off, so that the true gap is wider; "rough" with too few samples; "unknown" if the two cannot be compared
 * @property {number} speedUp the ratio of the medians: below 1 when slower, NaN when unknown
 * @property {string} text as in "at least 4× faster"
 * @property {"than" | "from" | "with"} link the word between that text and the baseline's name
 */

/** @type {Judgement} */
const UNKNOWN = { certainty: "unknown", speedUp: Number.NaN, text: "not comparable", link: "with" };
const HEDGES = { firm: "", bound: "at least ", rough: "roughly " };

/**
 * A difference is clear when the ranks show it at the 95% level and the medians are 5% apart the same way.
 * A lower bound proves something only as the clearly slower side.
 * @type {(baseline: Measurement, subject: Measurement) => Judgement}
 */
export function judge(baseline, subject) {
  const speedUp = median(msPerPuzzle(baseline)) / median(msPerPuzzle(subject));
  const [slower, faster] = speedUp > 1 ? [baseline, subject] : [subject, baseline];
  if (!speedUp || faster.status === "lower-bound") return UNKNOWN;
  const factor = Math.max(speedUp, 1 / speedUp);
  const rough = isTentative(baseline) || isTentative(subject);
  const bound = slower.status === "lower-bound";
  const apart = factor >= SMALLEST_FACTOR;
  const clear = apart && !rough && rankScore(msPerPuzzle(slower), msPerPuzzle(faster)) > Z_95;
  if (bound && !clear) return UNKNOWN;
  if (rough && !apart) return { certainty: "rough", speedUp, text: "roughly level", link: "with" };
  if (!rough && !clear) return { certainty: "unclear", speedUp, text: "no clear difference", link: "from" };
  return difference(rough ? "rough" : bound ? "bound" : "firm", speedUp);
}

/** @type {(certainty: keyof typeof HEDGES, speedUp: number) => Judgement} */
function difference(certainty, speedUp) {
  const factor = Math.max(speedUp, 1 / speedUp);
  const size = `${formatNumber(factor, factor < 1.2 ? 3 : 2)}× ${speedUp > 1 ? "faster" : "slower"}`;
  return { certainty, speedUp, text: HEDGES[certainty] + size, link: "than" };
}

/** @type {(ratio: import("./statistics.js").Summary) => Judgement & {decided: boolean}} From a duel's ratio of times. */
export function judgeRatio({ median, low, high }) {
  if (low > APART || high < 1 / APART) return { ...difference("firm", 1 / median), decided: true };
  const decided = low > 1 / LEVEL && high < LEVEL;
  const text = decided ? "no difference over 3%" : "no clear difference";
  return { certainty: "unclear", speedUp: 1 / median, text, link: "from", decided };
}

/** As in "is 2× faster". @param {Judgement} judgement */
export const predicate = ({ certainty, text }) => `${certainty === "unclear" ? "shows" : "is"} ${text}`;

/** @type {(subject: string, judgement: Judgement, baseline: string) => string} */
export const claim = (subject, judgement, baseline) =>
  `${subject} ${predicate(judgement)} ${judgement.link} ${baseline}`;
