// One hard variant, counted by one worker and by the pool, which split its search between them.

import { html } from "../../lib/dom.js";
import { formatTime } from "../../lib/format.js";
import { claim, judge } from "../../lib/measuring/judgement.js";
import { timePerPuzzle, unmeasured } from "../../lib/measuring/measurement.js";
import { task } from "../../lib/measuring/task.js";
import { card } from "./parts.js";

/** @import { Backend } from "../../../worker/api/backend.js" */

const ROUNDS = 7;

/** @type {(backend: Backend, signal: AbortSignal, tell: import("../../lib/measuring/task.js").Tell) => Promise<string>} */
async function race(backend, signal, tell) {
  const [{ variantsOf }, { variantExamples }] = await Promise.all([
    import("../../../worker/api/variants.js"),
    import("../../../worker/api/examples.js"),
  ]);
  const variants = variantsOf(backend);
  const [puzzle] = (await variantExamples()).slice(-1);
  const [program] = await Promise.all([variants.lower(puzzle, { signal }), variants.prepare()]);
  const sides = [1, backend.poolSize].map((poolSize) => ({ poolSize, ...unmeasured() }));
  // The first round only warms the workers up.
  for (let round = 0; round <= ROUNDS; round++) {
    for (const side of round % 2 ? sides : sides.toReversed()) {
      const began = performance.now();
      const { count } = await variants.search(program, { poolSize: side.poolSize, limit: Infinity, signal });
      const totalMs = performance.now() - began;
      if (count !== puzzle.exact_count)
        throw new Error(`It has ${puzzle.exact_count} solutions, but ${count} were counted.`);
      if (round) side.samples.push({ puzzles: 1, totalMs, computeMs: totalMs, stallMs: 0 });
      side.status = "measured";
    }
    tell("Counting…", round / ROUNDS);
  }
  const [alone, pooled] = sides.map((side) => formatTime(timePerPuzzle(side).median, 2));
  const verdict = claim(`A pool of ${backend.poolSize}`, judge(sides[0], sides[1]), "one worker");
  return `${verdict}: ${pooled} against ${alone}, as medians of ${ROUNDS}.`;
}

/** @param {Backend} backend */
export function hardVariant(backend) {
  const { button, progress, result } = task("Time a hard variant", (...how) => race(backend, ...how));
  const caption =
    "Counting the solutions of one killer with large cages is a long search. In the pool, an idle worker takes part of it from a busy one.";
  return card("What a pool is for", caption, html("div", {}, button), progress, result);
}
