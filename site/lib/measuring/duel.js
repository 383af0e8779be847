// Samples two contenders in turns until the interval decides between them. docs/timings.md gives the method.

import { judgeRatio } from "./judgement.js";
import { msPerPuzzle } from "./measurement.js";
import { summarizeAtAnyTime } from "./statistics.js";
import { Trial } from "./trial.js";

/**
 * Rejects when aborted, and when a contender throws or answers wrongly.
 * @param {import("./trial.js").Contender[]} contenders the baseline, and the one that is judged
 * @param {import("./workload.js").Workload} workload
 * @param {Omit<import("./trial.js").Conditions, "cutOffMs"> & {budgetMs?: number, random?: () => number,
 *   onRound?: (ratio: import("./statistics.js").Summary, rounds: number) => void}} options
 * @returns the second's time over the first's
 */
export async function duel(contenders, workload, options) {
  const { budgetMs = 120_000, random = Math.random, onRound, ...conditions } = options;
  const trials = contenders.map((each) => new Trial(each, workload, { ...conditions, cutOffMs: Infinity }));
  for (const trial of trials) await trial.warmUp();
  trials[0].matchBatches(trials[1]);
  const ratios = [];
  for (let rounds = 1, spentMs = 0; ; rounds++) {
    // A B B A or B A A B, by a coin: each side has each place, and no pattern in the noise can favour one.
    const order = random() < 0.5 ? trials : trials.toReversed();
    for (const trial of [...order, ...order.toReversed()]) spentMs += await trial.takeSample();
    // Other programs only add time, so the better of a side's two samples stands for it.
    const [first, second] = trials.map(({ measurement }) => Math.min(...msPerPuzzle(measurement).slice(-2)));
    ratios.push(second / first);
    const ratio = summarizeAtAnyTime(ratios);
    if (judgeRatio(ratio).decided || spentMs >= budgetMs) return { ratio, rounds };
    onRound?.(ratio, rounds);
  }
}
