// How long each kind of run samples. The fields are those of the sampler's Plan.

import { TELLING_SAMPLES } from "../measure/measurement.js";

export const QUICK_PLAN = { callMs: 10, cutOffMs: 300, leastRounds: 5, budgetMs: 2500 };
export const PREVIEW_PLAN = { ...QUICK_PLAN, leastRounds: TELLING_SAMPLES, mostRounds: TELLING_SAMPLES };

/** @param {unknown[]} rows */
export function fullPlan(rows) {
  return { callMs: 30, cutOffMs: 400, leastRounds: 7, mostRounds: 60, budgetMs: 2000 + 500 * rows.length };
}
