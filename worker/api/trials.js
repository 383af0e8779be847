/**
 * Runs the searches that a question in Python asks for (_solving/trials.py), side by side in the pool.
 *
 * @import { Judging, Puzzle, Watchable } from "./types.js"
 */
import { sharedBackend } from "./backend.js";
import { awake, drop, library, newNumber } from "./python.js";

/** @type {(name: string, puzzle: Puzzle, options: Watchable & Judging) => Promise<any>} */
async function answer(name, puzzle, { signal, onProgress, ignore_unread }) {
  const [backend, number] = [sharedBackend(), newNumber()];
  const { programIn, variantsOf } = await import("./variants.js");
  /** @type {(step: string, args: object) => ReturnType<typeof backend.python>} */
  const ask = (step, args) => backend.python(`trials.${step}`, { number, ...args }, { signal, pinned: true });

  /** @type {(trial: {limit: number, patience: number | null}, place: number) => Promise<number | null>} */
  async function countOf({ limit, patience }, place) {
    const [program, maxNodes] = [programIn(await ask("program", { place })), patience ?? Infinity];
    const { count, cutOff } = await variantsOf(backend).search(program, { limit, keep: 0, maxNodes, signal });
    return cutOff ? null : count;
  }

  try {
    const sudoku = await library("sudoku_of", [puzzle], { signal, ignore_unread });
    let { value } = await ask("begin", { name, puzzle: sudoku });
    while (value.trials) {
      onProgress?.(value.share, 1);
      /** @type {(number | null)[]} */
      const counts = [];
      const waiting = value.trials.entries();
      const work = async () => {
        for (const [place, trial] of waiting) counts[place] = await countOf(trial, place);
      };
      await Promise.all(Array.from({ length: backend.poolSize }, work));
      ({ value } = await ask("resume", { counts }));
    }
    onProgress?.(1, 1);
    return Object.assign(value.clues, value.extras);
  } finally {
    drop("trials.forget", number);
  }
}

/** @type {(name: string) => (puzzle: Puzzle, options?: Watchable & Judging) => Promise<any>} */
export const byTrials =
  (name) =>
  (puzzle, options = {}) =>
    awake(answer(name, puzzle, options));
